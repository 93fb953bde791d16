"""A game night: who plays what, or who is coming and what is on offer."""

import re
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, field_validator, model_validator

from .base import FORMAT, Flag, Id, Keyword, Model, OneOrMore, Plain, Version, Whole
from .battle import Cell
from .rule import Rule
from .scoring import MAX_MEMBERS

MAX_ATTENDING = 100
MAX_TABLES = 50


def separated(text: str) -> list[str]:
    """A list typed without its brackets."""
    lines = [line.strip() for line in text.strip().splitlines()]
    # With a name to a line, a comma is part of the name.
    is_wrapped = any(line.endswith(",") or line.count(",") > 1 for line in lines)
    comma = "|,(?! the )" if is_wrapped or not lines[1:] else ""
    return [piece for piece in re.split(rf"[;\n]| (?i:vs)\.? {comma}", text) if piece.strip()]


def _separated(given: object) -> object:
    """The pieces of a text keep the place of the whole."""
    if isinstance(given, str):
        return separated(given)
    return [item for item in given if item != ""] if isinstance(given, list) else given


def _grouped(given: object) -> object:
    """Names that are listed with no groups among them are one group."""
    groups = _separated(given) if isinstance(given, str) and "\n" not in given else given
    groups = groups.splitlines() if isinstance(groups, str) else groups
    if not isinstance(groups, list):
        return groups
    return [groups] if all(_separated(one) == [one] for one in groups) and groups else groups


def _a_group(names: tuple[str, ...]) -> tuple[str, ...]:
    if len(names) == 1:
        raise ValueError(f"Who has {names[0]} played? List them together: [{names[0]}, …].")
    return names


def _as_one_pin(given: object, between: str = ",") -> object:
    """A list by seat, whose items may be hands of cards."""
    return (
        between.join(str(_as_one_pin(one, "+")) for one in given)
        if isinstance(given, list)
        else given
    )


Listed = BeforeValidator(_separated)
Joined = BeforeValidator(_as_one_pin)
Name = Annotated[Plain, Field(min_length=1, max_length=100)]
Group = Annotated[tuple[Name, ...], Listed, AfterValidator(_a_group)]


class Attendee(Model):
    """A player, by name alone or with their models."""

    shorthand = "name"

    name: Name
    """Printed throughout, exactly as typed."""
    models: Annotated[tuple[Name, ...], Listed] = Field(default=(), max_length=MAX_MEMBERS)
    """Their models' names, or the file of their roster, to fill in their slip."""
    rating: Annotated[Whole, Field(ge=0)] | None = None
    """Their rating, for their slip."""


Names = Annotated[tuple[Name, ...], Listed, Field(max_length=MAX_ATTENDING)]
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
    results: dict[Name, Cell] = {}
    """By name: `win`, `draw` or `loss`, or the slip's stub as `{result: win, points: 3}`."""
    battle: Plain = ""
    """The path of its battle file, in place of `results`."""


class HouseRule(Rule):
    """A rule of the club's own."""

    scenarios: Annotated[tuple[Plain, ...], Listed] = ()
    """The ids of the scenarios that it applies to, if not to all."""


class Club(Model):
    """What a night and a campaign can both say."""

    format: Version = FORMAT
    """The version of the file format."""
    title: Plain = ""
    """Printed on the cover."""
    notice: Plain = ""
    """A line for the cover."""
    seed: Plain = ""
    """Any text. It settles the rolls, and the seats that are drawn."""
    paper: Annotated[Literal["a4", "letter"], Keyword] = "a4"
    """The paper size."""
    url: Plain = ""
    """Your site's address, for QR codes."""
    rule_sheets: Flag = True
    """Whether each table gets a rule sheet."""
    quick: Flag = False
    """Also suggest whatever dice can decide."""
    scenarios: Annotated[tuple[Offer, ...], Listed] = Field((), max_length=MAX_TABLES)
    """The scenarios on offer to those who are seated for you."""
    most_tables: Annotated[Whole, Field(ge=1)] | None = None
    """How many tables there is room for."""
    boards: dict[Id, Annotated[Whole, Field(ge=0)]] = {}
    """How many boards the club has of each battlefield."""
    rosters: Annotated[tuple[Plain, ...], OneOrMore] = ()
    """Roster files, or folders of them."""
    house_rules: dict[Id, HouseRule] = {}
    """Rules that are added to every scenario, and marked as the club's own."""


class Night(Club):
    """A night file."""

    date: Plain = ""
    """Printed as typed."""
    tables: Annotated[tuple[NightTable, ...], Listed] = Field((), max_length=MAX_TABLES)
    """Tables that are seated already."""
    players: Attendees = ()
    """Who is coming. Those who are not at one of `tables` are seated for you."""
    played: tuple[Group, ...] = ()
    """Groups who have already played each other, to keep apart where possible."""
    byes: Names = ()
    """Who came, and has no game."""
    absent: Names = ()
    """Who has dropped out. As few others as can be are moved."""
    late: Attendees = ()
    """Who has come after the seating. As few others as can be are moved."""
    results: dict[Name, Cell] = {}
    """As for a table, for those whose table is not listed."""

    _played_in_groups = field_validator("played", mode="before")(_grouped)

    @model_validator(mode="after")
    def _someone_plays(self) -> Self:
        if not (self.tables or self.players or (self.rosters and self.scenarios)):
            raise ValueError("A night needs 'tables', or 'players' and the 'scenarios' on offer.")
        return self
