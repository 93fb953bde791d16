"""Keys of an entry that make no sense without others."""

from collections.abc import Callable
from typing import Any

from ...model.findings import did_you_mean
from ...model.groups import owners_of
from ...model.kit import Cutout
from ...model.paths import KeyPath
from ...model.rule import Rounds, Rule
from ...model.scoring import Record
from ...model.step import WAYS_TO_SETTLE, Step
from ...model.step_kinds import ChoiceStep, NumberStep
from ...model.table import Table
from ..context import CheckContext

_CUTOUT_NEEDS = {
    "slip": (("items", "blank"),),
    "numbers": (("count",),),
    "cards": (("items",),),
    "log": (("items",), ("count",)),
}


def check(context: CheckContext) -> None:
    scenario = context.scenario
    by_section: dict[str, Callable[[CheckContext, str, Any], None]] = {
        "setup": _step,
        "tables": _table,
        "rules": _rule,
        "record": _record,
        "cutouts": _cutout,
    }
    for section, check_entry in by_section.items():
        for name, entry in getattr(scenario, section).items():
            if not context.is_faulty(section, name):
                check_entry(context, name, entry)
    if scenario.battlefields and not context.is_faulty("setup", "battlefield"):
        _battlefield(context, scenario.setup["battlefield"])


def _step(context: CheckContext, name: str, step: Step) -> None:
    scenario, path = context.scenario, ("setup", name)
    steps = list(scenario.setup) if step.by in scenario.setup else []
    if step.timing == "ahead" and isinstance(step.kind, ChoiceStep | NumberStep):
        only = "choices" if step.choices else "values"
        message = f"This step is to be rolled ahead, but it has only {only}, and no dice."
        context.error((*path, "timing"), "incomplete", message, "Add a table, or use decide.")
    if step.deck:
        _draw(context, name, step)
    if step.repeat and any(row.choose for row in scenario.rows_from(step.table_id)):
        message = "A repeated roll cannot have a row that the player chooses."
        context.error((*path, "repeat"), "incomplete", message, "Leave 'choose' out.")
    if step.lowest_first and not step.by:
        message = "'lowest_first' reverses an order, but this step names none."
        context.error((*path, "lowest_first"), "incomplete", message, "Add by: the order's step.")
    orders = [key for key, other in scenario.setup.items() if other.order]
    if step.by and step.by not in orders and not context.is_faulty("setup", step.by):
        what = "step with 'order: players'"
        hint = did_you_mean(step.by, orders) or f"Add the {what}, or leave 'by' out."
        message = f"There is no {what} called '{step.by}'."
        context.missing((*path, "by"), step.by, "unknown-id", message, hint)
    if step.by and steps and steps.index(step.by) >= steps.index(name):
        message = f"The order '{step.by}' is not settled until later."
        context.error((*path, "by"), "too-early", message, f"Move '{step.by}' above this step.")


def _draw(context: CheckContext, name: str, step: Step) -> None:
    scenario, path = context.scenario, ("setup", name, "deck")
    if not scenario.is_shared_deck(step.deck or "") and not step.is_per_player:
        message = f"Each player has their own '{step.deck}', so each must draw from it."
        context.error(path, "incomplete", message, "Add per: player to this step.")
    for earlier in scenario.earlier_draws(name) if step.timing == "ahead" else ():
        if not scenario.setup[earlier].is_public:
            message = f"This is drawn ahead, but '{earlier}' draws from the deck first, unseen."
            context.error(path, "timing", message, f"Move this step above '{earlier}'.")


def _rounds(context: CheckContext, path: KeyPath, rounds: Rounds | None) -> None:
    limit = context.scenario.round_limit
    first, last = (rounds.span.lowest, rounds.span.highest) if rounds else (None, None)
    if rounds and ((last is not None and last < 1) or (first or 1) > (limit or first or 1)):
        message = f"No battle has a round in {rounds.span.written}."
        hint = "Rounds run from 1 to round_limit."
        context.warn(context.at((*path, "rounds")), "never-applies", message, hint)


def _table(context: CheckContext, name: str, table: Table) -> None:
    for totals, row in table.rows.items():
        if row.choose and (row.let or row.then or all(one.choose for one in table.rows.values())):
            message = "A row that the player chooses needs other rows, and rolls nothing itself."
            path = ("tables", name, "rows", totals.written, "choose")
            context.error(path, "incomplete", message, "Give 'let' and 'then' to the other rows.")


def _rule(context: CheckContext, name: str, rule: Rule) -> None:
    scenario, path = context.scenario, ("rules", name)
    table = scenario.tables.get(rule.table or "")
    is_whole = not context.is_faulty("tables", rule.table or "")
    if rule.diagram and is_whole and (table is None or len(table.rows) != 3):
        message = "A diagram of edges needs a table of three rows: left, facing and right."
        context.error((*path, "diagram"), "incomplete", message, "Name such a table with table:.")
    _rounds(context, path, rule.rounds)


def _record(context: CheckContext, name: str, record: Record) -> None:
    thing = context.scenario.things.get(record.per)
    is_shared = thing.per == "battle" if thing else context.is_faulty("things", record.per)
    if record.unique == "player" and "player" not in owners_of(context.scenario, record.per)[:-1]:
        message = "'unique: player' is for a box of each player's models, opponents or things."
        context.error(("record", name, "unique"), "incomplete", message, "Write unique: yes.")
    _rounds(context, ("record", name), record.rounds)
    if record.rounds and "player" in owners_of(context.scenario, record.per)[:-1]:
        message = "A box of each round is the battle's, a player's, a team's or a shared thing's."
        context.error(("record", name, "per"), "incomplete", message, "Try per: [player, round].")
    if record.formerly and not record.rounds:
        message = "'formerly' is for a box of each round."
        context.error(("record", name, "formerly"), "incomplete", message, "Leave it out.")
    if record.by_round and not is_shared:
        message = "'by_round' is for a box of a thing that the players share."
        hint = "Give the box per: one of the things, or leave by_round out."
        context.error(("record", name, "by_round"), "incomplete", message, hint)


def _cutout(context: CheckContext, name: str, cutout: Cutout) -> None:
    for keys in _CUTOUT_NEEDS[cutout.kind]:
        if not any(getattr(cutout, key) for key in keys):
            message = f"A cut-out of the kind '{cutout.kind}' needs {' or '.join(keys)}."
            context.error(("cutouts", name, "kind"), "incomplete", message, f"Add {keys[0]}: …")


def _battlefield(context: CheckContext, step: Step) -> None:
    scenario = context.scenario
    for key in WAYS_TO_SETTLE:
        if key != "table" and getattr(step, key):
            message = f"This step chooses among the battlefields, so it cannot have '{key}'."
            hint = "Use a table whose rows have the battlefields' ids."
            context.error(("setup", "battlefield", key), "incomplete", message, hint)
    if not step.is_public:
        message = f"The battlefield is needed for setting up, so it cannot be {step.timing}."
        context.error(("setup", "battlefield", "timing"), "timing", message, "Use decide or ahead.")
    # With one battlefield the table is never rolled, so a variant can keep its base's.
    if len(scenario.battlefields) == 1 or step.table not in scenario.tables:
        return
    is_whole = not context.is_faulty("tables", step.table)
    for totals, row in scenario.tables[step.table].rows.items():
        if is_whole and row.id not in scenario.battlefields:
            path = ("tables", step.table, "rows", totals.written, "id")
            message = "Each row of this table needs the id of one of the battlefields."
            hint = did_you_mean(row.id or "", scenario.battlefields)
            context.missing(path, row.id or "", "unknown-id", message, hint)
