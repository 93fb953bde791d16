"""A player's name, rating and models, wherever they were written."""

from dataclasses import dataclass, field
from typing import Literal

from .findings import Place

Away = Literal["recovery", "captured"]


@dataclass(frozen=True)
class RosterModel:
    name: str
    cost: int | None = None
    away: Away | None = None
    place: Place | None = field(default=None, repr=False, compare=False)


@dataclass(frozen=True)
class Roster:
    name: str
    rating: int | None = None
    models: tuple[RosterModel, ...] = ()
    # Those who are in its file, but are dead or have otherwise gone, each with the cause.
    left_out: tuple[str, ...] = ()
    place: Place | None = field(default=None, repr=False)

    @property
    def omissions(self) -> list[str]:
        """For the organiser. They are no fault, so they are not findings."""
        names = ", ".join(self.left_out)
        return [f"Left off the slip of {self.name}: {names}."] if names else []

    @property
    def available_cost(self) -> int | None:
        """What the models who can play are worth."""
        costs = [model.cost for model in self.models if not model.away]
        if costs and None not in costs:
            return sum(filter(None, costs))
        return self.rating if costs and len(costs) == len(self.models) else None
