"""Comparisons with rivals, recognised so that they can be put in a player's words."""

from typing import NamedTuple

from ..dice.tree import COMPARISONS, Across, Constant, Node, Operation

_FLIPPED = {"<": ">", "<=": ">=", ">": "<", ">=": "<="}


class Lead(NamedTuple):
    """A value less the best rival's is `at_least`, `at_most` or `exactly` the margin."""

    value: Node
    test: str
    margin: int


def lead_in(node: Node) -> Lead | None:
    if not isinstance(node, Operation) or node.operator not in COMPARISONS:
        return None
    test, (left, right) = node.operator, node.operands
    return _lead(test, left, right) or _lead(_FLIPPED.get(test, test), right, left)


def _lead(test: str, left: Node, right: Node) -> Lead | None:
    match left, right:
        case Operation("-", (value, best)), Constant(int(margin)):
            pass
        case value, Operation("+" | "-" as sign, (best, Constant(int(margin)))):
            margin = margin if sign == "+" else -margin
        case _:
            value, best, margin = left, right, 0
    if best == Across("highest", "player", value) and margin == 0:
        test = {"==": ">=", ">=": ">=", "<": "<", "!=": "<"}.get(test, "")
    elif best != Across("highest", "rival", value):
        return None
    return {
        ">=": Lead(value, "at_least", margin),
        ">": Lead(value, "at_least", margin + 1),
        "<=": Lead(value, "at_most", margin),
        "<": Lead(value, "at_most", margin - 1),
        "==": Lead(value, "exactly", margin),
    }.get(test)
