"""Seeded dice. The method is part of the file format: a stored seed must always roll the same."""

import secrets
import string
import unicodedata
from collections.abc import Iterable
from hashlib import sha256
from typing import TypeVar

from .tree import Dice

T = TypeVar("T")

_REFEREES_PART = "+referee:"
_LOWER = str.maketrans(string.ascii_uppercase, string.ascii_lowercase)


def normalise_seed(seed: str) -> str:
    return unicodedata.normalize("NFC", seed).strip().translate(_LOWER)


def public_seed(seed: str) -> str:
    """Without the referee's part: all that the players' rolls follow from, or their sheets show."""
    return normalise_seed(normalise_seed(seed).partition(_REFEREES_PART)[0])


def make_up_seed(*, with_referee: bool = False) -> str:
    """Three syllables and two digits, which can be read aloud across a room."""
    syllables = (secrets.choice("bdfgklmnprstvz") + secrets.choice("aeiou") for _ in range(3))
    own = f"{''.join(syllables)}{secrets.randbelow(90) + 10}"
    return own + _REFEREES_PART + make_up_seed() if with_referee else own


def derived_seed(seed: str, suffix: str) -> str:
    """A referee's part is hashed, so that one table's tells nothing of another's."""
    public, mark, _ = normalise_seed(seed).partition(_REFEREES_PART)
    private = sha256(f"{normalise_seed(seed)}\0{suffix}".encode()).hexdigest()[:8]
    return public + suffix + (mark and mark + private)


def sheet_seed(seed: str, sheet: int) -> str:
    return normalise_seed(seed) if sheet == 1 else derived_seed(seed, f"-{sheet}")


def table_seed(seed: str, table: int) -> str:
    return derived_seed(seed, f"-t{table}")


def die(seed: str, path: str, index: int, sides: int) -> int:
    digest = sha256(f"{normalise_seed(seed)}\0{path}\0{index}".encode()).digest()
    return 1 + int.from_bytes(digest, "big") % sides


def throw(seed: str, path: str, dice: Dice) -> int:
    if not dice.digits:
        return sum(die(seed, path, dice.index + n, dice.sides) for n in range(dice.count))
    faces = [die(seed, path, dice.index + n, 6) for n in range(2 * dice.count)]
    return 10 * sum(faces[::2]) + sum(faces[1::2])


def shuffled(seed: str, path: str, size: int) -> tuple[int, ...]:
    """1 to `size` in a random order."""
    return drawn(seed, path, range(1, size + 1), size)


def drawn(seed: str, path: str, pile: Iterable[T], count: int, first_die: int = 0) -> tuple[T, ...]:
    """Each die picks the next from those that are left."""
    left, dice = list(pile), range(first_die, first_die + count)
    return tuple(left.pop(die(seed, path, n, len(left)) - 1) for n in dice)
