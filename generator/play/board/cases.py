"""Every way in which some setup values can turn out, however unlikely."""

from collections.abc import Collection, Iterator, Mapping
from functools import cache

from ...dice.evaluate import Known, Unknown, Value
from ...dice.tree import Formula
from ...model.loaded import LoadedScenario
from ...model.paths import find_all
from ...model.scenario import Scenario
from ..budget import MAX_TOTAL_EFFORT, Budget
from ..known import known_values
from ..odds import every_roll
from ..steps.repeat import rows_of
from ..steps.walk import StepWalk

# How many a check follows before it stops.
MAX_CASES = 20_000

Values = Mapping[str, Value]


def cases(loaded: LoadedScenario, known: Values, names: Collection[str]) -> Iterator[Values]:
    """`known`, filled in with `players`, `names` and whatever they are rolled from.

    Raises TooManyError if one step alone has too many ways to go.
    """
    scenario = loaded.scenario
    settled = {name: value for name, value in known.items() if not isinstance(value, Unknown)}
    wanted = steps_behind(scenario, names)
    reads = {name: {"players", *scenario.names_read_by[name]} for name in wanted}
    cards = cards_told_apart(scenario)

    @cache
    def outcomes(name: str, read: every_roll.Values) -> Collection[every_roll.Values]:
        step, dice = scenario.setup[name], every_roll.EveryRoll(Budget(MAX_TOTAL_EFFORT), cards)
        walk = StepWalk(
            scenario, name, step, Known(dict(read)), dice, wanted[name], settling="sample"
        )
        return every_roll.distribution(walk)

    def onward(values: Values, steps: list[str]) -> Iterator[Values]:
        if not steps:
            yield values
            return
        read = frozenset((name, values[name]) for name in reads[steps[0]] if name in values)
        for outcome in outcomes(steps[0], read):
            yield from onward({**dict(outcome), **values}, steps[1:])

    players = settled.get("players")
    for count in [players] if isinstance(players, int) else scenario.player_counts:
        values = known_values(loaded, count) | settled
        yield from onward(values, [name for name in wanted if name not in values])


def cards_told_apart(scenario: Scenario) -> set[Value]:
    """In a case, any other card is `OTHER_CARD`."""
    found = find_all(Formula, (scenario.board, scenario.setup, scenario.tables))
    return every_roll.cards_named(formula for _, formula in found)


def steps_behind(scenario: Scenario, names: Collection[str]) -> dict[str, list[str]]:
    """The steps that `names` depend on, in order, and the values needed from each."""
    needed, steps = set(names), dict[str, list[str]]()
    for name, step in reversed(scenario.setup.items()):
        lets = [
            one for one in (*scenario.further_values(step.table_id), rows_of(name)) if one in needed
        ]
        if name in needed or lets:
            steps[name] = [name, *lets]
            needed |= scenario.names_read_by[name]
    return dict(reversed(steps.items()))
