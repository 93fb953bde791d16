"""A sum of one small number as a table to look up, where that is plainer than its formula."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import groupby

from ...dice.evaluate import Known, evaluate
from ...dice.odds import chances
from ...dice.tree import Across, Formula, FormulaError, Name, Node, Operation, walk
from ...model.box_kinds import NumberBox
from ..edition import Edition

_MOST_COLUMNS = 6
_MOST_INPUTS = 13


@dataclass(frozen=True)
class ValueTable:
    # The name of the number that is looked up.
    label: str
    columns: Sequence[tuple[str, str]]


def value_table(edition: Edition, formula: Formula, *, is_gain: bool) -> ValueTable | None:
    """Only for a sum that divides: anything else is quicker to work out than to look up."""
    tree = edition.words.simplified(formula.tree)
    nodes = list(walk(tree))
    names = {node.id for node in nodes if isinstance(node, Name)}
    divides = any(isinstance(node, Operation) and node.operator == "/" for node in nodes)
    if len(names) != 1 or not divides or any(isinstance(node, Across) for node in nodes):
        return None
    (name,) = names
    inputs = _inputs(edition, name)
    with suppress(FormulaError):
        runs = [(result, list(run)) for result, run in groupby(inputs, _result_for(tree, name))]
        if 2 < len(runs) <= _MOST_COLUMNS:
            number = edition.labels.number
            say = edition.labels.signed if is_gain else number
            columns = [(_span(run, number), say(result) if result else "0") for result, run in runs]
            return ValueTable(edition.words.name(name), columns)
    return None


def _inputs(edition: Edition, name: str) -> list[int]:
    """All or none: a table that stops short fails whoever did best."""
    box = edition.scenario.record.get(name)
    if box and box.roll and not box.roll.names:
        return sorted(one for one in chances(box.roll.tree, Known({})) if type(one) is int)
    if not (box and isinstance(box.kind, NumberBox)):
        return []
    values = box.kind.values
    first, last = values.lowest, values.highest
    if first is None or last is None or last - first >= _MOST_INPUTS:
        return []
    return [n for n in range(first, last + 1) if n in values]


def _result_for(tree: Node, name: str) -> Callable[[int], int]:
    def result(given: int) -> int:
        value = evaluate(tree, Known({name: given}))
        return int(value) if isinstance(value, int) else 0

    return result


def _span(run: Sequence[int], number: Callable[[int], str]) -> str:
    return number(run[0]) if len(run) == 1 else f"{number(run[0])}–{number(run[-1])}"
