"""A finished battle, as it was written down."""

from typing import Annotated, Any

from pydantic import Field, PlainValidator, WithJsonSchema

from .base import FORMAT, Id, Model, Plain, Version, Whole
from .scoring import MAX_MEMBERS

Typed = str | list["Typed"] | dict[str, "Typed"]


def _as_typed(given: object) -> Typed:
    if isinstance(given, list):
        return list(map(_as_typed, given))
    if isinstance(given, dict):
        return {str(key): _as_typed(value) for key, value in given.items()}
    return " ".join(str(given).split())


# One value, a hand of cards, or values by round or by seat. The scenario says which it must be.
Cell = Annotated[
    Any,
    PlainValidator(_as_typed),
    WithJsonSchema(
        {"title": "a value", "type": ["string", "number", "boolean", "array", "object"]}
    ),
]
# A box's key is its id or its label.
Boxes = dict[Plain, Cell]
Things = dict[Id, Annotated[tuple[Boxes, ...], Field(max_length=MAX_MEMBERS)]]


class Member(Model):
    """One of a player's models or opponents."""

    shorthand = "name"

    name: Plain
    """Its name."""
    record: Boxes = {}
    """Its boxes."""


class Player(Member):
    """One player's side of the battle."""

    role: Id | None = None
    """Their role, if the scenario has roles."""
    team: Id | None = None
    """Their team, if the scenario has teams."""
    models: tuple[Member, ...] = Field((), max_length=MAX_MEMBERS)
    """Their models."""
    opponents: tuple[Member, ...] = ()
    """What they recorded about other players; those with nothing to record can be left out."""
    things: Things = {}
    """The boxes of each of their own things."""


class Team(Model):
    """One team's side of the battle."""

    record: Boxes = {}
    """Its boxes."""


class Battle(Model):
    """A battle file."""

    format: Version = FORMAT
    """The version of the file format."""
    scenario: Plain
    """A bundled scenario's id, or a path."""
    night: Whole | None = None
    """The number of its night in a campaign."""
    table: Whole | None = None
    """The number of its table on that night."""
    setup: dict[Id, Cell] = {}
    """The setup values that scoring reads."""
    record: Boxes = {}
    """The battle's own boxes."""
    things: Things = {}
    """The boxes of each shared thing, in number order."""
    teams: dict[Id, Team] = {}
    """The boxes of each team."""
    players: tuple[Player, ...]
    """The players, in seat order."""
