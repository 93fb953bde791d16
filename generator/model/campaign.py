"""A campaign: who plays, what is on offer, and how results count."""

from typing import Annotated, Literal

from pydantic import Field

from .base import Keyword, Model, Whole
from .night import MAX_ATTENDING, Attendee, Club, Listed

MAX_NIGHTS = 200


class Entrant(Attendee):
    """A player in the campaign."""

    until: Annotated[Whole, Field(ge=0)] | None = None
    """Their last night, once they have left. Their results stay."""


class ScoreValues(Model):
    """What each result adds to a player's score in the standings."""

    win: Whole = 3
    """For a win."""
    draw: Whole = 1
    """For a draw."""
    loss: Whole = 0
    """For a loss."""
    bye: Whole | None = None
    """For a bye; by default, as for a win."""


class Campaign(Club):
    """The contents of campaign.yaml. Its nights take its settings, unless they have their own."""

    players: Annotated[tuple[Entrant, ...], Listed] = Field((), max_length=MAX_ATTENDING)
    """Who plays, besides those who have one of the `rosters`."""
    score: ScoreValues = ScoreValues()
    """What each result is worth."""
    pairing: Annotated[Literal["standings", "random"], Keyword] = "standings"
    """Whether neighbours in the standings play each other, or anyone does."""
