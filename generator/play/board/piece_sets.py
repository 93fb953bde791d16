"""Works out each kind of piece for one battle: how many, how big, and what it is measured from."""

from collections.abc import Iterator
from typing import NamedTuple

from ...dice.evaluate import Known, Unknown, evaluate
from ...dice.tree import FormulaError
from ...model.entry import Conditional
from ...model.piece import MAX_PIECES, Distance, Piece, targets_of
from ...model.step import EDGES
from ...model.zone import CORNERS
from ..known import blaming
from ..steps.repeat import rows_of
from .geometry import BoardGeometry
from .shapes import Blob, Shape
from .sizes import UndecidedError


class Limit(NamedTuple):
    """A distance with its lengths worked out, and its targets split into shapes and pieces."""

    least: int | None
    most: int | None
    inside: bool
    shapes: tuple[Shape, ...]
    kinds: tuple[str, ...]
    whose: str
    # The seats whose pieces count as its own, where it or they are a team's.
    allies: tuple[int, ...] = ()


class SinglePiece(NamedTuple):
    seat: int | None
    limits: tuple[Limit, ...]
    # The edges that a stretch may lie along.
    edges: tuple[str, ...]


class PieceSet(NamedTuple):
    key: str
    footprint: Blob
    members: tuple[SinglePiece, ...]
    # Where they stand, if no seed moves them.
    spots: tuple[Blob, ...]


def footprint(geometry: BoardGeometry, piece: Piece) -> Blob:
    width = geometry.length(piece.width)
    depth = 0 if piece.is_stretch else geometry.length(piece.depth, width)
    return Blob(0, 0, width // 2, depth // 2, geometry.length(piece.size) // 2)


def on_spots(geometry: BoardGeometry, key: str) -> tuple[Blob, ...]:
    """The pieces on the spots that the file gives, whether fixed or an example."""
    piece = geometry.board.pieces[key]
    with blaming(geometry.loaded, "board", "pieces", key):
        level, spots = footprint(geometry, piece), map(geometry.spot, piece.at or piece.example)
        upright = level.turned() if piece.is_stretch else level
        sides = (0, geometry.outline.width)
        return tuple((upright if x in sides else level).moved_to(x, y) for x, y, *_ in spots)


def limit(geometry: BoardGeometry, name: str, distance: Distance, seat: int | None = None) -> Limit:
    board, outline = geometry.board, geometry.outline
    shapes: list[Shape] = []
    targets = targets_of(name, distance)
    for target in targets:
        if target in board.zones:
            # A piece goes in or near its own player's zone, but keeps away from everyone's.
            zone = board.zones[target]
            whose = seat if distance.inside or distance.most or "rival" in zone.sides else None
            shapes += geometry.zone(target, whose) if geometry.shows(zone) else ()
        elif target == "own_edge":
            seats = [seat] if seat else range(1, geometry.players + 1)
            shapes += [outline.edge(geometry.edge_of(each)) for each in seats]
        elif target in ("edge", *EDGES):
            shapes += [outline.edge(edge) for edge in EDGES if target in ("edge", edge)]
        elif target not in board.pieces:
            shapes += map(outline.point, CORNERS if target == "corner" else [target])
    least = geometry.length(distance.least) if distance.least else None
    most = geometry.length(distance.most) if distance.most else None
    kinds = tuple(target for target in targets if target in board.pieces)
    teams = geometry.seating.teams
    is_teams = (
        seat and distance.whose != "any" and any(board.pieces[key].per == "team" for key in kinds)
    )
    allies = tuple(
        n for n, team in enumerate(teams, 1) if is_teams and seat and team == teams[seat - 1]
    )
    return Limit(least, most, distance.inside, tuple(shapes), kinds, distance.whose, allies)


def piece_set(geometry: BoardGeometry, key: str) -> PieceSet | None:
    """None if it is not in this battle, or cannot be placed from what is known."""
    piece = geometry.board.pieces[key]
    with blaming(geometry.loaded, "board", "pieces", key):
        try:
            if not geometry.shows(piece) or _waits(geometry, piece):
                return None
            seats = _seats(geometry, piece)
            spots = on_spots(geometry, key)[: len(seats)] if piece.stays_on_its_spots else ()
            if piece.stays_on_its_spots and len(spots) < len(seats):
                message = f"There are {len(seats)} of these, but too few spots."
                raise FormulaError("board", message, "Add spots, or distances under 'keep'.")
            members = tuple(_members(geometry, piece, seats))
            size = footprint(geometry, piece)
            if piece.edge in EDGES and len(members) == 1 and not piece.keep:
                # A whole edge has one place, and its middle need not be on the others' grid.
                whole = geometry.outline.edge(piece.edge)
                spots = spots or (whole,) * (whole.moved_to(0, 0) in (size, size.turned()))
            return PieceSet(key, size, members, spots) if members else None
        except UndecidedError:
            return None


def piece_sets(geometry: BoardGeometry) -> tuple[tuple[PieceSet, ...], list[str]]:
    """The kinds that can be placed, and the ids of those that must wait."""
    ready: list[PieceSet] = []
    waiting: list[str] = []
    for key, piece in geometry.board.pieces.items():
        blocked = not {piece.facing, *piece.targets}.isdisjoint(waiting)
        if not blocked and (found := piece_set(geometry, key)):
            ready.append(found)
        elif geometry.holds(piece) and count(geometry, piece) != 0:
            waiting.append(key)
    return tuple(ready), waiting


def count(geometry: BoardGeometry, piece: Piece) -> int | None:
    """In all; None while that is not known."""
    each = evaluate(piece.count.tree, Known(geometry.values)) if piece.count else 1
    if isinstance(each, Unknown):
        return None
    if not piece.count and piece.stays_on_its_spots and piece.per == "battle":
        return len(piece.at or piece.example)
    if isinstance(each, str | tuple) or (each or 0) < 0:
        raise FormulaError("board", f"The count comes to {each}, which is no number of pieces.")
    total = (each or 0) * len(_owners(geometry, piece))
    if total > MAX_PIECES:
        raise FormulaError("limit", f"A board can have at most {MAX_PIECES} pieces, not {total}.")
    return total


def _waits(geometry: BoardGeometry, piece: Piece) -> bool:
    """Its place depends on something undecided, or on a house rule that is left out."""
    zones = geometry.board.zones
    kept = {name: distance for name, distance in piece.keep.items() if geometry.holds(distance)}
    targets = [zones[name] for item in kept.items() for name in targets_of(*item) if name in zones]
    entries: list[Conditional] = [piece, *kept.values(), *targets]
    if any(isinstance(geometry.holds(entry), Unknown) for entry in entries):
        return True
    rulings = [ruling for entry in entries for ruling in entry.rulings.values()]
    ours = any(entry.house for entry in entries) or any(map(geometry.holds, rulings))
    return geometry.as_written and ours and not piece.at


def _seats(geometry: BoardGeometry, piece: Piece) -> list[int | None]:
    total = count(geometry, piece)
    if total is None:
        raise UndecidedError
    owners = _owners(geometry, piece)
    return owners * (total // len(owners))


def _owners(geometry: BoardGeometry, piece: Piece) -> list[int | None]:
    """In the order in which they place. A team's pieces are its first player's."""
    seating, order = geometry.seating, geometry.values.get(piece.by or "")
    if piece.per == "battle":
        return [seating.seat_of(piece.role)]
    seats = (
        [seat for seat in order if isinstance(seat, int)]
        if isinstance(order, tuple) and order
        else seating.seats
    )
    if piece.per == "player":
        return list(seats)
    return [
        seating.teams.index(team) + 1
        for team in dict.fromkeys(seating.teams[seat - 1] for seat in seats)
    ]


def _members(
    geometry: BoardGeometry, piece: Piece, seats: list[int | None]
) -> Iterator[SinglePiece]:
    kept = {name: distance for name, distance in piece.keep.items() if geometry.holds(distance)}
    limits = {
        seat: {name: limit(geometry, name, distance, seat) for name, distance in kept.items()}
        for seat in set(seats)
    }
    repeat = repeat_of(piece)
    rolled = geometry.values.get(rows_of(repeat)) if repeat else ()
    if not isinstance(rolled, tuple):
        raise UndecidedError
    # The pieces that a repeat starts with were added by no row.
    rows = [*[None] * len(seats), *rolled][len(rolled) :]
    for index, (seat, row) in enumerate(zip(seats, rows, strict=True)):
        names = [
            name
            for name, distance in kept.items()
            if not (distance.first_only and index) and distance.row in (None, row)
        ]
        yield SinglePiece(
            seat, tuple(limits[seat][name] for name in names), _edges(geometry, piece, seat)
        )


def _edges(geometry: BoardGeometry, piece: Piece, seat: int | None) -> tuple[str, ...]:
    if piece.edge != "own":
        return tuple(edge for edge in EDGES if piece.facing or piece.edge in ("any", edge))
    if seat and (geometry.picked_edges or piece.per != "battle"):
        return (geometry.edge_of(seat),)
    return geometry.picked_edges or EDGES


def repeat_of(piece: Piece) -> str | None:
    """The step whose rows the piece's distances name."""
    by_row = any(distance.row for distance in piece.keep.values())
    return piece.count.names[0] if by_row and piece.count and piece.count.names else None
