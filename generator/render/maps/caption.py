"""Says what a map was drawn for, and what on it is only an example."""

from collections.abc import Iterator, Sequence

from generator.model.piece import targets_of
from generator.render.edition import Edition
from generator.render.labels import upper_first
from generator.render.maps.phrases import Phrases
from generator.render.maps.scene import Scene
from generator.render.maps.sizes import assumed, measured

SIDES = ("map_left", "map_right")


def caption(edition: Edition, scenes: Sequence[Scene], *, shapes: int, seeded: bool) -> str:
    """`shapes` is how many the board could have, whether or not all are drawn."""
    say, survey = edition.labels, scenes[0].survey
    sizes = []
    for side, scene in zip(SIDES, scenes, strict=False):
        reasons = list(dict.fromkeys(assumed(edition, sized) for sized in scene.sizes))
        asides = [say(side)] * (len(scenes) > 1) + [say.listed(reasons, "or")] * (shapes > 1)
        size = measured(edition, scene.sizes)
        sizes.append(say("map_aside", text=size, aside=", ".join(asides)) if asides else size)
    if len(edition.scenario.player_counts) > 1:
        players = say("map_players", n=survey.players)
        opening = say("map_drawn_for", what=players, size=say.listed(sizes, "or"))
    else:
        opening = upper_first(say("map_drawn_at", size=say.listed(sizes, "or")))
    return " ".join((opening, *_notes(edition, scenes, seeded)))


def _notes(edition: Edition, scenes: Sequence[Scene], seeded: bool) -> Iterator[str]:
    say, survey = edition.labels, scenes[0].survey
    board, marks = survey.board, [mark for scene in scenes for mark in scene.marks]
    if any(sized.size.text for scene in scenes for sized in scene.sizes):
        yield say("map_sizes_are_examples")
    if not survey.picked_edges:
        kept = [
            one
            for piece in board.pieces.values()
            if survey.shows(piece)
            for one in piece.keep.items()
        ]
        if any("own_edge" in targets_of(*distance) for distance in kept):
            yield say("map_edges_are_examples")
        elif survey.players < 3 and any(
            "own" in zone.edge and survey.shows(zone) for zone in board.zones.values()
        ):
            yield say("map_facing_edges" if survey.players == 2 else "map_edges_are_examples")
    if not all(mark.fixed for mark in marks):
        yield say("map_suggested")
    if seeded and not all(mark.stretch for mark in marks):
        yield say("map_measured")
    if unplaced := dict.fromkeys(key for scene in scenes for key in scene.unplaced):
        names = map(Phrases(edition, board, {}).piece_name, unplaced)
        yield say("map_unplaced", pieces=", ".join(names))
