"""Keys of an entry that make no sense without others."""

from collections.abc import Callable
from typing import Any

from ..model.findings import did_you_mean
from ..model.kit import Cutout
from ..model.rule import Rule
from ..model.scoring import Record
from ..model.step import EDGES, Step
from .subject import Subject

_CUTOUT_NEEDS = {
    "slip": (("items", "blank"),),
    "numbers": (("count",),),
    "cards": (("items",),),
    "log": (("items",), ("count",)),
}


def check(subject: Subject) -> None:
    scenario = subject.scenario
    by_section: dict[str, Callable[[Subject, str, Any], None]] = {
        "setup": _step,
        "rules": _rule,
        "record": _record,
        "cutouts": _cutout,
    }
    for section, check_entry in by_section.items():
        for name, entry in getattr(scenario, section).items():
            if not subject.is_spoiled(section, name):
                check_entry(subject, name, entry)
    if scenario.battlefields and not subject.is_spoiled("setup", "battlefield"):
        _battlefield(subject, scenario.setup["battlefield"])


def _step(subject: Subject, name: str, step: Step) -> None:
    scenario, path = subject.scenario, ("setup", name)
    steps = list(scenario.setup) if step.by in scenario.setup else []
    if step.pick and not scenario.symbols(name) and not subject.is_spoiled(step.pick):
        message = f"This step deals out {step.pick}, but the scenario has none."
        subject.error((*path, "pick"), "incomplete", message, f"Add {step.pick}: {{id: label}}.")
    elif step.pick == "edges" and scenario.player_counts[-1] > len(EDGES):
        message = f"With more than {len(EDGES)} players, some will share an edge."
        if not step.condition:
            hint = "Add if: players <= 4, and another step for more."
            subject.warn(subject.at((*path, "pick")), "incomplete", message, hint)
    if step.timing == "ahead" and step.choices and not step.table:
        message = "This step is to be rolled ahead, but it has only choices, and no dice."
        subject.error((*path, "timing"), "incomplete", message, "Add a table, or use decide.")
    if step.lowest_first and not step.by:
        message = "'lowest_first' reverses an order, but this step names none."
        subject.error((*path, "lowest_first"), "incomplete", message, "Add by: the order's step.")
    if step.by and steps and steps.index(step.by) >= steps.index(name):
        message = f"The order '{step.by}' is not settled until later."
        subject.error((*path, "by"), "too-early", message, f"Move '{step.by}' above this step.")


def _rule(subject: Subject, name: str, rule: Rule) -> None:
    scenario, path = subject.scenario, ("rules", name)
    table = scenario.tables.get(rule.table or "")
    is_whole = not subject.is_spoiled("tables", rule.table or "")
    if rule.diagram and is_whole and (table is None or len(table.rows) != 3):
        message = "A diagram of edges needs a table of three rows: left, facing and right."
        subject.error((*path, "diagram"), "incomplete", message, "Name such a table with table:.")
    if rule.rounds:
        first, last = rule.rounds.span.lowest, rule.rounds.span.highest
        if (last is not None and last < 1) or (first or 1) > (scenario.round_limit or first or 1):
            message = f"No battle has a round in {rule.rounds.span.written}."
            hint = "Rounds run from 1 to round_limit."
            subject.warn(subject.at((*path, "rounds")), "never-applies", message, hint)


def _record(subject: Subject, name: str, record: Record) -> None:
    thing = subject.scenario.things.get(record.per)
    is_shared = thing.per == "battle" if thing else subject.is_spoiled("things", record.per)
    if record.by_round and not is_shared:
        message = "'by_round' is for a box of a thing that the players share."
        hint = "Give the box per: one of the things, or leave by_round out."
        subject.error(("record", name, "by_round"), "incomplete", message, hint)


def _cutout(subject: Subject, name: str, cutout: Cutout) -> None:
    for keys in _CUTOUT_NEEDS[cutout.kind]:
        if not any(getattr(cutout, key) for key in keys):
            message = f"A cut-out of the kind '{cutout.kind}' needs {' or '.join(keys)}."
            subject.error(("cutouts", name, "kind"), "incomplete", message, f"Add {keys[0]}: …")


def _battlefield(subject: Subject, step: Step) -> None:
    scenario = subject.scenario
    for key in ("roll", "repeat", "order", "pick"):
        if getattr(step, key):
            message = f"This step chooses among the battlefields, so it cannot have '{key}'."
            hint = "Use a table whose rows have the battlefields' ids."
            subject.error(("setup", "battlefield", key), "incomplete", message, hint)
    if not step.is_public:
        message = f"The battlefield is needed for setting up, so it cannot be {step.timing}."
        subject.error(("setup", "battlefield", "timing"), "timing", message, "Use decide or ahead.")
    # With one battlefield the table is never rolled, so a variant can keep its base's.
    if len(scenario.battlefields) == 1 or step.table not in scenario.tables:
        return
    is_whole = not subject.is_spoiled("tables", step.table)
    for totals, row in scenario.tables[step.table].rows.items():
        if is_whole and row.id not in scenario.battlefields:
            path = ("tables", step.table, "rows", totals.written, "id")
            message = "Each row of this table needs the id of one of the battlefields."
            hint = did_you_mean(row.id or "", scenario.battlefields)
            subject.missing(path, row.id or "", "unknown-id", message, hint)
