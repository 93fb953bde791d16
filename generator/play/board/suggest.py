"""One seeded example of where every piece could go."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from typing import NamedTuple

from ...dice.evaluate import Value
from ..setup import Outcome
from ..steps.repeat import rows_of
from .cases import Values
from .geometry import BoardGeometry
from .piece_sets import piece_sets
from .puzzle import first_breach, items_of
from .search import find_positions, tape_step
from .shapes import Blob, Outline

_RETRIES = 6


class Placed(NamedTuple):
    key: str
    seat: int | None
    blob: Blob


@dataclass(frozen=True)
class Suggestion:
    pieces: tuple[Placed, ...]
    # The kinds that are left without positions, since they wait for something or none were found.
    unplaced: tuple[str, ...] = ()
    # Measured from the two nearest edges, it keeps every distance on the other boards too.
    carries_over: bool = False


def with_rows(values: Values, outcomes: Mapping[str, Outcome]) -> dict[str, Value]:
    """Adds the rows that each step rolled, on which a piece's distances may depend."""
    added = dict(values)
    for name, outcome in outcomes.items():
        own = [one.row for one in outcome.throws if one.table == outcome.throws[0].table]
        added[rows_of(name)] = tuple(row.id or "" for row in own if row and not row.stop)
    return added


def suggest(geometry: BoardGeometry, seed: str, other_boards: Sequence[Outline] = ()) -> Suggestion:
    """If it can, one that also serves for the other shapes that the board may yet have."""
    first = suggest_around(geometry, seed)
    if not other_boards or not first.pieces:
        return first
    # No seed moves a piece that stays on its spot, so one look is enough.
    anchored = any(geometry.board.pieces[one.key].stays_on_its_spots for one in first.pieces)
    further = (suggest_around(geometry, f"{seed} {n}") for n in range(0 if anchored else _RETRIES))
    for example in chain([first], further):
        if all(_carries_over(geometry, example.pieces, other) for other in other_boards):
            return replace(example, carries_over=True)
    return first


def suggest_around(geometry: BoardGeometry, seed: str, placed: Sequence[Placed] = ()) -> Suggestion:
    """For the referee, `placed` has the players' pieces where their own sheet has them."""
    ready, waiting = piece_sets(geometry)
    spots = {one.key: tuple(p.blob for p in placed if p.key == one.key) for one in ready}
    ready = tuple(one._replace(spots=spots[one.key] or one.spots) for one in ready)
    outline = geometry.outline
    items = items_of(geometry.board, outline, ready)
    found = find_positions(outline, items, tape_step(outline, geometry.loaded.game.unit), seed)
    moved, pieces = iter(found or ()), list[Placed]()
    for key, _, members, own in ready:
        if own or found:
            blobs = own or [next(moved) for _ in members]
            pieces += [Placed(key, one.seat, at) for one, at in zip(members, blobs, strict=True)]
        else:
            waiting.append(key)
    return Suggestion(tuple(pieces), tuple(waiting))


def _carries_over(geometry: BoardGeometry, pieces: Sequence[Placed], other: Outline) -> bool:
    def shifted(at: int, side: int, other_side: int) -> int:
        return at if 2 * at <= side else other_side - (side - at)

    ready, _ = piece_sets(replace(geometry, outline=other))
    moving: list[Blob] = []
    for kind in ready:
        own = [one.blob for one in pieces if one.key == kind.key]
        blobs = [one.moved_to(*map(shifted, one[:2], geometry.outline, other)) for one in own]
        if not blobs or (kind.spots and tuple(blobs) != kind.spots):
            return False
        moving += [] if kind.spots else blobs
    return first_breach(other, items_of(geometry.board, other, ready), moving) is None
