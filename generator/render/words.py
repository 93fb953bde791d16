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
    terms_of,
    walk,
)
from ..load.labels import Labels, upper_first
from ..model.box_kinds import PlayerBox
from ..model.dice_test import DiceTest
from ..model.entry import title_of
from ..model.scenario import BUILT_INS, Scenario
from ..model.scoring import RESULT_ID, RESULTS, SEAT_GROUPS, TEAM_GROUPS
from ..model.step import EDGES
from ..model.zone import CORNERS
from .comparisons import Lead, lead_in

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
_BINDING |= dict.fromkeys((*_COMPARED, "has"), 4)
_PLAIN_LEADS = {
    ("at_least", 1): "most",
    ("at_least", 0): "most_or_tied",
    ("exactly", 0): "tied",
    ("at_most", 0): "not_most",
    ("at_most", -1): "fewer",
}


def _is_test(node: Node) -> bool:
    return isinstance(node, Operation) and node.operator in (*_COMPARED, "and", "or", "not", "has")


def _each_counted(node: Node) -> tuple[Across, int] | None:
    """As in `2 x count(crate, holder == me)`, which reads "2 for each crate…"."""
    match node:
        case Operation("*", (Constant(int(each)), other) | (other, Constant(int(each)))):
            if isinstance(other, Across) and other.function == "count":
                return None if other.body == Constant(True) else (other, each)
    return None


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

    def sentence(self, node: Node) -> str:
        """Points, as the parts that are added up."""
        terms = terms_of(self.simplified(node))
        first, *others = (
            self._amount(term, 0).strip("()") if _is_test(term) else self._say(term)
            for term in terms
        )
        return "; ".join([first, *(self.labels("word_plus", value=other) for other in others)])

    def test(self, test: DiceTest) -> str:
        ends = [
            end and self.simplified(end.tree) for end in (test.pass_mark.least, test.pass_mark.most)
        ]
        words = replace(self, renamed={"round": self.labels("test_round"), **self.renamed})
        least, most = (words._say(end, 5) if end else "" for end in ends)
        key = "between" if least and most else "most" if most else "least"
        key = "plus" if key == "least" and isinstance(ends[0], Constant) else key
        mark = self.labels(f"test_{key}", least=least, most=most)
        return self.labels("test", mark=mark, dice=self.formula(test.roll.tree))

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
        if name == RESULT_ID:
            return self.labels("name_result")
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
            box = self.scenario.record.get(name)
            is_nobody = value == 0 and box and isinstance(box.kind, PlayerBox)
            return self.labels("word_nobody") if is_nobody else self.labels.number(value)
        if value is None or isinstance(value, Unknown):
            return self.labels("word_none")
        if label := self.scenario.symbols(name).get(value):
            return label
        if name == "result" and value in RESULTS:
            return self.labels(f"result_{value}")
        if value in CORNERS:
            return upper_first(self.labels(f"map_corner_{value}"))
        return self.labels(f"edge_{value}") if value in EDGES else title_of(value)

    def member(self, group: str) -> str:
        if thing := self.scenario.things.get(group):
            return self.renamed.get(f"things.{group}") or title_of(group, thing.label)
        return self.labels(f"member_{group.replace(' ', '_')}")

    def totals(self, totals: Totals) -> str:
        return ", ".join(map(self._span, totals.spans))

    def _span(self, span: Span) -> str:
        (low, high), number = span, self.labels.number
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
                return f"{count if count > 1 else ''}{self.labels('die_letter')}{sides}"
        text = self._across(node) if isinstance(node, Across) else self._operation(node)
        is_last = isinstance(node, Across) and node.function == "last"
        binding = _BINDING.get(node.operator, 0) if isinstance(node, Operation) else 7 * is_last
        binding = 0 if _each_counted(node) else binding
        return f"({text})" if binding < within else text

    def _across(self, node: Across, each: int = 1) -> str:
        member = self.member(node.group)
        if node.function == "count" and node.body == Constant(True):
            return self.labels("word_count", member=member)
        if (
            node.group == "round"
            and "round" not in self.scenario.things
            and (said := self._by_round(node, each))
        ):
            return said + self._first_round(node)
        match node.function, node.body:
            case "sum", Operation("if", (amount, holder, Constant(0))) if whose := self._held(
                holder
            ):
                each_one = self._say(amount, 5)
                return self.labels("word_count_held", each=each_one, member=member, held=whose)
        if node.function == "count" and (whose := self._held(node.body)):
            return self.labels(
                "word_count_held",
                each=self.labels.number(each),
                member=member,
                held=whose,
            )
        key = node.function
        if key == "count":
            key = "count_where" if each == 1 else "each_where"
        if node.group == "model" and node.function in ("highest", "lowest") and self.about_you:
            member = self.labels("member_own_model")
        others = node.group in (*SEAT_GROUPS, *TEAM_GROUPS)
        value = replace(self, about_you=self.about_you and not others)._say(node.body, 1)
        return self.labels(f"word_{key}", each=self.labels.number(each), member=member, value=value)

    def _by_round(self, node: Across, each: int) -> str:
        say, label = self._say, self.labels
        match node.function, node.body:
            case "last", body:
                return label("word_last", value=say(body, 6))
            case "sum", Operation("min", (body, Constant() as cap) | (Constant() as cap, body)):
                return label(
                    "word_each_round_capped",
                    value=self.sentence(body).replace(";", ","),
                    limit=say(cap),
                )
            case "sum", Operation("if", (value, condition, Constant(0))):
                return label("word_rounds_where", value=say(value, 5), condition=say(condition))
            case "count", condition:
                return label(
                    "word_rounds_where", value=self.labels.number(each), condition=say(condition)
                )
            case "sum", body:
                return label("word_each_round", value=say(body, 6))
        return ""

    def _first_round(self, node: Across) -> str:
        names = (one.id for one in walk(node) if isinstance(one, Name))
        boxes = (self.scenario.record.get(name) for name in names)
        first = min((box.rounds.span.lowest or 1 for box in boxes if box and box.rounds), default=1)
        return self.labels("word_from_round", n=first) * (first > 1 and node.function != "last")

    def _held(self, node: Node) -> str:
        """A box such as "Held by", that names you."""
        match node:
            case Operation("==", (Name(box), Name("me")) | (Name("me"), Name(box))):
                if (held := self.name(box)).endswith(f" {self.labels('word_by')}"):
                    return self.labels("word_by_you", held=held[0].lower() + held[1:])
        return ""

    def _lead(self, lead: Lead) -> str:
        value, test, margin = self._say(lead.value, 5), lead.test, lead.margin
        plain = _PLAIN_LEADS.get((test, margin))
        if lead.value == Name("points"):
            value = self.labels.nouns["point" if abs(margin) == 1 and not plain else "points"]
        if plain:
            return self.labels(f"word_{plain}", value=value)
        way = "lead" if margin > 0 else "trail"
        test = (
            {"at_least": "at_most", "at_most": "at_least"}.get(test, test) if margin < 0 else test
        )
        key = f"word_{way}_{test}"
        return self.labels(key, value=value, margin=self.labels.number(abs(margin)))

    def _amount(self, node: Node, within: int) -> str:
        """In a sum, a test counts as 1 or 0."""
        match node:
            case Constant(bool(holds)):
                return self.labels.number(int(holds))
            case _ if _is_test(node):
                return f"({self.labels('word_one_if', condition=self._say(node))})"
        return self._say(node, within)

    def _operation(self, node: Operation) -> str:
        say, label, binding = self._say, self.labels, _BINDING.get(node.operator, 0)
        if self.about_you and (lead := lead_in(node)):
            return self._lead(lead)
        if counted := _each_counted(node):
            return self._across(*counted)
        match node.operator, node.operands:
            case "has", (Name(step), card):
                return label("word_has", card=say(card, 5, step), step=self.name(step))
            case "not", (Operation("has", (Name(step), card)),):
                return label("word_has_not", card=say(card, 5, step), step=self.name(step))
            case "==", (Name("result id"), Constant(str(line))) if self.about_you:
                return label("word_your_result", result=self.value(RESULT_ID, line))
            case "-", (value, Across("highest", "rival", other)) if value == other:
                return label("word_your_lead", value=say(value, 5))
            case "if", (value, condition, Constant(0)):
                return label("word_only_if", value=say(value, 1), condition=say(condition))
            case "if", (value, condition, other):
                parts = {"value": say(value, 1), "condition": say(condition), "other": say(other)}
                return label("word_if", **parts)
            case "==", (Name("role" | "team" as side), Constant(str(one))) if self.about_you:
                return label(f"word_your_{side}", side=self.value(side, one))
            case "==", (Name("result"), Constant(str(result))) if self.about_you:
                return label(f"word_you_{result}")
            case "not", (Name() as box,):
                return label("word_unticked", value=say(box))
            case "not", (value,):
                return label("word_not", value=say(value, 5))
            case "negate", (Name() as value,):
                return f"−1 × {say(value)}"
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
