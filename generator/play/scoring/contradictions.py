"""Boxes that cannot all be true of one battle."""

from collections.abc import Iterator
from functools import partial

from ...dice.evaluate import Unknown
from ...dice.odds import chances
from ...model.box_kinds import FormulaBox, PlayerBox
from ...model.box_owner import BoxOwner
from ...model.findings import Finding, Place
from ...model.groups import owners_of_must, owners_of_value
from ...model.loaded import Places
from ...model.scoring import Must, Record
from ...model.sides import miscounted
from ..known import blaming
from .hands import misdealt
from .scope import BattleScope


def contradictions(battle: BattleScope, places: Places) -> Iterator[Finding]:
    scenario = battle.loaded.scenario
    yield from _one_side(battle, places)
    yield from misdealt(battle, places)
    yield from _too_many_things(battle, places)
    for name, record in scenario.record.items():
        yield from _misfits(battle, name, record, places)
    for key, must in scenario.must.items():
        for scope in breaches(battle, key):
            whose = ", ".join(filter(None, (owner.name for owner in _owners(scope, must))))
            message = f"{whose and f'{whose}: '}{must.text}{' (house rule)' * bool(must.house)}"
            hint = f"Check {', '.join(n for n in must.holds.names if n in scenario.record)}."
            yield Finding(_place_of(scope, must, places), "contradiction", message, hint)


def breaches(battle: BattleScope, key: str) -> Iterator[BattleScope]:
    """Each of those for whom a `must` is known to fail."""
    scenario = battle.loaded.scenario
    must = scenario.must[key]
    for scope in battle.each(owners_of_must(scenario, must)):
        boxes = (scenario.record[name] for name in must.holds.names if name in scenario.record)
        rounds = [box.rounds for box in boxes if box.rounds]
        if scope.round and rounds and not any(scope.round in one for one in rounds):
            continue
        holds = scope.work_out(must.holds, "must", key, "holds")
        if not isinstance(holds, Unknown) and not holds:
            yield scope


def _owners(scope: BattleScope, must: Must) -> list[BoxOwner]:
    return list(map(scope.owner, owners_of_must(scope.loaded.scenario, must)))


def _place_of(scope: BattleScope, must: Must, places: Places) -> Place:
    """A box that it reads, or else the nearest owner."""
    owners = [owner for owner in _owners(scope, must)[::-1] if owner.path]
    groups = scope.owners["battle"].groups
    others = (*groups.get("team", ()), *groups["player"]) if not owners[1:] else ()
    keys = list(map(scope.key, must.holds.names))
    read = (one.path_to(key) for one in (*owners, *others) for key in keys if key in one.boxes)
    return places.at(next(read, owners[0].path if owners[1:] else ("players",)))


def _one_side(battle: BattleScope, places: Places) -> Iterator[Finding]:
    players = [seat.owners["player"] for seat in battle.present("player")]
    scenario = battle.loaded.scenario
    for key, options in (("team", scenario.teams), ("role", scenario.roles)):
        if side := miscounted(options, [player.boxes.get(key) for player in players]):
            message = f"The {key} '{side}' is for exactly {options[side].count} of the players."
            yield Finding(places.at(("players",)), "contradiction", message)
            continue
        taken = {player.boxes.get(key) for player in players}
        if len(options) > 1 and len(players) > 1 and len(taken) == 1:
            message = f"Every player has the {key} '{taken.pop()}', so this battle has one side."
            place = places.at((*players[-1].path[:-1], key))
            yield Finding(place, "contradiction", message, f"Share out: {', '.join(options)}.")


def _too_many_things(battle: BattleScope, places: Places) -> Iterator[Finding]:
    """For a count that scoring has worked out; the reader refuses those past a given one."""
    for key, thing in battle.loaded.scenario.things.items():
        count = battle.work_out(thing.count, "things", key, "count")
        if not isinstance(count, int):
            continue
        for scope in battle.present(thing.per):
            for extra in scope.present(key)[count:][:1]:
                message = f"This battle has only {count} of '{key}'."
                yield Finding(places.at(extra.owner(key).path), "value", message)


def _misfits(battle: BattleScope, name: str, record: Record, places: Places) -> Iterator[Finding]:
    filled_for = []
    for scope in battle.each(owners_of_value(battle.loaded.scenario, name)):
        owner, key = scope.owner(record.per), scope.key(name)
        value = owner.boxes.get(key)
        is_nobody = value == 0 and isinstance(record.kind, PlayerBox)
        if value is None or not (value or record.roll or is_nobody):
            continue
        place = partial(places.at, owner.path_to(key))
        applies = scope.work_out(record.condition, "record", name, "if")
        unique_in = scope.owners["player" if record.unique == "player" else "battle"]
        if value and not applies and not isinstance(record.kind, FormulaBox):
            assert record.condition
            message = f"'{name}' is filled in, but applies only if {record.condition.written}."
            yield Finding(place(), "value", message, "Remove it, or mend the boxes it depends on.")
        elif is_nobody and applies:
            message = f"'{record.label or name}' must be one of the players here, not nobody."
            yield Finding(place(), "contradiction", message, "Name them, or mend the other boxes.")
        elif value and record.unique and unique_in in filled_for:
            where = f"for {unique_in.name}" if unique_in.name else "in a battle"
            yield Finding(place(), "value", f"Only one '{name}' can be filled in, {where}.")
        elif record.roll and applies:
            with blaming(scope.loaded, "record", name, "roll"):
                possible = [total or 0 for total in chances(record.roll.tree, scope)]
            if value not in possible and not any(isinstance(one, Unknown) for one in possible):
                message = f"{value} cannot come up on {record.roll.written}."
                yield Finding(place(), "value", message, "Give the final value, after any sums.")
        filled_for.append(unique_in)
