"""A scenario's scoring with every addition to its source left out."""

from typing import Any, TypeVar

from ..dice.ranges import Totals
from ..dice.tree import Constant, Formula, Name, Operation
from .box_kinds import NumberBox
from .entry import Marked
from .rebuild import with_fields
from .scenario import Scenario
from .scoring import Record

M = TypeVar("M", bound=Marked)

# No value has this name, so whatever reads it is unknown, and needs it.
WITHHELD = "(withheld)"
_WITHHELD = Formula("", Name(WITHHELD))
_ANY_NUMBER = NumberBox(Totals("", ((None, None),)))


def scoring_as_written(scenario: Scenario) -> Scenario:
    victory = scenario.victory
    lines = (
        _changed(line, condition=_WITHHELD if victory.house else _guarded(line, line.condition))
        for line in victory.results
    )
    return with_fields(
        scenario,
        **{
            "record": {name: _box(scenario, box) for name, box in scenario.record.items()},
            "victory": _changed(
                victory,
                points=victory.points and _guarded(victory, victory.points),
                results=tuple(lines),
            ),
            "rewards": {
                key: _changed(reward, condition=_guarded(reward, reward.condition))
                for key, reward in scenario.rewards.items()
            },
            "must": {key: must for key, must in scenario.must.items() if not must.house},
        },
    )


def _box(scenario: Scenario, box: Record) -> Record:
    thing = scenario.things.get(box.per)
    if box.house or (thing and thing.house):
        return _changed(box, formula=_WITHHELD, values=None, roll=None, choices={})
    if box.formula and box.follows_a_ruling:
        # The players rule for themselves, and fill it in.
        return _changed(box, formula=_guarded(box, box.formula), values=box.values or _ANY_NUMBER)
    return box


def _guarded(entry: Marked, formula: Formula | None) -> Formula | None:
    """Unknown in each case that a ruling decides."""
    if entry.house:
        return _WITHHELD
    for ruling in entry.rulings.values():
        if ruling.decides:
            kept = formula or Formula("", Constant(True))
            tree = Operation("if", (_WITHHELD.tree, ruling.decides.tree, kept.tree))
            formula = Formula(kept.written, tree)
    return formula


def _changed(entry: M, **keys: Any) -> M:
    return entry.model_copy(update=keys)
