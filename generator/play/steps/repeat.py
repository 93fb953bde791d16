"""`repeat`: a count that rises with each roll on a table, until a row says stop."""

from collections.abc import Iterator
from dataclasses import replace

from ...dice.evaluate import Unknown, Value
from ...dice.tree import FormulaError
from ...model.step import MAX_REPEATS
from ...model.step_kinds import RepeatStep
from ...model.table import Row
from .walk import Branch, StepWalk


def rows_of(step: str) -> str:
    """A value, beside the real ones: the id of each row that added to a repeat's count."""
    return f"{step} rows"


def branches(walk: StepWalk, kind: RepeatStep) -> Iterator[Branch]:
    name, pin, rows = walk.name, walk.pin, rows_of(walk.name)
    carried = [one for one in (*walk.names, rows) if one in walk.wanted or one in walk.pins]
    going = [walk.start.with_value(name, kind.start).with_value(rows, ())]
    last = kind.start + (kind.limit or MAX_REPEATS)
    for turn, count in enumerate(range(kind.start, last), 1):

        def fits(_total: int, row: Row, *, must_stop: bool = count == pin) -> bool:
            return row.stop == must_stop

        merged: dict[tuple[Value, ...], Branch] = {}
        for at in going:
            rolled = walk.roll_on(
                name, kind.table, f"{name}.{turn}", at, None if pin is None else fits
            )
            for made, branch in rolled:
                if branch.waits_for or made.row is None or made.row.stop:
                    yield branch
                    continue
                so_far = at.values[rows]
                assert isinstance(so_far, tuple)
                added = (*map(str, so_far), made.row.id or "")
                values = {**branch.values, name: count + 1, rows: added}
                key = tuple(values[one] for one in carried)
                chance = branch.chance + (merged[key].chance if key in merged else 0)
                merged[key] = Branch(values, chance, branch.throws)
        if not (going := list(merged.values())):
            return
    if not kind.limit:
        error = FormulaError("endless-repeat", "This roll may never stop.")
        walk.dice.fault(("setup", name, "repeat"), error)
        yield from (replace(branch, waits_for=Unknown()) for branch in going)
    elif pin in (None, last):
        yield from going
    else:
        walk.dead_end = name, going[0].throws[0]
