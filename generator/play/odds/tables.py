"""The chances of each table's rows: overall, and for each value of its modifiers."""

from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction

from ...dice.evaluate import Unknown, Value
from ...model.findings import InputError
from ..rolls import Roll
from ..steps.walk import row_name
from ..trials.in_play import RollInPlay
from .every_roll import Evaluation
from .rows import RowChances, by_row
from .values import SetupOdds, in_order

MAX_CASES = 50
MAX_BATTLES = 1_000


@dataclass(frozen=True)
class TableOdds:
    # Whenever it is rolled on. None if that depends on a decision, on play, or on a repeat's count.
    rows: RowChances | None
    # Empty if its chances are always the same.
    given: list[tuple[Mapping[str, Value], RowChances]]
    # The modifiers have further values, as in an open range.
    goes_on: bool = False


def table_odds(setup: SetupOdds) -> dict[str, TableOdds]:
    """Leaves out a table that cannot be rolled on with these players and pins."""
    cases = _TableCases(setup)
    for roll in setup.rolls():
        if roll.step.table_id:
            cases.follow(roll)
    return {key: cases.odds(key) for key in setup.loaded.scenario.tables if cases.cases[key]}


class _TableCases:
    def __init__(self, setup: SetupOdds) -> None:
        self.setup, self.scenario = setup, setup.loaded.scenario
        self.cases: dict[str, dict[tuple[tuple[str, Value], ...], RowChances]] = defaultdict(dict)
        self.overall: dict[str, list[RowChances | None]] = defaultdict(list)
        self.open_ended: set[str] = set()

    def follow(self, roll: Roll) -> None:
        setup, evaluations = self.setup, list[Evaluation]()
        tables = self.scenario.tables_from(roll.step.table_id)
        joint = setup.joint(setup.pins, every_way=True)
        if roll.in_play:
            played = RollInPlay(setup.loaded, joint, roll)
            for battle in played.battles.walk(MAX_BATTLES, wander=False):
                # Boxes that cannot be worked out together make no battle.
                with suppress(InputError):
                    evaluations += played.evaluations_in(battle)
            self.open_ended.update(() if played.battles.is_exhausted else tables)
        else:
            evaluations = joint.evaluations_in(roll.name)
        for one in evaluations:
            if one.table and (rows := by_row(self.scenario.tables[one.table], one.results)):
                self.cases[one.table][tuple(one.given.items())] = rows
        for key in tables:
            self.overall[key].append(self._ahead(roll, key))

    def _ahead(self, roll: Roll, key: str) -> RowChances | None:
        if roll.step.timing != "ahead" or roll.step.repeat or roll.step.is_per_player:
            return None
        chances = self.setup.joint(self.setup.pins).of_one(row_name(roll.name, key))
        rolled = 1 - chances.get(None, 0)
        if not rolled or any(isinstance(row, Unknown) for row in chances):
            return None
        rows = self.scenario.tables[key].rows
        return {row: chances.get(row.written, Fraction()) / rolled for row in rows}

    def odds(self, key: str) -> TableOdds:
        symbols = self.scenario.symbols
        cases: list[tuple[Mapping[str, Value], RowChances]] = sorted(
            ((dict(given), rows) for given, rows in self.cases[key].items()),
            key=lambda case: [in_order(value, [*symbols(name)]) for name, value in case[0].items()],
        )
        first, *others = self.overall[key]
        overall = first if all(other == first for other in others) else None
        if all(rows == cases[0][1] for _, rows in cases):
            return TableOdds(overall or cases[0][1], [])
        while key in self.open_ended and cases[-1][1] == cases[-2][1]:
            cases.pop()
        goes_on = key in self.open_ended or len(cases) > MAX_CASES
        return TableOdds(overall, cases[:MAX_CASES], goes_on)
