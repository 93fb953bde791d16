"""Boxes that cannot all be true of one battle."""

from collections.abc import Iterator

from ...dice.evaluate import Unknown
from ...dice.odds import chances
from ...model.box_kinds import FormulaBox, PlayerBox
from ...model.findings import Finding, Place
from ...model.groups import owners_of_must
from ...model.loaded import Places
from ...model.scoring import Must, Record
from ..known import blaming
from .scope import BattleScope


def contradictions(battle: BattleScope, places: Places) -> Iterator[Finding]:
    scenario = battle.loaded.scenario
    yield from _one_side(battle, places)
    for name, record in scenario.record.items():
        yield from _misfits(battle, name, record, places)
    for key, must in scenario.must.items():
        for scope in breaches(battle, key):
            whose = ", ".join(owner.name for owner in scope.owners.values() if owner.name)
            message = f"{whose and f'{whose}: '}{must.text}{' (house rule)' * bool(must.house)}"
            hint = f"Check {', '.join(n for n in must.holds.names if n in scenario.record)}."
            yield Finding(_place_of(scope, must, places), "contradiction", message, hint)


def breaches(battle: BattleScope, key: str) -> Iterator[BattleScope]:
    """Each of those for whom a `must` is known to fail."""
    must = battle.loaded.scenario.must[key]
    for scope in battle.each(owners_of_must(battle.loaded.scenario, must)):
        holds = scope.work_out(must.holds, "must", key, "holds")
        if not isinstance(holds, Unknown) and not holds:
            yield scope


def _place_of(scope: BattleScope, must: Must, places: Places) -> Place:
    """A box that it reads, or else the nearest owner."""
    owners = list(scope.owners.values())[::-1]
    read = (
        owner.path_to(name) for owner in owners for name in must.holds.names if name in owner.boxes
    )
    return places.at(next(read, owners[0].path if owners[1:] else ("players",)))


def _one_side(battle: BattleScope, places: Places) -> Iterator[Finding]:
    players = [seat.owners["player"] for seat in battle.present("player")]
    for key in ("team", "role"):
        options = battle.loaded.scenario.symbols(key)
        taken = {player.boxes.get(key) for player in players}
        if len(options) > 1 and len(players) > 1 and len(taken) == 1:
            message = f"Every player has the {key} '{taken.pop()}', so this battle has one side."
            place = places.at((*players[-1].path[:-1], key))
            yield Finding(place, "contradiction", message, f"Share out: {', '.join(options)}.")


def _misfits(battle: BattleScope, name: str, record: Record, places: Places) -> Iterator[Finding]:
    filled_for = []
    for scope in battle.present(record.per):
        owner = scope.owners[record.per]
        value, place = owner.boxes.get(name), places.at(owner.path_to(name))
        is_nobody = value == 0 and isinstance(record.kind, PlayerBox)
        if value is None or not (value or record.roll or is_nobody):
            continue
        applies = scope.work_out(record.condition, "record", name, "if")
        unique_in = scope.owners["player" if record.unique == "player" else "battle"]
        if value and not applies and not isinstance(record.kind, FormulaBox):
            assert record.condition
            message = f"'{name}' is filled in, but applies only if {record.condition.written}."
            yield Finding(place, "value", message, "Remove it, or mend the boxes it depends on.")
        elif is_nobody and applies:
            message = f"'{record.label or name}' must be one of the players here, not nobody."
            yield Finding(place, "contradiction", message, "Name them, or mend the other boxes.")
        elif value and record.unique and unique_in in filled_for:
            where = f"for {unique_in.name}" if unique_in.name else "in a battle"
            yield Finding(place, "value", f"Only one '{name}' can be filled in, {where}.")
        elif record.roll and applies:
            with blaming(scope.loaded, "record", name, "roll"):
                possible = [total or 0 for total in chances(record.roll.tree, scope)]
            if value not in possible and not any(isinstance(one, Unknown) for one in possible):
                message = f"{value} cannot come up on {record.roll.written}."
                yield Finding(place, "value", message, "Give the final value, after any sums.")
        filled_for.append(unique_in)
