"""Works out a board's spots and zones from the values that are known."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from math import atan2, degrees, hypot, isqrt

from ...dice.evaluate import Known, Unknown, Value, evaluate
from ...dice.tree import Formula, FormulaError
from ...model.board import Board
from ...model.entry import Conditional, Ruling
from ...model.loaded import LoadedScenario
from ...model.step import EDGES
from ...model.step_kinds import Pickable
from ...model.zone import CORNERS, Spot, Zone
from ..known import blaming
from .cases import Values
from .polygon import cut_to, turned_box
from .shapes import Blob, Outline, Ring, Shape, Triangle, extent
from .sides import SeatPlaces
from .sizes import length


@dataclass(frozen=True)
class BoardGeometry:
    """One battle's board. `values` must hold the player count."""

    loaded: LoadedScenario
    values: Values
    outline: Outline
    as_written: bool = False

    @property
    def board(self) -> Board:
        assert self.loaded.scenario.board
        return self.loaded.scenario.board

    @property
    def players(self) -> int:
        players = self.values["players"]
        assert isinstance(players, int)
        return players

    def holds(self, entry: Conditional | Ruling) -> Value:
        """True, false or Unknown."""
        return evaluate(entry.condition.tree, Known(self.values)) if entry.condition else True

    def shows(self, entry: Conditional | Ruling) -> bool:
        return bool(self.holds(entry)) and not (self.as_written and entry.house)

    def awaits_a_roll(self, entry: Conditional) -> bool:
        """Whether it is in the battle is left open now, but not on a setup sheet."""
        holds, setup = self.holds(entry), self.loaded.scenario.setup
        needs = map(str, holds.needs) if isinstance(holds, Unknown) else ()
        return any(name not in setup or setup[name].timing == "ahead" for name in needs)

    def length(self, formula: Formula | None, default: int = 0) -> int:
        return length(formula, self.values) if formula else default

    @cached_property
    def seating(self) -> SeatPlaces:
        return SeatPlaces(self.loaded.scenario, self.values, self.players)

    @property
    def picked_edges(self) -> tuple[str, ...]:
        return self.seating.picked("edges")

    def edge_of(self, seat: int) -> str:
        return self.seating.places("edges")[seat - 1]

    def spot(self, spot: Spot | None) -> Blob:
        if spot is None:
            return self.outline.point("centre")
        x, y, *_ = self.outline.point(spot.start)
        x += self.length(spot.east) - self.length(spot.west)
        y += self.length(spot.south) - self.length(spot.north)
        if not (0 <= x <= self.outline.width and 0 <= y <= self.outline.depth):
            raise FormulaError("board", "A spot here is off the board.")
        return Blob(x, y)

    def places(self, zone: Zone, seat: int | None = None) -> list[str]:
        """The edge or corner of each of its shapes."""
        what: Pickable = "edges" if zone.edge else "corners"
        every, named = (EDGES, zone.edge) if zone.edge else (CORNERS, zone.corner)
        places = set(every if "every" in named else named)
        for whose in zone.sides:
            places |= self.seating.places_of(what, whose, seat)
        return [place for place in every if place in places]

    def zone(self, key: str, seat: int | None = None) -> tuple[Shape, ...]:
        """With a seat, `own` is its edge alone. An `around` zone has no place before its piece."""
        with blaming(self.loaded, "board", "zones", key):
            return tuple(self._shapes(self.board.zones[key], seat))

    def _shapes(self, zone: Zone, seat: int | None) -> Iterator[Shape]:
        places = self.places(zone, seat)
        if zone.edge:
            yield from (self._along(zone, edge) for edge in places)
        elif zone.shape == "line":
            yield self._line(zone)
        elif zone.shape == "rectangle":
            width = self._positive(self.length(zone.width))
            depth = self._positive(self.length(zone.depth, width))
            middle = self.spot(zone.at)
            if zone.rotate % 180:
                yield turned_box(middle[:2], width, depth, zone.rotate)
            else:
                yield middle._replace(half_width=width // 2, half_depth=depth // 2)
        elif zone.shape in ("quarter", "triangle"):
            yield from (self._in_corner(zone, corner) for corner in places)
        else:
            inner, radius = self.length(zone.inner), self.length(zone.radius)
            self._positive(radius - inner)
            middles = [self.outline.point(corner) for corner in places]
            for middle in middles or [self.spot(zone.at)]:
                outer = middle.grown(radius)
                yield Ring(outer, middle.grown(inner)) if inner else outer

    def _line(self, zone: Zone) -> Shape:
        """An end that lies on an edge runs off the board, so that no wedge is left beside it."""
        (x, y, *_), (to_x, to_y, *_) = self.spot(zone.start), self.spot(zone.end)
        width, length = self._positive(self.length(zone.width)), hypot(to_x - x, to_y - y)
        self._positive(round(length))
        back, on = (
            sum(self.outline)
            if across in (0, self.outline.width) or down in (0, self.outline.depth)
            else 0
            for across, down in ((x, y), (to_x, to_y))
        )
        share = (length + on - back) / 2 / length
        middle = x + share * (to_x - x), y + share * (to_y - y)
        whole = turned_box(middle, length + back + on, width, degrees(atan2(to_y - y, to_x - x)))
        line = cut_to(whole, *self.outline)
        if x != to_x and y != to_y:
            return line
        left, top, right, bottom = extent(line)
        return Blob(
            (left + right) // 2, (top + bottom) // 2, (right - left) // 2, (bottom - top) // 2
        )

    def _along(self, zone: Zone, edge: str) -> Blob:
        level = edge in ("north", "south")
        along, across = self.outline if level else reversed(self.outline)
        reach = self._positive(self.length(zone.depth, across // 2 - self.length(zone.gap))) // 2
        length = self._positive(self.length(zone.width, along))
        inward = reach if edge in ("north", "west") else -reach
        x, y, *_ = self.outline.point(edge)
        if level:
            return Blob(x, y + inward, length // 2, reach)
        return Blob(x + inward, y, reach, length // 2)

    def _in_corner(self, zone: Zone, corner: str) -> Shape:
        width, depth = self.outline
        if zone.width or zone.depth:
            width = self.length(zone.width or zone.depth)
            depth = self.length(zone.depth, width)
        elif zone.shape == "quarter":
            width, depth = width // 2, depth // 2
        elif gap := self.length(zone.gap):
            # Rounded so that the triangle is never nearer the diagonal than the gap.
            left = width * depth - isqrt(gap * gap * (width * width + depth * depth) - 1) - 1
            width, depth = left // depth, left // width
        x, y, *_ = self.outline.point(corner)
        across = self._positive(width) * (-1 if x else 1)
        down = self._positive(depth) * (-1 if y else 1)
        if zone.shape == "triangle":
            return Triangle(x, y, across, down)
        return Blob(x + across // 2, y + down // 2, width // 2, depth // 2)

    def _positive(self, length: int) -> int:
        if length <= 0:
            raise FormulaError("board", "These lengths leave the zone with no area.")
        return length
