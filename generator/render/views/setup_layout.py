"""Shares a setup sheet's one side among its parts, by a rough count of their lines."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from markupsafe import Markup

from ..pdf.document import Paper
from .setup_steps import StepLine

# In millimetres, at the usual size of type.
_LINE = 4.25
_LETTER = 1.48
_WIDTH = 184
_COLUMN = 82
_GAP = 5
# What a page has left after the masthead, the seats, a heading and the closing line.
_ROOM = {"a4": 203, "letter": 185}
_MAP_WIDTHS = (118, 106, 94, 84)
_SMALLEST_MAP, _STACKED_MAP = 80, 108
# A map and its text are this deep however little room there is, and narrowing them adds to it.
_MAP_WITH_TEXT = 115
# Large print takes a second side, and its stylesheet enlarges the map with its lettering.
_MAP_TO_ENLARGE = 94, 113


@dataclass(frozen=True)
class SetupLayout:
    outcomes: Sequence[StepLine]
    steps: Sequence[StepLine]
    # The rules that a club or a variant has added.
    added: Sequence[Markup]
    prop_count: int
    paper: Paper
    large_print: bool

    @cached_property
    def step_columns(self) -> list[Sequence[StepLine]]:
        """Two, of about the same depth."""
        depths = [_step_depth(step) for step in self.steps]
        cut = min(range(len(depths), 0, -1), key=lambda n: max(sum(depths[:n]), sum(depths[n:])))
        return [self.steps[:cut], self.steps[cut:]]

    @staticmethod
    def runs(steps: Sequence[StepLine]) -> list[list[StepLine]]:
        """Apart from the others, the steps that name players, whose order changes with the seed."""
        return [list(run) for _, run in groupby(steps, lambda one: bool(one.turns or one.blanks))]

    @cached_property
    def is_stacked(self) -> bool:
        """Whether there is room for the map to have the page's width, under what was rolled."""
        return self.large_print or self._spare - self._above >= _STACKED_MAP

    @cached_property
    def map_mm(self) -> tuple[int, float]:
        """The most width and height that the map can have, with its legend."""
        if self.large_print:
            return _MAP_TO_ENLARGE
        if self.is_stacked:
            return _WIDTH, self._spare - self._above
        depth = max(self._spare, _MAP_WITH_TEXT)
        widths = (width for width in _MAP_WIDTHS if self._beside(width) <= depth)
        width = next(widths, _MAP_WIDTHS[-1])
        return width, max(self._spare, self._beside(width) - 2 * _LINE, _SMALLEST_MAP)

    @cached_property
    def aside_mm(self) -> tuple[float, float] | None:
        """The room that is left beside the map, under what was rolled, for the map's text.

        Its depth is negative where the map's height is only a generous guess at that column's.
        """
        if self.is_stacked or not (self.outcomes or self.prop_count):
            return None
        width, height = self.map_mm
        depth = height - self._beside(width)
        return _WIDTH - _GAP - width, depth if height > self._spare else max(depth, 0)

    @cached_property
    def _above(self) -> float:
        return self._rolled(_WIDTH) + _LINE * (self.prop_count / 3 + 2.5) * bool(self.prop_count)

    @cached_property
    def _spare(self) -> float:
        columns = self.step_columns if self.steps else []
        added = sum(len(line.striptags()) * _LETTER // _WIDTH + 1 for line in self.added)
        return (
            _ROOM[self.paper]
            - _LINE * (added + 2 * bool(added))
            - max((sum(map(_step_depth, column)) for column in columns), default=0)
        )

    def _beside(self, map_width: int) -> float:
        return self._rolled(_WIDTH - _GAP - map_width) + _LINE * (1.1 * self.prop_count + 2)

    def _rolled(self, width: int) -> float:
        letters = int((width - 9) / _LETTER)
        rolls = [roll for step in self.outcomes for roll in step.rolls]
        lines = sum(max(2, roll.body.lines(letters) + 1) for roll in rolls)
        return _LINE * (lines + 1.5 * len(self.outcomes) + 2 * bool(self.outcomes))


def _step_depth(step: StepLine) -> float:
    letters = int(_COLUMN / _LETTER)
    words = len(step.title) + len(step.condition) + step.body.length + 10 * step.is_settled
    to_fill = sum(len(one) + 16 for one in step.blanks) + sum(len(one) + 4 for one in step.options)
    lines = sum(-(-n // letters) for n in (words, to_fill, len(step.turns), len(step.fallback)))
    return _LINE * (lines + len(step.body.rulings) + 1.2 * bool(step.stage) + 0.4)
