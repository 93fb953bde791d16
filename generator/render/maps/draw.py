"""Draws the map of a scenario's board, from whatever is known of the battle."""

from collections.abc import Mapping, Sequence
from hashlib import sha256

from markupsafe import escape

from ...dice.seeds import normalise_seed, public_seed
from ...play.setup import Outcome
from ..edition import Edition
from . import svg
from .caption import caption
from .fitting import MapText, best_fit
from .ground import patches_of
from .layout import draw_plan
from .legend import Legend, with_swatch
from .measurements import measurements
from .owners import Owners
from .palette import Palette
from .panel import Artist
from .phrases import Phrases
from .scene import Scene, as_drawn, scenes_of
from .view import MapRoom, MapView

# Stands for the start of a drawing's ids. No escaped text can hold it.
_NAME = "<name>"
_USUAL_ROOM = MapRoom.upright(88)


def draw_maps(
    edition: Edition,
    *,
    seed: str | None = None,
    names: Sequence[str] = (),
    rooms: Sequence[MapRoom] = (_USUAL_ROOM,),
    in_colour: bool = False,
    outcomes: Mapping[str, Outcome] | None = None,
    players_edition: Edition | None = None,
) -> list[MapView]:
    """Zones and legal regions and, with a seed, one suggested placement.

    The map and its text share the best of the `rooms`. `names` are the players' by seat.
    A piece whose distances depend on the rows of a repeated roll is placed only if the setup's
    `outcomes` are given. The referee's map keeps the suggestions of the `players_edition`.
    """
    seed = None if seed is None else normalise_seed(seed)
    edition = as_drawn(edition, seed, outcomes)
    public = seed and public_seed(seed)
    shown = (
        scenes_of(as_drawn(players_edition, public, outcomes), public) if players_edition else []
    )
    scenes = scenes_of(edition, seed, shown)
    if scenes[1:]:
        rooms = [rooms[0]._replace(aside=None)]
    palette = Palette(in_colour)
    return [_view(edition, scene, names, rooms, palette, alone=not scenes[1:]) for scene in scenes]


def _view(
    edition: Edition,
    scene: Scene,
    names: Sequence[str],
    rooms: Sequence[MapRoom],
    palette: Palette,
    *,
    alone: bool,
) -> MapView:
    placed = [mark.piece for mark in scene.marks]
    owners = Owners(edition, scene.geometry, names, placed, is_shared=scene.is_seeded)
    phrases = Phrases(edition.knowing(scene.geometry.values), scene.geometry.board)
    said = caption(edition, scene, owners, alone=alone)
    rows = sorted(measurements(edition, scene, owners), key=lambda row: bool(row.kind))
    entries = list(Legend(scene, phrases).entries())
    text = MapText(said, [entry.item.text for entry in entries if entry.is_needed], rows)
    plan, room, _, blocks_aside, is_beside = best_fit(scene, rooms, text)
    patches = list(patches_of(scene, plan.whole, owners, palette))
    artist = Artist(scene, phrases, owners, palette, _NAME, plan.size, patches)
    drawing = draw_plan(artist, plan)
    # Its ids differ from another map's on the page, and are the same for the same drawing.
    digest = sha256(f"{edition.prefix}{drawing}".encode()).hexdigest()[:10]
    drawing = drawing.replace(_NAME, f"map-{digest}")
    lines = [entry.item.text for entry in entries]
    lines += [f"{row.kind} {row.name}: {', '.join(row.tapes)}".lstrip() for row in rows]
    description = " ".join([said, *(f"{line.rstrip('.')}." for line in lines)])
    title = escape(edition.labels("map_title", title=edition.scenario.title))
    printed = [one for one in entries if one.is_needed or one.area not in artist.explained]
    unprinted = escape(". ".join(one.item.text for one in entries if one not in printed))
    body = f"<title>{title}</title><desc>{unprinted}</desc>{drawing}"
    picture = svg.document(*plan.paper, body, f'class="map" role="img" aria-label="{title}"')
    legend = [with_swatch(entry, artist) for entry in printed]
    beside, aside = plan.paper[0] * is_beside, [room.aside[0]] * blocks_aside if room.aside else []
    key_width, tapes_width = [*aside, room.width - beside, room.width - beside][:2]
    set_out = text.legend_columns(key_width), text.table(tapes_width)
    depth = plan.paper[1] + text.key_depth(room.width) + bool(rows) * text.tapes_depth(room.width)
    return MapView(
        picture, said, legend, rows, description, beside, *set_out, room, blocks_aside, depth
    )
