"""Reads a battle's boxes from one point of view: the battle's, a player's, or a model's."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ...dice.evaluate import Unknown, Value, evaluate
from ...dice.tree import Formula, FormulaError
from ...model.as_written import WITHHELD
from ...model.box_kinds import FormulaBox
from ...model.box_owner import BoxOwner
from ...model.groups import PLAYER_VALUES
from ...model.loaded import LoadedScenario
from ...model.scoring import PLAYER_GROUPS, SEAT_GROUPS, Record
from ..known import blaming


class EmptyBox(NamedTuple):
    """What an Unknown needs, when it is a box. For a setup value, it needs the name alone."""

    name: str
    owner: BoxOwner


@dataclass(frozen=True)
class BattleScope:
    loaded: LoadedScenario
    # By `per`: always the battle, and perhaps a player and one member of each of some groups.
    owners: Mapping[str, BoxOwner]
    known: Mapping[str, Value]
    memo: dict[tuple[BoxOwner, str], Value] = field(default_factory=dict)
    # Values for what is unknown, to see whether it matters.
    assumed: Mapping[Hashable, Value] = field(default_factory=dict)

    def assuming(self, need: Hashable, value: Value) -> BattleScope:
        return replace(self, memo={}, assumed={**self.assumed, need: value})

    def work_out(self, formula: Formula | None, *path: str | int) -> Value:
        """A missing formula is a condition that always holds."""
        with blaming(self.loaded, *path):
            return evaluate(formula.tree, self) if formula else True

    def value(self, name: str) -> Value:
        record = self.loaded.scenario.record.get(name)
        if record is None and name not in PLAYER_VALUES:
            return self.owners["battle"].boxes.get(name, self.known.get(name, self._unknown(name)))
        per = record.per if record else "player"
        if per not in self.owners:
            message = f"'{name}' belongs to each {per}, so it has no single value here."
            raise FormulaError("wrong-scope", message, f"Try sum({per}, {name}).")
        key = self.owners[per], name
        if key not in self.memo:
            owner = self._narrowed(per)
            self.memo[key] = owner._box(name, record) if record else owner._built_in(name)
        return self.memo[key]

    def members(self, group: str) -> Sequence[BattleScope] | Unknown:
        count = self._count(group)
        return count if isinstance(count, Unknown) else self.present(group)

    def present(self, group: str) -> Sequence[BattleScope]:
        """While the number of some things is unknown, only those with a box filled in."""
        if group == "battle":
            return [self]
        if group in SEAT_GROUPS:
            return [self._seated(player) for player in self._players(group)]
        if self._is_shared(group):
            return self._among(group, self.owners["battle"])
        seats = [self] if "player" in self.owners else self.present("player")
        return [one for seat in seats for one in seat._among(group, seat.owners["player"])]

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

    def _unknown(self, need: Hashable) -> Value:
        return self.assumed.get(need, Unknown((need,)))

    def _count(self, group: str) -> Value:
        thing = self.loaded.scenario.things.get(group)
        return self.work_out(thing.count, "things", group, "count") if thing else None

    def _narrowed(self, per: str) -> BattleScope:
        """A box is worked out from its owner's point of view, whoever asks for it."""
        has_player = per != "battle" and not self._is_shared(per)
        kept = ("battle", per, *["player"] * has_player)
        return replace(self, owners={one: self.owners[one] for one in kept})

    def _is_shared(self, group: str) -> bool:
        things = self.loaded.scenario.things
        return group not in PLAYER_GROUPS and group in things and things[group].per == "battle"

    def _among(self, group: str, owner: BoxOwner) -> list[BattleScope]:
        members = owner.groups.get(group, ())
        if group in self.loaded.scenario.things:
            count = self._count(group)
            certain = count if isinstance(count, int) else 0
            members = [*members[:certain], *(one for one in members[certain:] if one.boxes)]
        return [replace(self, owners={**self.owners, group: member}) for member in members]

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
        return replace(self, owners={**kept, "player": player})

    def _built_in(self, name: str) -> Value:
        me, victory = self.owners["player"], self.loaded.scenario.victory
        if name == "me":
            return list(self.owners["battle"].groups["player"]).index(me) + 1
        if name == "points":
            return self.work_out(victory.points, "victory", "points") if victory.points else None
        if name == "result":
            line = self.deciding_line()
            return victory.results[line].outcome if isinstance(line, int) else line
        return me.boxes.get(name)

    def _box(self, name: str, record: Record) -> Value:
        applies = self.work_out(record.condition, "record", name, "if")
        if not isinstance(applies, Unknown):
            return self._contents(name, record) if applies else None
        # A box that is empty anyway does not hang on its condition.
        is_empty = not (record.formula or record.needs_filling or self._contents(name, record))
        return None if is_empty else applies

    def _contents(self, name: str, record: Record) -> Value:
        owner = self.owners[record.per]
        can_be_filled = not isinstance(record.kind, FormulaBox)
        if can_be_filled and name in owner.boxes:
            return owner.boxes[name]
        if record.formula:
            value = self.work_out(record.formula, "record", name, "formula")
            if not (can_be_filled and isinstance(value, Unknown) and WITHHELD in value.needs):
                return value
        elif not record.needs_filling:
            return None
        return self._unknown(EmptyBox(name, owner))
