"""Loads a battle file, typing each box by its scenario's `record`."""

from dataclasses import dataclass, replace
from pathlib import Path

from ..dice.evaluate import Known, Unknown, Value, evaluate
from ..dice.parse import fold_name
from ..dice.tree import TRUTHS
from ..model.base import read_whole
from ..model.battle import Battle, Member, Player, Things
from ..model.box_owner import BoxOwner
from ..model.findings import Finding, InputError, did_you_mean
from ..model.loaded import LoadedScenario, Places
from ..model.paths import KeyPath
from ..model.scenario import Scenario
from ..model.scoring import MAX_MEMBERS
from .battle_boxes import BoxReader
from .locate import find_scenario
from .rosters import read_with_rosters
from .scenario import load_scenario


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
    names = [player.name for player in file.battle.players]
    boxes = BoxReader(file.loaded, file.places, names)
    battle = _BattleReader(scenario, file.battle, boxes, {"players": count}).read()
    if boxes.findings:
        raise InputError(*boxes.findings)
    return battle


@dataclass
class _BattleReader:
    scenario: Scenario
    battle: Battle
    boxes: BoxReader
    setup: dict[str, Value]

    def read(self) -> BoxOwner:
        for name, formula in self.scenario.let.items():
            self.setup[name] = evaluate(formula.tree, Known(self.setup))
        for name, written in self.battle.setup.items():
            self._setup_value(name, written)
        players = [self._player(seat, player) for seat, player in enumerate(self.battle.players)]
        own = self.boxes.owner("", self.battle.record, "battle", ("record",))
        things = self._things(self.battle.things, "battle", ("things",))
        return replace(own, boxes={**self.setup, **own.boxes}, groups={"player": players, **things})

    def _setup_value(self, name: str, written: str) -> None:
        names = self.scenario.setup_names
        if name not in names:
            message = f"The scenario has no setup value called '{name}'."
            self.boxes.fault(("setup", name), message, did_you_mean(name, names), "unknown-key")
        elif written:
            try:
                self.setup[name] = self._as_set_up(name, written)
            except ValueError as error:
                self.boxes.fault(("setup", name), str(error))

    def _as_set_up(self, name: str, written: str) -> Value:
        symbols, step = self.scenario.symbols(name), self.scenario.setup.get(name)
        table = step.table if step else name if name in self.scenario.then_values else None
        # As `setup --json` gives a value that is not in this battle.
        if fold_name(written) in {"none", "null"} - symbols.keys():
            return None
        if written[0] not in "+-−0123456789" and symbols:
            return self.boxes.one_of(written, symbols, ("setup", name))
        if fold_name(written) in TRUTHS:
            return TRUTHS[fold_name(written)]
        total = read_whole(written)
        if table is None:
            return total
        if (row := self.scenario.tables[table].row_for(total)) is None:
            raise ValueError(f"The table for '{name}' has no row for {total}.")
        return row.id or total

    def _player(self, seat: int, player: Player) -> BoxOwner:
        path: KeyPath = ("players", seat)
        earlier = self.battle.players[:seat]
        if fold_name(player.name) in (fold_name(other.name) for other in earlier):
            self.boxes.fault((*path, "name"), f"Two players are called {player.name}.")
        own = self.boxes.owner(player.name, player.record, "player", (*path, "record"))
        sides: dict[str, Value] = {}
        for key, given in (("role", player.role), ("team", player.team)):
            options = self.scenario.symbols(key)
            if given:
                sides[key] = self.boxes.one_of(given, options, (*path, key))
            elif options:
                hint = f"Add {key}: {' or '.join(options)}."
                self.boxes.fault(path, f"{player.name} has no {key}.", hint, "unfilled")
        has_own_role = len(self.battle.players) <= len(self.scenario.roles)
        if player.role and has_own_role and player.role in (other.role for other in earlier):
            self.boxes.fault((*path, "role"), f"Two players have the role '{player.role}'.")
        models = [
            self._member(model, "model", (*path, "models", index))
            for index, model in enumerate(player.models)
        ]
        groups = {"model": models, "opponent": self._opponents(player, path)}
        groups |= self._things(player.things, "player", (*path, "things"))
        return replace(own, boxes={**own.boxes, **sides}, groups=groups)

    def _member(self, member: Member, per: str, path: KeyPath) -> BoxOwner:
        return self.boxes.owner(member.name, member.record, per, (*path, "record"))

    def _opponents(self, player: Player, path: KeyPath) -> list[BoxOwner]:
        rivals = {
            fold_name(other.name): BoxOwner(other.name, path=path)
            for other in self.battle.players
            if other is not player
            and (player.team is None or self._team(other) != self._team(player))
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
                self.boxes.fault(where, message, did_you_mean(opponent.name, unlisted.values()))
        return list(rivals.values())

    def _team(self, player: Player) -> str | None:
        """Team-mates may write it by its id or by its label."""
        by_label = {fold_name(label): key for key, label in self.scenario.teams.items()}
        return (
            player.team if player.team in self.scenario.teams else by_label.get(player.team or "")
        )

    def _things(self, given: Things, per: str, path: KeyPath) -> dict[str, list[BoxOwner]]:
        things = {key: thing for key, thing in self.scenario.things.items() if thing.per == per}
        for key in given.keys() - things.keys():
            message = f"The scenario has no things called '{key}' for each {per}."
            self.boxes.fault((*path, key), message, did_you_mean(key, things), "unknown-key")
        groups = {}
        for key, thing in things.items():
            listed, count = given.get(key, ()), evaluate(thing.count.tree, Known(self.setup))
            # While the count is unknown, scoring takes as many of these as it finds that it needs.
            count = MAX_MEMBERS if isinstance(count, Unknown) else count
            count = min(count, MAX_MEMBERS) if isinstance(count, int) else 0
            if len(listed) > count:
                message = f"This battle has {count} of these, not {len(listed)}."
                self.boxes.fault((*path, key), message)
            groups[key] = [
                self.boxes.owner(
                    f"{thing.label or key} {index + 1}", boxes, key, (*path, key, index)
                )
                for index, boxes in enumerate([*listed, *[{}] * (count - len(listed))])
            ]
        return groups
