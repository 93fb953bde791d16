"""A document as one HTML page, which shows its sheets in a browser and prints from there.

The page holds each part once, with a plan of how it goes on paper. The script in
templates/browser/ follows the plans; without it, the browser breaks the pages itself.
"""

import json
import re
from base64 import b64encode
from collections.abc import Iterable
from dataclasses import asdict, replace
from functools import lru_cache
from html import escape
from itertools import chain, repeat
from pathlib import Path

from ...folders import TEMPLATES
from .browser_css import browser_css
from .document import Deck, Document, Part
from .imposition import extent, impose_cards
from .paper import SHEETS, face_size
from .stylesheet import Stylesheet, read_stylesheets

SCRIPT = TEMPLATES / "browser" / "sheets.js"
_STYLES = TEMPLATES / "browser" / "sheets.css"
_ASSETS = "asset:///"
# A browser tells fonts and pixels by their content, but not a drawing.
_MEDIA_TYPES = {".svg": "image/svg+xml"}
# Each with the state of its files when it was read.
_stylesheets: dict[object, tuple[Stylesheet, list[object]]] = {}


def standalone_html(
    document: Document, assets_url: str | None = None, script: str | None = None
) -> str:
    """The page, without a PDF.

    It holds its fonts and icons, unless `document_stylesheet(document).assets` are served at
    `assets_url`. `script` is markup to end the body with, in place of `SCRIPT` written out.
    """
    cover = [replace(document.cover([]), own_sheet=True)] if document.cover else []
    items = [*cover, *document.parts()]
    stamps = document.stamp_lines if document.stamps else ()
    start = page_start(document, document_stylesheet(document), assets_url)
    return start + page_parts(document, items, stamps=stamps) + page_end(script)


def document_stylesheet(document: Document) -> Stylesheet:
    """Read again only when one of its files has changed."""
    key = document.stylesheets, document.folders
    stylesheet, state = _stylesheets.get(key, (None, None))
    if stylesheet is None or state != _state(stylesheet):
        stylesheet = read_stylesheets(*key)
        _stylesheets[key] = stylesheet, _state(stylesheet)
    return stylesheet


def page_start(document: Document, stylesheet: Stylesheet, assets_url: str | None) -> str:
    def address(name: re.Match[str]) -> str:
        if name[1] not in stylesheet.assets:
            return name[0]
        if assets_url is None:
            return _data_uri(name[1], stylesheet.assets[name[1]])
        return assets_url + name[1]

    css = re.sub(rf"{_ASSETS}([\w.-]+)", address, _css(stylesheet))
    return (
        f'<!DOCTYPE html>\n<html lang="{escape(document.language)}">\n<head>\n'
        '<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f'<meta name="author" content="{escape(document.author)}">\n'
        f"<title>{escape(document.title)}</title>\n"
        f"<style>\n{css}\n{_STYLES.read_text(encoding='utf-8')}"
        f"@page {{ size: {SHEETS[document.paper].css} }}\n</style>\n</head>\n<body>\n"
    )


def page_parts(
    document: Document,
    items: Iterable[Part | Deck],
    tightened: Iterable[str] = (),
    stamps: Iterable[str] = (),
) -> str:
    """`tightened` gives the classes that each item took in the PDF, for a page without script."""
    html = ""
    extras = chain(tightened, repeat("")), chain(stamps, repeat(""))
    for item, tighter, stamp in zip(items, *extras, strict=False):
        if isinstance(item, Part):
            base, bodies, plan = "", [item.body], _part_plan(document, item)
        else:
            base, plan = f"card-{item.layout.size}", _deck_plan(document, item)
            bodies = [face for card in item.cards for face in (card.front, card.back)]
        sheets = extent(item, 0, duplex=document.duplex)
        plan |= {
            "paper": SHEETS[document.paper],
            "classes": base,
            "tighter": item.tighter,
            "duplex": document.duplex,
            "startsSheet": sheets.starts_sheet,
            "endsSheet": sheets.ends_sheet,
            "stamp": stamp,
        }
        classes = escape(" ".join(filter(None, ("printed-part", base, tighter))))
        html += f'<div class="printed-item" data-plan="{escape(json.dumps(plan))}">\n'
        html += "".join(f'<div class="{classes}">{body.strip()}</div>\n' for body in bodies)
        html += "</div>\n"
    return html


def page_end(script: str | None = None) -> str:
    if script is None:
        script = f"<script>{SCRIPT.read_text(encoding='utf-8')}</script>"
    return f"{script}\n</body>\n</html>\n"


def _part_plan(document: Document, part: Part) -> dict[str, object]:
    return {
        "size": SHEETS[document.paper],
        "oneSide": part.one_side,
        "blankBacks": part.is_cut_up and document.duplex,
    }


def _deck_plan(document: Document, deck: Deck) -> dict[str, object]:
    """With the sides of one full sheet, whose slots number the faces: front, back, front..."""
    size = face_size(document.paper, deck.layout)
    # No sheet takes more than four cards, and one that is printed on both sides has two sides.
    cards = [(face, face + 1) for face in range(0, 8, 2)]
    sides = impose_cards(cards, deck.layout, document.paper, duplex=document.duplex)
    one_sheet = sides[: 2 if document.duplex or deck.layout.sides != "fold" else 1]
    return {"size": size, "sheet": [asdict(side) for side in one_sheet]}


def _state(stylesheet: Stylesheet) -> list[object]:
    """Two saves can fall within one tick of the clock, so only fonts and icons go by their time."""
    try:
        assets = (path.stat() for path in stylesheet.assets.values())
        times = [(asset.st_mtime_ns, asset.st_size) for asset in assets]
        return [*times, *(path.read_bytes() for path in stylesheet.sources)]
    except OSError as error:
        return [error]


@lru_cache(maxsize=8)
def _css(stylesheet: Stylesheet) -> str:
    # Only a string in the CSS can hold "</", and there the escape means the same.
    return browser_css(stylesheet.css(_ASSETS)).replace("</", "<\\/")


@lru_cache(maxsize=64)
def _data_uri(_name_with_digest: str, path: Path) -> str:
    kind = _MEDIA_TYPES.get(path.suffix.lower(), "application/octet-stream")
    return f"data:{kind};base64,{b64encode(path.read_bytes()).decode()}"
