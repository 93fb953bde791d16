"""A battle file to fill in, with a table's names, its rolls and its empty boxes in place."""

import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import assert_never

from ..dice.evaluate import Known, Unknown, Value, evaluate
from ..folders import CONTENT
from ..load.labels import Labels
from ..model.box_kinds import (
    ChoiceBox,
    FormulaBox,
    NumberBox,
    PlayerBox,
    RollBox,
    TextBox,
    YesNoBox,
)
from ..model.entry import title_of
from ..model.scenario import Scenario
from ..model.scoring import MAX_MEMBERS, Record
from ..play.campaign.known import opponent_boxes, own_boxes
from ..play.night import Seated
from ..play.setup import Setup
from .yaml_text import flow, scalar

_OPENING = "# Fill in what happened. A box that stays empty is 0, no or nobody."


def battle_text(table: Seated, setup: Setup, folder: Path) -> str:
    """`folder` is where the file will be."""
    source = table.loaded.files[0].resolve()
    is_bundled = source.is_relative_to(CONTENT.resolve())
    name = (
        table.loaded.id
        if is_bundled
        else Path(os.path.relpath(source, folder.resolve())).as_posix()
    )
    starter = _BattleStarter(table.loaded.scenario, table, setup.values)
    where = [f"night: {table.night}"] * (table.night is not None) + [f"table: {table.number}"]
    return "\n".join([_OPENING, f"scenario: {scalar(name)}", *where, *starter.lines()]) + "\n"


def _under(key: str, lines: list[str]) -> list[str]:
    return [f"{key}:", *(f"  {line}" for line in lines)] if lines else []


def _item(lines: list[str]) -> list[str]:
    return [f"- {lines[0]}", *(f"  {line}" for line in lines[1:])] if lines else []


def _noted(line: str, *notes: str) -> str:
    return f"{line}  # {': '.join(filter(None, notes))}"


def _is_known(value: Value) -> bool:
    return (
        all(map(_is_known, value)) if isinstance(value, tuple) else not isinstance(value, Unknown)
    )


@dataclass(frozen=True)
class _BattleStarter:
    scenario: Scenario
    table: Seated
    values: Mapping[str, Value]

    def lines(self) -> Iterator[str]:
        yield from _under("setup", list(self._setup()))
        yield from _under("record", self._boxes("battle"))
        yield from _under("things", self._things("battle"))
        teams = (_under(key, _under("record", self._boxes("team"))) for key in self.scenario.teams)
        yield from _under("teams", [line for team in teams for line in team])
        seats = range(len(self.table.players))
        yield from _under("players", [line for seat in seats for line in _item(self._player(seat))])

    def _setup(self) -> Iterator[str]:
        scenario = self.scenario
        counted = {name for thing in scenario.things.values() for name in thing.count.names}
        limited = {name for must in scenario.must.values() for name in must.holds.names}
        for name in scenario.setup_names:
            step, value = scenario.setup.get(name), self.values[name]
            is_read = name in {*scenario.names_read_in_scoring, *counted, *limited}
            if not is_read or (step and step.is_by_seat):
                continue
            if _is_known(value):
                yield f"{name}: {flow(value)}"
            else:
                by_seat = "a list, by seat" * (name in scenario.seat_values)
                options = ", ".join(scenario.symbols(name))
                yield _noted(
                    f"{name}:", title_of(name, step.title if step else ""), by_seat, options
                )

    def _player(self, seat: int) -> list[str]:
        table, scenario = self.table, self.scenario
        lines = [f"name: {scalar(table.names[seat])}"]
        for side, step in (
            ("role", scenario.picking_step("roles")),
            ("team", scenario.picking_step("teams")),
        ):
            if isinstance(dealt := self.values.get(step), tuple):
                lines.append(f"{side}: {dealt[seat]}")
            elif options := scenario.symbols(side):
                lines.append(_noted(f"{side}:", " or ".join(options)))
        lines += _under("record", self._boxes("player", own_boxes(table, seat)))
        opponents = [
            self._member(name, "opponent", opponent_boxes(table, seat, other))
            for other, name in enumerate(table.names)
            # Who is an opponent may wait for the teams.
            if other != seat and self._are_rivals(seat, other)
        ]
        lines += _under("opponents", [line for one in opponents for line in one])
        roster = table.players[seat].models
        noun = Labels(table.loaded.game).nouns["Model"]
        names = [model.name for model in roster if not model.away] or [f"{noun} 1"]
        lines += _under("models", [line for name in names for line in self._member(name, "model")])
        return lines + _under("things", self._things("player"))

    def _are_rivals(self, seat: int, other: int) -> bool:
        dealt = self.values.get(self.scenario.picking_step("teams"))
        if isinstance(dealt, tuple):
            return dealt[seat] != dealt[other]
        return not self.scenario.teams or len(self.table.players) == 2

    def _member(self, name: str, per: str, known: Mapping[str, int] = {}) -> list[str]:
        boxes = _under("record", self._boxes(per, known))
        return _item([f"name: {scalar(name)}", *boxes]) if boxes else []

    def _things(self, per: str) -> list[str]:
        lines = []
        for key, thing in self.scenario.things.items():
            count = evaluate(thing.count.tree, Known(self.values))
            count = min(count, MAX_MEMBERS) if isinstance(count, int) else 1
            lines += _under(key, _item(self._boxes(key)) * count) if thing.per == per else []
        return lines

    def _boxes(self, per: str, known: Mapping[str, int] = {}) -> list[str]:
        """A box that is known to be empty is left out, with those that then cannot apply."""
        empty = {key: None for key, value in known.items() if value is False}
        scope, lines = Known({**self.values, **empty}), []
        for key, box in self.scenario.record.items():
            if box.per != per or key in empty or isinstance(box.kind, FormulaBox):
                continue
            if not box.condition or evaluate(box.condition.tree, scope):
                value = f" {flow(known[key])}" if key in known else ""
                lines.append(_noted(f"{key}:{value}", title_of(key, box.label), _takes(box)))
        return lines


def _takes(box: Record) -> str:
    extra = ", round by round, as {1: …, 2: …}" if box.rounds else ""
    extra += ", if it is not to be worked out" if box.formula else ""
    match kind := box.kind:
        case YesNoBox():
            return f"yes or no{extra}"
        case ChoiceBox(choices):
            return " or ".join(choices) + extra
        case NumberBox(values):
            return values.written + extra
        case RollBox(formula) | FormulaBox(formula):
            return " ".join(formula.written.split()) + extra
        case PlayerBox():
            return f"a name{extra}"
        case TextBox():
            return f"any words{extra}"
    assert_never(kind)
