"""`values`: a number that only the players can give."""

from collections.abc import Iterator
from dataclasses import replace

from ...dice.evaluate import Unknown
from ...dice.ranges import Totals
from ...dice.tree import Constant, Formula
from ...dice.tree import walk as nodes_of
from ...model.paths import find_all
from ...model.scenario import Scenario
from ...model.step_kinds import NumberStep
from .walk import Branch, StepWalk

_LISTED_IN_FULL = 12
_MOST_SAMPLES = 16


def branches(walk: StepWalk, kind: NumberStep) -> Iterator[Branch]:
    if walk.pin is not None:
        walk.objection = f"Its range is {kind.values.written}."
        numbers = [walk.pin] if isinstance(walk.pin, int) and walk.pin in kind.values else []
    elif is_short(kind.values) or walk.settling == "sample":
        numbers = samples(walk.scenario, walk.name, kind.values)
    else:
        yield replace(walk.start, waits_for=Unknown((walk.name,)))
        return
    yield from (walk.start.with_value(walk.name, number) for number in numbers)


def is_short(values: Totals) -> bool:
    low, high = values.lowest, values.highest
    return low is not None and high is not None and high - low < _LISTED_IN_FULL


def samples(scenario: Scenario, name: str, values: Totals) -> list[int]:
    """All of a short range. Of a long one, its ends and where formulas that read it may turn."""
    ends = [end for span in values.spans for end in span if end is not None]
    if is_short(values):
        return [number for number in range(ends[0], ends[-1] + 1) if number in values]
    readers = (formula for _, formula in find_all(Formula, scenario) if name in formula.names)
    named = [
        node.value
        for formula in readers
        for node in nodes_of(formula.tree)
        if isinstance(node, Constant) and isinstance(node.value, int)
    ]
    near = [
        *ends,
        *(n + step for n in (*named, *ends) for step in (0, 1, -1)),
        2 * max(ends + named),
    ]
    return sorted(list(dict.fromkeys(n for n in near if n in values))[:_MOST_SAMPLES])
