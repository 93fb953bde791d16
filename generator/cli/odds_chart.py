"""Odds as tables with bars, for the terminal."""

from collections.abc import Iterable
from fractions import Fraction
from textwrap import shorten

from rich.console import Console
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from ..dice.evaluate import Value
from ..model.scenario import Scenario
from ..model.table import Row
from ..play.odds.dice_tests import DiceTestOdds
from ..play.odds.rows import RowChances
from ..play.odds.tables import TableOdds
from ..play.odds.values import Chances, SetupOdds, ValueOdds
from ..play.wording import value_in_words, values_in_words
from ..render.edition import Edition

_BAR = 24
_MAX_COLUMNS = 6
_MAX_FRACTION = 21


def show_odds(
    setup: SetupOdds,
    values: dict[str, ValueOdds],
    tables: dict[str, TableOdds],
    draws: dict[str, Chances],
    tests: dict[str, DiceTestOdds],
) -> None:
    chart, scenario = _Chart(Edition(setup.loaded, {})), setup.loaded.scenario
    players = {"players": setup.players}
    chart.console.print(
        Text(f"{scenario.title}, with {values_in_words(players | dict(setup.pins))}", "bold")
    )
    shown: set[str | None] = set()
    for name, odds in values.items():
        step = scenario.setup.get(name)
        if name in draws:
            chart.draw(name, draws[name])
            shown.add(name)
        elif name in scenario.seat_values and name in setup.pins:
            continue
        elif (
            not odds.given and list(odds.chances) == [None] and (waits := _entered(scenario, name))
        ):
            chart.console.print(f"\n{name} waits for {waits}. Give that with --set.")
        elif name not in scenario.let and (odds.given or list(odds.chances) != [None]):
            chart.value(name, odds)
            shown.add(step.table if step else None)
    for key, table in tables.items():
        if table.given or key not in shown:
            chart.table(key, table, overall=key not in shown)
    for key, test in tests.items():
        chart.test(key, test)
    if not (shown or tables or tests):
        chart.console.print("Nothing is rolled ahead, and there are no tables.")


def _entered(scenario: Scenario, name: str) -> str:
    read = scenario.names_read_by(name)
    return " and ".join(key for key, step in scenario.setup.items() if step.values and key in read)


class _Chart:
    def __init__(self, edition: Edition) -> None:
        self.edition, self.console = edition, Console(highlight=False)

    def value(self, name: str, odds: ValueOdds) -> None:
        step = self.edition.scenario.setup.get(name)
        title = f"{step.title} ({name})" if step and step.title else name
        title += ", for each player" * (name in self.edition.scenario.seat_values)
        if not odds.given:
            self._chances(title, name, odds.chances)
        for given, chances in odds.given:
            self._chances(f"{title}, if {values_in_words(given)}", name, chances)

    def draw(self, name: str, chances: Chances) -> None:
        each = " by any one player" * self.edition.scenario.setup[name].is_per_player
        lines = ((self.edition.words.value(name, card), chance) for card, chance in chances.items())
        self._bars(
            f"{self.edition.title('setup', name)}: the chance that each is drawn{each}", lines
        )

    def test(self, key: str, odds: DiceTestOdds) -> None:
        test = getattr(self.edition.scenario, odds.section)[key].test
        cases = odds.given if odds.chance is None else [({}, odds.chance)]
        lines = ((values_in_words(given) or "passes", chance) for given, chance in cases)
        self._bars(
            f"{self.edition.title(odds.section, key)} ({self.edition.words.test(test)})", lines
        )

    def table(self, key: str, odds: TableOdds, *, overall: bool) -> None:
        table = self.edition.scenario.tables[key]
        title = f"{self.edition.title('tables', key)} ({table.roll.written})"
        if odds.rows and overall:
            self._rows(title, key, odds.rows)
        if len(table.rows) > _MAX_COLUMNS:
            for given, rows in odds.given:
                self._rows(f"{title}, if {values_in_words(given)}", key, rows)
        elif odds.given:
            grid = Table(box=None, pad_edge=False, header_style="dim")
            for heading in (*odds.given[0][0], *(row.written for row in table.rows)):
                grid.add_column(Text(heading), justify="right", overflow="fold")
            for given, rows in odds.given:
                cells = (*map(value_in_words, given.values()), *map(_fraction, rows.values()))
                grid.add_row(*map(Text, cells))
            self._print(f"{title}, row by row", grid)
        if odds.goes_on:
            self.console.print("  and so on")

    def _chances(self, title: str, name: str, chances: Chances) -> None:
        orders = [chance for value, chance in chances.items() if isinstance(value, tuple)]
        lines = [
            (self._value(name, value), chance)
            for value, chance in chances.items()
            if not isinstance(value, tuple) or len(orders) <= 2
        ]
        if len(orders) > 2:
            lines.insert(0, (f"each of {len(orders)} orders", orders[0]))
        numbers = {value: chance for value, chance in chances.items() if type(value) is int}
        if len(numbers) > 1 and not self.edition.scenario.symbols(name):
            mean = sum(value * chance for value, chance in numbers.items()) / sum(numbers.values())
            title += f", mean {float(mean):.2f}{' when rolled' if None in chances else ''}"
        self._bars(title, lines)

    def _rows(self, title: str, key: str, rows: RowChances) -> None:
        table, width = self.edition.scenario.tables[key], max(len(row.written) for row in rows)
        lines = []
        for totals, chance in rows.items():
            lines.append((f"{totals.written:<{width}}  {self._row(table.rows[totals])}", chance))
        self._bars(title, lines)

    def _value(self, name: str, value: Value) -> str:
        scenario = self.edition.scenario
        step = scenario.setup.get(name)
        if step and step.table and isinstance(value, int):
            row = scenario.tables[step.table].row_for(value)
            return f"{value}  {self._row(row) if row else ''}"
        return "not rolled" if value is None else self.edition.words.value(name, value)

    def _row(self, row: Row) -> str:
        text = row.text or self.edition.labels("choose_a_row") * row.choose
        return shorten(row.title or self.edition.plain(text), 30, placeholder="…")

    def _bars(self, title: str, lines: Iterable[tuple[str, Fraction]]) -> None:
        grid, block = Table.grid(padding=(0, 2)), "#" if self.console.options.ascii_only else "█"
        for side in ("left", "right", "right", "left"):
            grid.add_column(justify=side, overflow="fold")
        for words, chance in lines:
            bar = block * max(round(chance * _BAR), chance > 0)
            grid.add_row(Text(words), _fraction(chance), f"{float(chance):.1%}", Text(bar, "cyan"))
        self._print(title, grid)

    def _print(self, title: str, grid: Table) -> None:
        self.console.print()
        self.console.print(Text(title, "bold"))
        self.console.print(Padding.indent(grid, 2))


def _fraction(chance: Fraction) -> str:
    """A long one is left to the JSON."""
    return str(chance) if len(str(chance)) <= _MAX_FRACTION else f"≈{float(chance):.2g}"
