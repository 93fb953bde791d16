"""Rules of the battle, and the terms and profiles that they refer to."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from .base import (
    NO_TEXT,
    Id,
    Keyword,
    Model,
    Plain,
    Range,
    Text,
    Timing,
    Whole,
)
from .dice_test import DiceTest
from .entry import Entry


class Rounds(Model):
    """The rounds in which a rule is due."""

    shorthand = "in"

    span: Range = Field(alias="in")
    """Which rounds: `2`, `1-3`, `5+`."""
    every: Annotated[Whole, Field(ge=1)] = 1
    """Only every second, third … of those rounds, starting with the first."""

    def __contains__(self, number: int) -> bool:
        return number in self.span and (number - (self.span.lowest or 1)) % self.every == 0


class Rule(Entry):
    """A rule of the battle itself."""

    shorthand = "text"

    card: Text = NO_TEXT
    """A short form for the quick-reference card."""
    section: Annotated[Literal["battle", "ending", "victory", "rewards"], Keyword] = "battle"
    """Where it is printed."""
    phase: Id | None = None
    """The phase of the round that it belongs to. A phase's rules are numbered in order."""
    rounds: Rounds | None = None
    """The rounds in which it is due, which puts it on the timeline."""
    timing: Timing | None = None
    """When its roll is made. A rule is never pre-rolled."""
    table: Id | None = None
    """A table to print with it."""
    deck: Id | None = None
    """A deck to print with it, which is drawn from in play."""
    test: DiceTest | None = None
    """A roll that passes or fails, such as `{roll: D6, pass: 4+}`."""
    side: Annotated[Literal["front", "back"], Keyword] | None = None
    """Its side of the card. Phases, rounds and endings go on the front, the rest on the back."""
    diagram: Annotated[Literal["edges"], Keyword] | None = None
    """`edges` draws its table's three rows as the edges left of, facing and right of a player."""


class Term(Entry):
    """An action, trait or other keyword, printed once wherever [[id]] refers to it."""

    shorthand = "text"

    kind: Id | None = None
    """Which of the game's kinds of term it is, such as `action`."""
    tag: Plain = ""
    """Printed in brackets after the title."""
    test: DiceTest | None = None
    """A roll that passes or fails, such as `{roll: D6, pass: 4+}`."""
    card: Text = NO_TEXT
    """A short form for the card."""


class Profile(Entry):
    """An object or creature, printed as a box with its statistics."""

    stats: Annotated[
        tuple[dict[Plain, Plain], ...],
        BeforeValidator(lambda given: [given] if isinstance(given, dict) else given),
    ] = ()
    """One line of `heading: value`, or a list of such lines."""
    card: Text = NO_TEXT
    """A short form for the card."""
