"""What is known of a battle before any die is rolled."""

from collections.abc import Iterator
from contextlib import contextmanager

from ..codes import Code
from ..dice.evaluate import Known, Value, evaluate
from ..dice.tree import FormulaError
from ..model.findings import Finding, InputError
from ..model.loaded import LoadedScenario
from ..model.paths import KeyPath


@contextmanager
def blaming(loaded: LoadedScenario, *path: str | int) -> Iterator[None]:
    """Gives a formula that cannot be worked out its place in the scenario."""
    try:
        yield
    except FormulaError as error:
        raise fault(loaded, path, error.code, error.message, error.hint) from None


def fault(
    loaded: LoadedScenario, path: KeyPath, code: Code, message: str, hint: str = ""
) -> InputError:
    return InputError(Finding(loaded.places.at(path), code, message, hint))


def known_values(loaded: LoadedScenario, players: int | None) -> dict[str, Value]:
    """The player count, what follows from it, and a battlefield that has no alternative."""
    scenario = loaded.scenario
    values: dict[str, Value] = {}
    if players is not None and players not in scenario.players:
        message = scenario.not_for(players)
        raise fault(loaded, ("players",), "player-count", message)
    if players or len(scenario.player_counts) == 1:
        values["players"] = players or scenario.player_counts[0]
    for name, formula in scenario.let.items():
        with blaming(loaded, "let", name):
            values[name] = evaluate(formula.tree, Known(values))
    if len(scenario.battlefields) == 1:
        values["battlefield"] = next(iter(scenario.battlefields))
    return values
