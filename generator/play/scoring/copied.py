"""Worked-out boxes that were copied from a slip must agree with their formulas."""

from collections.abc import Iterator, Sequence

from ...dice.evaluate import Unknown, Value, as_read
from ...model.box_kinds import FormulaBox
from ...model.box_owner import BoxOwner
from ...model.findings import Finding
from ...model.groups import owners_of_value
from ...model.loaded import Places
from ..wording import value_in_words
from .result import PlayerScore
from .scope import BattleScope


def miscopied_boxes(battle: BattleScope, places: Places) -> Iterator[Finding]:
    for name, record in battle.loaded.scenario.record.items():
        groups = owners_of_value(battle.loaded.scenario, name)
        for scope in battle.each(groups) if isinstance(record.kind, FormulaBox) else ():
            if (key := scope.key(name)) in (owner := scope.owner(record.per)).boxes:
                yield from _difference(owner, key, owner.boxes[key], scope.value(name), places)


def miscopied_totals(scores: Sequence[PlayerScore], places: Places) -> Iterator[Finding]:
    for one in (one for one in scores if not one.left_blank):
        outcome = {"points": one.points, "result": one.line.outcome if one.line else None}
        for owner in (one.player, *one.player.groups["model"]):
            worked_out = {**one.totals, **outcome} if owner is one.player else one.gains(owner)
            for name, copied in owner.totals.items():
                yield from _difference(owner, name, copied, worked_out.get(name), places)


def _difference(
    owner: BoxOwner, name: str, copied: Value, worked_out: Value, places: Places
) -> Iterator[Finding]:
    if not isinstance(worked_out, Unknown) and (as_read(copied) or 0) != (as_read(worked_out) or 0):
        path = owner.path_to(name)
        message = (
            f"'{name.partition('@')[0]}' is {value_in_words(copied)} here, but the other boxes"
            f" make it {value_in_words(0 if worked_out is None else worked_out)}."
        )
        yield Finding(places.at(path), "contradiction", message, "Mend the one that is wrong.")
