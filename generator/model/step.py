"""The steps that set a battle up."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from .base import NO_TEXT, Flag, FormulaField, Id, Keyword, Model, Plain, Text, Timing, Whole
from .entry import Entry
from .step_kinds import (
    ChoiceStep,
    InstructionStep,
    OrderStep,
    Pickable,
    PickStep,
    RepeatStep,
    RollStep,
    StepKind,
    TableStep,
)

MAX_REPEATS = 100
EDGES = ("north", "east", "south", "west")


class Repeat(Model):
    """Rolls on a table again and again, counting the rows that do not stop."""

    table: Id
    """The table. Its roll may read this step's name, which is the count so far."""
    start: Whole = Field(0, alias="from")
    """The count before the first roll."""
    limit: Annotated[Whole, Field(ge=1, le=MAX_REPEATS)] | None = None
    """The most rolls to make; needed unless stopping is certain."""


class Step(Entry):
    """One numbered step of setting up."""

    shorthand = "text"

    timing: Timing = "decide"
    """When it is settled. Only `ahead` steps are pre-rolled."""
    stage: Plain = ""
    """Starts a new group of steps under this heading."""
    brief: Text = NO_TEXT
    """One line for the setup sheet, in place of the text."""
    blank: Plain = ""
    """Gives the setup sheet a line to write on, with this label."""
    table: Id | None = None
    """A table to roll on. For a `decide` step, it is the fallback."""
    roll: FormulaField | None = None
    """Dice to roll, where no table is needed."""
    repeat: Repeat | None = None
    """A roll made again until a row says stop."""
    order: Annotated[Literal["players"], Keyword] | None = None
    """Puts the players in a random order."""
    choices: dict[Id, Plain] = {}
    """What can be chosen, as `id: label`."""
    pick: Annotated[Pickable, Keyword] | None = None
    """Gives each player an edge, a role or a team. Two players get facing edges."""
    by: Id | None = None
    """The `order` step that says who acts first."""
    lowest_first: Flag = False
    """Go through that order backwards."""

    @model_validator(mode="after")
    def _one_way_to_settle(self) -> Self:
        ways = [key for key in ("table", "roll", "repeat", "order", "pick") if getattr(self, key)]
        if self.choices and not self.table:
            ways.append("choices")
        if len(ways) > 1:
            raise ValueError(f"A step cannot have both '{ways[0]}' and '{ways[1]}'. Make it two.")
        return self

    @property
    def kind(self) -> StepKind:
        if self.repeat:
            return RepeatStep(self.repeat.table, self.repeat.start, self.repeat.limit)
        if self.table:
            return TableStep(self.table, self.choices)
        if self.roll:
            return RollStep(self.roll)
        if self.order:
            return OrderStep()
        if self.pick:
            return PickStep(self.pick)
        return ChoiceStep(self.choices) if self.choices else InstructionStep()

    @property
    def table_id(self) -> str | None:
        return self.repeat.table if self.repeat else self.table

    @property
    def is_public(self) -> bool:
        """It is settled in the open, before the battle."""
        return self.timing in ("ahead", "decide")

    @property
    def is_by_seat(self) -> bool:
        """Its value is a list, with an item for each seat."""
        return isinstance(self.kind, OrderStep | PickStep)

    @property
    def has_value(self) -> bool:
        return not isinstance(self.kind, InstructionStep)
