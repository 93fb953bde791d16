"""Values that are worked out from themselves, and tables that lead back to themselves."""

from collections.abc import Iterator, Mapping
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise

from ..dice.tree import Formula, depth_of
from ..model.paths import KeyPath
from ..model.scenario import Scenario
from .subject import Subject

MAX_TABLES_IN_A_ROW = 20
MAX_DEPTH_THROUGH_BOXES = 200

# For each node, those that it needs and where it says so.
_Graph = dict[str, dict[str, KeyPath]]


def check(subject: Subject) -> list[str]:
    """Returns the values that have a formula, each after those that it reads."""
    scenario = subject.scenario
    thens: _Graph = {
        key: {
            row.then: ("tables", key, "rows", totals.written, "then")
            for totals, row in table.rows.items()
            if row.then
        }
        for key, table in scenario.tables.items()
    }
    order = _ordered(subject, thens, "leads to", "End the chain, or use a step with repeat.")
    message = f"At most {MAX_TABLES_IN_A_ROW} tables can lead on from one another."
    _limit(subject, thens, dict.fromkeys(order, 1), MAX_TABLES_IN_A_ROW, message)
    reads: _Graph = {}
    depths: dict[str, int] = {}
    for name, path, formula in _definitions(scenario):
        reads.setdefault(name, {}).update(dict.fromkeys(formula.names, path))
        if path[0] in ("record", "victory"):
            depths[name] = max(depths.get(name, 0), depth_of(formula.tree) + 2)
    order = _ordered(subject, reads, "needs", "Work one of them out from other values.")
    message = f"With the boxes it reads, a sum can be at most {MAX_DEPTH_THROUGH_BOXES} steps deep."
    _limit(subject, reads, {n: depths.get(n, 0) for n in order}, MAX_DEPTH_THROUGH_BOXES, message)
    return order


def _definitions(scenario: Scenario) -> Iterator[tuple[str, KeyPath, Formula]]:
    """Each formula that a `let`, a box, `points` or `result` is worked out from."""
    for name, formula in scenario.let.items():
        yield name, ("let", name), formula
    for key, table in scenario.tables.items():
        for totals, row in table.rows.items():
            for name, formula in row.let.items():
                yield name, ("tables", key, "rows", totals.written, "let", name), formula
    for name, box in scenario.record.items():
        for key, given in (("if", box.condition), ("roll", box.roll), ("formula", box.formula)):
            if given:
                yield name, ("record", name, key), given
    if scenario.victory.points:
        yield "points", ("victory", "points"), scenario.victory.points
    for index, line in enumerate(scenario.victory.results):
        if line.condition:
            yield "result", ("victory", "results", index, "if"), line.condition


def _ordered(subject: Subject, graph: _Graph, verb: str, hint: str) -> list[str]:
    while True:
        try:
            return list(TopologicalSorter(graph).static_order())
        except CycleError as error:
            loop: list[str] = error.args[1][::-1]
        links = [graph[one].pop(other) for one, other in pairwise(loop)]
        subject.looping.update(links)
        for path in links:
            subject.spoil(path)
        shown = f" {verb} ".join(loop if len(loop) < 9 else [*loop[:7], "…", loop[-1]])
        place = subject.outermost(*map(subject.at, links))
        subject.error(
            links[0], "cycle", f"This goes round in a circle: {shown}.", hint, place=place
        )


def _limit(
    subject: Subject, graph: _Graph, weights: Mapping[str, int], most: int, message: str
) -> None:
    """`weights` has each node after those that it needs."""
    depths: dict[str, int] = {}
    for node, weight in weights.items():
        needs = graph.get(node, {})
        deepest = max(needs, key=depths.__getitem__, default="")
        depths[node] = weight + depths.get(deepest, 0)
        if depths[node] > most:
            subject.error(needs[deepest], "limit", message, "Shorten the chain.")
            depths[node] = 0
