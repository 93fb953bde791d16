"""Finds the part of a board that is too busy to read at the map's scale."""

from typing import NamedTuple

from ...play.board.shapes import Blob
from .areas import Area
from .lettering import Cells
from .marks import TOKEN, token_boxes
from .scene import Scene
from .svg import Frame, Rect

_ILLEGIBLE = 4


class Crowd(NamedTuple):
    # In the board's own measures.
    box: Rect
    things: tuple[Area | Blob, ...]
    is_illegible: bool


def crowd_of(scene: Scene, frame: Frame, size: float) -> Crowd | None:
    """`size` is the height of the map's type."""
    wanted, cells = size * TOKEN, Cells(frame)
    tokens = {mark.blob: box for mark, box in token_boxes(frame, scene.marks, wanted).items()}
    cramped = [box for box in tokens.values() if max(box.size) < 1.6 * wanted]
    boxes = {
        area: cells.box_of(own) for area in scene.areas if (own := cells.under(area.layers, 0))
    }
    small = {area: box for area, box in boxes.items() if max(box.size) <= min(frame.box.size) * 0.3}
    tiny = [box for area, box in small.items() if area.section == "zones" and box.width < 20]
    # A tiny zone has room for itself and one piece, but not for a second area.
    things = [*tokens.values(), *small.values(), *small.values()]
    is_full = sum(any(map(box.meets, tiny)) for box in things) > 3
    if len(cramped) < 2 and not is_full:
        return None
    crowd = Rect.holding([*cramped, *tiny] if is_full else cramped)
    crowd = Rect.holding([crowd, *filter(crowd.meets, small.values())])
    near: list[Area | Blob] = [area for area, box in small.items() if crowd.meets(box)]
    near += [blob for blob, box in tokens.items() if crowd.meets(box)]
    # A token is larger than its piece, which is all that has to be in view.
    to_scale = token_boxes(frame, [mark for mark in scene.marks if mark.blob in near], 0)
    crowd = Rect.holding([*to_scale.values(), *(small[area] for area in small if area in near)])
    on_board = Rect(*((at - frame.box[n % 2]) / frame.scale for n, at in enumerate(crowd)))
    return Crowd(on_board, tuple(near), is_full or len(cramped) >= _ILLEGIBLE)
