"""Says what a map was drawn for, and what on it is only an example."""

from collections.abc import Iterator, Sequence

from ...load.labels import upper_first
from ...play.board.geometry import BoardGeometry
from ...play.board.sizes import Sized
from ..edition import Edition
from .phrases import piece_name
from .scene import Scene
from .sizes import assumed, measured


def caption(edition: Edition, scene: Scene, *, alone: bool, seeded: bool) -> str:
    """`alone` says that no other map stands with it."""
    say, geometry = edition.labels, scene.geometry
    size = measured(edition, scene.sizes)
    if not alone or (scene.other_sizes and not _serves_all(scene, seeded)):
        size = _with_reasons(edition, scene.sizes)
    if len(edition.scenario.player_counts) > 1:
        size = say("map_drawn_for", what=say("player_count", n=geometry.players), size=size)
    else:
        size = upper_first(say("map_drawn_at", size=size))
    return " ".join((size, *_notes(edition, scene, seeded)))


def _serves_all(scene: Scene, seeded: bool) -> bool:
    return scene.carries_over or not seeded or all(mark.fixed for mark in scene.marks)


def _with_reasons(edition: Edition, sizes: Sequence[Sized]) -> str:
    reasons = list(dict.fromkeys(assumed(edition, sized) for sized in sizes))
    aside = edition.labels.listed(reasons, "or")
    return edition.labels("map_aside", text=measured(edition, sizes), aside=aside)


def _notes(edition: Edition, scene: Scene, seeded: bool) -> Iterator[str]:
    say, pieces = edition.labels, scene.geometry.board.pieces
    if not scene.other_sizes and any(sized.size.text for sized in scene.sizes):
        yield say("map_sizes_are_examples")
    if note := _about_edges(scene.geometry):
        yield say(note)
    taped = seeded and not all(mark.stretch or mark.fixed for mark in scene.marks)
    if not all(mark.fixed for mark in scene.marks):
        yield say("map_suggested_and_measured" if taped else "map_suggested")
    if scene.other_sizes:
        key = "map_same_measurements" if scene.carries_over else "map_same_rules"
        key = key if _serves_all(scene, seeded) else "map_other_measurements"
        yield say(key, size=measured(edition, scene.other_sizes))
    if scene.unplaced:
        names = (piece_name(key, pieces[key]) for key in scene.unplaced)
        yield say("map_unplaced", pieces=", ".join(names))


def _about_edges(geometry: BoardGeometry) -> str:
    """The label that says the players' edges are not picked yet, if the map has to show some."""
    if geometry.picked_edges or geometry.seating.picked("corners"):
        return ""
    for piece in filter(geometry.shows, geometry.board.pieces.values()):
        if "own_edge" in piece.targets or (piece.edge == "own" and piece.per == "player"):
            return "map_edges_are_examples"
    zones = list(filter(geometry.shows, geometry.board.zones.values()))
    step = geometry.loaded.scenario.setup.get(geometry.loaded.scenario.picking_step("edges"))
    if any(zone.sides and zone.corner for zone in zones):
        return "map_corners_are_examples"
    if any(set(zone.sides) - {"own"} for zone in zones):
        return "map_edges_are_examples"
    if step and step.among:
        return "map_edges_are_examples" * (
            len(step.among) > len(set(geometry.seating.places("edges")))
        )
    if any("own" in zone.edge for zone in zones):
        return {1: "map_edges_are_examples", 2: "map_facing_edges"}.get(
            len(set(geometry.seating.places("edges"))), ""
        )
    return ""
