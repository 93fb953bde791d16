"""Roles and teams, and how they are shared among the seats."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Annotated

from pydantic import Field

from .base import MAX_PLAYERS, Model, Plain, Whole


class Side(Model):
    """A role or a team."""

    shorthand = "label"

    label: Plain = ""
    """What it is called."""
    count: Annotated[Whole, Field(ge=1, le=MAX_PLAYERS)] | None = None
    """How many players have it. Those with no count share the other players evenly."""


def labels_of(sides: Mapping[str, Side]) -> dict[str, str]:
    return {key: side.label for key, side in sides.items()}


def deal_sides(sides: Mapping[str, Side], players: int) -> list[str]:
    """Those with a count first; then the others, round and round."""
    dealt = [key for key, side in sides.items() for _ in range(side.count or 0)]
    others = [key for key, side in sides.items() if not side.count]
    return [*dealt, *others * players][:players]


def miscounted(sides: Mapping[str, Side], taken: Sequence[object]) -> str | None:
    """A side that has a count, and another number of players."""
    counts = Counter(taken)
    return next((key for key, one in sides.items() if one.count not in (None, counts[key])), None)
