"""`odds`: the exact chances of every pre-rolled value and every table."""

from collections.abc import Mapping
from fractions import Fraction

import click

from ..dice.evaluate import Value
from ..dice.ranges import Totals
from ..play.odds.overall import ScenarioOdds, scenario_odds
from ..play.steps.pins import write_pin
from . import options, pinning
from .report import show_json
from .scenarios import sound_scenario


@click.command("odds")
@options.scenario
@options.players
@pinning.settings
@pinning.battlefield
@options.as_written
@options.referee
@options.as_json
def command(
    name: str,
    players: int | None,
    settings: tuple[str, ...],
    battlefield: str | None,
    as_written: bool,
    referee: bool,
    as_json: bool,
) -> None:
    """Show the exact odds of every pre-rolled value and every table."""
    typed = pinning.pins_from(settings, battlefield)
    loaded = sound_scenario(name)
    loaded = (referee and loaded.referee) or loaded
    seats = players or loaded.scenario.player_counts[0]
    odds = scenario_odds(loaded, seats, typed, as_written=as_written)
    if as_json:
        show_json({"players": seats} | _as_data(odds))
    else:
        from .odds_chart import show_odds  # JSON need not wait for rich to load.

        show_odds(odds)


def _as_data(whole: ScenarioOdds) -> dict[str, object]:
    return {
        "values": {name: _fractions(odds.chances) for name, odds in whole.values.items()},
        "values_given": {
            name: [{"given": given, "odds": _fractions(chances)} for given, chances in odds.given]
            for name, odds in whole.values.items()
            if odds.given
        },
        "tables": {
            key: {
                "rows": odds.rows and _fractions(odds.rows),
                "cases": [{"given": given, "rows": _fractions(rows)} for given, rows in odds.given],
                "more_cases": odds.goes_on,
            }
            for key, odds in whole.tables.items()
        },
        "draws": {name: _fractions(chances) for name, chances in whole.draws.items()},
        "tests": {
            key: {
                "chance": None if odds.chance is None else str(odds.chance),
                "cases": [
                    {"given": given, "chance": str(one)}
                    for given, one in odds.given
                    if odds.chance is None
                ],
            }
            for key, odds in whole.tests.items()
        },
    }


def _fractions(chances: Mapping[Value, Fraction] | Mapping[Totals, Fraction]) -> dict[str, str]:
    return {_key(value): str(chance) for value, chance in chances.items()}


def _key(value: Value | Totals) -> str:
    if isinstance(value, Totals):
        return value.written
    if isinstance(value, bool):
        return "true" if value else "false"
    return write_pin(value) if isinstance(value, int | str | tuple) else "null"
