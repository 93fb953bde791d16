"""Lengths on the board as authors write them: 6, 2.5, 1½", 4', 25mm or players x 12."""

import re
from fractions import Fraction
from typing import Annotated

from pydantic import PlainValidator, WithJsonSchema

from ..dice.parse import parse_formula
from ..dice.ranges import range_in_english
from ..dice.tree import Constant, Formula, Operation
from .base import Announced
from .units import UNIT_PATTERN

_UNIT = re.compile(rf"(?<![^\W\d½¼¾])(?<![0-9])([0-9½¼¾]+)\s*({UNIT_PATTERN})$")
_PARTS = {"¼": Fraction(1, 4), "½": Fraction(1, 2), "¾": Fraction(3, 4)}
_AMOUNT = rf"([0-9.,½¼¾]+ ?(?!to\b|or\b){UNIT_PATTERN}|[0-9.,½¼¾]+)"
_DISTANCES = (
    (rf"{_AMOUNT} ?(?:-|–|to) ?{_AMOUNT}", ("least", "most")),
    (rf"{_AMOUNT} ?(?:\+|or more)", ("least",)),
    (rf"at least {_AMOUNT}", ("least",)),
    (rf"{_AMOUNT} or less", ("most",)),
    (rf"(?:within|at most|up to) {_AMOUNT}", ("most",)),
)


def unit_of(length: Formula) -> str | None:
    """The unit that was written after a length, if any."""
    found = _UNIT.search(length.written)
    return found[2] if found else None


def read_length(given: object) -> Formula:
    if not isinstance(given, str):
        raise ValueError("This should be a length, on one line.")
    written = given.strip()
    bare = _UNIT.sub(r"\1", written)
    if re.fullmatch(r"[0-9]{0,6}[.,][0-9]{1,2}", bare):
        amount = Fraction(bare.replace(",", "."))
    elif found := re.fullmatch(r"([0-9]{0,6}) ?([¼½¾])", bare):
        amount = int(found[1] or 0) + _PARTS[found[2]]
    elif re.fullmatch(r"[0-9]*[.,][0-9]+", bare):
        raise ValueError(f"'{written}' is finer than a tape can measure. Use two decimals at most.")
    else:
        return Formula(written, parse_formula(bare).tree)
    return Formula(written, Operation("/", tuple(map(Constant, amount.as_integer_ratio()))))


def read_distance(written: str) -> dict[str, str]:
    """The keys that a distance in a few words stands for."""
    text = range_in_english(" ".join(written.lower().split()))
    if text in ("inside", "touching"):
        return {"inside": "yes"} if text == "inside" else {"most": "0"}
    for pattern, keys in _DISTANCES:
        if found := re.fullmatch(pattern, text):
            return dict(zip(keys, found.groups(), strict=True))
    raise ValueError(
        f"'{written}' does not say how near or far. "
        "Write it like 6-9, 9+, within 3, touching or inside."
    )


Length = Annotated[
    Formula,
    PlainValidator(read_length),
    Announced,
    WithJsonSchema({"title": "a length", "type": ["string", "number"]}),
]
