"""Draws the map of a scenario's board, from whatever is known of the battle."""

import re
from collections.abc import Mapping, Sequence

from markupsafe import escape

from ...dice.seeds import normalise_seed
from ...play.setup import Outcome
from ..edition import Edition
from . import svg
from .caption import caption
from .ground import patches_of
from .layout import draw_plan, plan_for
from .legend import Legend
from .measurements import measurements
from .owners import Owners
from .palette import Palette
from .panel import Artist
from .phrases import Phrases
from .scene import Scene, as_drawn, scenes_of
from .view import MapView

# In millimetres: the least room for text beside a drawing, and for a column of the legend.
_BESIDE = 52
_COLUMN = 70
# The size of the type under a map, for judging the width of its measurements.
_SMALL_TYPE = 2.7


def draw_maps(
    edition: Edition,
    *,
    seed: str | None = None,
    names: Sequence[str] = (),
    width_mm: float = 88,
    height_mm: float | None = None,
    in_colour: bool = False,
    outcomes: Mapping[str, Outcome] | None = None,
    players_edition: Edition | None = None,
) -> list[MapView]:
    """Zones and legal regions and, with a seed, one suggested placement.

    `width_mm` is for the whole figure, and `height_mm` the most for its drawing. The text goes
    beside the drawing if that leaves room, and otherwise under it.
    `names` are the players' by seat. A piece whose distances depend on the rows of a repeated
    roll is placed only if the setup's `outcomes` are given. The referee's map keeps the
    suggestions of the `players_edition`.
    """
    seed = None if seed is None else normalise_seed(seed)
    edition = as_drawn(edition, seed, outcomes)
    shown = scenes_of(as_drawn(players_edition, seed, outcomes), seed) if players_edition else []
    scenes = scenes_of(edition, seed, shown)
    stem = f"{edition.prefix}map-{edition.values['players']}-{seed or ''}-{width_mm:g}"
    room, palette = (width_mm, height_mm or width_mm * 0.9), Palette(in_colour)
    return [
        _view(edition, scene, names, room, palette, f"{stem}-{n}", alone=len(scenes) == 1)
        for n, scene in enumerate(scenes)
    ]


def _view(
    edition: Edition,
    scene: Scene,
    names: Sequence[str],
    room: svg.Point,
    palette: Palette,
    name: str,
    *,
    alone: bool,
) -> MapView:
    name = re.sub(r"[^A-Za-z0-9-]", lambda other: f"_{ord(other[0]):x}_", name)
    owners = Owners(edition, scene.geometry, names, [mark.piece for mark in scene.marks])
    phrases = Phrases(edition.knowing(scene.geometry.values), scene.geometry.board)
    plan = plan_for(scene, *room)
    patches = list(patches_of(scene, plan.whole, owners, palette))
    artist = Artist(scene, phrases, owners, palette, name, plan.size, patches)
    drawing, items = draw_plan(artist, plan), list(Legend(artist).items())
    said = caption(edition, scene, owners.places.keys(), alone=alone)
    rows = sorted(measurements(edition, scene, owners), key=lambda row: bool(row.kind))
    lines = [item.text for item, _ in items]
    lines += [f"{row.kind} {row.name}: {', '.join(row.tapes)}".lstrip() for row in rows]
    description = " ".join([said, *(f"{line.rstrip('.')}." for line in lines)])
    title = escape(edition.labels("map_title", title=edition.scenario.title))
    unprinted = escape(". ".join(item.text for item, is_printed in items if not is_printed))
    body = f"<title>{title}</title><desc>{unprinted}</desc>{drawing}"
    picture = svg.document(*plan.paper, body, f'class="map" role="img" aria-label="{title}"')
    beside = plan.paper[0] if room[0] - plan.paper[0] >= _BESIDE else 0
    legend, width = [item for item, is_printed in items if is_printed], room[0] - beside
    named, taped = (
        max((svg.text_width(text, _SMALL_TYPE) for text in texts), default=0) + 1.5
        for texts in ([row.name for row in rows], [text for row in rows for text in row.tapes])
    )
    named = min(named, 40)
    columns = max(1, int(width // (named + 2 * taped)))
    across, share = max(1, min(int(width // _COLUMN), len(legend))), named / (named + 2 * taped)
    return MapView(picture, said, legend, rows, description, beside, across, columns, share)
