"""The areas of a map: its zones, and the region in which each piece may be placed."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

from ...dice.evaluate import Unknown
from ...model.piece import Piece, targets_of
from ...play.board.geometry import BoardGeometry
from ...play.board.piece_sets import limit, on_spots
from ...play.board.shapes import Blob, Shape
from ...play.board.sizes import UndecidedError
from ...play.known import blaming


class Layer(NamedTuple):
    """Everything within `reach` of one of the shapes or, if `outside`, everything else."""

    shapes: tuple[Shape, ...]
    reach: int = 0
    outside: bool = False


class Area(NamedTuple):
    """What all of its layers have in common."""

    # "zones" or "pieces", and the entry's id.
    section: str
    key: str
    layers: tuple[Layer, ...]
    # How far a triangle stays back from the diagonal.
    gap: int = 0


def areas_of(geometry: BoardGeometry, drawn: Mapping[str, tuple[Blob, ...]]) -> list[Area]:
    """`drawn` has each kind of piece that is in the battle, with those that are on the map."""
    areas = []
    for key, zone in geometry.board.zones.items():
        with suppress(UndecidedError):
            if geometry.shows(zone) and (layers := tuple(_zone(geometry, key, drawn))):
                gap = geometry.length(zone.gap) if zone.shape == "triangle" else 0
                areas.append(Area("zones", key, layers, gap))
    for key, piece in geometry.board.pieces.items():
        with suppress(UndecidedError), blaming(geometry.loaded, "board", "pieces", key):
            wanted = key in drawn and not (piece.is_stretch or geometry.awaits_a_roll(piece))
            if wanted and (layers := tuple(_legal_region(geometry, key))):
                areas.append(Area("pieces", key, layers))
    # A region that covers just what an earlier area does is not drawn again.
    grounds = [list(map(_spelt_out, area.layers)) for area in areas]
    return [
        area
        for n, area in enumerate(areas)
        if area.section == "zones" or grounds[n] not in grounds[:n]
    ]


def _spelt_out(layer: Layer) -> Layer:
    blobs = [shape.grown(layer.reach) for shape in layer.shapes if isinstance(shape, Blob)]
    return Layer(tuple(blobs), 0, layer.outside) if len(blobs) == len(layer.shapes) else layer


def _zone(
    geometry: BoardGeometry, key: str, drawn: Mapping[str, tuple[Blob, ...]]
) -> Iterator[Layer]:
    zone = geometry.board.zones[key]
    if not zone.piece:
        yield Layer(geometry.zone(key))
    elif pieces := drawn.get(zone.piece, ())[: 1 if zone.first_only else None]:
        yield Layer(pieces, geometry.length(zone.radius))
        if inner := geometry.length(zone.inner):
            yield Layer(pieces, inner, outside=True)


def drawn_for(geometry: BoardGeometry, piece: Piece) -> int | None:
    """Ground measured from an own or a rival's edge differs by player, so one's is drawn."""
    zones = (geometry.board.zones[key] for key in piece.targets & geometry.board.zones.keys())
    is_away = any(
        one.least and "own_edge" in targets_of(key, one) for key, one in piece.keep.items()
    )
    if is_away or any("rival" in zone.sides for zone in zones):
        return geometry.seating.seat_of(piece.role) or 1
    return geometry.seating.seat_of(piece.role)


def _legal_region(geometry: BoardGeometry, key: str) -> Iterator[Layer]:
    """From the distances that do not depend on where the players put other pieces."""
    pieces, seat = geometry.board.pieces, drawn_for(geometry, geometry.board.pieces[key])
    for name, distance in pieces[key].keep.items():
        certain = geometry.shows(distance) and not isinstance(geometry.holds(distance), Unknown)
        if not certain or distance.row:
            continue
        least, most, inside, shapes, kinds, whose, _ = limit(geometry, name, distance, seat)
        present = [kind for kind in kinds if geometry.shows(pieces[kind])]
        fixed = [kind for kind in present if pieces[kind].stays_on_its_spots and whose == "any"]
        shapes += tuple(blob for kind in fixed for blob in on_spots(geometry, kind))
        if shapes and (inside or (most and fixed == present)):
            yield Layer(shapes, most or 0)
        if shapes and least is not None and (least or not kinds):
            yield Layer(shapes, least, outside=True)
