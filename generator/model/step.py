"""The steps that set a battle up."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from ..dice.tree import Constant, Formula
from .base import (
    NO_TEXT,
    Flag,
    FormulaField,
    Id,
    Keyword,
    Model,
    OneOrMore,
    Plain,
    Range,
    Text,
    Timing,
    Whole,
)
from .deck import MAX_HAND
from .dice_test import DiceTest
from .entry import Entry
from .step_kinds import (
    ChoiceStep,
    DiceTestStep,
    DrawStep,
    InstructionStep,
    NumberStep,
    OrderStep,
    Pickable,
    PickStep,
    RepeatStep,
    RollStep,
    StepKind,
    TableStep,
)
from .zone import Compass, Corner, Edge

MAX_REPEATS = 100
EDGES = ("north", "east", "south", "west")
WAYS_TO_SETTLE = ("table", "roll", "repeat", "order", "pick", "deck", "values", "test")

_ONE_CARD = Formula("1", Constant(1))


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
    """Gives each player an edge, a corner, a role or a team. Two sides face each other."""
    among: Annotated[
        tuple[Annotated[Literal["long", "short", Edge, Corner], Compass], ...], OneOrMore
    ] = ()
    """The edges or corners to pick from: `long`, `short` or a list."""
    deck: Id | None = None
    """A deck to draw from, or one of the `things`."""
    draw: FormulaField | None = None
    """How many cards to draw; one by default."""
    keep: Annotated[Whole, Field(ge=1, le=MAX_HAND)] | None = None
    """How many of them the player keeps; all by default."""
    values: Range | None = None
    """A number that the players enter, in this range."""
    test: DiceTest | None = None
    """A roll that passes or fails, such as `{roll: D6, pass: 4+}`."""
    per: Annotated[Literal["battle", "player", "team"], Keyword] = "battle"
    """Each `player` has a value of their own, or each `team` shares an edge or a corner."""
    by: Id | None = None
    """The `order` step that says who acts first."""
    lowest_first: Flag = False
    """Go through that order backwards."""

    @model_validator(mode="after")
    def _one_way_to_settle(self) -> Self:
        ways = [key for key in WAYS_TO_SETTLE if getattr(self, key)]
        if self.choices and not self.table:
            ways.append("choices")
        if len(ways) > 1:
            raise ValueError(f"A step cannot have both '{ways[0]}' and '{ways[1]}'. Make it two.")
        if (self.draw or self.keep) and not self.deck:
            raise ValueError("'draw' and 'keep' need a 'deck' to draw from.")
        if (self.among or self.per == "team") and self.pick not in ("edges", "corners"):
            raise ValueError("'among' and 'per: team' are for a step that picks edges or corners.")
        if self.per == "player" and self.repeat:
            raise ValueError("A repeated roll is made for the whole table. Leave out 'per'.")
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
        if self.deck:
            return DrawStep(self.deck, self.draw or _ONE_CARD, self.keep)
        if self.values:
            return NumberStep(self.values)
        if self.test:
            return DiceTestStep(self.test)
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
    def is_per_player(self) -> bool:
        """Each player has a value of their own, which formulas can read."""
        return self.per == "player" and self.has_value and not self.is_by_seat

    @property
    def has_value(self) -> bool:
        return not isinstance(self.kind, InstructionStep)
