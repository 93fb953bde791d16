"""What is written down during a battle, and the victory and rewards that follow from it."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, PlainValidator, WithJsonSchema, model_validator

from ..dice.parse import fold_name
from ..dice.ranges import parse_totals
from .base import (
    NO_TEXT,
    Flag,
    FormulaField,
    Id,
    Keyword,
    Model,
    OneOrMore,
    Plain,
    Text,
    Timing,
    read_flag,
)
from .box_kinds import (
    BoxKind,
    ChoiceBox,
    FormulaBox,
    NumberBox,
    PlayerBox,
    RollBox,
    TextBox,
    YesNoBox,
)
from .entry import Conditional, Marked
from .rule import Rounds

RESULTS = ("win", "draw", "loss")
# Groups of the players themselves.
SEAT_GROUPS = ("player", "rival", "ally")
# The same, with one player standing for each team. An author can write only the first.
TEAM_GROUPS = {"team": "player", "rival team": "rival", "own team": "ally"}
# The `id` of a player's victory line. An author reads it as `result`.
RESULT_ID = "result id"
MAX_ROUNDS = 30
# Every player has these groups; a scenario's `things` add more.
PLAYER_GROUPS = ("model", "opponent")
MAX_MEMBERS = 100
MAX_TICKS = 10

_NAMED_KINDS: dict[str, BoxKind] = {"yes/no": YesNoBox(), "player": PlayerBox(), "text": TextBox()}


def _values(given: object) -> BoxKind:
    if not isinstance(given, str):
        raise ValueError("This should be a range such as 0-6, yes/no, player or text.")
    word = given.lower().replace(" or ", "/").replace(" ", "")
    return _NAMED_KINDS.get(word) or NumberBox(parse_totals(str(given)))


Values = Annotated[
    BoxKind, PlainValidator(_values), WithJsonSchema({"type": ["string", "integer"]})
]


def _unique(given: object) -> Literal["battle", "player"] | None:
    word = given.strip().lower() if isinstance(given, str) else ""
    if word in ("battle", "player"):
        return "battle" if word == "battle" else "player"
    try:
        return "battle" if read_flag(word) else None
    except ValueError:
        raise ValueError("This should be yes, no or player.") from None


Unique = Annotated[
    Literal["battle", "player"] | None,
    PlainValidator(_unique),
    WithJsonSchema({"type": ["string", "boolean"], "examples": ["yes", "player"]}),
]


class Thing(Marked):
    """Something that is recorded several times over, such as each objective or each round."""

    label: Plain = ""
    """What one of them is called."""
    count: FormulaField
    """How many there are."""
    per: Annotated[Literal["battle", "player"], Keyword] = "battle"
    """Whether the battle has one set of them, or each player has their own."""


class Record(Conditional):
    """One box on the worksheet."""

    label: Plain = ""
    """What the box is called, on the worksheet and in sums."""
    former_label: Plain = ""
    """What it was called before, so that battle files which name it so still open."""
    text: Text = NO_TEXT
    """A note on how to fill it in."""
    per: Annotated[Id, WithJsonSchema({"title": "a group", "type": ["string", "array"]})] = "battle"
    """`battle`, `player`, `team`, `model`, `opponent`, `round` or a thing; or `[team, round]`."""
    rounds: Rounds | None = None
    """For a box of each round: the rounds that have one; all by default."""
    formerly: dict[Id, Annotated[tuple[Plain, ...], OneOrMore]] = {}
    """For a box of each round: by team, or under `battle`, the `thing.box` that it replaces."""
    values: Values | None = None
    """What it can hold: a range such as `0-6` or `0+`, `yes/no`, a `player`, or `text`."""
    choices: dict[Id, Plain] = {}
    """What can be ticked, as `id: label`."""
    roll: FormulaField | None = None
    """Dice, whose final value is written down."""
    formula: FormulaField | None = None
    """Works the box out from others. With `values` too, it can be entered directly instead."""
    timing: Timing | None = None
    """When it is filled in."""
    ticks: FormulaField | None = None
    """For a count: this many boxes to tick, 10 at most, in place of one to write in."""
    by_round: Flag = False
    """For a shared thing: the tracker has a box for each round, and the last one counts."""
    required: Flag = False
    """It cannot be left empty."""
    unique: Unique = None
    """At most one of these boxes is filled in: `yes` in the whole battle, `player` for each."""
    known: Annotated[Literal["rating", "available_cost", "first_meeting"], Keyword] | None = None
    """What a roster or a campaign fills in here. A box with one of these ids needs no such key."""

    @model_validator(mode="before")
    @classmethod
    def _per_round(cls, given: Any) -> Any:
        """`per: [team, round]` is a box of each team that has `rounds`."""
        keys = {fold_name(key): key for key in given} if isinstance(given, dict) else {}
        if "per" not in keys or not isinstance(pers := given[keys["per"]], list):
            return given
        others = [one for one in pers if not isinstance(one, str) or fold_name(one) != "round"]
        if len(others) > 1:
            raise ValueError("A box belongs to one group, and perhaps each round: [team, round].")
        rounds = {} if "rounds" in keys or others == pers else {"rounds": "1+"}
        return {**given, keys["per"]: others[0] if others else "battle", **rounds}

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        kinds = [key for key in ("values", "choices", "roll", "formula") if getattr(self, key)]
        if not kinds:
            raise ValueError("Say what this box holds, with values, choices, roll or formula.")
        if len(kinds) > 1 and kinds != ["values", "formula"]:
            raise ValueError(f"A box cannot have both '{kinds[0]}' and '{kinds[1]}'.")
        return self

    @property
    def kind(self) -> BoxKind:
        if self.values:
            return self.values
        if self.roll:
            return RollBox(self.roll)
        return FormulaBox(self.formula) if self.formula else ChoiceBox(self.choices)

    @property
    def needs_filling(self) -> bool:
        """Left empty, it is unknown. Any other empty box is 0, no or nobody."""
        cannot_be_0 = isinstance(self.values, NumberBox) and 0 not in self.values.values
        return bool(self.roll or self.required or (cannot_be_0 and not self.unique))


class Must(Model):
    """Something that is true of every battle. `score` and the phone refuse one that breaks it."""

    holds: FormulaField
    """A condition. It must hold for each player, model or thing whose boxes it reads."""
    text: Plain
    """What to tell the players if it fails."""
    per: Id = "battle"
    """Whom else it holds for: with `player`, `count(model, …)` counts each player's own."""
    house: Plain = ""
    """Marks it as an addition to its source, and says why."""


class Result(Conditional):
    """A line of the victory rules. Each player gets the first line that holds for them."""

    outcome: Annotated[Literal["win", "draw", "loss"], Keyword] = Field(alias="is")
    """The player's result."""
    text: Text = NO_TEXT
    """The line in words."""
    title: Plain = ""
    """A name for the result, such as Major victory."""
    id: Id | None = None
    """A name for this line, for formulas to compare `result` with."""


class Victory(Marked):
    """Who wins."""

    text: Text = NO_TEXT
    """How points are earned, in words."""
    points: FormulaField | None = None
    """A player's points; leave it out if the scenario has none."""
    results: tuple[Result, ...] = ()
    """The lines to try, in order."""
    shared: Flag = False
    """Players who are not in one team can win the same battle."""


class Reward(Conditional):
    """A line of the rewards. One without a `gain` is an instruction to follow."""

    text: Text
    """Who earns it, and for what."""
    brief: Text = NO_TEXT
    """A few words for the worksheet. With it, both texts are taken to state the condition."""
    worth: Plain = ""
    """The amount in words for the rule sheet, such as `+1 each`, in place of its formula."""
    rate: Plain = ""
    """The amount in words beside the `brief` on a slip, in place of its formula."""
    per: Id = "player"
    """Worked out for each `player`, or for each `model`, `opponent`, `round` or thing of each."""
    gain: Id | None = None
    """What is gained, such as `xp`."""
    amount: FormulaField | None = None
    """How much; it may be negative."""
    each: FormulaField | None = None
    """How many times an instruction is followed."""
    on_the_spot: Flag = False
    """It is given during the battle, so it counts in the total but is not given again."""

    @model_validator(mode="after")
    def _gain_has_amount(self) -> Self:
        if (self.gain is None) != (self.amount is None):
            raise ValueError("A reward needs both 'gain' and 'amount', or neither.")
        if self.gain and self.each:
            raise ValueError("'each' is for instructions; multiply the amount instead.")
        if self.per == "battle":
            raise ValueError("A reward goes to someone: use per: player.")
        return self
