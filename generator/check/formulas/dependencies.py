"""The order in which values are worked out from one another, and the loops among them."""

from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from typing import NamedTuple

from ...dice.tree import Formula
from ...model.paths import KeyPath
from ...model.scenario import Scenario
from ...model.scoring import RESULT_ID

# For each node, those that it needs and where it says so.
Graph = dict[str, dict[str, KeyPath]]


class Loop(NamedTuple):
    nodes: list[str]
    links: list[KeyPath]


class Ordering(NamedTuple):
    # Without the links of its loops.
    graph: Graph
    # Each node after those that it needs.
    order: list[str]
    loops: list[Loop]


def ordering_of(graph: Graph) -> Ordering:
    loops: list[Loop] = []
    while True:
        try:
            return Ordering(graph, list(TopologicalSorter(graph).static_order()), loops)
        except CycleError as error:
            nodes: list[str] = error.args[1][::-1]
            loops.append(Loop(nodes, [graph[one].pop(other) for one, other in pairwise(nodes)]))


def value_ordering(scenario: Scenario) -> Ordering:
    reads: Graph = {}
    for name, path, formula in definitions(scenario):
        reads.setdefault(name, {}).update(dict.fromkeys(formula.names, path))
    return ordering_of(reads)


def definitions(scenario: Scenario) -> Iterator[tuple[str, KeyPath, Formula]]:
    """Each formula that a `let`, a box, `points` or `result` is worked out from."""
    for name, formula in scenario.let.items():
        yield name, ("let", name), formula
    for path, row in scenario.every_row():
        for name, formula in row.let.items():
            yield name, (*path, "let", name), formula
    for name, box in scenario.record.items():
        for key, given in (("if", box.condition), ("roll", box.roll), ("formula", box.formula)):
            if given:
                yield name, ("record", name, key), given
    if scenario.victory.points:
        yield "points", ("victory", "points"), scenario.victory.points
    names = ["result", *[RESULT_ID] * any(line.id for line in scenario.victory.results)]
    for index, line in enumerate(scenario.victory.results):
        if line.condition:
            path = ("victory", "results", index, "if")
            yield from ((name, path, line.condition) for name in names)
