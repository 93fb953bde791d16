"""Reads a formula, in any of the spellings that authors use, into a tree."""

import re
import unicodedata
from contextlib import suppress
from dataclasses import replace
from functools import cache, lru_cache

from lark import Lark, Token, Transformer, UnexpectedInput, v_args

from .tree import (
    TRUTHS,
    Across,
    Constant,
    Dice,
    Formula,
    FormulaError,
    Name,
    Node,
    Operation,
    map_children,
)

MAX_LENGTH = 1000
MAX_DEPTH = 60
MAX_DICE = 50
MAX_SIDES = 1000
MAX_TOTAL = 1000
MAX_DIGITS = 9

_GRAMMAR = r"""
?start: choice
?choice: either | either _IF either _ELSE choice -> conditional
?either: both | either OR both -> binary
?both: negation | both AND negation -> binary
?negation: comparison | _NOT negation -> denied
?comparison: sum | sum COMPARE sum -> binary
?sum: product | sum PLUS product -> binary | sum MINUS product -> binary
?product: signed | product TIMES signed -> binary | product DIVIDE signed -> binary
?signed: atom | MINUS signed -> negated | PLUS signed -> unsigned
?atom: DICE -> dice | NUMBER -> number | NAME -> name | "(" choice ")"
     | NAME "(" choice ("," choice)* ")" -> call

_IF.2: /if\b/
_ELSE.2: /else\b/
OR.2: /or\b/
AND.2: /and\b/
_NOT.2: /not\b/
DICE.3: /([0-9]*d|[0-9]+w|w(?=%|[0-9]+x(?![^\W\ddw])))([0-9]+|%)(?![^\Wx])/
TIMES.2: /\*|x(?=[dw][0-9%]|[0-9]|\b)/
COMPARE: /[<>=!]=|[<>=]/
PLUS: "+"
MINUS: "-"
DIVIDE: "/"
NUMBER: /[0-9]+/
NAME: /[^\W\d]\w*/
%ignore /\s+/
"""

_SPELLINGS = str.maketrans(
    {"−": "-", "–": "-", "—": "-", "×": "*", "÷": "/", "≥": ">=", "≤": "<=", "≠": "!="}
)
_THOUSANDS = re.compile(r"(?<![\w.])[1-9][0-9]{0,2}(,)[0-9]{3}(?:,[0-9]{3})*(?![0-9])")
_OPERATORS = {"x": "*", "=": "=="}
_ACROSS_PLAYERS = {
    "total": ("sum", "player"),
    "highest": ("highest", "player"),
    "lowest": ("lowest", "player"),
    "highest_rival": ("highest", "rival"),
    "team_total": ("sum", "ally"),
}
_FUNCTIONS = (
    "min",
    "max",
    "round_up",
    "round_down",
    *_ACROSS_PLAYERS,
    "count",
    "sum",
    "last",
    "has",
)


@lru_cache(maxsize=16384)
def fold_name(written: str) -> str:
    """One spelling for a key, keyword or id, whatever its letter case, spaces or dialect."""
    folded = re.sub(r"[\s-]+", "_", unicodedata.normalize("NFC", written).strip().lower())
    return re.sub(
        r"(?<![^\W_])(center|license|color)(?![^\W_])",
        lambda word: {"center": "centre", "license": "licence", "color": "colour"}[word[0]],
        folded,
    )


@lru_cache(maxsize=4096)
def parse_formula(written: str) -> Formula:
    if len(written) > MAX_LENGTH:
        raise FormulaError("limit", f"A formula can have at most {MAX_LENGTH} characters.")
    text = unicodedata.normalize("NFC", written).translate(_SPELLINGS).lower()
    if re.search(rf"[0-9]{{{MAX_DIGITS + 1}}}", text):
        raise FormulaError("limit", f"A number can have at most {MAX_DIGITS} digits.")
    try:
        tree: Node = _parser().parse(text)  # type: ignore[assignment]
    except UnexpectedInput as error:
        raise _unreadable(written, text, error) from None
    for comma in _THOUSANDS.finditer(text):
        with suppress(UnexpectedInput, FormulaError):
            _parser().parse(text[: comma.start(1)] + text[comma.end(1) :])
            break
    else:
        return Formula(written, _number_dice(tree))
    message = f"The comma in '{comma[0]}' could be part of one number, or stand between two."
    hint = f"Write {comma[0].replace(',', '')}, or put a space after the comma."
    raise FormulaError("formula", message, hint)


def is_like_a_die(name: str) -> bool:
    return bool(re.fullmatch("w[0-9]+", name))


def with_german_dice(tree: Node) -> Node:
    """2W6 can only be dice, but W6 is parsed as a name, as a scenario may have one like it."""

    def read(node: Node) -> Node:
        if isinstance(node, Name) and is_like_a_die(node.id):
            return parse_formula(f"1{node.id}").tree
        return map_children(node, read)

    # Dice past the limits stay as names, which `check` then does not know.
    with suppress(FormulaError):
        return tree if (dice := read(tree)) == tree else _number_dice(dice)
    return tree


@cache
def _parser() -> Lark:
    return Lark(_GRAMMAR, parser="lalr", transformer=_TreeBuilder())


def _unreadable(written: str, text: str, error: UnexpectedInput) -> FormulaError:
    hint = "Formulas look like D6 + 1, 2D3 x 5, or 2 if players > 2 else 1."
    if comma := _THOUSANDS.search(text):
        hint = f"Write a number without its comma, as {comma[0].replace(',', '')}."
    elif re.search(r"[0-9]\.[0-9]", text):
        hint = "Use whole numbers: write a half as round_down(n / 2) or round_up(n / 2)."
    elif re.search("[\"'“”‘’″]", text):
        hint = "A formula holds no quotes or inch marks, and curly quotes do not count as quotes."
    elif re.search(r"[0-9]\+$|[0-9]\+ ", text):
        hint = "For a number or more, write >=, as in round >= 3."
    elif re.search(r"\bif\b", text) and not re.search(r"\belse\b", text):
        hint = "Every 'if' needs an 'else': D6 if players > 2 else D3."
    elif text.count("(") != text.count(")"):
        hint = "A bracket is not matched. Inside { }, put a formula that has a comma in quotes."
    ended = getattr(getattr(error, "token", None), "type", "") == "$END"
    rest = text[error.pos_in_stream :].strip()
    cause = "it stops too soon" if ended else f"it goes wrong at '{rest[:30]}'"
    return FormulaError("formula", f"The formula '{written}' cannot be read: {cause}.", hint)


def _number_dice(tree: Node) -> Node:
    rolled = 0

    def visit(node: Node, depth: int = 0) -> Node:
        nonlocal rolled
        if depth > MAX_DEPTH:
            raise FormulaError("limit", f"A formula can be at most {MAX_DEPTH} operations deep.")
        if not isinstance(node, Dice):
            return map_children(node, lambda child: visit(child, depth + 1))
        numbered = replace(node, index=rolled)
        rolled += node.count * (2 if node.digits else 1)
        if rolled > MAX_DICE:
            raise FormulaError("limit", f"A formula can roll at most {MAX_DICE} dice.")
        return numbered

    return visit(tree)


@v_args(inline=True)
class _TreeBuilder(Transformer[Token, Node]):
    def conditional(self, value: Node, condition: Node, other: Node) -> Node:
        return Operation("if", (value, condition, other))

    def binary(self, left: Node, operator: Token, right: Node) -> Node:
        return Operation(_OPERATORS.get(operator, str(operator)), (left, right))

    def denied(self, operand: Node) -> Node:
        return Operation("not", (operand,))

    def negated(self, _sign: Token, operand: Node) -> Node:
        if isinstance(operand, Constant) and type(operand.value) is int:
            return Constant(-operand.value)
        return Operation("negate", (operand,))

    def unsigned(self, _sign: Token, operand: Node) -> Node:
        return operand

    def number(self, digits: Token) -> Node:
        return Constant(int(digits))

    def name(self, word: Token) -> Node:
        return Constant(TRUTHS[word]) if word in TRUTHS else Name(fold_name(word))

    def dice(self, written: Token) -> Node:
        count, sides = re.split("[dw]", written.replace("%", "100"))
        dice = Dice(int(count or 1), int(sides), 0)
        if dice.sides > MAX_SIDES:
            raise FormulaError("limit", f"A die can have at most {MAX_SIDES} sides.")
        if dice.count <= MAX_DICE and dice.count * dice.sides > MAX_TOTAL:
            raise FormulaError("limit", f"Dice can add up to at most {MAX_TOTAL} in one throw.")
        if dice.count < 1 or dice.sides < 1:
            raise FormulaError("formula", f"'{written.upper()}' rolls nothing.", "Try D6 or 2D3.")
        return dice

    def call(self, word: Token, *given: Node) -> Node:
        function = str(word)
        if function not in _FUNCTIONS:
            hint = f"The functions are {', '.join(_FUNCTIONS)}."
            raise FormulaError("formula", f"There is no function called '{function}'.", hint)
        match function, given:
            case "min" | "max", (_, _, *_):
                return Operation(function, given)
            case "round_up" | "round_down", (_,):
                return Operation(function, given)
            case "count", (Name(group),):
                return Across(function, group, Constant(True))
            case "count" | "sum" | "total" | "highest" | "lowest", (Name(group), body):
                return Across("sum" if function == "total" else function, group, body)
            case "last", (body,):
                return Across(function, "round", body)
            case "has", (Name(), Name() | Constant()):
                return Operation(function, given)
            case _, (body,) if function in _ACROSS_PLAYERS:
                return Across(*_ACROSS_PLAYERS[function], body)
        usage = {"min": "a, b", "max": "a, b", "count": "model, played", "sum": "model, kills"}
        usage["has"] = "step, card"
        hint = f"Write it like {function}({usage.get(function, 'points')})."
        raise FormulaError("formula", f"'{function}' has the wrong things in its brackets.", hint)
