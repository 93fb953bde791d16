"""What a table needs besides the rules: things to bring and things to cut out."""

from typing import Annotated, Literal

from .base import Flag, FormulaField, Id, Keyword, Plain
from .entry import Conditional, Entry


class Prop(Conditional):
    """Something to bring. A night pack adds up props that have the same label."""

    shorthand = "label"

    label: Plain
    """What it is, in the plural if there can be several."""
    count: FormulaField | None = None
    """How many. Where that is not yet known, the most that can be needed is printed."""
    at_least: Flag = False
    """The count is a minimum."""


class CutoutPart(Entry):
    """An option of a slip, a card or a column of a log."""

    shorthand = "text"


class Cutout(Entry):
    """Something to cut out and use on the table."""

    kind: Annotated[Literal["slip", "numbers", "cards", "log"], Keyword]
    """A folded secret `slip`, `numbers` as tokens, `cards` to deal, or a `log` to fill in."""
    items: dict[Id, CutoutPart] = {}
    """A slip's options to tick, the cards, or a log's columns."""
    blank: Plain = ""
    """Gives a slip lines to write on, with this label."""
    count: FormulaField | None = None
    """The highest number, or a log's rows."""
    copies: FormulaField | None = None
    """How many sets to print; one by default."""
