"""Turns WeasyPrint's boxes into the plain data that the proof reads."""

import re
from collections.abc import Iterator
from typing import Any

from weasyprint.formatting_structure.boxes import MarginBox, ReplacedBox, TextBox
from weasyprint.layout.absolute import AbsolutePlaceholder

from ..paper import Rectangle
from ..proof.laid_out import Fragment, LaidOutPage, LaidOutPart
from .flow import Flow
from .pictures import LABEL, SVG
from .shared_blocks import BlockPicture, is_block_picture

_Shift = tuple[float, float]
_GENERATED = re.compile(r"::(?!first-)")
_NOT_DRAWN_IN_PLACE = {
    SVG + tag for tag in ("defs", "symbol", "marker", "pattern", "clipPath", "title", "desc")
}


def read_layout(flow: Flow) -> LaidOutPart:
    blocks: list[BlockPicture] = []
    pages = {page: _read_page(page, flow, blocks) for page in flow.pages}
    shown = [one for one in _shown(flow.root, flow.style_for) if not is_block_picture(one)]
    shown += [one for block in blocks for one in _shown(block.box.element, block.style_for)]
    return LaidOutPart(pages, shown)


def _read_page(page: Any, flow: Flow, blocks: list[BlockPicture]) -> LaidOutPage:
    """Adds the shared blocks that it shows to `blocks`, and reads them as text."""
    found = LaidOutPage(flow.root, flow.is_card, _area(page._page_box), any(page.forms.values()))

    def visit(box: Any, lines: list[Fragment], upright: bool, shift: _Shift = (0, 0)) -> None:
        if isinstance(box, AbsolutePlaceholder):
            box = box._box
        if isinstance(box, TextBox):
            if box.text.strip() and box.style["visibility"] == "visible":
                baseline = box.content_box_y() + box.baseline + shift[1]
                lines.append(_fragment(box, box.text, shift, baseline=baseline))
                if upright:
                    found.upright.append(lines[-1])
        elif isinstance(block := getattr(box, "replacement", None), BlockPicture):
            blocks.append(block)
            here, there = _area(box), _area(block.box)
            visit(block.box, lines, upright, (here[0] - there[0], here[1] - there[1]))
        elif isinstance(box, ReplacedBox):
            labels = " ".join(text for text, *_ in dict.fromkeys(_labels(box.element)))
            failed = hasattr(box.replacement, "is_broken")
            found.pictures.append(_fragment(box, labels, shift, failed_to_draw=failed))
        else:
            upright = upright and not box.transformation_matrix
            first = len(lines)
            for child in box.children:
                visit(child, lines, upright, shift)
            if lines is found.lines and box.style["text_overflow"] == "ellipsis":
                right = _area(box, shift)[2] + 1
                found.shortened += [line for line in lines[first:] if line.area[2] > right]

    for child in page._page_box.children:
        visit(child, found.footers if isinstance(child, MarginBox) else found.lines, True)
    return found


def _fragment(box: Any, text: str, shift: _Shift, **details: Any) -> Fragment:
    is_generated = bool(_GENERATED.search(box.element_tag or ""))
    area = _area(box, shift)
    return Fragment(text, area, box.element, is_generated, box.style["font_size"], **details)


def _area(box: Any, shift: _Shift = (0, 0)) -> Rectangle:
    x, y = box.content_box_x() + shift[0], box.content_box_y() + shift[1]
    return x, y, x + box.width, y + box.height


def _labels(element: Any) -> Iterator[tuple[str, str | None, str | None]]:
    """With their places, as a label that is drawn twice to give it a halo reads as one."""
    if element.tag in (LABEL, SVG + "text"):
        yield "".join(element.itertext()), element.get("x"), element.get("y")
    elif element.tag not in _NOT_DRAWN_IN_PLACE:
        for child in element:
            yield from _labels(child)


def _shown(element: Any, style_for: Any) -> Iterator[Any]:
    if not isinstance(element.tag, str):
        return
    style = style_for(element)
    if style["display"] == ("none",):
        return
    if style["visibility"] == "visible":
        yield element
    if element.tag != SVG + "svg":
        for child in element:
            yield from _shown(child, style_for)
