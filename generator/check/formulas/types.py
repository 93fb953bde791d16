"""Numbers, ids, and yes or no must each be used as what they are."""

from dataclasses import dataclass

from ...codes import Code
from ...dice.tree import Across, Constant, Name, Node, Operation
from ..context import CheckContext
from .uses import Use
from .value_types import ValueType, ValueTypes

_LISTS = {"list", "cards"}
_IN_WORDS = {
    "text": "text",
    "cards": "a hand of cards, for has(step, card)",
    "list": "one for each seat",
}


def check(context: CheckContext) -> None:
    for use in context.analysis.uses:
        if not context.is_faulty(*use.path):
            _TypeChecker(context, use, context.analysis.types).check()


@dataclass
class _TypeChecker:
    context: CheckContext
    use: Use
    types: ValueTypes

    def check(self) -> None:
        tree, use = self.use.formula.tree, self.use
        if use.is_condition:
            self._test(tree)
        elif use.needs_number:
            self._sum(tree)
            if use.may_roll and "yes or no" in self.types.of(tree).forms:
                self._fault(tree, "A roll must give a number, not yes or no.", "Try 1 if … else 0.")
        else:
            self._visit(tree)
            if self.types.of(tree).forms & _LISTS:
                self._sum(tree)

    def _visit(self, node: Node) -> None:
        match node:
            case Across("last", _, body):
                self._visit(body)
            case Operation("has", (step, _)):
                if self.types.of(step).forms - {"cards"}:
                    message = f"'{_name_of(step)}' is not a step that draws from a deck."
                    self._fault(step, message, "Compare it with ==.")
            case Across(function, _, body):
                (self._test if function == "count" else self._sum)(body)
            case Operation("if", (value, condition, other)):
                self._visit(value)
                self._test(condition)
                self._visit(other)
            case Operation("==" | "!=", (left, right)):
                self._visit(left)
                self._visit(right)
                self._equality(left, right)
            case Operation(operator, operands):
                for operand in operands:
                    (self._test if operator in ("and", "or", "not") else self._sum)(operand)

    def _sum(self, node: Node) -> None:
        self._visit(node)
        if not (held := self.types.of(node)).is_numeric:
            example = f"{_name_of(node)} == {min(held.symbols)}" if held.symbols else "yes/no"
            hint = f"Use a test instead, such as 1 if {example} else 0."
            if isinstance(node, Constant) or not held.symbols:
                hint = "Use a value that holds a number."
            self._fault(node, f"{_described(node, held)}, so it cannot be used as a number.", hint)

    def _test(self, node: Node) -> None:
        self._visit(node)
        held = self.types.of(node)
        if held.forms & _LISTS or (held.symbols and isinstance(node, Constant)):
            hint = "Compare a value with each id in turn, as in a == b or a == c."
            self._fault(node, f"{_described(node, held)}, so it cannot be yes or no.", hint)

    def _equality(self, left: Node, right: Node) -> None:
        for node, other in ((left, right), (right, left)):
            held, against = self.types.of(node), self.types.of(other)
            if not held.forms or not against.forms or held.is_numeric:
                continue
            if held.forms & {*_LISTS, "text"}:
                message = f"{_described(node, held)}, so it cannot be compared."
                return self._fault(node, message, "Give it a record entry with choices.")
            both_count = bool(held.forms - {"id"}) and bool(against.forms - {"id"})
            is_empty = other == Constant(0) and isinstance(node, Name)
            is_dropped = (held.symbols | against.symbols) & self.context.loaded.dropped
            if not (held.symbols & against.symbols or both_count or is_empty or is_dropped):
                named, given = (other, node) if isinstance(node, Constant) else (node, other)
                ids = ", ".join(sorted(self.types.of(named).symbols))
                hint = f"Compare it with one of: {ids}." if ids else "Compare it with a number."
                message = f"'{_name_of(named)}' can never be '{_name_of(given)}'."
                return self._fault(given, message, hint, "never-equal")
        return None

    def _fault(self, node: Node, message: str, hint: str, code: Code = "wrong-type") -> None:
        self.context.error(self.use.path, code, message, hint, word=_name_of(node))


def _name_of(node: Node) -> str:
    if isinstance(node, Constant):
        return {"True": "yes", "False": "no"}.get(str(node.value), str(node.value))
    return node.id if isinstance(node, Name) else "…"


def _described(node: Node, held: ValueType) -> str:
    what = next((words for form, words in _IN_WORDS.items() if form in held.forms), "an id")
    what = "an id" if held.symbols else what
    name = f"'{_name_of(node)}'" if isinstance(node, Name | Constant) else "This"
    return f"{name} {'can be' if len(held.forms) > 1 else 'is'} {what}"
