"""Says what a map was drawn for, and what on it is only an example."""

from collections.abc import Iterator, Sequence

from ...load.labels import upper_first
from ...model.step import EDGES
from ...model.step_kinds import Pickable
from ...model.zone import CORNERS
from ...play.board.shapes import UNIT
from ...play.board.sizes import Sized
from ..edition import Edition
from .owners import Owners
from .phrases import piece_name, tape
from .scene import Scene
from .sizes import assumed, measured


def caption(edition: Edition, scene: Scene, owners: Owners, *, alone: bool) -> str:
    """`alone` says that it is the only map."""
    say, geometry = edition.labels, scene.geometry
    size = measured(edition, scene.sizes)
    if not alone or (scene.other_sizes and not _serves_all(scene)):
        size = _with_reasons(edition, scene.sizes)
    if len(edition.scenario.player_counts) > 1:
        size = say("map_drawn_for", what=say("player_count", n=geometry.players), size=size)
    else:
        size = upper_first(say("map_drawn_at", size=size))
    return " ".join((size, *_lines(edition, scene), *_notes(edition, scene, owners)))


def _serves_all(scene: Scene) -> bool:
    return scene.carries_over or not any(map(scene.is_taped, scene.marks))


def _with_reasons(edition: Edition, sizes: Sequence[Sized]) -> str:
    reasons = list(dict.fromkeys(assumed(edition, sized) for sized in sizes))
    aside = edition.labels.listed(reasons, "or")
    return edition.labels("map_aside", text=measured(edition, sizes), aside=aside)


def _lines(edition: Edition, scene: Scene) -> Iterator[str]:
    say, sizes = edition.labels, scene.sizes
    squared = [sized for sized in sizes if sized.size.tiles or sized.size.grid == "squares"]
    quartered = [sized for sized in sizes if sized.size.grid == "quadrants"]
    kinds = dict.fromkeys(say("map_tiles" if one.size.tiles else "map_squares") for one in squared)
    side = tape(edition, edition.game.tile * UNIT)
    squares = say("map_dotted", what=say.listed(list(kinds), "or"), side=side)
    for having, text in ((squared, squares), (quartered, say("map_quadrants"))):
        reasons = say.listed(list(dict.fromkeys(assumed(edition, one) for one in having)), "or")
        if having:
            yield (
                say("map_aside", text=text, aside=reasons) if sizes[len(having) :] else text
            ) + "."


def _notes(edition: Edition, scene: Scene, owners: Owners) -> Iterator[str]:
    say, pieces = edition.labels, scene.geometry.board.pieces
    if not scene.other_sizes and any(sized.size.text for sized in scene.sizes):
        yield say("map_sizes_are_examples")
    kinds: dict[Pickable, Sequence[str]] = {"edges": EDGES, "corners": CORNERS}
    for what, places in kinds.items():
        owned = [owner.name for place, owner in owners.places.items() if place in places]
        if owners.spare(what):
            yield say(f"map_{what}_are_open")
        # With all four alike, there is nothing that could be otherwise.
        could_differ = 0 < len(owned) < len(places) or len(set(owned)) > 1
        if could_differ and not scene.geometry.seating.picked(what):
            yield say(f"map_{what}_are_examples")
    if any(mark.is_suggested for mark in scene.marks):
        yield say("map_suggested")
    if scene.other_sizes:
        key = "map_same_rules" if scene.areas else "map_also_sized"
        key = "map_same_measurements" if scene.carries_over else key
        key = key if _serves_all(scene) else "map_other_measurements"
        yield say(key, size=measured(edition, scene.other_sizes))
    if scene.unplaced:
        names = (piece_name(key, pieces[key]) for key in scene.unplaced)
        yield say("map_unplaced", pieces=", ".join(names))
