"""Numbers, ids, and yes or no must each be used as what they are."""

from dataclasses import dataclass

from ..dice.tree import Across, Constant, Name, Node, Operation
from .kinds import ValueType, ValueTypes
from .subject import Subject
from .uses import Use


def check(subject: Subject, uses: list[Use], kinds: ValueTypes) -> None:
    # As it is now, so that one fault here does not hide the others in its entry.
    faulty = set(subject.spoiled)
    for use in uses:
        if use.path[:2] not in faulty and use.path[:1] not in faulty:
            _Typer(subject, use, kinds).check()


@dataclass
class _Typer:
    subject: Subject
    use: Use
    kinds: ValueTypes

    def check(self) -> None:
        tree, use = self.use.formula.tree, self.use
        if use.is_condition:
            self._test(tree)
        elif use.needs_number:
            self._sum(tree)
            if use.may_roll and "yes or no" in self.kinds.of(tree).forms:
                self._fault(tree, "A roll must give a number, not yes or no.", "Try 1 if … else 0.")
        else:
            self._visit(tree)
            if "list" in self.kinds.of(tree).forms:
                self._sum(tree)

    def _visit(self, node: Node) -> None:
        match node:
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
        if not (kind := self.kinds.of(node)).is_numeric:
            example = f"{_subject_of(node)} == {min(kind.symbols)}" if kind.symbols else "yes/no"
            hint = f"Use a test instead, such as 1 if {example} else 0."
            if isinstance(node, Constant) or not kind.symbols:
                hint = "Use a value that holds a number."
            self._fault(node, f"{_described(node, kind)}, so it cannot be used as a number.", hint)

    def _test(self, node: Node) -> None:
        self._visit(node)
        kind = self.kinds.of(node)
        if "list" in kind.forms or (kind.symbols and isinstance(node, Constant)):
            hint = "Compare a value with each id in turn, as in a == b or a == c."
            self._fault(node, f"{_described(node, kind)}, so it cannot be yes or no.", hint)

    def _equality(self, left: Node, right: Node) -> None:
        for node, other in ((left, right), (right, left)):
            kind, against = self.kinds.of(node), self.kinds.of(other)
            if not kind.forms or not against.forms or kind.is_numeric:
                continue
            if kind.forms & {"list", "text"}:
                message = f"{_described(node, kind)}, so it cannot be compared."
                return self._fault(node, message, "Give it a record entry with choices.")
            both_count = "number" in kind.forms and bool(against.forms - {"id"})
            is_empty = other == Constant(0) and isinstance(node, Name)
            is_dropped = (kind.symbols | against.symbols) & self.subject.loaded.dropped
            if not (kind.symbols & against.symbols or both_count or is_empty or is_dropped):
                named, given = (other, node) if isinstance(node, Constant) else (node, other)
                ids = ", ".join(sorted(self.kinds.of(named).symbols))
                hint = f"Compare it with one of: {ids}." if ids else "Compare it with a number."
                message = f"'{_subject_of(named)}' can never be '{_subject_of(given)}'."
                return self._fault(given, message, hint, "never-equal")
        return None

    def _fault(self, node: Node, message: str, hint: str, code: str = "wrong-type") -> None:
        place = self.subject.at(self.use.path, word=_subject_of(node))
        self.subject.error(self.use.path, code, message, hint, place=place)


def _subject_of(node: Node) -> str:
    if isinstance(node, Constant):
        return {"True": "yes", "False": "no"}.get(str(node.value), str(node.value))
    return node.id if isinstance(node, Name) else "…"


def _described(node: Node, kind: ValueType) -> str:
    what = "an id" if kind.symbols else "text" if "text" in kind.forms else "one for each seat"
    name = f"'{_subject_of(node)}'" if isinstance(node, Name | Constant) else "This"
    return f"{name} {'can be' if len(kind.forms) > 1 else 'is'} {what}"
