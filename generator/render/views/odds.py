"""A scenario's odds as titled charts, for the terminal and the studio."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from textwrap import shorten

from ...dice.evaluate import Value
from ...model.scenario import Scenario
from ...model.table import Row
from ...play.odds.dice_tests import DiceTestOdds
from ...play.odds.overall import ScenarioOdds
from ...play.odds.rows import RowChances
from ...play.odds.tables import TableOdds
from ...play.odds.values import Chances, ValueOdds
from ...play.wording import value_in_words, values_in_words
from ..edition import Edition

_MAX_COLUMNS = 6
_MAX_FRACTION = 21


@dataclass(frozen=True)
class OddsChart:
    """Bars, or a grid whose first row is its headings, or else a remark alone."""

    title: str
    bars: Sequence[tuple[str, Fraction]] = ()
    grid: Sequence[Sequence[str]] = ()


def odds_title(odds: ScenarioOdds) -> str:
    given = {"players": odds.setup.players} | dict(odds.setup.pins)
    return f"{odds.setup.loaded.scenario.title}, with {values_in_words(given)}"


def odds_charts(odds: ScenarioOdds) -> Iterator[OddsChart]:
    charts, scenario = _Charts(Edition(odds.setup.loaded, {})), odds.setup.loaded.scenario
    shown: set[str | None] = set()
    for name, value in odds.values.items():
        step, is_rolled = scenario.setup.get(name), value.given or list(value.chances) != [None]
        if name in odds.draws:
            yield charts.draw(name, odds.draws[name])
            shown.add(name)
        elif name in scenario.seat_values and name in odds.setup.pins:
            continue
        elif not is_rolled and (waits := _entered(scenario, name)):
            yield OddsChart(f"{name} waits for {waits}. Give that with --set.")
        elif name not in scenario.let and is_rolled:
            yield from charts.value(name, value)
            shown.add(step.table if step else None)
    for key, table in odds.tables.items():
        if table.given or key not in shown:
            yield from charts.table(key, table, overall=key not in shown)
    yield from (charts.test(key, test) for key, test in odds.tests.items())
    if not (shown or odds.tables or odds.tests):
        yield OddsChart("Nothing is rolled ahead, and there are no tables.")


def fraction_text(chance: Fraction) -> str:
    """A long one is left to the JSON."""
    return str(chance) if len(str(chance)) <= _MAX_FRACTION else f"≈{float(chance):.2g}"


def _entered(scenario: Scenario, name: str) -> str:
    read = scenario.names_read_by.get(name, ())
    return " and ".join(key for key, step in scenario.setup.items() if step.values and key in read)


@dataclass(frozen=True)
class _Charts:
    edition: Edition

    def value(self, name: str, odds: ValueOdds) -> Iterator[OddsChart]:
        step = self.edition.scenario.setup.get(name)
        title = f"{step.title} ({name})" if step and step.title else name
        title += ", for each player" * (name in self.edition.scenario.seat_values)
        if not odds.given:
            yield self._chances(title, name, odds.chances)
        for given, chances in odds.given:
            yield self._chances(f"{title}, if {values_in_words(given)}", name, chances)

    def draw(self, name: str, chances: Chances) -> OddsChart:
        each = " by any one player" * self.edition.scenario.setup[name].is_per_player
        lines = [(self.edition.words.value(name, card), chance) for card, chance in chances.items()]
        return OddsChart(
            f"{self.edition.title('setup', name)}: the chance that each is drawn{each}", lines
        )

    def test(self, key: str, odds: DiceTestOdds) -> OddsChart:
        test = getattr(self.edition.scenario, odds.section)[key].test
        cases = odds.given if odds.chance is None else [({}, odds.chance)]
        lines = [(values_in_words(given) or "passes", chance) for given, chance in cases]
        return OddsChart(
            f"{self.edition.title(odds.section, key)} ({self.edition.words.test(test)})", lines
        )

    def table(self, key: str, odds: TableOdds, *, overall: bool) -> Iterator[OddsChart]:
        table = self.edition.scenario.tables[key]
        title = f"{self.edition.title('tables', key)} ({table.roll.written})"
        if odds.rows and overall:
            yield self._rows(title, key, odds.rows)
        if len(table.rows) > _MAX_COLUMNS:
            for given, rows in odds.given:
                yield self._rows(f"{title}, if {values_in_words(given)}", key, rows)
        elif odds.given:
            grid = [[*odds.given[0][0], *(row.written for row in table.rows)]]
            for given, rows in odds.given:
                grid.append(
                    [*map(value_in_words, given.values()), *map(fraction_text, rows.values())]
                )
            yield OddsChart(f"{title}, row by row", grid=grid)
        if odds.goes_on:
            yield OddsChart("and so on")

    def _chances(self, title: str, name: str, chances: Chances) -> OddsChart:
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
        return OddsChart(title, lines)

    def _rows(self, title: str, key: str, rows: RowChances) -> OddsChart:
        table, width = self.edition.scenario.tables[key], max(len(row.written) for row in rows)
        lines = []
        for totals, chance in rows.items():
            lines.append((f"{totals.written:<{width}}  {self._row(table.rows[totals])}", chance))
        return OddsChart(title, lines)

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
