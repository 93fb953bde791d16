"""The joint chances of any setup values, worked out from only the steps that they depend on."""

from collections import defaultdict
from collections.abc import Container, Iterable, Mapping, Sequence
from fractions import Fraction

from ...dice.evaluate import Known, Value
from ...dice.tree import Formula
from ...model.loaded import LoadedScenario
from ...model.paths import find_all
from ..budget import Budget
from ..known import known_values
from ..steps.number import is_short
from ..steps.per_player import of_any_seat
from ..steps.pins import Pin
from ..steps.walk import Settling, StepWalk, row_name
from .every_roll import Distribution, Evaluation, EveryRoll, Values, cards_named, distribution


class JointOdds:
    """A value that waits for an undecided step is an Unknown that needs that step.

    When `all` is settled, the result says only what is possible. With `pins`, the
    chances are among the seeds for which the pins can hold.
    """

    def __init__(
        self,
        loaded: LoadedScenario,
        counts: Sequence[int],
        pins: Mapping[str, Pin] | None = None,
        *,
        settling: Settling = "ahead",
        cards: Container[Value] | None = None,
        as_written: bool = False,
        budget: Budget | None = None,
    ) -> None:
        scenario = self.scenario = loaded.scenario
        self.pins, self.settling, self.budget = pins or {}, settling, budget or Budget()
        self.as_written = as_written
        if cards is None:
            has_draws = any(step.deck for step in scenario.setup.values())
            cards = cards_named(one for _, one in find_all(Formula, scenario)) if has_draws else ()
        self.cards = cards
        self._starts = [known_values(loaded, count) for count in counts]
        self._sampled: set[str] = set()
        self._steps = ["", *scenario.setup]
        # By position in `_steps`, where 0 stands for what the player count settles.
        self._maker = dict.fromkeys(("players", *scenario.let), 0)
        self._reads: dict[str, frozenset[str]] = {}
        for position, (name, step) in enumerate(scenario.setup.items(), 1):
            self._reads[name] = frozenset(filter(self.__contains__, scenario.names_read_by[name]))
            is_long = step.values and not is_short(step.values)
            if is_long or any(map(self.is_sampled, self._reads[name])):
                self._sampled.add(name)
            rows = (row_name(name, key) for key in scenario.tables_from(step.table_id))
            own = (name, *scenario.further_values(step.table_id))
            for made in (*own, *rows, *map(of_any_seat, own)):
                self._maker.setdefault(made, position)
        self._distributions: dict[frozenset[str], Distribution] = {
            frozenset(): {frozenset(): Fraction(1)}
        }

    def __contains__(self, name: str) -> bool:
        return name in self._maker

    def position(self, name: str) -> int:
        return self._maker.get(name, 0)

    def step_of(self, name: str) -> str:
        return self._steps[self._maker[name]]

    def is_sampled(self, name: str) -> bool:
        """Whether it depends on a number of which only some values can be followed."""
        return self.position(name) > 0 and self.step_of(name) in self._sampled

    def of(self, names: Iterable[str]) -> Distribution:
        """Sums to 1, or is empty if the pins can never hold."""
        wanted = frozenset(names)
        chances = _merged(self._distribution(wanted.union(self.pins)).items(), wanted)
        whole = sum(chances.values())
        return {values: chance / whole for values, chance in chances.items()}

    def of_one(self, name: str) -> dict[Value, Fraction]:
        self.budget.allow_one_more()
        return {dict(values)[name]: chance for values, chance in self.of([name]).items()}

    def evaluations_in(self, name: str) -> list[Evaluation]:
        """Each formula that a step works out, with each set of values that it can read."""
        self.budget.allow_one_more()
        dice = EveryRoll(self.budget, self.cards)
        for read in self.of(self._reads[name]):
            self._outcomes(name, read, frozenset(), dice)
        return dice.evaluations

    def _outcomes(
        self, name: str, read: Values, wanted: frozenset[str], dice: EveryRoll
    ) -> Distribution:
        step, earlier = self.scenario.setup[name], Known(dict(read))
        walk = StepWalk(
            self.scenario,
            name,
            step,
            earlier,
            dice,
            wanted,
            self.pins,
            self.settling,
            self.as_written,
        )
        return distribution(walk)

    def _distribution(self, names: frozenset[str]) -> Distribution:
        # Backwards to something that is known already, then forwards one step at a time.
        wanted, to_do = names, []
        while wanted not in self._distributions:
            self.budget.spend(len(wanted))
            if position := max(map(self._maker.__getitem__, wanted)):
                made = frozenset(name for name in wanted if self._maker[name] == position)
                before = (wanted - made) | self._reads[self._steps[position]]
                to_do.append((self._steps[position], made, before, wanted))
                wanted = before
            else:
                starts = ((frozenset(start.items()), Fraction(1)) for start in self._starts)
                self._distributions[wanted] = _merged(starts, wanted)
        for name, made, before, after in reversed(to_do):
            self._distributions[after] = self._through(name, made, before, after)
        return self._distributions[names]

    def _through(
        self, name: str, made: frozenset[str], before: frozenset[str], wanted: frozenset[str]
    ) -> Distribution:
        after: Distribution = defaultdict(Fraction)
        outcomes: dict[Values, Distribution] = {}
        dice = EveryRoll(self.budget, self.cards)
        for values, chance in self._distributions[before].items():
            read, kept = _only(values, self._reads[name]), _only(values, wanted)
            if read not in outcomes:
                outcomes[read] = self._outcomes(name, read, made, dice)
            self.budget.spend(len(outcomes[read]))
            for outcome, share in outcomes[read].items():
                after[kept | outcome] += chance * share
        return after


def _only(values: Values, names: frozenset[str]) -> Values:
    return frozenset(pair for pair in values if pair[0] in names)


def _merged(chances: Iterable[tuple[Values, Fraction]], names: frozenset[str]) -> Distribution:
    merged: Distribution = defaultdict(Fraction)
    for values, chance in chances:
        merged[_only(values, names)] += chance
    return merged
