"""Internal links across parts that were laid out apart and may use the same ids."""

from collections.abc import Sequence

from .job import Spot
from .layout import Flow
from .paper import PT, Rectangle
from .sheets import Sheet


def scope_links(flow: Flow, scope: str) -> None:
    """A link goes to the id in its own part, and failing that to the first part that has it."""
    own = {name for page in flow.pages for name in page.anchors}
    for page in flow.pages:
        scoped = {f"{scope} {name}": area for name, area in page.anchors.items()}
        page.anchors = page.anchors | scoped
        page.links = [
            (kind, f"{scope} {target}" if kind == "internal" and target in own else target, *rest)
            for kind, target, *rest in page.links
        ]


def drop_unused_anchors(sheets: Sequence[Sheet]) -> None:
    used = {target for sheet in sheets for _, target, *_ in sheet.links}
    for sheet in sheets:
        sheet.anchors = {name: area for name, area in sheet.anchors.items() if name in used}


def take_links(sheets: Sequence[Sheet]) -> tuple[list[Spot], list[Spot]]:
    """Removes the internal links and the anchors, and returns them for the join to make."""
    links, anchors = [], []
    for side, sheet in enumerate(sheets):
        for kind, target, area, _ in sheet.links:
            if kind == "internal":
                links.append(Spot(target, side, _in_points(area, sheet)))
        anchors += [Spot(name, side, _in_points(at, sheet)) for name, at in sheet.anchors.items()]
        sheet.links = [link for link in sheet.links if link[0] != "internal"]
        sheet.anchors = {}
    return links, anchors


def _in_points(area: Rectangle, sheet: Sheet) -> Rectangle:
    left, top, right, bottom = area
    return left / PT, (sheet.height - top) / PT, right / PT, (sheet.height - bottom) / PT
