"""Where each piece is, as a tape would measure it from the two nearest edges."""

from collections.abc import Iterator

from ...load.labels import upper_first
from ..edition import Edition
from .owners import Owners
from .phrases import piece_name, tape
from .scene import Scene
from .view import Measurement


def measurements(edition: Edition, scene: Scene, owners: Owners) -> Iterator[Measurement]:
    say, (width, depth) = edition.labels, scene.geometry.outline
    taped = list(filter(scene.is_taped, scene.marks))
    several = len({mark.key for mark in taped}) > 1

    def from_nearer(at: int, whole: int, edges: tuple[str, str]) -> str:
        edge, far = say(f"edge_{edges[2 * at > whole]}"), min(at, whole - at)
        return say("map_from_edge" if far else "map_on_edge", edge=edge, length=tape(edition, far))

    for mark in taped:
        kind = upper_first(piece_name(mark.key, mark.piece))
        name = mark.number or kind, owners.of_piece(mark.piece, mark.seat).name
        across = from_nearer(mark.blob.x, width, ("west", "east"))
        down = from_nearer(mark.blob.y, depth, ("north", "south"))
        heading = kind if mark.number.isdigit() and several else ""
        yield Measurement(heading, " · ".join(filter(None, name)), (across, down))
