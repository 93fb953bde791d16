"""Draws the map of a scenario's board, from whatever is known of the battle."""

import re
from collections.abc import Mapping, Sequence

from markupsafe import escape

from generator.play.board.inputs import map_inputs
from generator.play.setup import Outcome
from generator.render.edition import Edition
from generator.render.maps import svg
from generator.render.maps.caption import SIDES, caption
from generator.render.maps.key import key_for
from generator.render.maps.layout import Layout, detail_of
from generator.render.maps.legend import Legend
from generator.render.maps.measurements import measurement
from generator.render.maps.scene import Scene, as_drawn, scene_of, shapes_of
from generator.render.maps.view import MapView

__all__ = ["draw_maps", "map_inputs"]

_LEAST_WIDTH_FOR_TWO = 68
_LONGEST_NAME = 24


def draw_maps(
    edition: Edition,
    *,
    seed: str | None = None,
    names: Sequence[str] = (),
    width_mm: float = 88,
    outcomes: Mapping[str, Outcome] | None = None,
) -> list[MapView]:
    """Zones and legal regions and, with a seed, one suggested placement.

    `names` are the players' by seat. A piece whose distances depend on the rows of a repeated
    roll is placed only if the setup's `outcomes` are given.
    """
    edition = as_drawn(edition, seed, outcomes)
    if not (shapes := shapes_of(edition)):
        return []
    scenes = [scene_of(edition, shapes[0], seed)]
    roomy = width_mm >= _LEAST_WIDTH_FOR_TWO and len(shapes) == 2
    if roomy and not detail_of(scenes[0], key_for(scenes), width_mm):
        scenes.append(scene_of(edition, shapes[1], seed))
    survey, key = scenes[0].survey, key_for(scenes)
    name = _id(f"{edition.prefix}map-{survey.players}-{seed or ''}-{width_mm:g}")
    owners = {
        edge: _callings(edition, names, seat) for seat, edge in enumerate(survey.picked_edges, 1)
    }
    drawing, height = Layout(edition, key, name, owners).draw(scenes, width_mm)
    legend = list(Legend(edition, scenes, key, name).items())
    said = caption(edition, scenes, shapes=len(shapes), seeded=seed is not None)
    measurements = _measurements(edition, scenes, names) if seed is not None else []
    lines = [f"{letter}, {item.text}" if letter else item.text for letter, item in legend]
    description = " ".join([said, *(f"{line.rstrip('.')}." for line in lines + measurements)])
    title = escape(edition.labels("map_title", title=edition.scenario.title))
    attributes = f'class="map" role="img" aria-label="{title}"'
    picture = svg.document(width_mm, height, f"<title>{title}</title>{drawing}", attributes)
    return [MapView(picture, said, [item for _, item in legend], measurements, description)]


def _id(text: str) -> str:
    return re.sub(r"[^A-Za-z0-9-]", lambda other: f"_{ord(other[0]):x}_", text)


def _callings(edition: Edition, names: Sequence[str], seat: int) -> list[str]:
    """A player's name, and their seat for where the name is too long."""
    return [*filter(None, names[seat - 1 : seat]), edition.labels("seat", n=seat)]


def _measurements(edition: Edition, scenes: Sequence[Scene], names: Sequence[str]) -> list[str]:
    lines = []
    for side, scene in zip(SIDES, scenes, strict=False):
        for mark in scene.marks:
            asides = [edition.labels(side)] if len(scenes) > 1 else []
            if mark.seat:
                *named, by_seat = _callings(edition, names, mark.seat)
                asides.append(next((n for n in named if len(n) <= _LONGEST_NAME), by_seat))
            lines.append(measurement(edition, scene.survey.outline, mark, asides))
    return lines
