"""Reckons what room a setup sheet's one side has for its map, from the lines of all the rest."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from html import unescape
from math import ceil

from markupsafe import Markup

from ..maps.fitting import STEP
from ..maps.svg import line_count
from ..maps.view import MapRoom
from ..pdf.document import Paper
from .depths import HEADING, PAGE
from .passages import LINE_BREAK, Body
from .props import PropView
from .setup_steps import LATER, StepLine

# In millimetres: the usual type and its lines, and the small type and its lines.
_TYPE, _LINE, _SMALL, _SMALL_LINE = 3.35, 4.22, 2.82, 3.56
# The width of a step's text, and the gap beside the map.
_COLUMN, _GAP = 83, 5
# Stand-ins to measure, as wide as a short word, a line to write on, and one of our labels.
_WORD, _BLANK, _LABEL = "n" * 5, "n" * 13, "n" * 17
# The depth of the title beside a QR code, and what a page has left under it.
_TITLE = 12
_ROOM = {"a4": 243, "letter": 225}
# What a page that runs over is sure to gain by being set tighter.
_GIVE = 15
_MAP_WIDTHS = (84, 118, 100)
# Large print takes a second side, and its stylesheet enlarges the map with its lettering.
_MAP_TO_ENLARGE = MapRoom(94, 113)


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
    qr_mm: int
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
        """Each ends with a step that names players, whose order changes with the seed."""
        runs: list[list[StepLine]] = [[]]
        for step in steps:
            runs[-1].append(step)
            runs += [[]] * step.names_players
        return list(filter(None, runs))

    @cached_property
    def rooms(self) -> dict[MapRoom, bool]:
        """The places for the map: beside what was rolled, or under it.

        Each says whether what to bring is then a list. If not, it is run together in a strip,
        which leaves the map more room.
        """
        if self.large_print:
            return {_MAP_TO_ENLARGE: True}
        rooms: dict[MapRoom, bool] = {}
        for is_listed in (True, False):
            spare = self._depth_left - (0 if is_listed else self._strip_depth)
            height = STEP * ((spare - 2.5) // STEP)
            for width in _MAP_WIDTHS if self.outcomes or (self.props and is_listed) else ():
                aside = PAGE - _GAP - width
                left = spare - self._outcomes_depth(aside) - is_listed * self._list_depth(aside, 1)
                rooms.setdefault(MapRoom(width, height, (aside, left), _GIVE), is_listed)
            left = spare - 2.5 - self._outcomes_depth(PAGE) - is_listed * self._list_depth(PAGE, 3)
            rooms.setdefault(MapRoom(PAGE, STEP * (left // STEP), None, _GIVE), is_listed)
        return rooms

    @cached_property
    def _depth_left(self) -> float:
        """Between the seats and the steps."""
        across = min(self.seats_across, len(self.seats))
        seat = max(_seat_depth(one, PAGE // across - 4) for one in self.seats)
        above = seat * ceil(len(self.seats) / across) + max(self.qr_mm - _TITLE, 0)
        added = _LINE * sum(_lines(line, PAGE) for line in self.added)
        columns = self.step_columns if self.steps else []
        steps = max((sum(map(_step_depth, column)) for column in columns), default=0)
        later = [f"{_LABEL} {', '.join(titles)}" for titles in self.not_rolled.values()]
        below = (added and added + HEADING) + HEADING + steps + 3 + _small_depth([_LABEL, *later])
        return _ROOM[self.paper] - above - 9 * self.is_referees - below

    @cached_property
    def _to_bring(self) -> list[str]:
        lines = [(one.label, one.amount, f"({one.condition})", *one.rulings) for one in self.props]
        return [
            " ".join(line) for line in [*lines, *[(_LABEL, *self.cutouts)] * bool(self.cutouts)]
        ]

    @property
    def _strip_depth(self) -> float:
        words = [_WORD, *(f"nn {one}" for one in self._to_bring)]
        return bool(self.props) * (3.5 + _small_depth(words))

    def _list_depth(self, width: int, columns: int) -> float:
        depth = sum(_small_depth([one], width // columns - 5) for one in self._to_bring)
        return bool(self.props) * (HEADING + depth / columns + _SMALL_LINE * (columns > 1))

    def _outcomes_depth(self, width: int) -> float:
        depth = HEADING * bool(self.outcomes)
        for step in self.outcomes:
            title = "" if step.is_one_roll else f"{step.title.upper()} {step.source} {step.result}"
            depth += 4.6 * line_count(title, _TYPE * 1.15, width) + 1.8
            for roll in step.rolls:
                words = [step.title.upper() * step.is_one_roll, roll.who, roll.title, roll.die]
                head = " ".join([*words, *roll.extras, "nn"])
                depth += max(_body_depth(head, roll.body, width - 9), 7.1) + 0.7
        return depth


def _small_depth(words: Sequence[str], width: int = PAGE) -> float:
    return _SMALL_LINE * line_count(" ".join(words), _SMALL, width)


def _seat_depth(seat: Seat, width: int) -> float:
    name = max(line_count(seat.name, _TYPE * 1.32, width), 1)
    return 5.4 + 4.6 * name + _LINE * line_count(" · ".join(seat.facts), _TYPE, width)


def _step_depth(step: StepLine) -> float:
    badges = _WORD * (2 * (step.timing in LATER) + step.is_settled)
    text = _body_depth(f"{step.title} {badges} {step.condition}", step.body, _COLUMN)
    to_fill = [*(one + _BLANK for one in step.blanks), *(f"{one}nnn" for one in step.options)]
    blanks = line_count(" ".join(one.replace(" ", "\u00a0") for one in to_fill), _TYPE, _COLUMN)
    notes = sum(line_count(words, _TYPE, _COLUMN) for words in (step.turns, step.fallback))
    # A long name has its line to write on under it.
    blanks += sum(len(one) > 36 for one in step.blanks)
    under = blanks * (5.7 if step.blanks else _LINE) + _LINE * notes
    return 4.5 * bool(step.stage) + text + under + 1.7


def _body_depth(head: str, body: Body, width: int) -> float:
    lines = _lines(f"{head} {body.lead}", width) + _lines(body.rest, width - 4)
    rulings = sum(_body_depth("n", ruling, width - 2) + 0.7 for ruling in body.rulings)
    return _LINE * (lines + 4 * body.withheld) + rulings


@lru_cache(maxsize=1000)
def _lines(html: str, width: int) -> int:
    blocks = (re.sub("<[^>]*>", "", one) for one in LINE_BREAK.split(html))
    return sum(line_count(unescape(one).strip(), _TYPE, width) for one in blocks)
