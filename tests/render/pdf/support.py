"""Small documents to print, and ways to read the PDFs back."""

from ctypes import c_double
from pathlib import Path

import pypdfium2
from PIL import ImageChops

from skirmishpress.folders import TEMPLATES
from skirmishpress.model.findings import Place
from skirmishpress.render.pdf.document import Card, Document, Part
from skirmishpress.render.pdf.publish import publish

SOURCE = Place(Path("demo.yaml"))
FLOOD = Place(Path("demo.yaml"), 12, 3)
CSS = """
@page { margin: 15mm;
  @bottom-right { content: counter(page) "/" counter(pages); font: 7pt "Handout Text" } }
html { font: 10pt "Handout Text" }
body { margin: 0 }
h1, h2 { font-family: "Handout Display", "Handout Text"; font-weight: normal }
input { display: inline-block }
.card { page: card }
.break { break-before: page }
"""


def document(folder, parts, *, css="", name="demo", paper="a4", tagged=True, **options):
    """A string among `parts` stands for a part with that body."""
    styles = folder / "styles"
    styles.mkdir(exist_ok=True)
    (styles / f"{name}.css").write_text(CSS + css, encoding="utf-8")
    items = [Part(part) if isinstance(part, str) else part for part in parts]
    fields = {
        "stem": folder / "out" / "handouts" / name,
        "title": "Žižka & <Co>",
        "author": "Ann Author",
        "language": "en-GB",
        "paper": paper,
        "parts": lambda: iter(items),
        "inputs": (items,),
        "batch_size": None if tagged else len(items),
        "stylesheets": (TEMPLATES / "styles" / "fonts.css", styles / f"{name}.css"),
        "source": SOURCE,
        "entries": {"rules.flood": FLOOD},
        "folders": (styles,),
    }
    return Document(**fields | options)


def run(*documents):
    return publish(documents, documents[0].stem.parent.parent, lambda done, total: None)


def printed(folder, parts, **options):
    made = document(folder, parts, **options)
    run(made)
    return Path(f"{made.stem}.pdf")


def card(front, back):
    return Card(f'<div class="card">{front}</div>', f'<div class="card">{back}</div>')


def sides(*words):
    """A part's body with one of the words on each side."""
    return "".join(f'<p class="break">{word}</p>' for word in words)


def texts(pdf):
    with pypdfium2.PdfDocument(pdf) as opened:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in opened]


def first_words(pdf):
    return [text.partition(" ")[0] for text in texts(pdf)]


def find(pdf, word):
    """Every (side, x, y, upside down) of a word, x and y as shares of the sheet from top left."""
    found = []
    with pypdfium2.PdfDocument(pdf) as opened:
        for number, page in enumerate(opened):
            text = page.get_textpage()
            search = text.search(word, match_whole_word=True)
            while match := search.get_next():
                x, y = c_double(), c_double()
                pypdfium2.raw.FPDFText_GetCharOrigin(text, match[0], x, y)
                angle = pypdfium2.raw.FPDFText_GetCharAngle(text, match[0])
                width, height = page.get_size()
                found.append((number, x.value / width, 1 - y.value / height, 3 < angle < 3.3))
    return found


def assert_same_pixels(ours, plain):
    """Of two PDFs, as bytes."""
    if ours == plain:
        return
    with pypdfium2.PdfDocument(ours) as first, pypdfium2.PdfDocument(plain) as second:
        for number, pair in enumerate(zip(first, second, strict=True), 1):
            one, other = (page.render(1.5).to_pil().convert("RGB") for page in pair)
            assert ImageChops.difference(one, other).getbbox() is None, f"page {number}"
