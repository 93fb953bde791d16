"""`table`: the id of the row that comes up, or else its total. Either can be pinned."""

from collections.abc import Iterator

from ...model.step_kinds import TableStep
from . import choice
from .walk import Branch, StepWalk


def branches(walk: StepWalk, kind: TableStep) -> Iterator[Branch]:
    pin, on_table = walk.pin, {row.id for row in walk.scenario.rows_from(kind.table)}
    off_table = [one for one in kind.choices if one not in on_table]
    if pin not in off_table:
        fits = None if pin is None else lambda total, row: pin in (total, row.id)
        for made, branch in walk.roll_on(kind.table, walk.name, walk.start, fits):
            yield branch.with_value(walk.name, (made.row and made.row.id) or made.total)
    yield from choice.branches(walk, off_table)
