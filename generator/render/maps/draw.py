"""Draws the map of a scenario's board, from whatever is known of the battle."""

from collections import Counter
from collections.abc import Mapping, Sequence
from hashlib import sha256

from markupsafe import escape

from ...dice.seeds import normalise_seed, public_seed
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
from .view import MapView, Measurement

# In millimetres: the least height of a drawing, and of one with areas to write names in.
_LEAST, _LEAST_WITH_AREAS = 62, 77
# The least room for text beside a drawing, and for a column of the legend.
_BESIDE, _COLUMN = 52, 70
# The type under a map and its lines, for judging the room that the text takes.
_SMALL_TYPE, _LINE = 2.7, 3.7
# How much too high the room may be, if the page has less than none to offer aside.
_DOUBT = 12
# Stands for the start of a drawing's ids. No escaped text can hold it.
_NAME = "<name>"


def draw_maps(
    edition: Edition,
    *,
    seed: str | None = None,
    names: Sequence[str] = (),
    width_mm: float = 88,
    height_mm: float | None = None,
    aside_mm: svg.Point | None = None,
    in_colour: bool = False,
    outcomes: Mapping[str, Outcome] | None = None,
    players_edition: Edition | None = None,
) -> list[MapView]:
    """Zones and legal regions and, with a seed, one suggested placement.

    The text goes beside the drawing if that leaves room. Otherwise it goes under it, and the
    drawing gives up about as much of `height_mm` as the text will take, unless it fits as well in
    the room that the page offers as `aside_mm`.
    `names` are the players' by seat. A piece whose distances depend on the rows of a repeated
    roll is placed only if the setup's `outcomes` are given. The referee's map keeps the
    suggestions of the `players_edition`.
    """
    seed = None if seed is None else normalise_seed(seed)
    edition = as_drawn(edition, seed, outcomes)
    public = seed and public_seed(seed)
    shown = (
        scenes_of(as_drawn(players_edition, public, outcomes), public) if players_edition else []
    )
    scenes = scenes_of(edition, seed, shown)
    room, palette = (width_mm, height_mm or width_mm * 1.2), Palette(in_colour)
    return [
        _view(
            edition,
            scene,
            names,
            room,
            aside_mm if len(scenes) == 1 else None,
            palette,
            alone=len(scenes) == 1,
        )
        for scene in scenes
    ]


def _view(
    edition: Edition,
    scene: Scene,
    names: Sequence[str],
    room: svg.Point,
    aside: svg.Point | None,
    palette: Palette,
    *,
    alone: bool,
) -> MapView:
    placed = [mark.piece for mark in scene.marks]
    owners = Owners(edition, scene.geometry, names, placed, is_shared=scene.is_seeded)
    phrases = Phrases(edition.knowing(scene.geometry.values), scene.geometry.board)
    said = caption(edition, scene, owners, alone=alone)
    rows = sorted(measurements(edition, scene, owners), key=lambda row: bool(row.kind))
    sure = room[1] - (_DOUBT if aside and aside[1] < 0 else 0)
    (width, height), plan = room, plan_for(scene, *room, sure)
    beside = plan.paper[0] if width - plan.paper[0] >= _BESIDE else 0
    is_aside, under = False, _text_depth(scene, said, rows, width)
    if not beside and plan.paper[1] + under > height:
        least = min(height, _LEAST_WITH_AREAS if scene.areas else _LEAST)
        # The drawing gains so much that the text aside may run over by one more line.
        overrun = max(least + under - height, 0) + _LINE
        if aside and _text_depth(scene, said, rows, aside[0]) <= aside[1] + overrun:
            is_aside, width = True, aside[0]
        else:
            plan = plan_for(scene, width, max(height - under, least), sure - under)
    columns, share = _table_layout(rows, width - beside)
    patches = list(patches_of(scene, plan.whole, owners, palette))
    artist = Artist(scene, phrases, owners, palette, _NAME, plan.size, patches)
    drawing, items = draw_plan(artist, plan), list(Legend(artist).items())
    # Its ids differ from another map's on the page, and are the same for the same drawing.
    digest = sha256(f"{edition.prefix}{drawing}".encode()).hexdigest()[:10]
    drawing = drawing.replace(_NAME, f"map-{digest}")
    lines = [item.text for item, _ in items]
    lines += [f"{row.kind} {row.name}: {', '.join(row.tapes)}".lstrip() for row in rows]
    description = " ".join([said, *(f"{line.rstrip('.')}." for line in lines)])
    title = escape(edition.labels("map_title", title=edition.scenario.title))
    unprinted = escape(". ".join(item.text for item, is_printed in items if not is_printed))
    body = f"<title>{title}</title><desc>{unprinted}</desc>{drawing}"
    picture = svg.document(*plan.paper, body, f'class="map" role="img" aria-label="{title}"')
    legend = [item for item, is_printed in items if is_printed]
    across = max(1, min(int((width - beside) // _COLUMN), len(legend)))
    return MapView(
        picture, said, legend, rows, description, beside, across, columns, share, is_aside
    )


def _text_depth(scene: Scene, said: str, rows: Sequence[Measurement], width: float) -> float:
    """Roughly, as the legend is only written once the drawing has its size."""
    pieces = {area.key for area in scene.areas if area.section == "pieces"}
    kinds = pieces | {mark.key for mark in scene.marks}
    prose = (svg.text_width(said, _SMALL_TYPE) + 130 * len(kinds)) / width + 1
    columns, _ = _table_layout(rows, width)
    table = sum(-(-n // columns) + 1 for n in Counter(row.kind for row in rows).values())
    return _LINE * (prose + table)


def _table_layout(rows: Sequence[Measurement], width: float) -> tuple[int, float]:
    """How many pieces fit on a line, and the share of each one's room that its name takes."""
    named, taped = (
        min(max((svg.text_width(text, _SMALL_TYPE) for text in texts), default=0) + spare, 40)
        for texts, spare in (
            ([row.name for row in rows], 2.8),
            ([text for row in rows for text in row.tapes], 1),
        )
    )
    return max(1, int(width // (named + 2 * taped))), named / (named + 2 * taped)
