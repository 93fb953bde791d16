"""Blocks that recur from part to part, such as a batch's steps, laid out and drawn once.

A template offers one as <shared-block>. Where it comes again, WeasyPrint is given a picture of it.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

from weasyprint.draw import draw_stacking_context
from weasyprint.stacking import StackingContext

from .imposed_page import add_drawing

_TAG = "shared-block"
_SCHEME = "block:"
_BLOCK = re.compile(f"(<{_TAG}[^>]*>).*?</{_TAG}>", re.DOTALL)
# A picture cannot hold a link, a field or a bookmark.
_ACTIVE = re.compile(r"<(a|input|h\d)\b")
# How far a block's own lines and marks may stick out of it, in pixels.
_OVERHANG = 100


@dataclass(eq=False)
class BlockPicture:
    """A block as it was first laid out, with the methods that WeasyPrint asks of an image."""

    box: Any
    page_box: Any
    style_for: Any
    _drawings: list[tuple[Any, str]] = field(default_factory=list)

    def fits(self, box: Any) -> bool:
        """An author's stylesheet can give the same block another width or style elsewhere."""
        apart = abs(box.width - self.box.width) + abs(box.height - self.box.height)
        return box.style is self.box.style and apart < 0.01

    def get_intrinsic_size(self, *_: Any) -> tuple[float, float, None]:
        return self.box.width, self.box.height, None

    def draw(self, stream: Any, *_: Any) -> None:
        x, y, box = self.box.content_box_x(), self.box.content_box_y(), self.box
        name = next((name for held, name in self._drawings if held is stream._resources), None)
        if name is None:
            size = box.width + 2 * _OVERHANG, box.height + 2 * _OVERHANG
            drawing = add_drawing(stream, (x - _OVERHANG, y - _OVERHANG, *size))
            draw_stacking_context(drawing, StackingContext.from_box(box, self.page_box))
            self._drawings.append((stream._resources, name := drawing.id))
        stream.transform(e=-x, f=-y)
        stream.draw_x_object(name)


def offers_blocks(body: str) -> bool:
    return f"<{_TAG}" in body


def is_block_picture(element: Any) -> bool:
    return bool(element.get("src", "").startswith(_SCHEME))


class SharedBlocks:
    """Those of one job."""

    def __init__(self) -> None:
        # By the classes on <body>, and then by each block's HTML.
        self._pictures: dict[str, dict[str, BlockPicture]] = {}

    def flow(self, body: str, layout_of: Callable[..., Any], classes: str) -> Any:
        """If it runs over a page, its breaks may not be those of the plain layout."""
        known, used = self._pictures.setdefault(classes, {}), dict[str, BlockPicture]()

        def pictured(found: re.Match[str]) -> str:
            if found[0] not in known:
                return found[0]
            used[address := f"{_SCHEME}{len(used)}"] = known[found[0]]
            return f'{found[1]}<img src="{address}"></{_TAG}>'

        flow = layout_of(_BLOCK.sub(pictured, body), pictures=used)(classes)
        sources = (found[0] for found in _BLOCK.finditer(body))
        blocks = [(html, *at) for html, at in zip(sources, _places(flow), strict=False) if at]
        if not all(known[html].fits(box) for html, box, _ in blocks if html in known):
            return layout_of(body)(classes)
        for html, box, page_box in blocks:
            if not _ACTIVE.search(html):
                known.setdefault(html, BlockPicture(box, page_box, flow.style_for))
        return flow


def _places(flow: Any) -> Iterator[tuple[Any, Any] | None]:
    """Each block's box and page, or None if it is hidden or broken across pages."""
    found: dict[Any, list[tuple[Any, Any]]] = {one: [] for one in flow.root.iter(_TAG)}

    def visit(box: Any, page_box: Any) -> None:
        if box.element in found:
            found[box.element].append((box, page_box))
        else:
            for child in getattr(box, "children", ()):
                visit(child, page_box)

    for page in flow.pages if found else ():
        visit(page._page_box, page._page_box)
    return (boxes[0] if len(boxes) == 1 else None for boxes in found.values())
