"""Works out a board's spots and zones from the values that are known."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from math import isqrt

from ...dice.evaluate import Known, Unknown, Value, evaluate
from ...dice.tree import Formula, FormulaError
from ...model.board import Board
from ...model.entry import Conditional, Ruling
from ...model.loaded import LoadedScenario
from ...model.step import EDGES
from ...model.zone import CORNERS, Spot, Zone
from ..known import blaming
from .cases import Values
from .inputs import picking_step
from .shapes import Blob, Outline, Ring, Shape, Triangle
from .sizes import length

# By seat, until the players have picked their own.
_STAND_IN_EDGES = ("south", "north", "west", "east")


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
    def picked_edges(self) -> tuple[str, ...]:
        return self._picked("edges")

    def seat_of(self, role: str | None) -> int | None:
        roles = self._picked("roles")
        return roles.index(role) + 1 if role in roles else None

    def _picked(self, what: str) -> tuple[str, ...]:
        picked = self.values.get(picking_step(self.loaded.scenario, what))
        return tuple(map(str, picked)) if isinstance(picked, tuple) else ()

    def edge_of(self, seat: int) -> str:
        return (self.picked_edges or _STAND_IN_EDGES * seat)[seat - 1]

    def spot(self, spot: Spot | None) -> Blob:
        if spot is None:
            return self.outline.point("centre")
        x, y, *_ = self.outline.point(spot.start)
        x += self.length(spot.east) - self.length(spot.west)
        y += self.length(spot.south) - self.length(spot.north)
        if not (0 <= x <= self.outline.width and 0 <= y <= self.outline.depth):
            raise FormulaError("board", "A spot here is off the board.")
        return Blob(x, y)

    def edges(self, zone: Zone, seat: int | None = None) -> list[str]:
        """Until they are picked, more than two players may have any edge."""
        own = self.picked_edges or (_STAND_IN_EDGES[: self.players] if self.players < 3 else EDGES)
        own = (self.edge_of(seat),) if seat else own
        every = "every" in zone.edge
        return [e for e in EDGES if every or e in zone.edge or ("own" in zone.edge and e in own)]

    def corners(self, zone: Zone) -> list[str]:
        return [corner for corner in CORNERS if "every" in zone.corner or corner in zone.corner]

    def zone(self, key: str, seat: int | None = None) -> tuple[Shape, ...]:
        """With a seat, `own` is its edge alone. An `around` zone has no place before its piece."""
        with blaming(self.loaded, "board", "zones", key):
            return tuple(self._shapes(self.board.zones[key], seat))

    def _shapes(self, zone: Zone, seat: int | None) -> Iterator[Shape]:
        if zone.edge:
            yield from (self._along(zone, edge) for edge in self.edges(zone, seat))
        elif zone.shape == "rectangle":
            width = self._positive(self.length(zone.width))
            depth = self._positive(self.length(zone.depth, width))
            yield self.spot(zone.at)._replace(half_width=width // 2, half_depth=depth // 2)
        elif zone.shape in ("quarter", "triangle"):
            yield from (self._in_corner(zone, corner) for corner in self.corners(zone))
        else:
            inner, radius = self.length(zone.inner), self.length(zone.radius)
            self._positive(radius - inner)
            middles = [self.outline.point(corner) for corner in self.corners(zone)]
            for middle in middles or [self.spot(zone.at)]:
                outer = middle.grown(radius)
                yield Ring(outer, middle.grown(inner)) if inner else outer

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
