"""Fills areas with flat tints, and with hatching where a legal region would hide another area."""

from collections.abc import Iterator, Sequence
from itertools import cycle, groupby
from typing import NamedTuple

from ...play.board.shapes import extent
from . import svg
from .areas import Area, Layer
from .lettering import Cells
from .owners import Owners
from .palette import SIDE_HUES, Palette
from .scene import Scene
from .svg import Frame, Rect


class Patch(NamedTuple):
    """An area in one colour: a zone has a patch for each edge or corner that it lies along."""

    area: Area
    layers: tuple[Layer, ...]
    ink: str
    # Empty where it is hatched instead.
    tint: str
    # Of its hatching: 1 falls to the right, and -1 rises.
    slope: int = 0
    # Of a band that shares its edge with others: an arrow would seem to measure only its strip.
    depth_in_name: bool = False

    def edged(self, path: str, width: float, pattern: str = "1.4 0.8") -> str:
        dashes = svg.dashed(pattern) if self.area.section == "pieces" else ""
        return svg.stroke(path, width, self.ink, dashes)


def patches_of(scene: Scene, frame: Frame, owners: Owners, palette: Palette) -> Iterator[Patch]:
    """Zones from the largest to the smallest, so that none is hidden; then legal regions."""
    cells, geometry, slopes = Cells(frame), scene.geometry, cycle((-1, 1))
    ground = {area: cells.under(area.layers, 0.5) for area in scene.areas}
    taken = {owner.hue for owner in owners.places.values()}
    taken |= {owners.of_piece(mark.piece, mark.seat).hue for mark in scene.marks}
    spare = cycle([hue for hue in SIDE_HUES if hue not in taken] or SIDE_HUES)
    zones = geometry.board.zones
    # Ground along a named edge is most likely some side's, so each such edge gets a colour.
    fixed = (zone.edge + zone.corner for zone in zones.values() if not (zone.sides or zone.colour))
    hues = {places: next(spare) for places in dict.fromkeys(fixed) if places}
    drawn = {area: zones[area.key] for area in ground if area.section == "zones"}
    bands = {area: one.edge for area, one in drawn.items() if one.shape == "band" and not one.width}
    nested = {area for area in bands if list(bands.values()).count(bands[area]) > 1}
    palette = palette.telling_apart(
        {owner.hue for owner in owners.places.values()},
        [*hues.values(), *(zone.colour for zone in zones.values() if zone.colour)],
        is_nested=bool(nested),
    )
    depths: dict[Area, int] = {}
    for area in sorted(ground, key=lambda one: (one.section != "zones", -ground[one].bit_count())):
        below = [other for other in depths if ground[other] & ground[area]]
        depth = depths[area] = max((depths[other] for other in below), default=-1) + 1
        if area.section == "pieces":
            # A tint would hide the outline of another area, or all of it.
            hides = any(
                ground[area] & ~ground[other]
                or 2 * ground[area].bit_count() > ground[other].bit_count()
                or other.layers[0].shapes[1:]
                or other.section == "pieces"
                for other in below
            )
            yield Patch(
                area,
                area.layers,
                palette.ink("gold"),
                "" if hides else palette.tint("gold"),
                next(slopes),
            )
            continue
        zone, shapes = zones[area.key], area.layers[0].shapes
        parts = [(area.layers, "")]
        if zone.edge or zone.corner:
            layers = [(Layer((shape,)),) for shape in shapes]
            parts = list(zip(layers, geometry.places(zone), strict=True))
        for own, place in parts:
            owner = owners.places.get(place) if zone.sides else None
            if (piece := geometry.board.pieces.get(zone.piece or "")) and piece.role:
                owner = owners.of_piece(piece, None)
            hue = zone.colour or (
                owner.hue if owner else hues.get(zone.edge + zone.corner, "brown")
            )
            ink, tint = palette.ink(hue), palette.tint(hue, depth)
            yield Patch(area, own, ink, tint, depth_in_name=area in nested)


def draw_ground(frame: Frame, patches: Sequence[Patch], name: str, grid: str) -> str:
    """Outlines go over all the tints, to show where areas overlap. `name` begins each clip's id."""
    clips, fills, lines = "", "", dict[str, str]()
    for tint, alike in groupby(patches, lambda patch: _is_simple(patch) and patch.tint):
        path = ""
        for patch in alike:
            parts = [part for layer in patch.layers for part in _apart(layer)]
            edges = [svg.outline(frame, one.shapes, one.reach, not one.outside) for one in parts]
            if tint:
                shape, edge = _mitred(frame, patch, patches) if patch.depth_in_name else edges * 2
                path, lines[patch.ink] = path + shape, lines.get(patch.ink, "") + edge
                continue
            ids = [f"{name}-{patches.index(patch)}-{n}" for n in range(len(parts))]
            for key, part, edge in zip(ids, parts, edges, strict=True):
                clips += svg.clip_path(key, svg.rectangle(frame.box.grown(1)) * part.outside + edge)
            # Of all these edges, the clips leave the inner half of those that bound the area.
            fills += svg.clipped(_fill(frame.box, patch) + patch.edged("".join(edges), 0.6), *ids)
        fills += svg.filled(path, tint) if tint else ""
    drawn = fills + grid + "".join(svg.stroke(path, 0.22, ink) for ink, path in lines.items())
    boxes = (
        frame.around(extent(shape)).grown(layer.reach * frame.scale)
        for patch in patches
        for layer in patch.layers
        for shape in layer.shapes
    )
    if not clips and all(frame.box.holds(*box[:2]) and frame.box.holds(*box[2:]) for box in boxes):
        return drawn
    border = svg.clip_path(name, svg.rectangle(frame.box))
    return f"<defs>{border}{clips}</defs>{svg.clipped(drawn, name)}"


def _mitred(frame: Frame, band: Patch, patches: Sequence[Patch]) -> tuple[str, str]:
    """A band's shape and its inner side. Nested bands that crossed would make a plaid."""
    boxes = [Rect(*extent(one.layers[0].shapes[0])) for one in patches if one.area == band.area]
    own = Rect(*extent(band.layers[0].shapes[0]))
    # As if it were level: an upright band has its x and y swapped.
    way = 1 if own.width > own.height else -1
    (start, outer), (end, inner) = own[:2][::way], own[2:][::way]
    depth, (outer, inner) = inner - outer, (inner, outer) if outer else (outer, inner)
    met = {bool(one[:2][::way][0]) for one in boxes if one.size[::way][0] == depth}
    corners = (start + depth * (False in met), inner), (end - depth * (True in met), inner)
    points = [frame.paper(*at[::way]) for at in (*corners, (end, outer), (start, outer))]
    # All wind one way, or a seam would show between them.
    return svg.line(*points[:: -way if outer else way]) + "Z", svg.line(*points[:2])


def _is_simple(patch: Patch) -> bool:
    """It needs no clip, and can share a path with its neighbours of the same tint."""
    return patch.area.section == "zones" and not patch.layers[1:]


def _fill(box: Rect, patch: Patch) -> str:
    """Hatching is one broad dashed stroke, which spills over the box and so needs a clip."""
    if patch.tint:
        return svg.filled(svg.rectangle(box), patch.tint)
    (x, y), far = box.middle, (box.width + box.height) / 4
    across = svg.line((x - far, y + far * patch.slope), (x + far, y - far * patch.slope))
    return svg.stroke(across, round(3 * far), patch.ink, svg.dashed("0.16 1.6"))


def _apart(layer: Layer) -> list[Layer]:
    """Holes that overlap need a clip each, as two in one path would fill in where they meet."""
    if not layer.outside:
        return [layer]
    groups: list[Layer] = []
    for shape in layer.shapes:
        box = Rect(*extent(shape)).grown(2 * layer.reach)
        for n, group in enumerate(groups):
            if not any(box.meets(Rect(*extent(other))) for other in group.shapes):
                groups[n] = group._replace(shapes=(*group.shapes, shape))
                break
        else:
            groups.append(layer._replace(shapes=(shape,)))
    return groups
