"""One seeded example of where every piece could go."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from typing import NamedTuple

from generator.dice.evaluate import Value
from generator.play.board.cases import Values
from generator.play.board.inputs import rows_of
from generator.play.board.kinds import kinds
from generator.play.board.puzzle import first_breach, items_of
from generator.play.board.search import find_positions, tape_step
from generator.play.board.shapes import Blob, Outline
from generator.play.board.survey import Survey
from generator.play.setup import Outcome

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


def suggest(survey: Survey, seed: str, other_boards: Sequence[Outline] = ()) -> Suggestion:
    """If it can, one that also serves for the other shapes that the board may yet have."""
    first = _one_example(survey, seed)
    if not other_boards or not first.pieces:
        return first
    # No seed moves a piece that stays on its spot, so one look is enough.
    anchored = any(survey.board.pieces[one.key].stays_on_its_spots for one in first.pieces)
    further = (_one_example(survey, f"{seed} {n}") for n in range(0 if anchored else _RETRIES))
    for example in chain([first], further):
        if all(_carries_over(survey, example.pieces, other) for other in other_boards):
            return replace(example, carries_over=True)
    return first


def _one_example(survey: Survey, seed: str) -> Suggestion:
    ready, waiting = kinds(survey)
    outline = survey.outline
    items = items_of(survey.board, outline, ready)
    found = find_positions(outline, items, tape_step(outline, survey.loaded.game.unit), seed)
    moved, pieces = iter(found or ()), list[Placed]()
    for key, _, members, spots in ready:
        if spots or found:
            blobs = spots or [next(moved) for _ in members]
            pieces += [Placed(key, one.seat, at) for one, at in zip(members, blobs, strict=True)]
        else:
            waiting.append(key)
    return Suggestion(tuple(pieces), tuple(waiting))


def _carries_over(survey: Survey, pieces: Sequence[Placed], other: Outline) -> bool:
    def shifted(at: int, side: int, other_side: int) -> int:
        return at if 2 * at <= side else other_side - (side - at)

    ready, _ = kinds(replace(survey, outline=other))
    moving: list[Blob] = []
    for kind in ready:
        own = [one.blob for one in pieces if one.key == kind.key]
        blobs = [one.moved_to(*map(shifted, one[:2], survey.outline, other)) for one in own]
        if not blobs or (kind.spots and tuple(blobs) != kind.spots):
            return False
        moving += [] if kind.spots else blobs
    return first_breach(other, items_of(survey.board, other, ready), moving) is None
