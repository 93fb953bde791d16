"""One seeded example of where every piece could go."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from generator.dice.evaluate import Value
from generator.play.board.cases import Values
from generator.play.board.inputs import rows_of
from generator.play.board.kinds import kinds
from generator.play.board.puzzle import items_of
from generator.play.board.search import find_positions, tape_step
from generator.play.board.shapes import Blob
from generator.play.board.survey import Survey
from generator.play.setup import Outcome


class Placed(NamedTuple):
    key: str
    seat: int | None
    blob: Blob


@dataclass(frozen=True)
class Suggestion:
    pieces: tuple[Placed, ...]
    # The kinds that are left without positions, since they wait for something or none were found.
    unplaced: tuple[str, ...]


def with_rows(values: Values, outcomes: Mapping[str, Outcome]) -> dict[str, Value]:
    """Adds the rows that each step rolled, on which a piece's distances may depend."""
    added = dict(values)
    for name, outcome in outcomes.items():
        own = [one.row for one in outcome.throws if one.table == outcome.throws[0].table]
        added[rows_of(name)] = tuple(row.id or "" for row in own if row and not row.stop)
    return added


def suggest(survey: Survey, seed: str) -> Suggestion:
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
