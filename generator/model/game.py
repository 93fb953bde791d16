"""A game: the nouns, units, phases and look that its scenarios share."""

from typing import Annotated

from pydantic import Field

from .base import (
    FORMAT,
    File,
    Id,
    Model,
    Plain,
    Version,
    Whole,
)
from .units import Unit

Language = Annotated[Plain, Field(pattern=r"^[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8})*$")]


class Noun(Model):
    """A word in the singular and the plural."""

    shorthand = "one"

    one: Plain
    """The singular."""
    many: Plain = ""
    """The plural, if it is not the singular with an s."""

    @property
    def plural(self) -> str:
        return self.many or f"{self.one}s"


class Nouns(Model):
    """The game's own words."""

    player: Noun = Noun(one="player")
    """What each player fields."""
    model: Noun = Noun(one="model")
    """One figure on the board."""
    point: Noun = Noun(one="point")
    """What is scored."""


class Style(Model):
    """A game's own look."""

    stylesheet: File | None = None
    """CSS that is applied after ours. It may load fonts from the game's folder."""
    colour: File | None = None
    """More CSS, for `--theme colour` alone."""
    site: File | None = None
    """CSS for the game's pages on the website, applied after ours."""
    logo: File | None = None
    """A picture for the head of each handout."""


class Game(Model):
    """The contents of game.yaml."""

    format: Version = FORMAT
    """The version of the file format."""
    title: Plain = ""
    """The game's name."""
    language: Language = "en"
    """A language tag. With `de`, `es` or `fr`, the fixed words are translated."""
    notice: Plain = ""
    """A line for every handout, such as a trademark notice."""
    nouns: Nouns = Nouns()
    """The game's own words."""
    unit: Unit = Unit(one="in")
    """What distances are measured in."""
    tile: Annotated[Whole, Field(ge=1)] = 12
    """The side of one board tile, in that unit."""
    phases: dict[Id, Plain] = {}
    """The phases of a round in order, as `id: title`."""
    gains: dict[Id, Plain] = {}
    """What can be gained, as `id: label`."""
    terms: dict[Id, Plain] = {}
    """The kinds of term, as `id: heading`."""
    model_rows: Annotated[Whole, Field(ge=1, le=60)] = 20
    """The most models that a slip has rows for, when their names are not known."""
    model_notes: Plain = ""
    """A heading for lines to write on under them, such as injuries."""
    labels: dict[Id, Plain] = {}
    """Your own wording for any of the fixed words."""
    style: Style = Style()
    """Stylesheets and a logo."""

    @property
    def base_language(self) -> str:
        """`de`, for `de-AT`."""
        return self.language.partition("-")[0].lower()

    def in_language(self, language: str) -> "Game":
        """Its own labels are left behind if it names another language for them."""
        game = self.model_copy(update={"language": language})
        is_other = "language" in self.model_fields_set and game.base_language != self.base_language
        return game.model_copy(update={"labels": {}}) if is_other else game
