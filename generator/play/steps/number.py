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
    return values.listed(_LISTED_IN_FULL) is not None


def samples(scenario: Scenario, name: str, values: Totals) -> list[int]:
    """All of a short range. Of a long one, its ends and where formulas that read it may turn."""
    if every := values.listed(_LISTED_IN_FULL):
        return every
    readers = (formula for _, formula in find_all(Formula, scenario) if name in formula.names)
    named = [
        node.value
        for formula in readers
        for node in nodes_of(formula.tree)
        if isinstance(node, Constant) and isinstance(node.value, int)
    ]
    beside = (n + step for n in (*named, *values.ends) for step in (0, 1, -1))
    near = [*values.ends, *beside, 2 * max(values.ends + named)]
    return sorted(list(dict.fromkeys(n for n in near if n in values))[:_MOST_SAMPLES])
