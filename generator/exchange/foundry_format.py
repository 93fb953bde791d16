"""What reading and writing a Foundry VTT RollTable share."""

from ..dice.tree import Constant, Dice, Formula, Name, Node, Operation

# Foundry keeps whatever a table holds under its `flags`, by the name of its owner.
FLAGS = "skirmishpress"

_FUNCTIONS = {"min": "min", "max": "max", "round_up": "ceil", "round_down": "floor"}
_BINDING = {"+": 1, "-": 1, "*": 2, "/": 2}


def foundry_formula(roll: Formula) -> str:
    """Foundry has no conditions, so a choice of dice becomes its `else`; it reads @name as 0."""
    return _written(roll.tree)


def _written(node: Node, within: int = 0) -> str:
    match node:
        case Constant(int(number)):
            return str(int(number))
        case Name(name):
            return f"@{name}"
        case Dice(count, sides) if not node.digits:
            return f"{count}d{sides}"
        case Dice(count):
            text, binding = "+".join(["1d6*10+1d6"] * count), 1
        case Operation("if", (_, _, other)):
            return _written(other, within)
        case Operation("negate", (operand,)):
            text, binding = f"-{_written(operand, 3)}", 0
        case Operation(function, operands) if function in _FUNCTIONS:
            return f"{_FUNCTIONS[function]}({', '.join(map(_written, operands))})"
        case Operation(sign, (left, right)) if sign in _BINDING:
            binding = _BINDING[sign]
            text = f"{_written(left, binding)} {sign} {_written(right, binding + 1)}"
        case _:
            return "0"
    return f"({text})" if binding < within else text
