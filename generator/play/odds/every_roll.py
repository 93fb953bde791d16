"""Dice that fall every way at once, and keep a note of each formula that they work out."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import permutations
from math import comb

from ...dice.evaluate import Scope, Unknown, Value, evaluate
from ...dice.odds import chances, effort
from ...dice.tree import Across, Constant, Formula, FormulaError, Operation, walk
from ...model.paths import KeyPath
from ...model.scoring import MAX_MEMBERS
from ..budget import Budget
from ..steps.settle import branches
from ..steps.walk import CERTAIN, StepWalk

Values = frozenset[tuple[str, Value]]
Distribution = dict[Values, Fraction]

MAX_SEATS_LISTED = 6
OTHER_CARD = "another card"


@dataclass(frozen=True)
class Evaluation:
    """A formula as it was met: its place, the values that it read, and what came of it."""

    path: KeyPath
    given: Mapping[str, Value]
    results: Mapping[Value, Fraction] = field(default_factory=dict)
    fault: FormulaError | None = None

    @property
    def table(self) -> str | None:
        """The table that this is the roll of, if any."""
        return str(self.path[1]) if self.path[::2] == ("tables", "roll") else None


@dataclass
class EveryRoll:
    """A formula that meets a fault gives an unknown total."""

    budget: Budget
    # The cards to tell apart; all the others count as one kind. None tells every card apart.
    cards: Container[Value] | None = None
    evaluations: list[Evaluation] = field(default_factory=list)

    def totals(
        self, path: KeyPath, stream: str, formula: Formula, scope: Scope, read: Mapping[str, Value]
    ) -> Mapping[Value, Fraction]:
        self.budget.spend(effort(formula.tree))
        given = dict(read)
        try:
            for node in walk(formula.tree, into_groups=False):
                if isinstance(node, Across):
                    given[_label(node, given)] = evaluate(node, scope)
            self.evaluations.append(Evaluation(path, given, chances(formula.tree, scope)))
        except FormulaError as fault:
            self.evaluations.append(Evaluation(path, given, fault=fault))
            return {Unknown(): CERTAIN}
        return self.evaluations[-1].results

    def shuffles(self, stream: str, size: int) -> Sequence[tuple[int, ...]]:
        return list(permutations(range(1, size + 1))) if size <= MAX_SEATS_LISTED else []

    def draws(
        self, stream: str, pile: Sequence[Value], count: int, first_die: int
    ) -> Mapping[tuple[Value, ...], Fraction]:
        """Each hand is in the pile's order."""
        copies, hands = Counter(pile), dict[tuple[Value, ...], int]({(): 1})
        for card, have in copies.items():
            self.budget.spend(len(hands))
            hands = {
                (*hand, *[card] * taken): ways * comb(have, taken)
                for hand, ways in hands.items()
                for taken in range(min(have, count - len(hand)) + 1)
            }
        every = comb(len(pile), count)
        return {hand: Fraction(ways, every) for hand, ways in hands.items() if len(hand) == count}

    def as_told_apart(self, cards: Iterable[Value]) -> list[Value]:
        return [card if self.cards is None or card in self.cards else OTHER_CARD for card in cards]

    def fault(self, path: KeyPath, error: FormulaError) -> None:
        # The checker reports a table's gaps together, from the totals.
        if error.code != "table-gap":
            self.evaluations.append(Evaluation(path, {}, fault=error))


def cards_named(formulas: Iterable[Formula]) -> set[Value]:
    """The cards, and the numbers of things, that these can ask about."""
    named = set[Value]()
    for node in (node for formula in formulas for node in walk(formula.tree)):
        match node:
            case Operation("has", (_, Constant(card))):
                named.add(card)
            case Operation("has", _):
                named.update(range(1, MAX_MEMBERS + 1))
    return named


def distribution(step: StepWalk) -> Distribution:
    """Of the wanted values. A setup that leaves a pinned value unrolled is dropped."""
    found: Distribution = defaultdict(Fraction)
    pinned = [name for name in step.names if name in step.pins]
    for branch in branches(step):
        values = branch.values
        if branch.waits_for:
            values = dict.fromkeys([*step.names, *step.wanted], branch.waits_for)
        if not any(values[name] is None or isinstance(values[name], Unknown) for name in pinned):
            found[frozenset((name, values.get(name)) for name in step.wanted)] += branch.chance
    return found


def _label(node: Across, taken: Mapping[str, Value]) -> str:
    label = f"{node.function}({node.group}, …)"
    return f"{label} {len(taken) + 1}" if label in taken else label
