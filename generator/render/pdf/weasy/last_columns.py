"""Where to break two columns that end a text, so that they come out about level.

WeasyPrint balances columns by laying them out again for each pixel or so of height, which a table
that is kept whole can make a hundred times. Those with `column-fill: auto` are measured instead,
and as both are equally wide, blocks that are already laid out can be moved from one to the other.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from weasyprint.layout.block import block_level_page_break

# Shares of a page by which one column is deeper than the other: too little to lay it out again for,
# and so much that a block must be split.
_LEVEL, _LOPSIDED = 0.12, 0.4


@dataclass(frozen=True)
class LastColumns:
    box: Any
    page: Any

    @property
    def feet(self) -> list[float]:
        feet = [foot_of(column.children[-1]) for column in self.box.children if column.children]
        return (feet + [self.box.content_box_y()] * 2)[:2]

    @property
    def lean(self) -> float:
        """How much deeper the first is than the second, as a share of the page."""
        return (self.feet[0] - self.feet[1]) / float(self.page.height)

    def level(self) -> bool:
        """Moves blocks to the head of the second, unless one runs on from the first."""
        at, lean = self._best_break()
        if not at or abs(lean) > _LOPSIDED:
            return False
        first = self.box.children[0]
        moved = first.children[at:]
        second = self.box.children[1] if self.box.children[1:] else first.copy_with_children([])
        if second.children and second.children[0].element is moved[-1].element:
            return False
        second.position_x = self.box.content_box_x() + self.box.width - first.width
        up = first.position_y - moved[0].border_box_y()
        for block in moved:
            block.translate(second.position_x - first.position_x, up)
        if second.children:
            head = second.children[0]
            top = foot_of(moved[-1]) + max(moved[-1].margin_bottom, head.margin_top)
            down = top - head.border_box_y()
            for block in second.children:
                block.translate(dy=down)
        first.children, second.children = first.children[:at], [*moved, *second.children]
        self.box.children = [first, second]
        return True

    def levelling_styles(self) -> dict[Any, str]:
        """By element, the declaration to lay it out again with, where moving was not enough."""
        if self.lean <= _LEVEL:
            return {}
        at, lean = self._best_break()
        if abs(lean) > _LOPSIDED:
            return {self.box.element: "column-fill: balance"}
        return {self.box.children[0].children[at].element: "break-before: column"} if at else {}

    def _best_break(self) -> tuple[int, float]:
        """How many blocks to keep in the first, or 0 for all of them, and the lean that leaves."""
        first = self.box.children[0].children if self.box.children else ()
        leans = {0: self.lean} | {
            at: self.lean - 2 * (self.feet[0] - foot_of(above)) / self.page.height
            for at, (above, block) in enumerate(pairwise(first), 1)
            if block_level_page_break(above, block) == "auto"
        }
        # A deeper second column looks twice as wrong.
        return min(leans.items(), key=lambda one: max(one[1], -2 * one[1]))


def last_columns(page_boxes: Sequence[Any]) -> list[LastColumns]:
    found = {box.element: LastColumns(box, page) for page in page_boxes for box in _columns(page)}
    return list(found.values())


def _columns(box: Any) -> Iterator[Any]:
    if box.style["column_count"] == "auto":
        for child in getattr(box, "children", ()):
            yield from _columns(child) if child.style["display"][0] == "block" else ()
    elif box.style["column_count"] == 2 and box.style["column_fill"] == "auto":
        yield box


def foot_of(box: Any) -> float:
    """Columns go by what they hold, as their own height is that from before they were levelled."""
    if held := [one for one in box.children if box.is_column or one.is_column]:
        return max(map(foot_of, held))
    return float(box.border_box_y() + box.border_height())
