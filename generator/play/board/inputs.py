"""Which setup values each part of a board reads."""

from ...dice.tree import Formula
from ...model.paths import find_all
from ...model.scenario import Scenario


def names_read(*parts: object) -> set[str]:
    return {name for _, formula in find_all(Formula, parts) for name in formula.names}


def map_inputs(scenario: Scenario) -> tuple[str, ...]:
    """The names that a map without a seed depends on, picked ground aside. It shows no counts."""
    if scenario.board is None:
        return ()
    found = find_all(Formula, scenario.board)
    read = {name for path, formula in found if path[2:] != ("count",) for name in formula.names}
    return ("players", *(name for name in scenario.setup_names if name in read))
