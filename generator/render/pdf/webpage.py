"""A document as one HTML page, to read in a browser or to print from it."""

from collections.abc import Iterable
from html import escape
from itertools import chain, repeat

from .document import Deck, Document, Part
from .paper import SHEETS, face_size
from .stylesheet import Stylesheet, read_stylesheets

PAGE_END = "</body>\n</html>\n"


def standalone_html(document: Document, assets_url: str = "assets/") -> str:
    """The page without a PDF. Serve `document_stylesheet(document).assets` at `assets_url`."""
    start = page_start(document, document_stylesheet(document).css(assets_url))
    cover = [document.cover([])] if document.cover else []
    return start + page_parts(document, [*cover, *document.parts()]) + PAGE_END


def document_stylesheet(document: Document) -> Stylesheet:
    return read_stylesheets(document.stylesheets, document.folders)


def page_start(document: Document, css: str) -> str:
    # Only a string in the CSS can hold "</", and there the escape means the same.
    css = css.replace("</", "<\\/")
    return (
        f'<!DOCTYPE html>\n<html lang="{escape(document.language)}">\n<head>\n'
        '<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f'<meta name="author" content="{escape(document.author)}">\n'
        f"<title>{escape(document.title)}</title>\n"
        f"<style>\n{css}\n@page {{ size: {SHEETS[document.paper].css} }}\n"
        ".printed-part + .printed-part { break-before: page }\n</style>\n</head>\n<body>\n"
    )


def page_parts(
    document: Document, items: Iterable[Part | Deck], tightened: Iterable[str] = ()
) -> str:
    """`tightened` gives, for each item, the classes that it took to fit in the PDF."""
    html = ""
    for item, tighter in zip(items, chain(tightened, repeat("")), strict=False):
        if isinstance(item, Part):
            classes = escape(f"printed-part {tighter}".strip())
            html += f'<div class="{classes}">\n{item.body}\n</div>\n'
            continue
        size = face_size(document.paper, item.layout)
        classes = escape(f"printed-part card-{item.layout.size} {tighter}".strip())
        style = f"<style>@page card {{ size: {size.css} }}</style>"
        for face in (face for card in item.cards for face in (card.front, card.back) if face):
            html += f'<div class="{classes}">\n{face}\n{style}</div>\n'
            style = ""
    return html
