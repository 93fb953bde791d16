"""The chance of each row of a table."""

from collections.abc import Mapping
from fractions import Fraction

from ...dice.evaluate import Known, Value
from ...dice.odds import chances
from ...dice.ranges import Totals
from ...dice.tree import FormulaError
from ...model.loaded import LoadedScenario
from ...model.table import Table
from ..known import known_values

RowChances = dict[Totals, Fraction]


def row_chances(
    loaded: LoadedScenario, players: int | None, values: Mapping[str, Value]
) -> dict[str, RowChances]:
    """For each table whose chances follow from `values` alone; with no `players`, at any count."""
    scenario = loaded.scenario
    counts = [players] if players else scenario.player_counts
    known = [known_values(loaded, count) | dict(values) for count in counts]
    # A repeat's count changes from roll to roll, and a row's `let` may be rolled again in play.
    repeats = {name for name, step in scenario.setup.items() if step.repeat}
    repeating = {
        key: name for name in repeats for key in scenario.tables_from(scenario.setup[name].table_id)
    }
    found = {}
    for key, table in scenario.tables.items():
        read = [name for name in table.roll.names if name != repeating.get(key)]
        first, *others = (
            _given(table, {name: one[name] for name in read if one.get(name) is not None})
            for one in known
        )
        if first and all(other == first for other in others):
            found[key] = first
    return found


def by_row(table: Table, totals: Mapping[Value, Fraction]) -> RowChances | None:
    """None if some total is unknown or has no row."""
    rows = dict.fromkeys(table.rows, Fraction())
    for total, chance in totals.items():
        row = table.key_for(total) if isinstance(total, int) else None
        if row is None:
            return None
        rows[row] += chance
    return rows


def _given(table: Table, values: Mapping[str, Value]) -> RowChances | None:
    try:
        return by_row(table, chances(table.roll.tree, Known(values)))
    except FormulaError:
        # A checked table fails only with values for which it is never rolled.
        return None
