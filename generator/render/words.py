"""Formulas, ranges and values as a player reads them. Everything here is plain text."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from ..dice.evaluate import Known, Unknown, Value, exact
from ..dice.ranges import Span, Totals
from ..dice.tree import (
    Across,
    Constant,
    Dice,
    FormulaError,
    Name,
    Node,
    Operation,
    map_children,
)
from ..load.labels import Labels
from ..model.entry import title_of
from ..model.scenario import BUILT_INS, Scenario
from ..model.scoring import RESULTS, SEAT_GROUPS
from ..model.step import EDGES

_SIGNS = {"+": "+", "-": "−", "*": "×", "/": "÷"}
_COMPARED = {
    "==": "is",
    "!=": "is_not",
    ">": "more",
    "<": "less",
    ">=": "at_least",
    "<=": "at_most",
}
_BINDING = {"or": 1, "and": 2, "not": 3, "+": 5, "-": 5, "*": 6, "/": 6, "negate": 7}
_BINDING |= dict.fromkeys(_COMPARED, 4)


def number(value: int) -> str:
    return (f"{value:,}" if abs(value) >= 10_000 else str(value)).replace("-", "−")


def signed(value: int) -> str:
    return "+" * (value >= 0) + number(value)


@dataclass(frozen=True)
class Words:
    scenario: Scenario
    labels: Labels
    values: Mapping[str, Value] = field(default_factory=dict)
    # Other words for some names, or for `things.id`, in place of their labels.
    renamed: Mapping[str, str] = field(default_factory=dict)
    # Off inside a sum across players, where `result` is someone else's.
    about_you: bool = True

    def formula(self, node: Node) -> str:
        """What is already known is filled in, and branches that cannot be taken are left out."""
        return self._say(self.simplified(node))

    def simplified(self, node: Node) -> Node:
        try:
            value = exact(node, Known(self.values))
        except FormulaError:
            # In a checked scenario, only a branch that is never taken with these values fails.
            return node
        if value is None or isinstance(value, int):
            return Constant(value or 0) if value is None else Constant(value)
        node = map_children(node, self.simplified)
        match node:
            case Operation("if", (one, Constant(holds), other)):
                return one if holds else other
            case Operation("and" | "or", (Constant(), rest) | (rest, Constant())):
                return rest
        return node

    def name(self, name: str) -> str:
        if name in self.renamed:
            return self.renamed[name]
        if name in BUILT_INS:
            return self.labels(f"name_{name}")
        if name in self.scenario.record:
            return title_of(name, self.scenario.record[name].label)
        if name in self.scenario.setup:
            return title_of(name, self.scenario.setup[name].title)
        return name.replace("_", " ")

    def value(self, name: str, value: Value) -> str:
        if isinstance(value, tuple):
            return ", ".join(self.value(name, item) for item in value)
        if isinstance(value, bool):
            return self.labels("word_yes" if value else "word_no")
        if isinstance(value, int):
            return number(value)
        if value is None or isinstance(value, Unknown):
            return self.labels("word_none")
        if label := self.scenario.symbols(name).get(value):
            return label
        if name == "result" and value in RESULTS:
            return self.labels(f"result_{value}")
        return self.labels(f"edge_{value}") if value in EDGES else title_of(value)

    def member(self, group: str) -> str:
        if thing := self.scenario.things.get(group):
            return self.renamed.get(f"things.{group}") or title_of(group, thing.label)
        return self.labels(f"member_{group}")

    def totals(self, totals: Totals) -> str:
        return ", ".join(map(self._span, totals.spans))

    def _span(self, span: Span) -> str:
        low, high = span
        if low is None:
            return self.labels("range_or_less", n=number(high or 0))
        if high is None or low == high:
            return number(low) + ("+" if high is None else "")
        if low < 0:
            return self.labels("range_to", low=number(low), high=number(high))
        return f"{low}–{high}"

    def _say(self, node: Node, within: int = 0, about: str = "") -> str:
        match node:
            case Constant(value):
                return self.value(about, value)
            case Name(name):
                return self.name(name)
            case Dice(count, sides):
                return f"{count if count > 1 else ''}D{sides}"
        text = self._across(node) if isinstance(node, Across) else self._operation(node)
        binding = _BINDING.get(node.operator, 0) if isinstance(node, Operation) else 0
        return f"({text})" if binding < within else text

    def _across(self, node: Across) -> str:
        member = self.member(node.group)
        if node.function == "count" and node.body == Constant(True):
            return self.labels("word_count", member=member)
        key = "count_where" if node.function == "count" else node.function
        others = node.group in SEAT_GROUPS
        value = replace(self, about_you=self.about_you and not others)._say(node.body, 1)
        return self.labels(f"word_{key}", member=member, value=value)

    def _amount(self, node: Node, within: int) -> str:
        """In a sum, a test counts as 1 or 0."""
        match node:
            case Constant(bool(holds)):
                return number(int(holds))
            case Operation(operator) if operator in (*_COMPARED, "and", "or", "not"):
                return f"({self.labels('word_one_if', condition=self._say(node))})"
        return self._say(node, within)

    def _operation(self, node: Operation) -> str:
        say, label, binding = self._say, self.labels, _BINDING.get(node.operator, 0)
        match node.operator, node.operands:
            case "if", (value, condition, other):
                parts = {"value": say(value, 1), "condition": say(condition), "other": say(other)}
                return label("word_if", **parts)
            case "==", (Name("result"), Constant(str(result))) if self.about_you:
                return label(f"word_you_{result}")
            case "not", (Name() as box,):
                return label("word_unticked", value=say(box))
            case "not", (value,):
                return label("word_not", value=say(value, 5))
            case "negate", (value,):
                return f"−{self._amount(value, binding)}"
            case "round_up" | "round_down" as way, (value,):
                return label(f"word_{way}", value=say(value, 1))
            case "min" | "max" as end, (Constant() as limit, value) | (value, Constant() as limit):
                key = "word_capped" if end == "min" else "word_floored"
                return label(key, value=say(value, 1), limit=say(limit))
            case "min" | "max" as end, values:
                return label(f"word_{end}", values=label.listed([say(one, 1) for one in values]))
            case "and" | "or" as joint, (left, right):
                # A reader cannot be expected to know that "and" binds before "or".
                first, second = (
                    say(side, binding if getattr(side, "operator", "") == joint else 3)
                    for side in (left, right)
                )
                return label(f"word_{joint}", left=first, right=second)
        left, right = node.operands
        if node.operator in _SIGNS:
            first, second = self._amount(left, binding), self._amount(right, binding + 1)
            return f"{first} {_SIGNS[node.operator]} {second}"
        about = next((side.id for side in node.operands if isinstance(side, Name)), "")
        sides = {"left": say(left, 5, about), "right": say(right, 5, about)}
        return label(f"word_{_COMPARED[node.operator]}", **sides)
