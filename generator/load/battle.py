"""Loads a battle file, typing each box by its scenario's `record`."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import assert_never

from ..codes import Code
from ..dice.evaluate import Known, Value, evaluate
from ..dice.parse import fold_name
from ..model.base import read_flag, read_whole
from ..model.battle import Battle, Boxes, Member, Player, Things
from ..model.box_kinds import (
    ChoiceBox,
    FormulaBox,
    NumberBox,
    PlayerBox,
    RollBox,
    TextBox,
    YesNoBox,
)
from ..model.box_owner import BoxOwner
from ..model.findings import Finding, InputError, did_you_mean
from ..model.loaded import LoadedScenario, Places
from ..model.paths import KeyPath
from ..model.scenario import Scenario
from ..model.scoring import MAX_MEMBERS, Record
from .locate import find_scenario
from .rosters import read_with_rosters
from .scenario import load_scenario

_TRUTHS = ("yes", "no", "true", "false")


@dataclass(frozen=True)
class BattleFile:
    loaded: LoadedScenario
    battle: Battle
    places: Places
    warnings: tuple[Finding, ...] = ()


def load_battle(file: Path) -> BattleFile:
    battle, places, warnings = read_with_rosters(Battle, file)
    scenario = find_scenario(battle.scenario, named_at=places.at(("scenario",)))
    return BattleFile(load_scenario(scenario), battle, places, warnings)


def filled_boxes(file: BattleFile) -> BoxOwner:
    """The scenario must have been checked, as its formulas count the things."""
    scenario, count = file.loaded.scenario, len(file.battle.players)
    if count not in scenario.players:
        message = scenario.not_for(count)
        raise InputError(Finding(file.places.at(("players",)), "player-count", message))
    reader = _BattleReader(scenario, file.battle, file.places, {"players": count})
    tally = reader.read()
    if reader.findings:
        raise InputError(*reader.findings)
    return tally


@dataclass
class _BattleReader:
    scenario: Scenario
    battle: Battle
    places: Places
    setup: dict[str, Value]
    findings: list[Finding] = field(default_factory=list)

    def read(self) -> BoxOwner:
        for name, formula in self.scenario.let.items():
            self.setup[name] = evaluate(formula.tree, Known(self.setup))
        for name, written in self.battle.setup.items():
            self._setup_value(name, written)
        players = [self._player(seat, player) for seat, player in enumerate(self.battle.players)]
        boxes = self.setup | self._boxes(self.battle.record, "battle", ("record",))
        things = self._things(self.battle.things, "battle", ("things",))
        return BoxOwner("", boxes, {"player": players, **things}, ("record",))

    def _fault(self, path: KeyPath, message: str, hint: str = "", code: Code = "value") -> None:
        self.findings.append(Finding(self.places.at(path), code, message, hint))

    def _setup_value(self, name: str, written: str) -> None:
        names = [
            key for key in (*self.scenario.setup, *self.scenario.lets) if key not in self.setup
        ]
        if name not in names:
            message = f"The scenario has no setup value called '{name}'."
            self._fault(("setup", name), message, did_you_mean(name, names), "unknown-key")
        elif written:
            try:
                self.setup[name] = self._as_set_up(name, written)
            except ValueError as error:
                self._fault(("setup", name), str(error))

    def _as_set_up(self, name: str, written: str) -> Value:
        symbols, step = self.scenario.symbols(name), self.scenario.setup.get(name)
        # As `setup --json` gives a value that is not in this battle.
        if fold_name(written) in {"none", "null"} - symbols.keys():
            return None
        if written[0] not in "+-−0123456789":
            if not symbols:
                return read_flag(written) if written.lower() in _TRUTHS else read_whole(written)
            return self._one_of(written, symbols, ("setup", name))
        if step and step.choices and not step.table:
            return self._one_of(written, symbols, ("setup", name))
        total = read_whole(written)
        if not (step and step.table):
            return total
        if (row := self.scenario.tables[step.table].row_for(total)) is None:
            raise ValueError(f"The table for '{name}' has no row for {total}.")
        return row.id or total

    def _player(self, seat: int, player: Player) -> BoxOwner:
        path: KeyPath = ("players", seat)
        if self._seats()[fold_name(player.name)] != seat + 1:
            self._fault((*path, "name"), f"Two players are called {player.name}.")
        boxes = self._boxes(player.record, "player", (*path, "record"))
        for key, given in (("role", player.role), ("team", player.team)):
            options = self.scenario.symbols(key)
            if given:
                boxes[key] = self._one_of(given, options, (*path, key))
            elif options:
                hint = f"Add {key}: {' or '.join(options)}."
                self._fault(path, f"{player.name} has no {key}.", hint, "unfilled")
        roles = [other.role for other in self.battle.players]
        if player.role and player.role in roles[:seat] and len(roles) <= len(self.scenario.roles):
            self._fault((*path, "role"), f"Two players have the role '{player.role}'.")
        models = [
            self._member(model, "model", (*path, "models", index))
            for index, model in enumerate(player.models)
        ]
        groups = {"model": models, "opponent": self._opponents(player, path)}
        groups |= self._things(player.things, "player", (*path, "things"))
        return BoxOwner(player.name, boxes, groups, (*path, "record"))

    def _member(self, member: Member, per: str, path: KeyPath) -> BoxOwner:
        path = (*path, "record")
        return BoxOwner(member.name, self._boxes(member.record, per, path), {}, path)

    def _opponents(self, player: Player, path: KeyPath) -> list[BoxOwner]:
        rivals = {
            fold_name(other.name): BoxOwner(other.name, path=path)
            for other in self.battle.players
            if other is not player and (player.team is None or other.team != player.team)
        }
        unlisted = {key: rival.name for key, rival in rivals.items()}
        for index, opponent in enumerate(player.opponents):
            where = (*path, "opponents", index)
            if unlisted.pop(fold_name(opponent.name), None):
                rivals[fold_name(opponent.name)] = self._member(opponent, "opponent", where)
            else:
                message = (
                    f"'{opponent.name}' is not an opponent of {player.name}, or is here twice."
                )
                self._fault(where, message, did_you_mean(opponent.name, unlisted.values()))
        return list(rivals.values())

    def _things(self, given: Things, per: str, path: KeyPath) -> dict[str, list[BoxOwner]]:
        things = {key: thing for key, thing in self.scenario.things.items() if thing.per == per}
        for key in given.keys() - things.keys():
            message = f"The scenario has no things called '{key}' for each {per}."
            self._fault((*path, key), message, did_you_mean(key, things), "unknown-key")
        groups = {}
        for key, thing in things.items():
            listed = given.get(key, ())
            count = evaluate(thing.count.tree, Known(self.setup))
            count = min(count, MAX_MEMBERS) if isinstance(count, int) else len(listed)
            if len(listed) > count:
                self._fault((*path, key), f"This battle has {count} of these, not {len(listed)}.")
            groups[key] = [
                BoxOwner(
                    f"{thing.label or key} {index + 1}",
                    self._boxes(boxes, key, (*path, key, index)),
                    path=(*path, key, index),
                )
                for index, boxes in enumerate([*listed, *[{}] * (count - len(listed))])
            ]
        return groups

    def _boxes(self, given: Boxes, per: str, path: KeyPath) -> dict[str, Value]:
        records = self.scenario.record
        own = {name: record for name, record in records.items() if record.per == per}
        labels = [fold_name(record.label) for record in own.values()]
        by_label = {
            label: name for label, name in zip(labels, own, strict=True) if labels.count(label) == 1
        }
        boxes = {}
        for key, written in given.items():
            # The worksheet shows only a box's label.
            name = key if key in own else by_label.get(key, key)
            if name != key and name in given:
                self._fault((*path, key), f"This is the same box as '{name}'.", "Remove one.")
            elif name not in own:
                elsewhere = name in records and f"It is recorded for each {records[name].per}."
                message = f"'{name}' is not a box that can go here."
                hint = elsewhere or did_you_mean(name, own)
                self._fault((*path, name), message, hint, "unknown-key")
            elif written:
                try:
                    boxes[name] = self._box(own[name], written, (*path, key))
                except ValueError as error:
                    self._fault((*path, key), str(error))
        return boxes

    def _box(self, record: Record, written: str, path: KeyPath) -> Value:
        match kind := record.kind:
            case ChoiceBox(choices):
                return self._one_of(written, choices, path)
            case YesNoBox():
                return read_flag(written)
            case TextBox():
                return written
            case PlayerBox():
                names = {fold_name(player.name): player.name for player in self.battle.players}
                if fold_name(written) in {"nobody", "none"} - names.keys():
                    return None
                return self._seats().get(self._one_of(written, names, path, names.values()) or "")
            case FormulaBox():
                raise ValueError("This box is worked out from others, so it cannot be filled in.")
            case RollBox():
                return read_whole(written)
            case NumberBox(values):
                if (number := read_whole(written)) not in values:
                    raise ValueError(f"{number} is outside this box's range, {values.written}.")
                return number
        assert_never(kind)

    def _seats(self) -> dict[str, int]:
        seats = enumerate(self.battle.players, 1)
        return {fold_name(player.name): seat for seat, player in reversed(list(seats))}

    def _one_of(
        self, written: str, options: Mapping[str, str], path: KeyPath, shown: Collection[str] = ()
    ) -> str | None:
        spellings = {fold_name(label): key for key, label in options.items()}
        spellings |= {key: key for key in options}
        if fold_name(written) not in spellings:
            hint = did_you_mean(written if shown else fold_name(written), shown or options)
            self._fault(path, f"'{written}' is not one of the options here.", hint)
        return spellings.get(fold_name(written))
