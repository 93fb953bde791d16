"""A scenario's scoring with every addition to its source left out."""

from ..dice.ranges import Totals
from ..dice.tree import Constant, Formula, Name, Operation
from .box_kinds import NumberBox
from .entry import Marked
from .rebuild import with_fields
from .scenario import Scenario
from .scoring import Record

# No value has this name, so whatever reads it is unknown, and needs it.
WITHHELD = "(withheld)"
_WITHHELD = Formula("", Name(WITHHELD))
_ANY_NUMBER = NumberBox(Totals("", ((None, None),)))


def scoring_as_written(scenario: Scenario) -> Scenario:
    victory = scenario.victory
    lines = tuple(
        with_fields(line, condition=_WITHHELD if victory.house else _guarded(line, line.condition))
        for line in victory.results
    )
    points = victory.points and _guarded(victory, victory.points)
    return with_fields(
        scenario,
        record={name: _box(scenario, box) for name, box in scenario.record.items()},
        victory=with_fields(victory, points=points, results=lines),
        rewards={
            key: with_fields(reward, condition=_guarded(reward, reward.condition))
            for key, reward in scenario.rewards.items()
        },
        must={key: must for key, must in scenario.must.items() if not must.house},
    )


def _box(scenario: Scenario, box: Record) -> Record:
    thing = scenario.things.get(box.per)
    if box.house or (thing and thing.house):
        return with_fields(box, formula=_WITHHELD, values=None, roll=None, choices={})
    if box.formula and box.follows_a_ruling:
        # The players rule for themselves, and fill it in.
        values = box.values or _ANY_NUMBER
        return with_fields(box, formula=_guarded(box, box.formula), values=values)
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
