"""`table`: the row that comes up, or one of the step's choices."""

from collections.abc import Iterator

from ...model.step_kinds import TableStep
from . import choice
from .walk import Branch, StepWalk


def branches(walk: StepWalk, kind: TableStep) -> Iterator[Branch]:
    pin, on_table = walk.pin, {row.id for row in walk.scenario.rows_from(kind.table)}
    off_table = [one for one in kind.choices if one not in on_table]
    if pin not in off_table:
        yield from walk.result_of(walk.name, kind.table, walk.stream, walk.start)
    yield from choice.branches(walk, off_table)
