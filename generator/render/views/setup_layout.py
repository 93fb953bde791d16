"""Reckons what room a setup sheet's one side has for its map, from the lines of all the rest."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from html import unescape
from itertools import groupby
from math import ceil

from markupsafe import Markup

from ..maps.fitting import STEP
from ..maps.svg import line_count
from ..maps.view import Room
from ..pdf.document import Paper
from .passages import Body
from .props import PropView
from .setup_steps import LATER, StepLine

# In millimetres: the usual type and its lines, the small type and its lines, and a heading.
_TYPE, _LINE, _SMALL, _SMALL_LINE, _HEADING = 3.35, 4.22, 2.82, 3.56, 9.6
_WIDTH, _COLUMN, _GAP = 184, 83, 5
# What a page has left under its masthead.
_ROOM = {"a4": 243, "letter": 225}
_MAP_WIDTHS = (84, 118, 100)
# Large print takes a second side, and its stylesheet enlarges the map with its lettering.
_MAP_TO_ENLARGE = Room(94, 113)


@dataclass(frozen=True)
class Seat:
    label: str
    # Empty if it is not known.
    name: str
    facts: list[str]


@dataclass(frozen=True)
class SetupLayout:
    seats: list[Seat]
    outcomes: Sequence[StepLine]
    props: list[PropView]
    # The titles of what is to be cut out of the worksheet.
    cutouts: list[str]
    # The rules that a club or a variant has added.
    added: Sequence[Markup]
    steps: Sequence[StepLine]
    # By timing, the titles of the rolls that are left for later.
    not_rolled: dict[str, list[str]]
    qr_code: Markup
    is_referees: bool
    paper: Paper
    large_print: bool

    @property
    def seats_across(self) -> int:
        return 3 if len(self.seats) in (5, 6, 9) else 4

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
    def rooms(self) -> dict[Room, bool]:
        """Beside what was rolled or under it, each with whether what to bring is then a list.

        Otherwise it is run together in a strip, which leaves the map more room.
        """
        if self.large_print:
            return {_MAP_TO_ENLARGE: True}
        rooms: dict[Room, bool] = {}
        for is_listed in (True, False):
            spare = self._spare - (0 if is_listed else self._strip)
            height = STEP * ((spare - 2.5) // STEP)
            for width in _MAP_WIDTHS if self.outcomes or (self.props and is_listed) else ():
                aside = _WIDTH - _GAP - width
                left = spare - self._rolled(aside) - is_listed * self._list(aside, 1)
                rooms.setdefault(Room(width, height, (aside, left)), is_listed)
            left = spare - 2.5 - self._rolled(_WIDTH) - is_listed * self._list(_WIDTH, 3)
            rooms.setdefault(Room(_WIDTH, STEP * (left // STEP)), is_listed)
        return rooms

    @cached_property
    def _spare(self) -> float:
        """Between the seats and the steps."""
        across = min(self.seats_across, len(self.seats))
        width = _WIDTH // across - 4
        seat = max(
            5.4
            + 4.6 * max(line_count(one.name, _TYPE * 1.32, width), 1)
            + _LINE * line_count(" · ".join(one.facts), _TYPE, width)
            for one in self.seats
        )
        above = (
            seat * ceil(len(self.seats) / across) + 7 * bool(self.qr_code) + 9 * self.is_referees
        )
        added = _LINE * sum(_lines(line, _WIDTH) for line in self.added)
        columns = self.step_columns if self.steps else []
        steps = max((sum(map(_step_depth, column)) for column in columns), default=0)
        later = " ".join(f"{'n' * 17} {', '.join(one)}" for one in self.not_rolled.values())
        closing = later and f"{'n' * 18} {later}"
        below = 3 + _SMALL_LINE * line_count(closing, _SMALL, _WIDTH) + _HEADING + steps
        return _ROOM[self.paper] - above - (added and added + _HEADING) - below

    @cached_property
    def _to_bring(self) -> list[str]:
        return [
            f"{one.label} {one.amount} ({one.condition}) {' '.join(one.rulings)}"
            for one in self.props
        ]

    @property
    def _strip(self) -> float:
        words = " nn ".join(
            ["n" * 5, *self._to_bring, *["n" * 16][: len(self.cutouts)], *self.cutouts]
        )
        return bool(self.props) * (3.5 + _SMALL_LINE * line_count(words, _SMALL, _WIDTH))

    def _list(self, width: int, columns: int) -> float:
        lines = sum(line_count(one, _SMALL, width // columns - 5) for one in self._to_bring)
        to_cut = self.cutouts and line_count(f"{'n' * 16} {', '.join(self.cutouts)}", _SMALL, width)
        return lines and _HEADING + _SMALL_LINE * (ceil(lines / columns) + (to_cut or 0))

    def _rolled(self, width: int) -> float:
        depth = _HEADING * bool(self.outcomes)
        for step in self.outcomes:
            title = "" if step.is_one_roll else f"{step.title.upper()} {step.source} {step.result}"
            depth += 4.6 * line_count(title, _TYPE * 1.15, width) + 1.8
            for roll in step.rolls:
                words = [step.title.upper() * step.is_one_roll, roll.who, roll.title, roll.die]
                head = " ".join([*words, *roll.extras, "nn"])
                depth += max(_body_depth(head, roll.body, width - 9), 7.1) + 0.7
        return depth


def _step_depth(step: StepLine) -> float:
    badge = "n" * 10 * (step.timing in LATER)
    head = f"{step.title} {badge} {'nnnnn' * step.is_settled} {step.condition}"
    to_fill = [f"{one}{'n' * 13}".replace(" ", "\u00a0") for one in step.blanks]
    to_fill += [f"{one}nnn".replace(" ", "\u00a0") for one in step.options]
    blanks = line_count(" ".join(to_fill), _TYPE, _COLUMN) * (5.7 if step.blanks else _LINE)
    notes = sum(line_count(words, _TYPE, _COLUMN) for words in (step.turns, step.fallback))
    stage = 4.5 * bool(step.stage)
    return stage + _body_depth(head, step.body, _COLUMN) + blanks + _LINE * notes + 1.7


def _body_depth(head: str, body: Body, width: int) -> float:
    lines = _lines(f"{head} {body.lead}", width) + _lines(body.rest, width - 4)
    rulings = sum(_body_depth("n", ruling, width - 2) + 0.7 for ruling in body.rulings)
    return _LINE * (lines + 4 * body.withheld) + rulings


@lru_cache(maxsize=1000)
def _lines(html: str, width: int) -> int:
    blocks = re.split("<(?:p|li|tr|br|h[4-6])>", str(html))
    return sum(
        line_count(unescape(re.sub("<[^>]*>", "", one)).strip(), _TYPE, width) for one in blocks
    )
