"""Values that are worked out from themselves, and tables that lead back to themselves."""

from collections.abc import Mapping

from ...dice.tree import depth_of
from ..context import CheckContext
from .dependencies import Graph, Ordering, definitions, ordering_of

MAX_TABLES_IN_A_ROW = 20
MAX_DEPTH_THROUGH_BOXES = 200


def check(context: CheckContext) -> None:
    scenario = context.scenario
    thens: Graph = {key: {} for key in scenario.tables}
    for path, row in scenario.every_row():
        if row.then:
            thens[str(path[1])][row.then] = (*path, "then")
    tables, values = ordering_of(thens), context.analysis.ordering
    _report(context, tables, "leads to", "End the chain, or use a step with repeat.")
    message = f"At most {MAX_TABLES_IN_A_ROW} tables can lead on from one another."
    _limit(context, thens, dict.fromkeys(tables.order, 1), MAX_TABLES_IN_A_ROW, message)
    _report(context, values, "needs", "Work one of them out from other values.")
    depths = dict.fromkeys(values.order, 0)
    for name, path, formula in definitions(scenario):
        if path[0] in ("record", "victory"):
            depths[name] = max(depths[name], depth_of(formula.tree) + 2)
    message = f"With the boxes it reads, a sum can be at most {MAX_DEPTH_THROUGH_BOXES} steps deep."
    _limit(context, values.graph, depths, MAX_DEPTH_THROUGH_BOXES, message)


def _report(context: CheckContext, ordering: Ordering, verb: str, hint: str) -> None:
    for nodes, links in ordering.loops:
        for path in links:
            context.mark_faulty(path)
        shown = f" {verb} ".join(nodes if len(nodes) < 9 else [*nodes[:7], "…", nodes[-1]])
        place = context.outermost(*map(context.at, links))
        context.error_at(place, links[0], "cycle", f"This goes round in a circle: {shown}.", hint)


def _limit(
    context: CheckContext, graph: Graph, weights: Mapping[str, int], most: int, message: str
) -> None:
    """`weights` has each node after those that it needs."""
    depths: dict[str, int] = {}
    for node, weight in weights.items():
        needs = graph.get(node, {})
        deepest = max(needs, key=depths.__getitem__, default="")
        depths[node] = weight + depths.get(deepest, 0)
        if depths[node] > most:
            context.error(needs[deepest], "limit", message, "Shorten the chain.")
            depths[node] = 0
