"""What any entry of a scenario can carry: words, a condition, and marks of what is not original."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from .base import NO_TEXT, Condition, File, Flag, FormulaField, Id, Keyword, Model, Plain, Text


class Ruling(Model):
    """Our reading of something that the source leaves open, printed with a mark."""

    text: Text = NO_TEXT
    """The ruling, as a sentence that a player can follow. Only one with a `card` can do without."""
    house: Plain
    """Why it is needed. The reasons are printed together at the end."""
    card: Text = NO_TEXT
    """A short form for the card; without one, the ruling is left off the card."""
    condition: Condition = None
    """Print it only when this holds."""
    decides: FormulaField | None = None
    """When the entry's dice or sums follow it: `yes`, or a condition. For `--as-written`."""

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if not (self.text or self.card):
            raise ValueError("Say what the ruling is, with text.")
        return self


class Image(Model):
    """A picture, from the scenario's folder."""

    shorthand = "file"

    file: File
    """A PNG, JPEG, WebP, GIF or SVG file."""
    caption: Plain = ""
    """Printed under the picture, and read out in its place."""


class Marked(Model):
    house: Plain = ""
    """Marks the entry as an addition to its source, and says why it was needed."""
    rulings: dict[Id, Ruling] = {}
    """Additions to an entry that is otherwise the source's own."""
    audience: Annotated[Literal["players", "referee"], Keyword, Field(alias="for")] = "players"
    """With `referee`, it is on the referee's sheet and nowhere else."""

    @property
    def follows_a_ruling(self) -> bool:
        return any(ruling.decides for ruling in self.rulings.values())


class Conditional(Marked):
    condition: Condition = None
    """The entry applies only when this holds, such as `players > 2`."""
    when: Plain = ""
    """The condition in your own words, to print in place of the generated ones."""


class Entry(Conditional):
    title: Plain = ""
    """The heading. Without one, it is made from the id."""
    text: Text = NO_TEXT
    """The full rule, in Markdown. [[id]] refers to another entry and $name is a value."""
    image: Image | None = None
    """A picture to print with the entry."""
    page_break: Flag = False
    """Start a new page of the rule sheet before this entry."""


def title_of(key: str, title: str = "") -> str:
    return title or key.replace("_", " ").capitalize()
