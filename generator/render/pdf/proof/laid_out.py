"""What the layout put on a page: where the PDF's text should be, and which element it is from."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from weasyprint.formatting_structure.boxes import MarginBox, ReplacedBox, TextBox
from weasyprint.layout.absolute import AbsolutePlaceholder

from ..layout import Flow
from ..paper import Rectangle
from ..pictures import LABEL, SVG

_NOT_DRAWN_IN_PLACE = {
    SVG + tag for tag in ("defs", "symbol", "marker", "pattern", "clipPath", "title", "desc")
}


class Piece(NamedTuple):
    """A line's worth of one element's text, or a picture with the text in it."""

    text: str
    area: Rectangle
    box: Any


@dataclass
class LaidOutPage:
    flow: Flow
    # Inside the margins.
    area: Rectangle
    lines: list[Piece] = field(default_factory=list)
    pictures: list[Piece] = field(default_factory=list)
    footers: list[Piece] = field(default_factory=list)
    # The lines that no transform has moved from their areas.
    upright: list[Piece] = field(default_factory=list)
    # The lines that end in an ellipsis, behind which a PDF still holds the rest of the text.
    shortened: list[Piece] = field(default_factory=list)
    has_fields: bool = False

    @property
    def pieces(self) -> list[Piece]:
        return [*self.lines, *self.pictures, *self.footers]


def read_page(page: Any, flow: Flow) -> LaidOutPage:
    found = LaidOutPage(flow, _area(page._page_box), has_fields=any(page.forms.values()))

    def visit(box: Any, lines: list[Piece], upright: bool) -> None:
        if isinstance(box, AbsolutePlaceholder):
            box = box._box
        if isinstance(box, TextBox):
            if box.text.strip() and box.style["visibility"] == "visible":
                lines.append(Piece(box.text, _area(box), box))
                if upright:
                    found.upright.append(lines[-1])
        elif isinstance(box, ReplacedBox):
            labels = dict.fromkeys(_labels(box.element))
            found.pictures.append(Piece(" ".join(text for text, *_ in labels), _area(box), box))
        else:
            upright = upright and not box.transformation_matrix
            first = len(lines)
            for child in box.children:
                visit(child, lines, upright)
            if lines is found.lines and box.style["text_overflow"] == "ellipsis":
                right = _area(box)[2] + 1
                found.shortened += [line for line in lines[first:] if line.area[2] > right]

    for child in page._page_box.children:
        visit(child, found.footers if isinstance(child, MarginBox) else found.lines, True)
    return found


def _area(box: Any) -> Rectangle:
    x, y = box.content_box_x(), box.content_box_y()
    return x, y, x + box.width, y + box.height


def _labels(element: Any) -> Iterator[tuple[str, str | None, str | None]]:
    """With their places, as a label that is drawn twice to give it a halo reads as one."""
    if element.tag in (LABEL, SVG + "text"):
        yield "".join(element.itertext()), element.get("x"), element.get("y")
    elif element.tag not in _NOT_DRAWN_IN_PLACE:
        for child in element:
            yield from _labels(child)
