"""All the odds of a scenario, for one player count."""

from collections.abc import Mapping
from dataclasses import dataclass

from ...model.loaded import LoadedScenario
from ..budget import OverworkedError, TooManyError
from ..known import fault
from ..pinned import refusing_bad_pins
from ..steps.settle import read_pin
from .dice_tests import DiceTestOdds, dice_test_odds
from .draws import draw_odds
from .tables import TableOdds, table_odds
from .values import Chances, SetupOdds, ValueOdds


@dataclass(frozen=True)
class ScenarioOdds:
    setup: SetupOdds
    values: dict[str, ValueOdds]
    tables: dict[str, TableOdds]
    draws: dict[str, Chances]
    tests: dict[str, DiceTestOdds]


def scenario_odds(
    loaded: LoadedScenario, players: int, typed_pins: Mapping[str, str], *, as_written: bool
) -> ScenarioOdds:
    try:
        with refusing_bad_pins(loaded):
            pins = {
                key: read_pin(loaded.scenario, key, text, players)
                for key, text in typed_pins.items()
            }
            setup = SetupOdds(loaded, players, pins, as_written=as_written)
        return ScenarioOdds(
            setup, setup.values(), table_odds(setup), draw_odds(setup), dice_test_odds(setup)
        )
    except (TooManyError, OverworkedError):
        message = "These rolls depend on one another in too many ways to count exactly."
        raise fault(loaded, ("setup",), "limit", message, "Pin some with --set.") from None
