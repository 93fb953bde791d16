"""Every value needs a name of its own, and one that a formula can spell."""

from collections.abc import Iterator

from ...dice.parse import parse_formula
from ...dice.tree import FormulaError, Name
from ...model.box_kinds import NumberBox
from ...model.paths import KeyPath
from ...model.scenario import BUILT_INS, Scenario
from ...model.scoring import PLAYER_GROUPS, SEAT_GROUPS
from ..context import CheckContext

_OWNERS = {"setup": "a step", "let": "a let", "tables": "a row's let", "record": "a record entry"}


def check(context: CheckContext) -> None:
    scenario = context.scenario
    first_use: dict[str, KeyPath] = {}
    for path in _definitions(scenario):
        name = str(path[-1])
        first = first_use.setdefault(name, path)
        if name in BUILT_INS:
            _clash(context, path, f"'{name}' is a built-in name.")
        elif first != path and not _is_same_let(scenario, first, path):
            places = [context.at(one, key=True) for one in (path, first)]
            if context.outermost(*places) != places[0]:
                path, first, places = first, path, places[::-1]
            where = f"line {places[1].line} of {places[1].file.name}"
            _clash(context, path, f"'{name}' is also {_OWNERS[str(first[0])]}, on {where}.")
            context.mark_faulty(first)
        elif path[0] != "setup" or scenario.setup[name].has_value:
            _must_be_readable(context, path, name)
    for name in scenario.things:
        if name in (*SEAT_GROUPS, *PLAYER_GROUPS, "battle"):
            _clash(context, ("things", name), f"'{name}' is a built-in group.")
        _must_be_readable(context, ("things", name), name)
    _shared_lets(context)
    _round(context)


def _definitions(scenario: Scenario) -> Iterator[KeyPath]:
    yield from (("let", name) for name in scenario.let)
    yield from (("setup", name) for name in scenario.setup)
    yield from ((*path, "let", name) for path, row in scenario.every_row() for name in row.let)
    yield from (("record", name) for name in scenario.record)


def _is_same_let(scenario: Scenario, first: KeyPath, other: KeyPath) -> bool:
    """Rows of one table may share a let, if the rule sheet can print one formula for it."""
    if first[0] != "tables" or first[:2] != other[:2]:
        return False
    name, rows = str(first[-1]), scenario.tables[str(first[1])].rows.values()
    return len({row.let[name].tree for row in rows if name in row.let}) == 1


def _must_be_readable(context: CheckContext, path: KeyPath, name: str) -> None:
    try:
        is_readable = parse_formula(name).tree == Name(name)
    except FormulaError:
        is_readable = False
    if not is_readable or name in ("if", "else", "and", "or"):
        _clash(context, path, f"In a formula, '{name}' would be read as dice or as a keyword.")


def _shared_lets(context: CheckContext) -> None:
    scenario = context.scenario
    rolled_by: dict[str, str] = {}
    for name, step in scenario.setup.items():
        for key in scenario.tables_from(step.table_id):
            lets = [let for row in scenario.tables[key].rows.values() for let in row.let]
            if lets and (first := rolled_by.setdefault(key, name)) != name:
                message = f"'{first}' rolls on '{key}' too, so '{lets[0]}' would have two values."
                hint = "Give this step a copy of the table, with other names."
                path = ("setup", name, "repeat" if step.repeat else "table")
                context.error(path, "name-clash", message, hint)


def _round(context: CheckContext) -> None:
    """Boxes of each round need `round` to be the number of rounds, and nothing else."""
    scenario = context.scenario
    box = scenario.record.get("round")
    is_count = box and box.per == "battle" and isinstance(box.kind, NumberBox) and not box.rounds
    for name, record in scenario.record.items():
        if record.rounds and ("round" in scenario.things or not is_count):
            message = "This is a box of each round, but 'round' is the name of something else here."
            context.error(("record", name, "per"), "name-clash", message, "Rename the other.")


def _clash(context: CheckContext, path: KeyPath, message: str) -> None:
    place = context.at(path, key=True)
    context.error_at(place, path, "name-clash", message, "Give it another name.")
