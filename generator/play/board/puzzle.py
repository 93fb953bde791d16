"""The pieces that are left to place, one by one, and the grid points that each can take."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from operator import or_
from typing import NamedTuple

from ...model.board import Board
from ..steps.pick import FACING
from .grid import Grid, inside, near
from .piece_sets import Limit, PieceSet
from .shapes import Blob, Outline, Shape


class Bound(NamedTuple):
    least: int | None
    most: int | None = None
    inside: bool = False
    shapes: tuple[Shape, ...] = ()
    # Earlier items, by their positions in the puzzle.
    items: tuple[int, ...] = ()
    # It is measured from spots that are only an example, so it can prove nothing.
    by_example: bool = False


class Item(NamedTuple):
    key: str
    footprint: Blob
    bounds: tuple[Bound, ...]
    # The edges that a stretch may lie along, and the earlier item that it faces.
    edges: tuple[str, ...] = ()
    facing: int | None = None
    spread: bool = False


def items_of(board: Board, outline: Outline, kinds: Sequence[PieceSet]) -> tuple[Item, ...]:
    """The pieces that a seed moves. Those that stay on their spots count as shapes."""
    clear = [
        Bound(0, shapes=kind.spots, by_example=not board.pieces[kind.key].at)
        for kind in kinds
        if kind.spots
    ]
    # The seat of each piece so far, and its spot or else its position among the items.
    earlier: dict[str, list[tuple[int | None, Blob | int]]] = {}
    items: list[Item] = []

    def bound(limit: Limit, seat: int | None) -> Bound:
        found = [
            place
            for key in limit.kinds
            for owner, place in earlier.get(key, ())
            if limit.whose == "any"
            or (owner in limit.allies or owner == seat) == (limit.whose == "own")
        ]
        spots = tuple(place for place in found if isinstance(place, Blob))
        moving = tuple(place for place in found if isinstance(place, int))
        by_example = bool(spots) and not all(board.pieces[key].at for key in limit.kinds)
        return Bound(*limit[:3], limit.shapes + spots, moving, by_example)

    for kind in kinds:
        piece, placed = board.pieces[kind.key], earlier.setdefault(kind.key, [])
        opposite = earlier.get(piece.facing or "", [])
        for index, (seat, limits, edges) in enumerate(kind.members):
            if kind.spots:
                placed.append((seat, kind.spots[index]))
                continue
            facing = opposite[index % len(opposite)][1] if opposite else None
            if isinstance(facing, Blob):
                edges, facing = (FACING[edge_under(outline, facing)],), None
            bounds = [bound(limit, seat) for limit in limits]
            measured = tuple(each for each in (*bounds, *clear) if each.shapes or each.items)
            placed.append((seat, len(items)))
            items.append(Item(kind.key, kind.footprint, measured, edges, facing, piece.spread))
    return tuple(items)


def edge_under(outline: Outline, stretch: Blob) -> str:
    if stretch.half_width:
        return "north" if 2 * stretch.y < outline.depth else "south"
    return "west" if 2 * stretch.x < outline.width else "east"


@dataclass(frozen=True)
class Puzzle:
    outline: Outline
    items: tuple[Item, ...]
    grid: Grid
    # Loosens every distance by this much for each piece that it measures to or from.
    slack: int = 0

    @cached_property
    def open_points(self) -> list[int]:
        """For each item, before any is placed."""
        return [self._alone(item) for item in self.items]

    def at(self, index: int, bit: int) -> Blob:
        x, y = self.grid.point(bit)
        item = self.items[index]
        upright = item.edges and x in (0, self.outline.width)
        return (item.footprint.turned() if upright else item.footprint).moved_to(x, y)

    def after(self, points: Sequence[int], placed: Sequence[Blob]) -> list[int] | None:
        """What the last of `placed` leaves of the later items' points; None if one has none."""
        left = []
        for index, free in enumerate(points, len(placed)):
            if not (still := free & self.spared(index, placed)):
                return None
            left.append(still)
        return left

    def spared(self, index: int, placed: Sequence[Blob]) -> int:
        """The points that the last of `placed` does not rule out for one later item."""
        item, last = self.items[index], len(placed) - 1
        least = self._clearances[index].get(last, 0) - 2 * self.slack
        points = ~self._near(item, placed[-1:], least, strictly=True)
        for bound in item.bounds:
            # Any one target will do, so this waits until all of them are down.
            if bound.most is not None and bound.items and max(bound.items) == last:
                targets = [*bound.shapes, *(placed[n] for n in bound.items)]
                points &= self._near(item, targets, bound.most + 2 * self.slack)
        if item.facing == last:
            edge = self.outline.edge(FACING[edge_under(self.outline, placed[last])])
            points &= near(self.grid, Blob(0, 0), edge, 0)
        return points

    def clearly_within(self, index: int) -> int:
        """Where an item's middle, and not just its rim, is inside the region that a map shows."""
        points, middle = -1, Blob(0, 0)
        for bound in self.items[index].bounds:
            if bound.most and not bound.items:
                points &= _any(near(self.grid, middle, shape, bound.most) for shape in bound.shapes)
        return points

    def clearance(self, one: int, other: int) -> int:
        """How far apart two items must be."""
        return self._clearances[max(one, other)].get(min(one, other), 0)

    def keeps_others_off(self, index: int) -> bool:
        """Whether a later item must do more than stay off this one."""
        return any(clearances.get(index) for clearances in self._clearances)

    def obstacles(self, index: int) -> list[Blob]:
        """The pieces on fixed spots, and whatever else the item must only stay off."""
        off = (bound for bound in self.items[index].bounds if bound.least == 0)
        return [shape for bound in off for shape in bound.shapes if isinstance(shape, Blob)]

    @cached_property
    def _clearances(self) -> list[dict[int, int]]:
        ordered = (sorted(item.bounds, key=lambda bound: bound.least or 0) for item in self.items)
        return [{n: each.least or 0 for each in bounds for n in each.items} for bounds in ordered]

    def _alone(self, item: Item) -> int:
        points = self._inside(item, [self.outline.area])
        for bound in item.bounds:
            if bound.inside:
                points &= self._inside(item, bound.shapes)
            if bound.least is not None:
                points &= ~self._near(item, bound.shapes, bound.least - self.slack, strictly=True)
            if bound.most is not None and not bound.items:
                points &= self._near(item, bound.shapes, bound.most + self.slack)
        return points

    def _poses(self, item: Item) -> list[tuple[Blob, int]]:
        """Each way that the item can lie, and the points on which it lies that way."""
        return [
            (
                item.footprint if edge in ("north", "south") else item.footprint.turned(),
                near(self.grid, Blob(0, 0), self.outline.edge(edge), 0),
            )
            for edge in item.edges
        ] or [(item.footprint, -1)]

    def _near(self, item: Item, shapes: Sequence[Shape], reach: int, strictly: bool = False) -> int:
        if len(shapes) == 1 and not item.edges:
            return near(self.grid, item.footprint, shapes[0], reach, strictly)
        return _any(
            near(self.grid, footprint, shape, reach, strictly) & where
            for footprint, where in self._poses(item)
            for shape in shapes
        )

    def _inside(self, item: Item, shapes: Sequence[Shape]) -> int:
        return _any(
            inside(self.grid, footprint, shape, self.slack) & where
            for footprint, where in self._poses(item)
            for shape in shapes
        )


def _any(sets: Iterable[int]) -> int:
    return reduce(or_, sets, 0)


def grid_over(outline: Outline, step: int) -> Grid:
    return Grid(step, -(-outline.width // step) + 1, -(-outline.depth // step) + 1)


def first_breach(outline: Outline, items: tuple[Item, ...], placed: Sequence[Blob]) -> int | None:
    """The first of these positions, which can be off any grid, that breaks a rule."""
    for index, blob in enumerate(placed):
        puzzle = Puzzle(outline, items[: index + 1], Grid(1, 1, 1, blob.x, blob.y))
        spared = (puzzle.spared(index, placed[: earlier + 1]) for earlier in range(index))
        if not all(points & 1 for points in (puzzle.open_points[index], *spared)):
            return index
    return None
