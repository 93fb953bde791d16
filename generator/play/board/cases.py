"""Every way in which some setup values can turn out, however unlikely."""

from collections.abc import Collection, Iterator, Mapping
from itertools import permutations

from ...dice.evaluate import Known, Unknown, Value, evaluate
from ...dice.odds import chances
from ...dice.tree import Formula
from ...model.loaded import LoadedScenario
from ...model.step import EDGES, MAX_REPEATS, Repeat, Step
from ...model.table import Row
from ..known import blaming, known_values
from ..pins import deal
from .inputs import rows_of

# How many a check follows before it stops.
MAX_CASES = 20_000

Values = Mapping[str, Value]


def cases(loaded: LoadedScenario, known: Values, names: Collection[str]) -> Iterator[Values]:
    """`known`, filled in with `players`, `names` and whatever they are rolled from."""
    settled = {name: value for name, value in known.items() if not isinstance(value, Unknown)}
    walk = _Walk(loaded, names)
    players = settled.get("players")
    for count in [players] if isinstance(players, int) else loaded.scenario.player_counts:
        values = known_values(loaded, count) | settled
        yield from walk.onward(values, [name for name in walk.steps if name not in values])


def steps_behind(loaded: LoadedScenario, names: Collection[str]) -> set[str]:
    return set(_Walk(loaded, names).steps)


class _Walk:
    def __init__(self, loaded: LoadedScenario, names: Collection[str]) -> None:
        self.loaded, self.scenario, self.needed = loaded, loaded.scenario, set(names)
        self.steps: list[str] = []
        self.totals_seen: dict[tuple[object, ...], list[Value]] = {}
        for name, step in reversed(self.scenario.setup.items()):
            if name in self.needed or self._lets(step):
                self.steps.insert(0, name)
                for formula in self.scenario.formulas_of(step):
                    self.needed.update(formula.names)

    def onward(self, values: Values, steps: list[str]) -> Iterator[Values]:
        if not steps:
            yield values
            return
        with blaming(self.loaded, "setup", steps[0]):
            for settled in self._settle(steps[0], values):
                yield from self.onward(settled, steps[1:])

    def _lets(self, step: Step) -> list[str]:
        return [name for name in self.scenario.lets_of(step) if name in self.needed]

    def _settle(self, name: str, values: Values) -> Iterator[Values]:
        step = self.scenario.setup[name]
        values = {**dict.fromkeys([name, *self._lets(step)]), **values}
        if step.condition and not evaluate(step.condition.tree, Known(values)):
            yield values
        elif step.repeat:
            yield from self._repeat(name, step.repeat, values)
        elif step.table:
            reached: set[Value] = set()
            for total, row in self._rows(step.table, values):
                if (value := row.id or total) not in reached:
                    reached.add(value)
                    yield from self._after(row, {**values, name: value})
            yield from ({**values, name: other} for other in step.choices if other not in reached)
        else:
            yield from ({**values, name: value} for value in self._options(step, values))

    def _options(self, step: Step, values: Values) -> Collection[Value]:
        players = values["players"]
        if step.roll:
            return self._totals(step.roll, values)
        if step.pick == "edges" and isinstance(players, int):
            return dict.fromkeys(deal(step, list(order), players) for order in permutations(EDGES))
        return list(step.choices) or [None]

    def _repeat(self, name: str, repeat: Repeat, values: Values) -> Iterator[Values]:
        """Follows the count and the rows, but no `let`: each roll would overwrite it."""
        histories: list[tuple[str, ...]] = [()]
        while histories:
            ids = histories.pop()
            so_far = {**values, name: repeat.start + len(ids), rows_of(name): ids}
            spent = len(ids) == (repeat.limit or MAX_REPEATS)
            rows = [] if spent else [row for _, row in self._rows(repeat.table, so_far)]
            if spent or any(row.stop for row in rows):
                yield so_far
            tracked = rows_of(name) in self.needed
            onward = {row.id or "" if tracked else "" for row in rows if not row.stop}
            histories += [(*ids, row) for row in sorted(onward)]

    def _rows(self, key: str, values: Values) -> Iterator[tuple[int, Row]]:
        table = self.scenario.tables[key]
        for total in self._totals(table.roll, values):
            if isinstance(total, int) and (row := table.row_for(total)):
                yield total, row

    def _after(self, row: Row, values: Values, done: int = 0) -> Iterator[Values]:
        """Rolls the row's `let` values and then its next table."""
        lets = [name for name in row.let if name in self.needed]
        if lets[done:]:
            for total in self._totals(row.let[lets[done]], values):
                yield from self._after(row, {**values, lets[done]: total}, done + 1)
        elif any(self.needed & set(later.let) for later in self.scenario.rows_from(row.then)):
            for later in {id(one): one for _, one in self._rows(row.then or "", values)}.values():
                yield from self._after(later, values)
        else:
            yield values

    def _totals(self, formula: Formula, values: Values) -> list[Value]:
        key = (formula.written, *map(values.get, formula.names))
        if key not in self.totals_seen:
            self.totals_seen[key] = list(chances(formula.tree, Known(values)))
        return self.totals_seen[key]
