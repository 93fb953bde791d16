"""Arranges a map's panels on the paper, with the edges' names and the board's size around them."""

from collections import defaultdict
from collections.abc import Iterator
from math import sqrt
from typing import NamedTuple

from ...model.step import EDGES
from ...model.zone import CORNERS
from ...play.board.shapes import Blob, Outline
from ..markdown import typeset
from . import svg
from .areas import Area
from .crowd import Crowd
from .panel import Artist
from .svg import LEAST_TEXT, Frame, Point, Rect

_GUTTER = 2.0
# The breadth of the bar that marks an edge as someone's.
_BAR = 1.1
# The least side of an enlargement, what it needs for each thing in it, and the rim for its labels.
_CLOSE, _FOR_EACH, _RIM = 31, 0.9, 3


class PanelPlan(NamedTuple):
    whole: Frame
    # The height of its type, and the drawing's own width and height.
    size: float
    paper: Point
    # A part of the board that is too busy to read at the map's scale, and what is in it.
    close: Frame | None = None
    enlarged: tuple[Area | Blob, ...] = ()


def fitted(outline: Outline, width: float, height: float, *, is_measured: bool = True) -> PanelPlan:
    """The whole board, with a line of text on each side, and its size on the south and east."""
    across, down = outline
    scale = min(width / across, height / down)
    size = round(min(max(sqrt(across * down) * scale / 33, LEAST_TEXT), 3.4), 2)
    near = _BAR + size + 1.2
    margins = 2 * near + (size + 0.9) * is_measured
    scale = min((width - margins) / across, (height - margins) / down)
    box = Rect(near, near, near + across * scale, near + down * scale)
    return PanelPlan(Frame(box, 0, 0, scale), size, (box.width + margins, box.height + margins))


def with_enlargement(outline: Outline, crowd: Crowd, width: float, height: float) -> PanelPlan:
    """Beside the board or under it. The board has all the room that the crowd does not need."""
    need = _CLOSE + _FOR_EACH * len(crowd.things)
    abreast, stacked = (
        fitted(outline, *room, is_measured=False)
        for room in (
            (max(width - need - _GUTTER, width * 0.55), height),
            (width, max(height - need - 1, height * 0.55)),
        )
    )
    if abreast.whole.scale >= stacked.whole.scale:
        plan, board = abreast, abreast.whole.box
        left, deepest = plan.paper[0] + _GUTTER - 0.3, height - 2 * board.top
        side = min(width - 0.3 - left, deepest, max(board.height, need))
        box = Rect(
            left, board.top, left + side, board.top + max(side, min(board.height, 1.1 * side))
        )
        paper = box.right + 0.3, max(plan.paper[1], box.bottom + board.top)
    else:
        plan, board = stacked, stacked.whole.box
        top = plan.paper[1] + _GUTTER
        bottom = min(height - 0.3, top + max(need, 0.7 * board.width))
        # Narrower than the board, so as not to be taken for more of it; its name is on its left.
        left = max(board.left + 4 * plan.size, board.middle[0] - 0.65 * (bottom - top))
        box = Rect(left, top, min(board.right, left + 1.3 * (bottom - top)), bottom)
        paper = plan.paper[0], box.bottom + 0.3
    scale = min((room - 2 * _RIM) / far for room, far in zip(box.size, crowd.box.size, strict=True))
    # It shows nothing that is off the board.
    scale = max(scale, box.width / outline.width, box.height / outline.depth)
    west, north = (
        round(min(max(middle - room / scale / 2, 0), whole - room / scale))
        for middle, room, whole in zip(crowd.box.middle, box.size, outline, strict=True)
    )
    return PanelPlan(plan.whole, plan.size, paper, Frame(box, west, north, scale), crowd.things)


def draw_plan(artist: Artist, plan: PanelPlan) -> str:
    whole, close, size = plan.whole, plan.close, plan.size
    measure, say = artist.phrases.as_typed, artist.phrases.edition.labels
    # The border goes last, so that no label's backing cuts it.
    drawn, border = list(_borders(artist, whole)), svg.stroke(svg.rectangle(whole.box), 0.5)
    if not close:
        # Beside an enlargement there is no room for these, and the caption says as much.
        width, depth = artist.scene.geometry.outline
        far = whole.box.grown(_BAR + 1.5 * size + 1.6)
        drawn += [artist.panel(whole, "a"), _length(measure(width), whole.box, far.bottom, size, 0)]
        return "".join([*drawn, _length(measure(depth), whole.box, far.right, size, 90), border])
    box, (across, down) = close.box, (round(far / close.scale) for far in close.box.size)
    window = whole.around((close.west, close.north, close.west + across, close.north + down))
    things: set[Area | Blob] = {*artist.scene.areas, *(one.blob for one in artist.scene.marks)}
    # At the board's scale, what is enlarged would be a blot; its zones show where it is.
    blot = [one for one in plan.enlarged if not (isinstance(one, Area) and one.section == "zones")]
    name, is_under = say("map_enlarged"), box.top > whole.box.bottom
    pointer = window, f"{name} {'↓' if is_under else '→'}"
    drawn += [artist.panel(whole, "a", plan.enlarged, blot, pointer), border]
    drawn.append(artist.panel(close, "b", things.difference(plan.enlarged)))
    # Both have a viewfinder's corners, which cannot be taken for a zone's or the board's.
    corners = (_bracket(one, at, min(one.size) / 6) for one in (window, box) for at in CORNERS)
    drawn += [svg.stroke(svg.rectangle(box), 0.1, "#808080"), svg.stroke("".join(corners), 0.45)]
    left = box.left - 1.2 - svg.text_width(name, size) / 2, box.top + size / 2
    at = left if is_under else (box.middle[0], box.bottom + size)
    return "".join([*drawn, svg.text([name], *at, size)])


def _borders(artist: Artist, frame: Frame) -> Iterator[str]:
    """The name of each edge, and a bar and a name for each edge or corner that is someone's."""
    say, size, owners = artist.phrases.edition.labels, artist.size, artist.owners.places
    box, own = frame.box, dict[str, str](artist.scene.geometry.board.edges.items())
    bars, words = box.grown(_BAR / 2 + 0.2), box.grown(_BAR + 0.75 + size / 2)
    has_corners, left = not owners.keys() <= {*EDGES}, dict[str, float]()
    paths = defaultdict[str, str](str)
    for edge, turn in zip(EDGES, (0, 90, 0, -90), strict=True):
        owner, room = owners.get(edge), box.height if turn else box.width / (1 + has_corners)
        parts = say(f"edge_{edge}").upper(), typeset(own.get(edge, "")), owner and owner.name
        name = _shortened(" · ".join(filter(None, parts)), room, size)
        left[edge] = (box.width - svg.text_width(name, size)) / 2 - 2
        ink = artist.palette.ink(owner.hue) if owner else "#000"
        yield svg.text([name], *_on(words, edge), size, turn, ink)
        if owner:
            ends = (_on(bars, corner) for corner in CORNERS if edge in corner)
            paths[ink] += svg.line(*ends)
    for corner in filter(owners.__contains__, CORNERS):
        (x, _), ink = _on(bars, corner), artist.palette.ink(owners[corner].hue)
        paths[ink] += _bracket(bars, corner, min(box.size) / 4)
        name = _shortened(owners[corner].name, left[corner.partition("_")[0]], size)
        x += svg.text_width(name, size) / (2 if "west" in corner else -2)
        yield name and svg.text([name], x, _on(words, corner)[1], size, 0, ink)
    yield from (svg.stroke(path, _BAR, ink) for ink, path in paths.items())


def _on(box: Rect, place: str) -> Point:
    x = box.left if "west" in place else box.right if "east" in place else box.middle[0]
    return x, box.top if "north" in place else box.bottom if "south" in place else box.middle[1]


def _shortened(words: str, room: float, size: float) -> str:
    while svg.text_width(words, size) > room and len(words) > 2:
        words = words[:-2].rstrip(" ·") + "…"
    return words


def _bracket(box: Rect, corner: str, arm: float) -> str:
    (x, y), (east, south) = _on(box, corner), (one in corner for one in ("east", "south"))
    return svg.line((x - arm if east else x + arm, y), (x, y), (x, y - arm if south else y + arm))


def _length(words: str, box: Rect, at: float, size: float, turn: int) -> str:
    """A dimension line along one side of the box, broken for its words."""
    n, half = bool(turn), svg.text_width(words, size) / 2 + 1
    stops = box[n], box.middle[n] - half, box.middle[n], box.middle[n] + half, box[n + 2]
    start, before, middle, after, end = ((at, far) if turn else (far, at) for far in stops)
    path = svg.arrow(before, start, both=False) + svg.arrow(after, end, both=False)
    return svg.stroke(path, 0.2, fill="#000") + svg.text([words], *middle, size, turn)
