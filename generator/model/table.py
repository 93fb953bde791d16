"""Dice tables."""

from pydantic import Field

from ..dice.ranges import Totals
from .base import NO_TEXT, Flag, FormulaField, Id, Plain, Range, Text
from .entry import Entry, Marked


class Row(Marked):
    """What happens on some totals."""

    shorthand = "text"

    id: Id | None = None
    """A name for this result, for formulas to compare with."""
    title: Plain = ""
    """Printed in bold before the text."""
    text: Text = NO_TEXT
    """The result in full."""
    card: Text = NO_TEXT
    """A short form for the card; without one, the card has the full text."""
    let: dict[Id, FormulaField] = {}
    """Values rolled when this row comes up, such as `nests: D3`."""
    then: Id | None = None
    """Another table to roll on when this row comes up."""
    stop: Flag = False
    """Ends a repeated roll."""
    choose: Flag = False
    """The player chooses any other row of the table."""


class Table(Entry):
    """A roll, and a row for every total."""

    roll: FormulaField
    """What to roll, such as `D6`, `D66` or `D6 + round`."""
    rows: dict[Range, Row] = Field(min_length=1)
    """The results by total: `3`, `1-2`, `7+`, `2 or less`."""
    on_card: Flag | None = None
    """Whether it is on the card. By default it is when a rule that is on the card rolls on it."""

    @property
    def ends(self) -> list[int]:
        """The totals at which rows begin and end."""
        return [end for row in self.rows for end in row.ends]

    def key_for(self, total: int) -> Totals | None:
        return next((totals for totals in self.rows if total in totals), None)

    def row_for(self, total: int) -> Row | None:
        totals = self.key_for(total)
        return self.rows[totals] if totals else None
