"""A document as one HTML page, to read in a browser or to print from it."""

from collections.abc import Iterable, Iterator
from html import escape
from itertools import chain, repeat

from .document import Deck, Document, Part
from .paper import SHEETS, face_size
from .stylesheet import Stylesheet, read_stylesheets


def standalone_html(document: Document, assets_url: str = "assets/") -> str:
    """The page without a PDF. Serve `document_stylesheet(document).assets` at `assets_url`."""
    css = document_stylesheet(document).css(assets_url)
    cover = [document.cover([])] if document.cover else []
    return "".join(webpage(document, [*cover, *document.parts()], css))


def document_stylesheet(document: Document) -> Stylesheet:
    return read_stylesheets(document.stylesheets, document.folders)


def webpage(
    document: Document, items: Iterable[Part | Deck], css: str, tightened: Iterable[str] = ()
) -> Iterator[str]:
    """In pieces, so that a thousand sheets are never held at once.

    `tightened` gives, for each item, the classes that it took to fit in the PDF.
    """
    # Only a string in the CSS can hold "</", and there the escape means the same.
    css = css.replace("</", "<\\/")
    yield (
        f'<!DOCTYPE html>\n<html lang="{escape(document.language)}">\n<head>\n'
        '<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f'<meta name="author" content="{escape(document.author)}">\n'
        f"<title>{escape(document.title)}</title>\n"
        f"<style>\n{css}\n@page {{ size: {SHEETS[document.paper].css} }}\n"
        ".printed-part + .printed-part { break-before: page }\n</style>\n</head>\n<body>\n"
    )
    for item, tighter in zip(items, chain(tightened, repeat("")), strict=False):
        if isinstance(item, Part):
            classes = escape(f"printed-part {tighter}".strip())
            yield f'<div class="{classes}">\n{item.body}\n</div>\n'
            continue
        size = face_size(document.paper, item.layout)
        classes = escape(f"printed-part card-{item.layout.size} {tighter}".strip())
        style = f"<style>@page card {{ size: {size.css} }}</style>"
        for face in (face for card in item.cards for face in (card.front, card.back) if face):
            yield f'<div class="{classes}">\n{face}\n{style}</div>\n'
            style = ""
    yield "</body>\n</html>\n"
