"""Arranges a map's panels on the paper, with the edge names and side lengths around them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from ...model.step import EDGES
from ...play.board.shapes import UNIT
from ..edition import Edition
from ..markdown import typeset
from . import svg
from .areas import Area
from .hatching import bounds
from .key import Key
from .lettering import label_size
from .marks import Marker, box_of, holds_its_number
from .panel import MapPanel
from .phrases import as_typed
from .scene import Scene
from .svg import Frame, Point, Rect

_GUTTER = 2.0
# Room for a line of text beside a board: one on the north and west, two on the south and east.
_LINE = 3.7
_MARGINS = 3 * _LINE
_CROWD = 7
_LEAST_GAIN = 1.3


@dataclass(frozen=True)
class Detail:
    """A square of the board that is too busy to read at the map's scale."""

    west: int
    north: int
    side: int
    # On the paper.
    size: float
    holds: tuple[Area | Marker, ...]


def _fitted(scene: Scene, width: float, height: float) -> Frame:
    """The whole board, as large as it can be with its margins, centred across `width`."""
    across, down = scene.geometry.outline
    scale = min((width - _MARGINS) / across, (height - _MARGINS) / down)
    left = (width - _MARGINS - across * scale) / 2 + _LINE
    return Frame(Rect(left, _LINE, left + across * scale, _LINE + down * scale), 0, 0, scale)


def _detail(scene: Scene, key: Key, width: float, height: float) -> Detail | None:
    frame, outline = _fitted(scene, width, height), scene.geometry.outline
    small = min(outline) * frame.scale * 0.36
    boxes: dict[Area | Marker, Rect] = {
        area: box
        for area in scene.areas
        if key[area[:2]].own and _side(box := bounds(frame, area)) <= small
    }
    tiny = any(area[0] == "zones" and _side(box) < 12 for area, box in boxes.items())
    marks = [mark for mark in scene.marks if not mark.stretch]
    cramped = sum(not holds_its_number(frame, mark) for mark in marks)
    if cramped < _CROWD and len(boxes) < 2 and not (tiny and not all(mark.fixed for mark in marks)):
        return None
    boxes |= {mark: box_of(frame, mark) for mark in marks}
    left, top, right, bottom = zip(*boxes.values(), strict=True)
    whole = Rect(min(left), min(top), max(right), max(bottom))
    side = (round(_side(whole) * 1.22 / frame.scale) // UNIT + 1) * UNIT
    more_to_see = any(area not in boxes and key[area[:2]].own for area in scene.areas)
    size = width * (0.5 if more_to_see else 0.62) - _GUTTER
    if side > min(outline) or size / side < frame.scale * _LEAST_GAIN:
        return None
    x, y = ((whole.middle[n] - frame.box[n]) / frame.scale - side / 2 for n in (0, 1))
    west, north = min(max(x, 0), outline.width - side), min(max(y, 0), outline.depth - side)
    return Detail(round(west), round(north), side, size, tuple(boxes))


@dataclass(frozen=True)
class Layout:
    edition: Edition
    key: Key
    # Begins every id.
    name: str
    # For each edge that has been picked, what could be written on it, longest first.
    owners: Mapping[str, Sequence[str]]

    def draw(self, scene: Scene, width: float, height: float) -> tuple[str, float]:
        """The drawing and its height."""
        if detail := _detail(scene, self.key, width, height):
            return self._with_detail(scene, detail, min(width, 1.7 * height))
        frame = _fitted(scene, width, height)
        return self._board(scene, frame), frame.box.bottom + 2 * _LINE

    def _with_detail(self, scene: Scene, detail: Detail, width: float) -> tuple[str, float]:
        share = width - detail.size - _GUTTER
        whole = _fitted(scene, share, share)
        left = share + _GUTTER
        side = width - left - 0.4
        box = Rect(left, _LINE, left + side, _LINE + side)
        close = Frame(box, detail.west, detail.north, side / detail.side)
        corners = (detail.west, detail.north, detail.west + detail.side, detail.north + detail.side)
        window = whole.around(corners)
        measure = partial(as_typed, self.edition)
        beyond = [area for area in scene.areas if area not in detail.holds]
        drawn = [
            self._board(scene, whole, detail.holds),
            _brackets(window),
            MapPanel(scene, self.key, close, f"{self.name}-1", measure, beyond).draw(),
            svg.text(self.edition.labels("map_enlarged").upper(), box.middle[0], _LINE / 2 - 0.2),
            _side_length(measure(detail.side), box, box.bottom + _LINE / 2 + 0.2, level=True),
        ]
        return "".join(drawn), max(box.bottom + _LINE, whole.box.bottom + 2 * _LINE)

    def _board(self, scene: Scene, frame: Frame, elsewhere: Sequence[Area | Marker] = ()) -> str:
        box, measure = frame.box, partial(as_typed, self.edition)
        width, depth = scene.geometry.outline
        drawn = [MapPanel(scene, self.key, frame, f"{self.name}-0", measure, elsewhere).draw()]
        (x, y), beside = box.middle, box.grown(_LINE / 2 + 0.3)
        places = ((x, beside.top), (beside.right, y), (x, beside.bottom), (beside.left, y))
        for edge, place, turn in zip(EDGES, places, (0, 90, 0, -90), strict=True):
            room = (depth if turn else width) * frame.scale
            drawn.append(svg.text(self._edge_name(edge, room), *place, bold=True, turn=turn))
        far = box.grown(_LINE * 1.5)
        drawn.append(_side_length(measure(width), box, far.bottom, level=True))
        drawn.append(_side_length(measure(depth), box, far.right, level=False))
        return "".join(drawn)

    def _edge_name(self, edge: str, room: float) -> str:
        say = self.edition.labels
        name = say(f"edge_{edge}").upper()
        own = self.edition.scenario.board.edges if self.edition.scenario.board else {}
        names = [
            say("map_aside", text=name, aside=typeset(text))
            for key, text in own.items()
            if key == edge
        ]
        options = [
            say("map_headed", head=head, text=owner)
            for head in (*names, name)
            for owner in self.owners.get(edge, ())
        ]
        fitting = (option for option in (*options, *names, name) if svg.text_width(option) <= room)
        return next(fitting, say(f"map_letter_{edge}"))


def _brackets(box: Rect) -> str:
    """A viewfinder's corners, which cannot be taken for a zone."""
    arm = min(1.6, _side(box) / 4)
    path = "".join(
        svg.line((x + across, y), (x, y), (x, y + down))
        for x, across in ((box.left, arm), (box.right, -arm))
        for y, down in ((box.top, arm), (box.bottom, -arm))
    )
    return svg.stroke(path, 0.45)


def _side(box: Rect) -> float:
    return max(box.right - box.left, box.bottom - box.top)


def _side_length(words: str, box: Rect, at: float, *, level: bool) -> str:
    ends: list[Point] = [(box.left, at), (box.right, at)]
    middle, size = (box.middle[0], at), (label_size(words)[0] + 1, 2.0)
    if not level:
        ends, middle, size = [(at, box.top), (at, box.bottom)], (at, box.middle[1]), size[::-1]
    gap = svg.filled(svg.rectangle(Rect.about(*middle, *size)), "#fff")
    return svg.arrow(*ends) + gap + svg.text(words, *middle, turn=0 if level else 90)
