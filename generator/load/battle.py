"""Loads a battle file, typing each box by its scenario's `record`."""

from dataclasses import dataclass, replace
from pathlib import Path

from ..dice.evaluate import BySeat, Known, Unknown, Value, evaluate
from ..dice.parse import fold_name
from ..model.battle import Battle, Member, Player, Team, Things, Typed
from ..model.box_owner import BoxOwner
from ..model.entry import title_of
from ..model.findings import Finding, InputError, did_you_mean
from ..model.loaded import LoadedScenario, Places
from ..model.paths import KeyPath
from ..model.scenario import Scenario
from ..model.scoring import MAX_MEMBERS, MAX_ROUNDS
from ..model.sides import deal_sides
from .battle_boxes import BoxReader
from .locate import campaign_around, find_scenario
from .moved_boxes import with_moved_boxes
from .our_nouns import read_with_our_nouns
from .scenario import load_scenario


@dataclass(frozen=True)
class BattleFile:
    loaded: LoadedScenario
    battle: Battle
    places: Places
    warnings: tuple[Finding, ...] = ()


def load_battle(file: Path) -> BattleFile:
    battle, places, warnings = read_with_our_nouns(Battle, file)
    named_at, campaign = places.at(("scenario",)), campaign_around(file)
    scenario = find_scenario(
        battle.scenario, named_at=named_at, campaign=campaign and campaign.parent
    )
    return BattleFile(load_scenario(scenario), battle, places, warnings)


def filled_boxes(file: BattleFile) -> BoxOwner:
    """The scenario must have been checked, as its formulas count the things."""
    scenario, count = file.loaded.scenario, len(file.battle.players)
    if count not in scenario.players:
        message = scenario.not_for(count)
        raise InputError(Finding(file.places.at(("players",)), "player-count", message))
    names = [player.name for player in file.battle.players]
    boxes = BoxReader(file.loaded, file.places, names)
    battle = _BattleReader(
        scenario, with_moved_boxes(scenario, file.battle), boxes, {"players": count}
    ).read()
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
        self.boxes.last_round = self._last_round()
        players = [self._player(seat, player) for seat, player in enumerate(self.battle.players)]
        own = self.boxes.owner("", self.battle.record, "battle", ("record",))
        groups = {"player": players, "team": self._teams()}
        groups |= self._things(self.battle.things, "battle", ("things",))
        shared = {name: one for name, one in self.setup.items() if not isinstance(one, BySeat)}
        return replace(own, boxes={**shared, **own.boxes}, groups=groups)

    def _setup_value(self, name: str, written: Typed) -> None:
        names, path, players = self.scenario.setup_names, ("setup", name), len(self.battle.players)
        try:
            if name not in names:
                message = f"The scenario has no setup value called '{name}'."
                self.boxes.fault(path, message, did_you_mean(name, names), "unknown-key")
            elif (
                isinstance(written, list)
                and (step := self.scenario.setup.get(name))
                and step.is_by_seat
            ):
                raise ValueError("Leave this out. A role or a team goes beside its player's name.")
            elif written and name not in self.scenario.seat_values:
                self.setup[name] = self.boxes.setup_value(name, written, path)
            elif isinstance(written, list) and len(written) == players:
                self.setup[name] = BySeat(
                    self.boxes.setup_value(name, one, path) for one in written
                )
            elif written not in ("", "null"):
                raise ValueError(f"Each player has their own '{name}'. List one for each seat.")
        except ValueError as error:
            self.boxes.fault(path, str(error))

    def _last_round(self) -> int:
        """As far as is known before the boxes are read, which will report a faulty one."""
        given = (value for key, value in self.battle.record.items() if fold_name(key) == "round")
        played = (int(value) for value in given if isinstance(value, str) and value.isdecimal())
        return min(*played, self.scenario.round_limit or MAX_ROUNDS, MAX_ROUNDS)

    def _teams(self) -> list[BoxOwner]:
        given = {
            self.boxes.one_of(key, self.scenario.symbols("team"), ("teams", key)): (key, team)
            for key, team in self.battle.teams.items()
        }
        playing, teams = {self._team(player) for player in self.battle.players}, []
        for key, side in self.scenario.teams.items():
            written, team = given.get(key, (key, Team()))
            if team.record and key not in playing:
                self.boxes.fault(("teams", written), f"No player is in the team '{key}'.")
            own = self.boxes.owner(
                title_of(key, side.label), team.record, "team", ("teams", written, "record")
            )
            teams.append(replace(own, boxes={**own.boxes, "team": key}))
        return teams

    def _player(self, seat: int, player: Player) -> BoxOwner:
        path: KeyPath = ("players", seat)
        earlier = self.battle.players[:seat]
        if fold_name(player.name) in (fold_name(other.name) for other in earlier):
            self.boxes.fault((*path, "name"), f"Two players are called {player.name}.")
        own = self.boxes.owner(player.name, player.record, "player", (*path, "record"))
        sides = {name: one[seat] for name, one in self.setup.items() if isinstance(one, BySeat)}
        for key, given in (("role", player.role), ("team", player.team)):
            options = self.scenario.symbols(key)
            if given:
                sides[key] = self.boxes.one_of(given, options, (*path, key))
            elif options:
                hint = f"Add {key}: {' or '.join(options)}."
                self.boxes.fault(path, f"{player.name} has no {key}.", hint, "unfilled")
        dealt = deal_sides(self.scenario.roles, len(self.battle.players))
        has_own_role = len(set(dealt)) == len(dealt)
        if player.role and has_own_role and player.role in (other.role for other in earlier):
            self.boxes.fault((*path, "role"), f"Two players have the role '{player.role}'.")
        models = [
            self._member(model, "model", (*path, "models", index))
            for index, model in enumerate(player.models)
        ]
        groups = {"model": models, "opponent": self._opponents(player, path)}
        groups |= self._things(player.things, "player", (*path, "things"))
        return replace(own, boxes={**sides, **own.boxes}, groups=groups)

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
        by_label = {fold_name(label): key for key, label in self.scenario.symbols("team").items()}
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
                message = f"This battle has {count} of '{key}', not {len(listed)}."
                self.boxes.fault((*path, key), message)
            groups[key] = [
                self.boxes.owner(
                    f"{thing.label or key} {index + 1}", boxes, key, (*path, key, index)
                )
                for index, boxes in enumerate([*listed, *[{}] * (count - len(listed))])
            ]
        return groups
