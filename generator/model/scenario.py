"""A whole scenario, with its base and library entries merged in."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from itertools import takewhile
from typing import Annotated, Self, assert_never

from pydantic import AfterValidator, Field, model_validator

from ..dice.ranges import Totals, parse_totals
from ..dice.tree import Formula
from .base import (
    FORMAT,
    MAX_PLAYERS,
    NO_TEXT,
    FormulaField,
    Id,
    Model,
    OneOrMore,
    Plain,
    Range,
    Text,
    Version,
    Whole,
)
from .board import Board
from .deck import CardDeck
from .entry import Image
from .game import Language
from .kit import Cutout, Prop
from .paths import KeyPath, find_all
from .rule import Profile, Rounds, Rule, Term
from .scoring import MAX_ROUNDS, RESULT_ID, RESULTS, Must, Record, Reward, Thing, Victory
from .sides import Side, labels_of
from .step import EDGES, Step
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
    TableStep,
)
from .table import Row, Table
from .zone import CORNERS

BUILT_INS = ("players", "points", "result", "me", "role", "team")


def _player_counts(counts: Totals) -> Totals:
    if not counts.lowest or not counts.highest or counts.lowest < 1 or counts.highest > MAX_PLAYERS:
        raise ValueError(f"Give a number or a range from 1 to {MAX_PLAYERS}, such as 2 or 2-4.")
    return counts


class Credit(Model):
    """Who made the scenario; printed on every page."""

    shorthand = "author"

    author: Plain = ""
    """The designer's name."""
    licence: Plain = ""
    """The terms on which it may be copied."""
    source: Plain = ""
    """Where the original can be found."""


class Summary(Model):
    """What the first page says at a glance."""

    win: Text = NO_TEXT
    """How to win."""
    end: Text = NO_TEXT
    """How the battle ends."""
    differs: Annotated[tuple[Text, ...], OneOrMore] = ()
    """What differs from the game's normal rules."""


class Library(Model):
    """Entries that a game's scenarios share. A scenario has the same sections."""

    props: dict[Id, Prop] = {}
    """What to bring."""
    tables: dict[Id, Table] = {}
    """Dice tables."""
    decks: dict[Id, CardDeck] = {}
    """Decks of cards."""
    setup: dict[Id, Step] = {}
    """The steps before the battle, in order."""
    profiles: dict[Id, Profile] = {}
    """Objects and creatures."""
    rules: dict[Id, Rule] = {}
    """The rules of the battle."""
    terms: dict[Id, Term] = {}
    """Actions, traits and other keywords."""
    things: dict[Id, Thing] = {}
    """What is recorded several times over."""
    record: dict[Id, Record] = {}
    """What gets written down; each entry is a box on the worksheet."""
    must: dict[Id, Must] = {}
    """Limits across boxes, which no battle can break."""
    rewards: dict[Id, Reward] = {}
    """What each player takes home."""
    cutouts: dict[Id, Cutout] = {}
    """Slips, tokens, cards and logs."""


class Scenario(Library):
    """A scenario file."""

    format: Version = FORMAT
    """The version of the file format."""
    title: Plain
    """The scenario's name."""
    tagline: Plain = ""
    """One line under the title."""
    game: Plain = ""
    """A bundled game's id, or the path of a folder that holds a game.yaml."""
    language: Language | None = None
    """In place of the game's. With `de`, `es` or `fr`, the fixed words are translated."""
    players: Annotated[Range, AfterValidator(_player_counts)] = parse_totals("2")
    """How many can play: `2` or `2-4`."""
    credit: Credit = Credit()
    """Who made it."""
    pitch: Text = NO_TEXT
    """The story, in a paragraph."""
    image: Image | None = None
    """A picture for the first page."""
    summary: Summary = Summary()
    """What the first page says at a glance."""
    battlefields: dict[Id, Plain] = {}
    """The kinds of battlefield, as `id: label`."""
    roles: dict[Id, Side] = {}
    """The players' roles, as `id: label`."""
    teams: dict[Id, Side] = {}
    """The teams, as `id: label`."""
    round_limit: Annotated[Whole, Field(ge=1, le=MAX_ROUNDS)] | None = None
    """The last round, if there is a fixed one."""
    let: dict[Id, FormulaField] = {}
    """Numbers that follow from the player count, such as `side: players x 12`."""
    board: Board | None = None
    """The board, for the map."""
    victory: Victory = Victory()
    """Who wins."""

    @model_validator(mode="after")
    def _battlefield_is_a_step(self) -> Self:
        if self.battlefields:
            if "battlefield" not in self.setup:
                later = dict(self.setup)
                self.setup.clear()
                self.setup.update(battlefield=Step(), **later)
            step = self.setup["battlefield"]
            self.setup["battlefield"] = step.model_copy(update={"choices": self.battlefields})
        return self

    @model_validator(mode="after")
    def _round_is_a_group(self) -> Self:
        for name, box in self.record.items():
            if box.per == "round" and "round" not in self.things:
                rounds = box.rounds or Rounds.model_validate("1+")
                self.record[name] = box.model_copy(update={"per": "battle", "rounds": rounds})
        return self

    @cached_property
    def player_counts(self) -> list[int]:
        return [count for count in range(1, MAX_PLAYERS + 1) if count in self.players]

    def not_for(self, count: int) -> str:
        """Why so many players cannot play it."""
        noun = "player" if self.player_counts == [1] else "players"
        return f"{self.title} is for {self.players.written} {noun}, not {count}."

    def tables_from(self, first: str | None) -> list[str]:
        """A table and all that its rows lead on to."""
        reached = [first] if first and first in self.tables else []
        seen = set(reached)
        for key in reached:
            for row in self.tables[key].rows.values():
                if row.then and row.then in self.tables and row.then not in seen:
                    seen.add(row.then)
                    reached.append(row.then)
        return reached

    def rows_from(self, first: str | None) -> Iterator[Row]:
        for key in self.tables_from(first):
            yield from self.tables[key].rows.values()

    def every_row(self) -> Iterator[tuple[KeyPath, Row]]:
        for key, table in self.tables.items():
            for totals, row in table.rows.items():
                yield ("tables", key, "rows", totals.written), row

    def is_shared_deck(self, key: str) -> bool:
        """Whether the players draw from one deck or set of things, and not each from their own."""
        return (self.decks.get(key) or self.things[key]).per == "battle"

    def formulas_of(self, step: Step) -> Iterator[Formula]:
        """All that settling a step can work out."""
        yield from filter(None, (step.condition, step.roll, step.draw))
        yield from step.test.formulas if step.test else ()
        if step.deck in self.things and step.deck not in self.decks:
            yield self.things[step.deck].count
        for key in self.tables_from(step.table_id):
            yield self.tables[key].roll
        for row in self.rows_from(step.table_id):
            yield from row.let.values()

    @cached_property
    def names_read_by(self) -> dict[str, frozenset[str]]:
        """For each step, all that settling it depends on."""
        return {name: frozenset(self._names_read_by(name)) for name in self.setup}

    def _names_read_by(self, name: str) -> set[str]:
        step = self.setup[name]
        formulas = list(self.formulas_of(step))
        read = {one for formula in formulas for one in formula.names}
        has_groups = any(formula.has_groups for formula in formulas)
        if step.is_by_seat or step.is_per_player or step.deck or has_groups:
            read.add("players")
        if step.per == "team":
            read.add(self.picking_step("teams"))
        return read.union(self.earlier_draws(name))

    @cached_property
    def names_read_in_scoring(self) -> set[str]:
        """With the setup values that those come from."""
        scoring = find_all(Formula, (self.record, self.victory, self.rewards))
        names = {name for _, formula in scoring for name in formula.names}
        return names.union(*(self.names_read_by[name] for name in names & self.setup.keys()))

    def earlier_draws(self, name: str) -> list[str]:
        """The steps that have drawn from this one's deck before it."""
        deck = self.setup[name].deck if name in self.setup else None
        earlier = takewhile(lambda key: key != name, self.setup if deck else ())
        return [key for key in earlier if self.setup[key].deck == deck]

    def count_on_board(self, key: str) -> Formula | None:
        """How many of a thing the setup places, if the rest can be left off a tracker."""
        piece = self.board.pieces.get(key) if self.board else None
        is_optional = not any(box.needs_filling for box in self.record.values() if box.per == key)
        is_shared = piece and self.things[key].per == piece.per == "battle"
        return piece.count if piece and is_shared and is_optional else None

    def picking_step(self, what: Pickable) -> str:
        """The first step that gives these out, or nothing."""
        return next((name for name, step in self.setup.items() if step.pick == what), "")

    @cached_property
    def seat_values(self) -> frozenset[str]:
        """The setup values that each player has one of."""
        steps = {name: step for name, step in self.setup.items() if step.is_per_player}
        return frozenset(steps).union(*(self.further_values(one.table) for one in steps.values()))

    @cached_property
    def step_of(self) -> dict[str, str]:
        """The first step that each setup value comes from."""
        return {
            value: name
            for name, step in reversed(self.setup.items())
            for value in (name, *self.further_values(step.table_id))
        }

    def further_values(self, first: str | None) -> list[str]:
        """What a roll on a table settles besides its own row: `let` values and further tables."""
        lets = (let for row in self.rows_from(first) for let in row.let)
        thens = (key for key in self.tables_from(first) if key in self.then_values)
        return list(dict.fromkeys((*lets, *thens)))

    @cached_property
    def then_values(self) -> tuple[str, ...]:
        """The tables whose result is a value: those that one step leads on to, once."""
        taken = {*BUILT_INS, *self.setup, *self.lets, *self.record}
        rolls: Counter[str] = Counter()
        for step in self.setup.values():
            rolls.update(self.tables_from(step.table_id) * (2 if step.repeat else 1))
            taken.add(step.table_id or "")
        return tuple(key for key, times in rolls.items() if times == 1 and key not in taken)

    @cached_property
    def lets(self) -> dict[str, Formula]:
        """Every `let`, the scenario's own and its rows'."""
        return self.let | dict(let for _, row in self.every_row() for let in row.let.items())

    @property
    def row_values(self) -> list[str]:
        """The values that rows roll."""
        return [*(name for name in self.lets if name not in self.let), *self.then_values]

    @property
    def setup_names(self) -> list[str]:
        """The values that a setup settles, beyond what follows from the player count."""
        return [*self.setup, *self.row_values]

    @cached_property
    def names(self) -> tuple[str, ...]:
        """Everything that a formula can read."""
        return (*BUILT_INS, *self.setup, *self.lets, *self.then_values, *self.record)

    def symbols(self, name: str) -> dict[str, str]:
        """The ids that a name can equal, with their labels; a label may be empty."""
        if step := self.setup.get(name):
            return self._step_symbols(step)
        if name in self.then_values:
            return self._row_symbols(name)
        if name in self.record:
            return self.record[name].choices
        if name in ("result", RESULT_ID):
            lines = {line.id: line.title for line in self.victory.results if line.id}
            return lines | dict.fromkeys(RESULTS if name == "result" else (), "")
        return labels_of({"role": self.roles, "team": self.teams}.get(name, {}))

    def _row_symbols(self, key: str) -> dict[str, str]:
        rows = self.tables[key].rows.values() if key in self.tables else ()
        return {row.id: row.title for row in rows if row.id}

    def _step_symbols(self, step: Step) -> dict[str, str]:
        match kind := step.kind:
            case PickStep("roles" | "teams" as what):
                return labels_of(self.roles if what == "roles" else self.teams)
            case PickStep(what):
                places = EDGES if what == "edges" else CORNERS
                return {place: "" for place in places if place in step.among or not step.among}
            case DrawStep(deck):
                cards = self.decks[deck].cards if deck in self.decks else {}
                return {key: card.title for key, card in cards.items()}
            case TableStep(key, choices):
                return self._row_symbols(key) | dict(choices)
            case (
                ChoiceStep()
                | InstructionStep()
                | RollStep()
                | RepeatStep()
                | OrderStep()
                | NumberStep()
                | DiceTestStep()
            ):
                return step.choices
        assert_never(kind)
