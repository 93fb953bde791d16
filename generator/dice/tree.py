"""The one tree that rolling, odds, printing and the browser all read."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property

from ..codes import Code


class FormulaError(ValueError):
    """A formula or range that cannot be read or worked out, in an author's words."""

    def __init__(self, code: Code, message: str, hint: str = "") -> None:
        super().__init__(message)
        self.code, self.message, self.hint = code, message, hint


@dataclass(frozen=True)
class Constant:
    """A whole number, yes or no, or a symbol: the id of a row or a choice."""

    value: int | bool | str


@dataclass(frozen=True)
class Name:
    id: str


@dataclass(frozen=True)
class Dice:
    count: int
    sides: int
    # The first die's position among the formula's dice, which is part of its seed.
    index: int

    @property
    def digits(self) -> bool:
        """A D66 is two D6, read as tens and units."""
        return self.sides == 66


@dataclass(frozen=True)
class Operation:
    """An operator or a function. `if` holds (value, condition, other value), as written."""

    operator: str
    operands: tuple[Node, ...]


@dataclass(frozen=True)
class Across:
    """`body` worked out for each member of a group, then counted, added up or compared."""

    function: str
    group: str
    body: Node


Node = Constant | Name | Dice | Operation | Across

TRUTHS = {"yes": True, "true": True, "no": False, "false": False}
COMPARISONS = ("==", "!=", "<", "<=", ">", ">=")


@dataclass(frozen=True)
class Formula:
    written: str
    tree: Node

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(node.id for node in walk(self.tree) if isinstance(node, Name)))

    @cached_property
    def own_names(self) -> tuple[str, ...]:
        """Those that are read where the formula stands, and not for each member of a group."""
        nodes = walk(self.tree, into_groups=False)
        return tuple(dict.fromkeys(node.id for node in nodes if isinstance(node, Name)))

    @property
    def has_groups(self) -> bool:
        return any(isinstance(node, Across) for node in walk(self.tree))

    @property
    def has_dice(self) -> bool:
        return any(isinstance(node, Dice) for node in walk(self.tree))


def walk(node: Node, *, into_groups: bool = True) -> Iterator[Node]:
    yield node
    if isinstance(node, Operation):
        for operand in node.operands:
            yield from walk(operand, into_groups=into_groups)
    elif isinstance(node, Across) and into_groups:
        yield from walk(node.body)


def map_children(node: Node, change: Callable[[Node], Node]) -> Node:
    if isinstance(node, Operation):
        return Operation(node.operator, tuple(map(change, node.operands)))
    if isinstance(node, Across):
        return Across(node.function, node.group, change(node.body))
    return node


def depth_of(node: Node) -> int:
    if isinstance(node, Operation):
        return 1 + max(map(depth_of, node.operands))
    return 2 + depth_of(node.body) if isinstance(node, Across) else 1


def terms_of(node: Node) -> list[Node]:
    """The parts that are added up."""
    return (
        [one for part in node.operands for one in terms_of(part)]
        if isinstance(node, Operation) and node.operator == "+"
        else [node]
    )
