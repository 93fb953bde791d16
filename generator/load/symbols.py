"""Tells symbols and built-in words from names in formulas, once, so that nothing later has to."""

from dataclasses import replace
from typing import Any

from ..dice.parse import is_like_a_die, with_german_dice
from ..dice.tree import Across, Constant, Formula, Name, Node, Operation, map_children, walk
from ..model.groups import is_built_in, number_name, per_of
from ..model.rebuild import rebuilt, with_fields
from ..model.scenario import Scenario
from ..model.scoring import RESULT_ID, RESULTS, TEAM_GROUPS, Record

_POINTS = Name("points")
# A scenario's own names and ids win over these.
_WORDS: dict[str, Node] = {
    "nobody": Constant(0),
    "lead": Operation("-", (_POINTS, Across("highest", "rival", _POINTS))),
}
_TEAMS_FOR = {seats: teams for teams, seats in TEAM_GROUPS.items()}


def with_symbols(scenario: Scenario, dropped: set[str]) -> Scenario:
    by_name = {name: scenario.symbols(name) for name in scenario.names}
    symbols = {symbol for options in by_name.values() for symbol in options} | dropped
    has_such_names = any(map(is_like_a_die, (*by_name, *symbols, *scenario.things)))

    def bind(node: Node) -> Node:
        match node:
            # The id of a row may also be the name of a value, as in `vermin == rats`.
            case Operation("==" | "!=" as test, (Name(left), Name(right))):
                if right in by_name.get(left, ()):
                    return _compared(scenario, test, left, right)
                if left in by_name.get(right, ()):
                    return _compared(scenario, test, right, left)
            case Operation("has", (Name(step) as draw, Name(card))):
                deck = scenario.setup[step].deck if step in scenario.setup else None
                if card == deck and deck not in scenario.decks:
                    return Operation("has", (draw, Name(number_name(card))))
                if card in by_name.get(step, ()):
                    return Operation("has", (draw, Constant(card)))
            case Across("sum" | "count", group, body) if _reads_only_teams(scenario, group, body):
                return replace(node, group=_TEAMS_FOR[group], body=bind(body))
            # A table's id gives way to a row's, except in a comparison with its own rows.
            case Name(word) if word in symbols and (
                word not in by_name or word in scenario.then_values
            ):
                return Constant(word)
            case Name(word) if word in _WORDS and word not in by_name:
                return _WORDS[word]
        return map_children(node, bind)

    nodes: list[Node] = []

    def bound(part: Any) -> Any:
        if not isinstance(part, Formula):
            return part
        tree = bind(part.tree if has_such_names else with_german_dice(part.tree))
        nodes.extend(walk(tree))
        return part if tree == part.tree else replace(part, tree=tree)

    return _with_round(rebuilt(scenario, bound), nodes)


def _compared(scenario: Scenario, test: str, name: str, symbol: str) -> Node:
    if name in scenario.setup and scenario.setup[name].deck:
        has = Operation("has", (Name(name), Constant(symbol)))
        return has if test == "==" else Operation("not", (has,))
    is_line = name == "result" and symbol not in RESULTS
    return Operation(test, (Name(RESULT_ID if is_line else name), Constant(symbol)))


def _reads_only_teams(scenario: Scenario, group: str, body: Node) -> bool:
    """A team's box is counted once, however many play in the team."""
    if group not in _TEAMS_FOR or not is_built_in(scenario, "team"):
        return False
    pers = {per_of(scenario, node.id) for node in walk(body) if isinstance(node, Name)}
    return "team" in pers and not pers & {"player", "model", "opponent"}


def _with_round(scenario: Scenario, nodes: list[Node]) -> Scenario:
    """`round` is a box that every scenario has, once anything needs it, such as these nodes."""
    groups = [node.group for node in nodes if isinstance(node, Across)]
    groups += (one.per for one in scenario.rewards.values())
    groups += (one.per for one in scenario.must.values())
    is_needed = any(box.rounds for box in scenario.record.values()) or (
        is_built_in(scenario, "round") and ("round" in groups or Name("round") in nodes)
    )
    if "round" in scenario.names or not is_needed:
        return scenario
    values = f"1-{scenario.round_limit}" if scenario.round_limit else "1+"
    box = Record.model_validate({"values": values})
    return with_fields(scenario, record={"round": box, **scenario.record})
