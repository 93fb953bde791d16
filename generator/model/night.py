"""A game night: who plays what, or who is coming and what is on offer."""

from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from generator.model.base import FORMAT, Flag, Id, Keyword, Model, Plain, Version, Whole
from generator.model.scoring import MAX_MEMBERS

MAX_ATTENDING = 100
MAX_TABLES = 50


def _separated(given: object) -> object:
    """A list typed without its brackets. The pieces keep the place of the whole."""
    if isinstance(given, str):
        return [piece for piece in given.replace(";", ",").split(",") if piece.strip()]
    return [item for item in given if item != ""] if isinstance(given, list) else given


Listed = BeforeValidator(_separated)
Joined = BeforeValidator(
    lambda given: ",".join(map(str, given)) if isinstance(given, list) else given
)
Name = Annotated[Plain, Field(min_length=1, max_length=100)]


class Attendee(Model):
    """A player, by name alone or with their models."""

    shorthand = "name"

    name: Name
    """Printed throughout, exactly as typed."""
    models: Annotated[tuple[Name, ...], Listed] = Field((), max_length=MAX_MEMBERS)
    """Their models' names, to fill in their slip."""


Attendees = Annotated[tuple[Attendee, ...], Listed, Field(max_length=MAX_ATTENDING)]


class Offer(Model):
    """A scenario, and how to set it up."""

    shorthand = "scenario"

    scenario: Plain
    """A bundled scenario's id, or a path."""
    battlefield: Plain = ""
    """The battlefield, if it is settled."""
    quick: Flag | None = None
    """Also suggest whatever dice can decide; by default, as for the whole night."""
    set: dict[Id, Annotated[Plain, Joined]] = {}
    """Pins, as `name: value`."""


class NightTable(Offer):
    """One table."""

    players: Attendees
    """Who plays there, in seat order."""
    number: Annotated[Whole, Field(ge=1)] | None = None
    """Its number; by default, one more than the table before it."""
    seed: Plain = ""
    """A seed of its own, to roll this table afresh."""


class Night(Model):
    """A night file."""

    format: Version = FORMAT
    """The version of the file format."""
    title: Plain = ""
    """Printed on the cover."""
    seed: Plain = ""
    """Any text. Without one, each printing rolls differently."""
    paper: Annotated[Literal["a4", "letter"], Keyword] = "a4"
    """The paper size."""
    url: Plain = ""
    """Your site's address, for QR codes."""
    rule_sheets: Flag = True
    """Whether each table gets a rule sheet."""
    quick: Flag = False
    """Also suggest whatever dice can decide."""
    tables: Annotated[tuple[NightTable, ...], Listed] = Field((), max_length=MAX_TABLES)
    """Tables that you have seated yourself."""
    players: Attendees = ()
    """Who is coming. Those who are not at one of `tables` are seated for you."""
    scenarios: Annotated[tuple[Offer, ...], Listed] = Field((), max_length=MAX_TABLES)
    """The scenarios on offer to them."""
    played: tuple[Annotated[tuple[Name, ...], Listed], ...] = ()
    """Groups who have already played each other, to keep apart where possible."""
    most_tables: Annotated[Whole, Field(ge=1)] | None = None
    """How many tables there is room for."""

    @model_validator(mode="after")
    def _someone_plays(self) -> Self:
        if not self.tables and not self.players:
            raise ValueError("A night needs 'tables', or 'players' and the 'scenarios' on offer.")
        return self
