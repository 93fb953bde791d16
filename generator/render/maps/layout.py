"""Arranges a map's panels on the paper, with the edges' names and the board's size around them."""

from collections.abc import Iterator
from math import sqrt
from typing import NamedTuple

from ...model.step import EDGES
from ...model.zone import CORNERS
from ...play.board.shapes import UNIT, Blob
from ..markdown import typeset
from . import svg
from .areas import Area
from .lettering import Cells
from .marks import token_boxes
from .panel import TOKEN, Artist
from .scene import Scene
from .svg import LEAST_TEXT, Frame, Point, Rect

_GUTTER = 2.0
# The breadth of the bar that marks an edge as someone's.
_BAR = 1.1
# Around a small board, for the names of two facing edges.
_MARGINS = 2 * (_BAR + LEAST_TEXT + 0.9)
_CROWD = 7
_LEAST_GAIN = 1.5


class Plan(NamedTuple):
    whole: Frame
    # The height of its type, and the drawing's own width and height.
    size: float
    paper: Point
    # A square of the board that is too busy to read at the map's scale, and what is in it.
    close: Frame | None = None
    enlarged: tuple[Area | Blob, ...] = ()


def plan_for(scene: Scene, width: float, height: float, sure: float) -> Plan:
    """As large as the room allows. A crowd is enlarged if it must be, or if that costs little.

    An enlargement under the board fills its room, so it gets only the height that is `sure`.
    """
    plain = _fitted(scene, width, height)
    frame, outline, wanted = plain.whole, scene.geometry.outline, plain.size * TOKEN
    tokens = {mark.blob: box for mark, box in token_boxes(frame, scene.marks, wanted).items()}
    cramped = [box for box in tokens.values() if max(box.size) < 1.6 * wanted]
    cells = Cells(frame)
    boxes = {
        area: cells.box_of(own) for area in scene.areas if (own := cells.under(area.layers, 0))
    }
    small = {area: box for area, box in boxes.items() if max(box.size) <= min(frame.box.size) * 0.3}
    tiny = [box for area, box in small.items() if area.section == "zones" and box.width < 16]
    # A tiny zone has room for itself and one piece, but not for a second area.
    things = [*tokens.values(), *small.values(), *small.values()]
    is_full = sum(any(map(box.meets, tiny)) for box in things) > 3
    if len(cramped) < 2 and not is_full:
        return plain
    crowd = Rect.holding(cramped or tiny)
    crowd = Rect.holding([crowd, *filter(crowd.meets, small.values())])
    side = (round(max(crowd.size) * 1.25 / frame.scale) // UNIT + 1) * UNIT
    x, y = ((crowd.middle[n] - frame.box[n]) / frame.scale - side / 2 for n in (0, 1))
    west, north = min(max(x, 0), outline.width - side), min(max(y, 0), outline.depth - side)
    ways = _abreast(scene, width, height), _stacked(scene, width, sure)
    plan, box = max(ways, key=lambda way: way[0].whole.scale * way[1].width)
    close = Frame(box, round(west), round(north), box.width / side)
    is_needed = len(cramped) >= _CROWD or is_full or plan.whole.scale > 0.85 * frame.scale
    if side > min(outline) or close.scale < frame.scale * _LEAST_GAIN or not is_needed:
        return plain
    window = frame.around((close.west, close.north, close.west + side, close.north + side))
    areas = (area for area, box in small.items() if Rect.holding([window, box]) == window)
    blobs = (blob for blob, box in tokens.items() if Rect.holding([window, box]) == window)
    return plan._replace(close=close, enlarged=(*areas, *blobs))


def _abreast(scene: Scene, width: float, height: float) -> tuple[Plan, Rect]:
    """The whole board, and the box for an enlargement."""
    inset = min((width - _MARGINS - _GUTTER) / 2, height - _MARGINS)
    plan = _fitted(scene, width - inset - _GUTTER, height, is_measured=False)
    left, top = plan.paper[0] + _GUTTER - 0.3, plan.whole.box.top
    box = Rect(left, top, left + inset, top + inset)
    return plan._replace(paper=(box.right + 0.3, max(plan.paper[1], box.bottom + top))), box


def _stacked(scene: Scene, width: float, height: float) -> tuple[Plan, Rect]:
    inset = max(min((height - _MARGINS) / 2, width - _MARGINS - 2), 1)
    plan = _fitted(scene, width, max(height - inset - 1, _MARGINS + 1), is_measured=False)
    (across, down), whole = plan.paper, plan.whole.box
    across = max(across, inset + 2 * whole.left)
    frame = plan.whole._replace(box=Rect.about(across / 2, whole.middle[1], *whole.size))
    box = Rect.about(across / 2, down + 0.7 + inset / 2, inset, inset)
    return Plan(frame, plan.size, (across, box.bottom + 0.3)), box


def _fitted(scene: Scene, width: float, height: float, *, is_measured: bool = True) -> Plan:
    """The whole board, with a line of text on each side, and its size on the south and east."""
    across, down = scene.geometry.outline
    scale = min(width / across, height / down)
    size = round(min(max(sqrt(across * down) * scale / 33, LEAST_TEXT), 3.4), 2)
    near = _BAR + size + 0.9
    margins = 2 * near + (size + 0.9) * is_measured
    scale = min((width - margins) / across, (height - margins) / down)
    box = Rect(near, near, near + across * scale, near + down * scale)
    return Plan(Frame(box, 0, 0, scale), size, (box.width + margins, box.height + margins))


def draw_plan(artist: Artist, plan: Plan) -> str:
    whole, close, size = plan.whole, plan.close, plan.size
    measure, say = artist.phrases.as_typed, artist.phrases.edition.labels
    # At the board's scale, what is enlarged would be a blot; its zones show where it is.
    blot = [one for one in plan.enlarged if not (isinstance(one, Area) and one.section == "zones")]
    drawn = [*_borders(artist, whole), artist.panel(whole, "a", plan.enlarged, blot)]
    if not close:
        # Beside an enlargement there is no room for these, and the caption says as much.
        (width, depth), far = (
            artist.scene.geometry.outline,
            whole.box.grown(_BAR + 1.5 * size + 1.6),
        )
        drawn.append(_length(measure(width), whole.box, far.bottom, size, 0))
        return "".join([*drawn, _length(measure(depth), whole.box, far.right, size, 90)])
    box, side = close.box, round(close.box.width / close.scale)
    window = whole.around((close.west, close.north, close.west + side, close.north + side))
    things: set[Area | Blob] = {*artist.scene.areas, *(one.blob for one in artist.scene.marks)}
    # A viewfinder's corners, which cannot be taken for a zone.
    corners = "".join(_bracket(window, corner, window.width / 5) for corner in CORNERS)
    drawn += [svg.stroke(corners, 0.45), artist.panel(close, "b", things.difference(plan.enlarged))]
    words, turn = box.grown(size), 90 * (box.top > whole.box.bottom)
    title = f"{measure(side)} · {say('map_enlarged')}"
    drawn.append(_length(title, box, words.right if turn else words.bottom, size, turn))
    return "".join(drawn)


def _borders(artist: Artist, frame: Frame) -> Iterator[str]:
    """The name of each edge, and a bar and a name for each edge or corner that is someone's."""
    say, size, owners = artist.phrases.edition.labels, artist.size, artist.owners.places
    box, own = frame.box, dict[str, str](artist.scene.geometry.board.edges.items())
    bars, words = box.grown(_BAR / 2 + 0.2), box.grown(_BAR + 0.6 + size / 2)
    has_corners, left = not owners.keys() <= {*EDGES}, dict[str, float]()
    for edge, turn in zip(EDGES, (0, 90, 0, -90), strict=True):
        owner, room = owners.get(edge), box.height if turn else box.width / (1 + has_corners)
        parts = say(f"edge_{edge}").upper(), typeset(own.get(edge, "")), owner and owner.name
        name = _shortened(" · ".join(filter(None, parts)), room, size)
        left[edge] = (box.width - svg.text_width(name, size)) / 2 - 2
        ink = artist.palette.ink(owner.hue) if owner else "#000"
        yield svg.text([name], *_on(words, edge), size, turn, ink)
        if owner:
            ends = (_on(bars, corner) for corner in CORNERS if edge in corner)
            yield svg.stroke(svg.line(*ends), _BAR, ink)
    for corner in filter(owners.__contains__, CORNERS):
        (x, _), ink = _on(bars, corner), artist.palette.ink(owners[corner].hue)
        yield svg.stroke(_bracket(bars, corner, min(box.size) / 4), _BAR, ink)
        name = _shortened(owners[corner].name, left[corner.partition("_")[0]], size)
        x += svg.text_width(name, size) / (2 if "west" in corner else -2)
        yield name and svg.text([name], x, _on(words, corner)[1], size, 0, ink)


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
