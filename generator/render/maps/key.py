"""Gives each area of a map its letter and hatching."""

from collections.abc import Sequence
from string import ascii_uppercase
from typing import NamedTuple

from .areas import Area, same_ground

# I and O would be read as numbers.
_LETTERS = [letter for letter in ascii_uppercase if letter not in "IO"]


class Look(NamedTuple):
    letter: str
    style: int
    # False for a legal region that covers just what an earlier area does, and so shares its look.
    own: bool = True


Key = dict[tuple[str, str], Look]


def key_for(areas: Sequence[Area]) -> Key:
    key: Key = {}
    for index, area in enumerate(areas):
        twin = _twin(area, areas[:index])
        style = sum(look.own for look in key.values())
        laps, place = divmod(style, len(_LETTERS))
        fresh = Look(_LETTERS[place] * (laps + 1), style)
        key[area[:2]] = key[twin[:2]]._replace(own=False) if twin else fresh
    return key


def _twin(area: Area, earlier: Sequence[Area]) -> Area | None:
    alike = (other for other in earlier if area.section == "pieces" and same_ground(area, other))
    return next(alike, None)
