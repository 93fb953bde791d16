"""When two spellings are one player's name, and when one is likely a slip for the other."""

import re
from collections.abc import Iterable
from difflib import SequenceMatcher
from functools import lru_cache
from unicodedata import normalize


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    return " ".join(normalize("NFKC", name).casefold().replace("’", "'").split())


def near_miss(name: str, others: Iterable[str]) -> str | None:
    """The likeliest of the others, if it is all but the same. `Reds 1` is not `Reds 2`."""
    likeness, other = max(((_likeness(name, one), one) for one in others), default=(0, None))
    return other if likeness >= 0.8 else None


def _likeness(one: str, other: str) -> float:
    words, others = (re.findall(r"\w+", name_key(name)) for name in (one, other))
    tags, their_tags = (
        [word for word in some if word.isdigit() or len(word) == 1] for some in (words, others)
    )
    if re.findall(r"\d+", one) != re.findall(r"\d+", other) or not (words and others):
        return 0
    if tags and their_tags and tags != their_tags:
        return 0
    letters, their_letters = "".join(words), "".join(others)
    is_shortened = set(words) <= set(others) or set(others) <= set(words)
    is_jumbled = sorted(letters) == sorted(their_letters)
    ratio = SequenceMatcher(None, letters, their_letters).ratio()
    return max(ratio, 0.8) if is_shortened or is_jumbled else ratio
