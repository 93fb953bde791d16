"""Where to break two columns that end a text, so that they come out about level.

WeasyPrint balances columns by laying them out again for each pixel or so of height, which a table
that is kept whole can make a hundred times. Those with `column-fill: auto` are measured instead.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from weasyprint.layout.block import block_level_page_break

# Shares of a page by which one column is deeper than the other: little enough to leave, and so much
# that a block must be split.
_LEVEL, _LOPSIDED = 0.12, 0.4


@dataclass(frozen=True)
class LastColumns:
    box: Any
    page_height: float

    @property
    def lean(self) -> float:
        """How much deeper the first is than the second, as a share of the page."""
        feet = [_foot(column.children[-1]) for column in self.box.children if column.children]
        first, second = (feet + [self.box.content_box_y()] * 2)[:2]
        return float(first - second) / self.page_height

    def levelling_styles(self) -> dict[Any, str]:
        """By element, the declaration to lay it out again with."""
        if self.lean <= _LEVEL:
            return {}
        first = self.box.children[0].children
        leans = {None: self.lean} | {
            block.element: self.lean - 2 * (_foot(first[-1]) - _foot(above)) / self.page_height
            for above, block in pairwise(first)
            if block_level_page_break(above, block) == "auto"
        }
        # A deeper second column looks twice as wrong.
        best = min(leans, key=lambda block: max(leans[block], -2 * leans[block]))
        if abs(leans[best]) > _LOPSIDED:
            return {self.box.element: "column-fill: balance"}
        return {} if best is None else {best: "break-before: column"}


def last_columns(page_boxes: Sequence[Any]) -> list[LastColumns]:
    found = {
        box.element: LastColumns(box, page.height) for page in page_boxes for box in _columns(page)
    }
    return list(found.values())


def _columns(box: Any) -> Iterator[Any]:
    if box.style["column_count"] == "auto":
        for child in getattr(box, "children", ()):
            yield from _columns(child) if child.style["display"][0] == "block" else ()
    elif box.style["column_count"] == 2 and box.style["column_fill"] == "auto":
        yield box


def _foot(box: Any) -> float:
    return float(box.border_box_y() + box.border_height())
