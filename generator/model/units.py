"""What a game measures in, and lengths that are written in something else."""

import re
from fractions import Fraction
from typing import Self

from pydantic import model_validator

from .base import Model, Plain

_INCH = Fraction(254, 10)
_MILLIMETRES = {
    "in": _INCH,
    "ft": 12 * _INCH,
    "mm": Fraction(1),
    "cm": Fraction(10),
    "m": Fraction(1000),
}
_SPELLINGS = dict.fromkeys(('"', "″", "”", "''", "’’", "inch", "inches"), "in")
_SPELLINGS |= dict.fromkeys(("'", "′", "’", "foot", "feet"), "ft")
_SPELLINGS |= {f"centimet{end}": "cm" for end in ("re", "res", "er", "ers")}

# After a number: a mark or one word.
UNIT_PATTERN = r"""(?:''|’’|["″”'′’]|[^\W\d_½¼¾]+)"""
_SIZE = rf"([0-9]{{1,4}}(?:\.[0-9]{{1,2}})?) ?({UNIT_PATTERN})"


def standard_name(written: str) -> str:
    return _SPELLINGS.get(written.lower(), written.lower())


class Unit(Model):
    """What distances are measured in: `in`, `cm`, or a unit of the game's own."""

    shorthand = "one"

    one: Plain
    """Its name in the singular, such as `hex`."""
    many: Plain = ""
    """The plural, if it is not the singular with an s."""
    size: Plain = ""
    """How long one is, such as `30mm`, if lengths are also written in real units."""

    @model_validator(mode="after")
    def _size_is_a_length(self) -> Self:
        if self.size and not self._millimetres:
            raise ValueError(f"'{self.size}' is not a length such as 30mm or 2\".")
        return self

    @property
    def name(self) -> str:
        return standard_name(self.one)

    @property
    def plural(self) -> str:
        return self.many or (self.one if self.name in _MILLIMETRES else f"{self.one}s")

    def factor_for(self, written: str) -> Fraction | None:
        """How many of these make one of another unit; None if there is no telling."""
        other = standard_name(written)
        if other in (self.name, self.plural.lower()):
            return Fraction(1)
        own = self._millimetres
        return _MILLIMETRES[other] / own if own and other in _MILLIMETRES else None

    @property
    def _millimetres(self) -> Fraction | None:
        if found := re.fullmatch(_SIZE, self.size):
            return Fraction(found[1]) * _MILLIMETRES.get(standard_name(found[2]), 0) or None
        return None if self.size else _MILLIMETRES.get(self.name)
