"""A sum must not divide by zero or end in a fraction, and a count must be one that can be made."""

from ...dice.bounds import Bounds
from ...dice.evaluate import MAX_RESULT, Known, Unknown, Value, evaluate
from ...dice.odds import chances, effort
from ...dice.tree import COMPARISONS, Across, FormulaError, Node, Operation, walk
from ...model.scoring import MAX_MEMBERS, MAX_TICKS
from ...play.trials.battles import TrialBattle
from ..context import CheckContext
from ..search import BattleSearch
from .uses import Use
from .value_types import ValueTypes

MAX_PROPS = 1_000
MAX_CUTOUTS = 100
MAX_COPIES = 24
_BATTLES = 400
_MOST = {
    ("props", "count"): MAX_PROPS,
    ("things", "count"): MAX_MEMBERS,
    ("record", "ticks"): MAX_TICKS,
    ("cutouts", "count"): MAX_CUTOUTS,
    ("cutouts", "copies"): MAX_COPIES,
}


def check_lets(context: CheckContext) -> None:
    """These come first, as every other value may be worked out from them."""
    lets = context.scenario.let
    sound = {name: one for name, one in lets.items() if not context.is_faulty("let", name)}
    for count in context.scenario.player_counts:
        values: dict[str, Value] = {"players": count}
        for name, formula in list(sound.items()):
            try:
                values[name] = evaluate(formula.tree, Known(values))
            except FormulaError as fault:
                del sound[name]
                message = f"{fault.message} For example: players = {count}."
                context.error(("let", name), fault.code, message, fault.hint)


def check(context: CheckContext) -> None:
    types, search = context.analysis.types, context.analysis.search
    for use in context.analysis.uses:
        if use.roll is None and use.moment != "count" and not context.is_faulty(*use.path):
            most = _MOST.get((str(use.path[0]), str(use.path[-1])))
            low, high = types.of(use.formula.tree).bounds
            may_stray = most is not None and (low < 0 or high > most)
            if may_stray or may_fail(use.formula.tree, types, is_open=use.moment == "score"):
                _search(context, use, most, search)
            elif use.may_roll:
                _search(context, use, most, search, only_first=True)


def may_fail(tree: Node, types: ValueTypes, *, is_open: bool) -> bool:
    """With `is_open`, a result that is too large can only come from an absurd entry in a box."""

    def may_be_part(node: Node) -> bool:
        if isinstance(node, Across):
            return node.function != "count" and may_be_part(node.body)
        whole = ("round_up", "round_down", "and", "or", "not", *COMPARISONS)
        if not isinstance(node, Operation) or node.operator in whole:
            return False
        return node.operator == "/" or any(map(may_be_part, node.operands))

    divisions = (n for n in walk(tree) if isinstance(n, Operation) and n.operator == "/")
    within: Bounds = types.of(tree).bounds
    return (
        any(types.of(division.operands[1]).bounds.holds(0) for division in divisions)
        or may_be_part(tree)
        or (not is_open and max(-within.low, within.high) >= MAX_RESULT)
    )


def _search(
    context: CheckContext,
    use: Use,
    most: int | None,
    search: BattleSearch,
    *,
    only_first: bool = False,
) -> None:
    faults: list[FormulaError] = []

    def fails(battle: TrialBattle) -> bool | None:
        faults.clear()
        scope = battle.scope(use.owners)
        applies = scope and scope.work_out(use.guard)
        if scope and use.path[:2] == ("victory", "results"):
            above = scope.loaded.scenario.victory.results[: int(use.path[2])]
            applies = not any(scope.work_out(line.condition) for line in above)
        if isinstance(applies, Unknown):
            return None
        search.joint.budget.spend(effort(use.formula.tree))
        try:
            results = chances(use.formula.tree, scope) if scope and applies else {}
        except FormulaError as fault:
            faults.append(fault)
            return True
        for result in results:
            if most is not None and isinstance(result, int) and not 0 <= result <= most:
                message = f"This comes to {result}, but it must be from 0 to {most:,}."
                faults.append(FormulaError("count", message, "Keep it within min( ) or max( )."))
        return None if any(isinstance(one, Unknown) for one in results) else bool(faults)

    searched = search.find(fails, 1 if only_first else _BATTLES, is_a_fault=True)
    if searched.example:
        example = f" For example: {searched.example}." if use.formula.names else ""
        context.error(use.path, faults[0].code, faults[0].message + example, faults[0].hint)
    elif not (searched.is_exhausted or only_first):
        where = ".".join(map(str, use.path))
        context.unproved.append(
            f"{where} could be worked out in each of {searched.tried:,} battles; there are more."
        )
