"""Puts a board's lengths into the game's unit, and names its long and short edges."""

from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from typing import Any

from ..dice.evaluate import Known, Value, evaluate, exact
from ..dice.tree import Constant, Formula, FormulaError, Node, Operation
from ..model.lengths import unit_of
from ..model.rebuild import rebuilt, with_fields
from ..model.scenario import Scenario
from ..model.step import EDGES
from ..model.units import Unit


def in_game_units(scenario: Scenario, unit: Unit) -> Scenario:
    """Each keeps its text, to be printed as typed. `check` reports a unit that is left over."""

    def converted(part: Any) -> Any:
        written = unit_of(part) if isinstance(part, Formula) else None
        factor = unit.factor_for(written) if written else None
        return replace(part, tree=_scaled(part.tree, factor)) if factor and factor != 1 else part

    board = rebuilt(scenario.board, converted)
    return scenario if board is scenario.board else with_fields(scenario, board=board)


def _scaled(length: Node, factor: Fraction) -> Node:
    """To the nearest hundredth."""
    top, bottom = map(Constant, (200 * factor).as_integer_ratio())
    doubled = Operation("/", (Operation("*", (length, top)), bottom))
    halves_up = Operation("/", (Operation("+", (doubled, Constant(1))), Constant(2)))
    return Operation("/", (Operation("round_down", (halves_up,)), Constant(100)))


def with_named_edges(scenario: Scenario) -> Scenario:
    """`long` and `short` stay as they are, for `check` to report, if the sizes differ on them."""
    steps = {key: one for key, one in scenario.setup.items() if {"long", "short"} & {*one.among}}
    if not steps or len(shapes := _wider_than_deep(scenario)) > 1:
        return scenario
    long, short = (EDGES[1::2], EDGES[::2]) if False in shapes else (EDGES[::2], EDGES[1::2])
    named = {"long": long, "short": short}
    for key, step in steps.items():
        among = tuple(edge for word in step.among for edge in named.get(word, (word,)))
        steps[key] = with_fields(step, among=among)
    return with_fields(scenario, setup=scenario.setup | steps)


def _wider_than_deep(scenario: Scenario) -> set[bool]:
    """For each size that is not square, as far as the player count settles it."""
    shapes = set()
    for players in scenario.player_counts:
        values: dict[str, Value] = {"players": players}
        with suppress(FormulaError):
            for name, formula in scenario.let.items():
                values[name] = evaluate(formula.tree, Known(values))
            for size in scenario.board.sizes.values() if scenario.board else ():
                excess = Operation("-", (size.width.tree, (size.depth or size.width).tree))
                if isinstance(by := exact(excess, Known(values)), int | Fraction) and by:
                    shapes.add(by > 0)
    return shapes
