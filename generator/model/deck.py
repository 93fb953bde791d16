"""Decks, which are drawn from without putting back."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from .base import NO_TEXT, Id, Keyword, Text, Whole
from .entry import Entry

MAX_CARDS = 100
MAX_HAND = 12


class DeckCard(Entry):
    """One card, or several that are alike."""

    shorthand = "text"

    copies: Annotated[Whole, Field(ge=1, le=MAX_CARDS)] = 1
    """How many of it the deck has."""
    card: Text = NO_TEXT
    """A short form for the quick-reference card; without one, that has the full text."""


class CardDeck(Entry):
    """A deck, for a step or a rule to draw from."""

    cards: dict[Id, DeckCard] = Field(min_length=1)
    """The cards, by id."""
    per: Annotated[Literal["battle", "player"], Keyword] = "battle"
    """Whether the table shares one deck, or each player has their own."""

    @model_validator(mode="after")
    def _within_the_limit(self) -> Self:
        if (size := sum(card.copies for card in self.cards.values())) > MAX_CARDS:
            raise ValueError(f"A deck can have at most {MAX_CARDS} cards, not {size}.")
        return self

    @property
    def pile(self) -> list[str]:
        """Every card in the order written, with its copies."""
        return [key for key, card in self.cards.items() for _ in range(card.copies)]
