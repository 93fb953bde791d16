"""Fills areas with lines or dots, which a photocopier keeps apart better than greys."""

from functools import lru_cache
from math import ceil, floor

from ...play.board.shapes import extent
from . import svg
from .areas import Area, Layer
from .svg import Frame, Rect

# Each style's strokes: their direction, their spacing and, for dots or dashes, their pattern.
_DOTS = "0.01 1.29"
_STYLES = (
    (("/", 2.0, ""),),
    (("-", 1.3, _DOTS),),
    (("\\", 1.6, ""),),
    (("-", 1.1, ""),),
    (("/", 2.0, ""), ("\\", 2.0, "")),
    (("|", 1.1, ""),),
    (("-", 1.6, ""), ("|", 1.6, "")),
    (("-", 1.3, "1 1"),),
)


def hatch(box: Rect, style: int) -> str:
    """Covers the box and more, so it needs a clip. The lines of all boxes join up."""
    drawn = ""
    for direction, gap, pattern in _STYLES[style % len(_STYLES)]:
        left, top = floor(box.left / gap) * gap, floor(box.top / gap) * gap
        across, down = ceil((box.right - left) / gap), ceil((box.bottom - top) / gap)
        width, height = across * gap, down * gap
        if direction == "-":
            path = f"M{left:.2f} {top:.2f}" + f"h{width:.2f}m{-width:.2f} {gap}" * (down + 1)
        elif direction == "|":
            path = f"M{left:.2f} {top:.2f}" + f"v{height:.2f}m{gap} {-height:.2f}" * (across + 1)
        else:
            run = height if direction == "\\" else -height
            step = f"l{run:.2f} {height:.2f}m{gap - run:.2f} {-height:.2f}"
            path = f"M{left - max(run, 0):.2f} {top:.2f}" + step * (across + down + 1)
        extra = svg.dashed(pattern) if pattern else ""
        if pattern == _DOTS:
            drawn += svg.stroke(path, 0.38, f'{extra} stroke-linecap="round"')
        else:
            drawn += svg.stroke(path, 0.13, extra)
    return drawn


def bounds(frame: Frame, area: Area) -> Rect:
    """A box on the paper that holds all of the area that the frame shows."""
    box = frame.box
    for layer in area.layers:
        if not layer.outside:
            left, top, right, bottom = zip(*map(extent, layer.shapes), strict=True)
            own = frame.around((min(left), min(top), max(right), max(bottom)))
            own = own.grown(layer.reach * frame.scale)
            box = Rect(*map(max, box[:2], own[:2]), *map(min, box[2:], own[2:]))
    return box


@lru_cache(maxsize=512)
def draw_area(frame: Frame, area: Area, style: int, name: str) -> str:
    """`name` begins the ids of its clips."""
    box = bounds(frame, area)
    if box.left >= box.right or box.top >= box.bottom:
        return ""
    parts = [
        part
        for layer in area.layers
        # A clip for each hole, as two in one path would fill in where they overlap.
        for part in (
            [layer._replace(shapes=(one,)) for one in layer.shapes] if layer.outside else [layer]
        )
    ]
    ids = [f"{name}-{n}" for n in range(len(parts))]
    clips = "".join(map(clip_path, ids, (_clip(frame, part) for part in parts)))
    ground = svg.filled(svg.rectangle(box), "#fff") if area.opaque else ""
    drawn = f"<defs>{clips}</defs>" + clipped(ground + hatch(box, style), *ids)
    dashes = svg.dashed("1.2 0.7") if area.section == "pieces" else ""
    for n, part in enumerate(parts):
        edge = svg.stroke(svg.outline(frame, part.shapes, part.reach), 0.3, dashes)
        drawn += clipped(edge, *ids[:n], *ids[n + 1 :])
    return drawn


def clip_path(key: str, path: str) -> str:
    return f'<clipPath id="{key}"><path d="{path}"/></clipPath>'


def clipped(drawing: str, *keys: str) -> str:
    opening = "".join(f'<g clip-path="url(#{key})">' for key in keys)
    return opening + drawing + "</g>" * len(keys)


def _clip(frame: Frame, layer: Layer) -> str:
    everything = svg.rectangle(frame.box.grown(1)) if layer.outside else ""
    return everything + svg.outline(frame, layer.shapes, layer.reach, not layer.outside)
