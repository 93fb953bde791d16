"""Draws the map of a scenario's board, from whatever is known of the battle."""

import re
from collections.abc import Mapping, Sequence

from markupsafe import escape

from ...dice.seeds import normalise_seed
from ...play.setup import Outcome
from ..edition import Edition
from . import svg
from .caption import caption
from .key import key_for
from .layout import Layout
from .legend import Legend
from .measurements import callings, measurements
from .scene import Scene, as_drawn, scenes_of
from .view import MapView


def draw_maps(
    edition: Edition,
    *,
    seed: str | None = None,
    names: Sequence[str] = (),
    width_mm: float = 88,
    height_mm: float | None = None,
    outcomes: Mapping[str, Outcome] | None = None,
    players_edition: Edition | None = None,
) -> list[MapView]:
    """Zones and legal regions and, with a seed, one suggested placement.

    The drawing is at most `height_mm` tall, which does not count a legend under it.
    `names` are the players' by seat. A piece whose distances depend on the rows of a repeated
    roll is placed only if the setup's `outcomes` are given. The referee's map keeps the
    suggestions of the `players_edition`.
    """
    seed = None if seed is None else normalise_seed(seed)
    edition = as_drawn(edition, seed, outcomes)
    shown = scenes_of(as_drawn(players_edition, seed, outcomes), seed) if players_edition else []
    scenes = scenes_of(edition, seed, shown)
    stem = f"{edition.prefix}map-{edition.values['players']}-{seed or ''}-{width_mm:g}"
    return [
        _view(
            edition,
            scene,
            _id(f"{stem}-{n}"),
            caption(edition, scene, alone=len(scenes) == 1, seeded=seed is not None),
            measurements(edition, scene, names) if seed is not None else [],
            names,
            width_mm,
            height_mm or width_mm * 0.86,
        )
        for n, scene in enumerate(scenes)
    ]


def _view(
    edition: Edition,
    scene: Scene,
    name: str,
    said: str,
    tapes: list[str],
    names: Sequence[str],
    width_mm: float,
    height_mm: float,
) -> MapView:
    key, picked = key_for(scene.areas), scene.geometry.picked_edges
    teams = scene.geometry.seating.teams
    owners = {
        edge: callings(edition, scene, names, seat, by_team=picked.count(edge) > 1)
        for seat, edge in enumerate(picked, 1)
        if len({teams[n] for n, other in enumerate(picked) if other == edge}) == 1
    }
    drawing, height = Layout(edition, key, name, owners).draw(scene, width_mm, height_mm)
    legend = list(Legend(edition.knowing(scene.geometry.values), scene, key, name).items())
    lines = [f"{letter}, {item.text}" if letter else item.text for letter, item in legend]
    description = " ".join([said, *(f"{line.rstrip('.')}." for line in lines + tapes)])
    title = escape(edition.labels("map_title", title=edition.scenario.title))
    attributes = f'class="map" role="img" aria-label="{title}"'
    picture = svg.document(width_mm, height, f"<title>{title}</title>{drawing}", attributes)
    return MapView(picture, said, [item for _, item in legend], tapes, description)


def _id(text: str) -> str:
    return re.sub(r"[^A-Za-z0-9-]", lambda other: f"_{ord(other[0]):x}_", text)
