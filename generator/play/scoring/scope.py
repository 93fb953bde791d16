"""Reads a battle's boxes from one point of view: the battle's, a player's, or a model's."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from typing import NamedTuple, cast

from ...dice.evaluate import Unknown, Value, evaluate
from ...dice.tree import Formula, FormulaError
from ...model.as_written import WITHHELD
from ...model.box_kinds import FormulaBox
from ...model.box_owner import BoxOwner, round_key
from ...model.groups import PLAYER_VALUES, is_built_in, is_by_team, per_of
from ...model.loaded import LoadedScenario
from ...model.scoring import MAX_ROUNDS, PLAYER_GROUPS, RESULT_ID, SEAT_GROUPS, TEAM_GROUPS, Record
from ..known import fault


class EmptyBox(NamedTuple):
    """What an Unknown needs, when it is a box. For a setup value, it needs the name alone."""

    # As in `BoxOwner.boxes`, where a box of each round has the round after its name.
    key: str
    owner: BoxOwner

    @property
    def name(self) -> str:
        return self.key.partition("@")[0]


@cache
def _round(number: int) -> BoxOwner:
    return BoxOwner(f"Round {number}", {"round": number})


@dataclass(frozen=True)
class BattleScope:
    loaded: LoadedScenario
    # By `per`: always the battle, and perhaps a player and one member of each of some groups.
    owners: Mapping[str, BoxOwner]
    known: Mapping[str, Value]
    memo: dict[tuple[BoxOwner, str], Value] = field(default_factory=dict)
    # Values for what is unknown, to see whether it matters.
    assumed: Mapping[Hashable, Value] = field(default_factory=dict)
    # By group. Every box, limit and reward goes through the same ones.
    _members: dict[str, Sequence[BattleScope]] = field(default_factory=dict, init=False)

    def assuming(self, need: Hashable, value: Value) -> BattleScope:
        return replace(self, memo={}, assumed={**self.assumed, need: value})

    def work_out(self, formula: Formula | None, *path: str | int) -> Value:
        """A missing formula is a condition that always holds."""
        try:
            return evaluate(formula.tree, self) if formula else True
        except FormulaError as error:
            raise fault(self.loaded, path, error.code, error.message, error.hint) from None

    def value(self, name: str) -> Value:
        scenario = self.loaded.scenario
        record = scenario.record.get(name)
        per = record.per if record else per_of(scenario, name)
        if name == "round" and self.round:
            return self.round
        if record is None and per == "battle":
            given = self.owners["battle"].boxes
            if name in given:
                return given[name]
            return self.known[name] if name in self.known else self._unknown(name)
        is_by_round = bool(record and record.rounds)
        for group in (per, "round") if is_by_round else (per,):
            if group not in self.owners and not self.has(group):
                message = f"'{name}' belongs to each {group}, so it has no single value here."
                raise FormulaError("wrong-scope", message, f"Try sum({group}, {name}).")
        key = self.owner(per), self.key(name) if is_by_round else name
        if key not in self.memo:
            # Only a formula or a condition can tell whose point of view it is read from.
            is_plain = record and not (record.formula or record.condition)
            owner = self if is_plain else self._narrowed(per, keep_round=is_by_round)
            self.memo[key] = owner._box(name, record) if record else owner._built_in(name, per)
        return self.memo[key]

    @property
    def round(self) -> int | None:
        """The round that is being looked at, inside a sum across them."""
        owner = self.owners.get("round") if is_built_in(self.loaded.scenario, "round") else None
        return cast(int, owner.boxes["round"]) if owner else None

    def in_round(self, number: int) -> BattleScope:
        return self.seen_by({**self.owners, "round": _round(number)})

    def key(self, name: str) -> str:
        record = self.loaded.scenario.record.get(name)
        return round_key(name, self.round) if record and record.rounds and self.round else name

    def has(self, group: str) -> bool:
        return ("player" if is_by_team(self.loaded.scenario, group) else group) in self.owners

    def owner(self, per: str) -> BoxOwner:
        """A team is looked at through one of its players."""
        if not is_by_team(self.loaded.scenario, per):
            return self.owners[per]
        team = self.owners["player"].boxes.get("team")
        return next(
            one for one in self.owners["battle"].groups["team"] if one.boxes["team"] == team
        )

    def members(self, group: str) -> Sequence[BattleScope] | Unknown:
        count = self._count(group)
        return count if isinstance(count, Unknown) else self.present(group)

    def present(self, group: str) -> Sequence[BattleScope]:
        """While the number of some things is unknown, only those with a box filled in."""
        if group == "battle":
            return [self]
        if group not in self._members:
            self._members[group] = self._present(group)
        return self._members[group]

    def _present(self, group: str) -> Sequence[BattleScope]:
        if group in SEAT_GROUPS:
            return [self._seated(player) for player in self._players(group)]
        if is_by_team(self.loaded.scenario, group):
            seats = self.present(TEAM_GROUPS[group])[::-1]
            return list({seat.value("team"): seat for seat in seats}.values())[::-1]
        if self._is_shared(group):
            return self._among(group, self.owners["battle"])
        if "player" in self.owners:
            return self._among(group, self.owners["player"])
        return [one for seat in self.present("player") for one in seat.present(group)]

    def each(self, groups: Iterable[str]) -> list[BattleScope]:
        """Every way to take one member from each group."""
        scopes = [self]
        for group in groups:
            scopes = [one for scope in scopes for one in scope.present(group)]
        return scopes

    def deciding_line(self) -> int | Unknown | None:
        """The index of the first victory line that holds for this player."""
        for index, line in enumerate(self.loaded.scenario.victory.results):
            holds = self.work_out(line.condition, "victory", "results", index, "if")
            if isinstance(holds, Unknown):
                return holds
            if holds:
                return index
        return None

    def seen_by(self, owners: Mapping[str, BoxOwner]) -> BattleScope:
        """As `replace` would, which is too slow for the hundreds that a battle needs."""
        scope = object.__new__(type(self))
        vars(scope).update(vars(self), owners=owners, _members={})
        return scope

    def _unknown(self, need: Hashable) -> Value:
        return self.assumed.get(need, Unknown((need,)))

    def _count(self, group: str) -> Value:
        scenario = self.loaded.scenario
        if thing := scenario.things.get(group):
            return self.work_out(thing.count, "things", group, "count")
        if group != "round":
            return None
        # Unless the battle says how many rounds were played, it went the whole way.
        played, box = self._narrowed("battle").value("round"), scenario.record.get("round")
        if isinstance(played, int) or (box and box.required) or not scenario.round_limit:
            unfilled = Unknown((EmptyBox("round", self.owners["battle"]),))
            return unfilled if played is None else played
        return scenario.round_limit

    def _narrowed(self, per: str, *, keep_round: bool = False) -> BattleScope:
        """A box is worked out from its owner's point of view, whoever asks for it."""
        is_by_player = per != "battle" and not self._is_shared(per)
        kept = {"battle", per, *["player"] * is_by_player, *["round"] * keep_round}
        if self.owners.keys() <= kept:
            return self
        return self.seen_by({key: one for key, one in self.owners.items() if key in kept})

    def _is_shared(self, group: str) -> bool:
        thing = self.loaded.scenario.things.get(group)
        return group not in PLAYER_GROUPS and thing.per == "battle" if thing else group == "round"

    def _among(self, group: str, owner: BoxOwner) -> list[BattleScope]:
        members = owner.groups.get(group, ())
        count = self._count(group)
        certain = count if isinstance(count, int) else 0
        if group in self.loaded.scenario.things:
            members = [*members[:certain], *(one for one in members[certain:] if one.boxes)]
        elif group == "round":
            members = list(map(_round, range(1, min(certain, MAX_ROUNDS) + 1)))
        return [self.seen_by({**self.owners, group: member}) for member in members]

    def _players(self, group: str) -> Iterator[BoxOwner]:
        me = self.owners.get("player")
        if me is None and group != "player":
            raise FormulaError("wrong-scope", "Only a player has rivals and a team.")
        for player in self.owners["battle"].groups["player"]:
            team = me.boxes.get("team") if me else None
            allied = player is me or (team is not None and team == player.boxes.get("team"))
            if group == "player" or allied == (group == "ally"):
                yield player

    def _seated(self, player: BoxOwner) -> BattleScope:
        kept = {
            per: one for per, one in self.owners.items() if per == "battle" or self._is_shared(per)
        }
        return self.seen_by({**kept, "player": player})

    def _built_in(self, name: str, per: str) -> Value:
        if per != "player":
            holder = self.owners["battle" if self._is_shared(per) else "player"]
            return holder.groups[per].index(self.owners[per]) + 1
        me, victory = self.owners["player"], self.loaded.scenario.victory
        if name == "me":
            return self.owners["battle"].groups["player"].index(me) + 1
        if name == "points":
            return self.work_out(victory.points, "victory", "points") if victory.points else None
        if name in ("result", RESULT_ID):
            if not isinstance(line := self.deciding_line(), int):
                return line
            return victory.results[line].outcome if name == "result" else victory.results[line].id
        if name not in me.boxes and isinstance(by_seat := self.known.get(name), tuple):
            return by_seat[self.owners["battle"].groups["player"].index(me)]
        return me.boxes.get(
            name, None if name in PLAYER_VALUES else self._unknown(EmptyBox(name, me))
        )

    def _box(self, name: str, record: Record) -> Value:
        if record.rounds and self.round and self.round not in record.rounds:
            return None
        applies = not record.condition or self.work_out(record.condition, "record", name, "if")
        if not isinstance(applies, Unknown):
            return self._contents(name, record) if applies else None
        # A box that is empty anyway does not hang on its condition.
        is_empty = not (record.formula or record.needs_filling or self._contents(name, record))
        return None if is_empty else applies

    def _contents(self, name: str, record: Record) -> Value:
        owner, key = self.owner(record.per), self.key(name)
        can_be_filled = not isinstance(record.kind, FormulaBox)
        if can_be_filled and key in owner.boxes:
            return owner.boxes[key]
        if record.formula:
            value = self.work_out(record.formula, "record", name, "formula")
            if not (can_be_filled and isinstance(value, Unknown) and WITHHELD in value.needs):
                return value
        elif not record.needs_filling:
            return None
        return self._unknown(EmptyBox(key, owner))
