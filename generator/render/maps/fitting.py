"""Chooses among a page's rooms, and shares one between a drawing and its text."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, partial
from math import ceil, prod, sqrt
from typing import NamedTuple

from . import svg
from .crowd import crowd_of
from .layout import PanelPlan, fitted, with_enlargement
from .scene import Scene
from .view import MapRoom, Measurement, TapeCell, TapeTable

# In millimetres: the least height of a drawing, and of a lone panel with areas to write names in.
_LEAST, _LEAST_WITH_AREAS = 54, 68
# The least room for text beside a drawing, and for a column of the legend.
_BESIDE, _COLUMN = 56, 70
# The type under a map, and its lines.
_TYPE, _LINE = 2.82, 3.39
# Drawings come in few sizes, so that a batch's sheets can share them.
STEP = 3
# A fit's worth is the side of its board, in millimetres. It loses the first of these for each
# millimetre that the page runs over, and must gain the second to be chosen over an earlier fit.
_OVERRUN, _WORTH_CHANGING = 6, 3
# An enlargement that is not needed must leave the board this share of its size.
_KEPT = 0.75
# A page that seems to run over by less than this may yet fit.
_DOUBT = 3

_Planner = Callable[[float, float], PanelPlan]


@dataclass(frozen=True)
class MapText:
    caption: str
    legend: Sequence[str]
    rows: Sequence[Measurement]

    def legend_columns(self, width: float) -> int:
        return max(1, min(int(width // _COLUMN), len(self.legend)))

    def table(self, width: float) -> TapeTable:
        """With as many columns as make it shortest. A piece with a long name takes several."""
        least = min(self._cell_widths, default=width)
        tables = (self._table(n, width / n) for n in range(1, max(int(width // least), 1) + 1))
        return min(tables, key=lambda table: len(table.lines))

    def _table(self, columns: int, column: float) -> TapeTable:
        lines, kind, left = list[list[TapeCell]](), "", 0
        for row, wide in zip(self.rows, self._cell_widths, strict=True):
            span = min(ceil(wide / column), columns)
            if row.kind != kind:
                kind, left = row.kind, 0
                lines.append([TapeCell(kind, "", columns)])
            if span > left:
                left = columns
                lines.append([])
            lines[-1].append(TapeCell(row.name, ", ".join(row.tapes), span))
            left -= span
        return TapeTable(columns, lines)

    @cached_property
    def _cell_widths(self) -> list[float]:
        """Those that are nearly the narrowest count as one width, to keep the columns even."""
        own = [svg.text_width(row.name + ", ".join(row.tapes), 2.7) + 4 for row in self.rows]
        usual = max((one for one in own if one < 1.25 * min(own)), default=0)
        return [max(one, usual) for one in own]

    def key_depth(self, width: float) -> float:
        across = self.legend_columns(width)
        room = round((width + 3) / across - 11)
        items = [_LINE * svg.line_count(item, _TYPE, room) + 0.8 for item in self.legend]
        legend = sum(items[: ceil(len(items) / across)]) if across > 1 else sum(items)
        caption = _LINE * svg.line_count(self.caption, _TYPE, round(width))
        return caption + max(legend, sum(items) / across)

    def tapes_depth(self, width: float) -> float:
        return 5.4 + (_LINE + 0.4) * len(self.table(width).lines)


class MapFit(NamedTuple):
    plan: PanelPlan
    room: MapRoom
    # Negative if there is depth to spare.
    overrun: float
    # How many of the legend and the measurements go aside.
    blocks_aside: int = 0
    is_beside: bool = False

    @property
    def worth(self) -> float:
        whole, close = self.plan.whole, self.plan.close
        enlargement = 0.4 * min(close.box.size) if close else 0
        return sqrt(prod(whole.box.size)) + enlargement - _OVERRUN * max(self.overrun, 0)


def best_fit(scene: Scene, rooms: Sequence[MapRoom], text: MapText) -> MapFit:
    """The largest board. A crowd on it is enlarged if it must be, or if that costs little."""
    outline = scene.geometry.outline
    depths = [cache(text.key_depth), cache(text.tapes_depth)][: 1 + bool(text.rows)]

    def best(least: float, plan_in: _Planner, *, is_tight: bool = False) -> MapFit:
        fits = [fit for room in rooms for fit in _fits(room, is_tight, depths, least, plan_in)]
        most = max(fit.worth for fit in fits)
        fit = next(fit for fit in fits if fit.worth >= most - _WORTH_CHANGING)
        return fit if is_tight or fit.overrun < _DOUBT else best(least, plan_in, is_tight=True)

    plain = best(_LEAST_WITH_AREAS if scene.areas else _LEAST, partial(fitted, outline))
    if not (crowd := crowd_of(scene, plain.plan.whole, plain.plan.size)):
        return plain
    close, scale = best(_LEAST, partial(with_enlargement, outline, crowd)), plain.plan.whole.scale
    assert close.plan.close
    gain, is_cheap = close.plan.close.scale / scale, close.plan.whole.scale > _KEPT * scale
    return close if (gain > 1.5 if crowd.is_illegible else gain > 1.8 and is_cheap) else plain


def _fits(
    room: MapRoom,
    is_tight: bool,
    depths: Sequence[Callable[[float], float]],
    least: float,
    plan_in: _Planner,
) -> Iterator[MapFit]:
    """With the text under the drawing or aside, whichever ends highest first; then beside it."""
    width, aside, gain = room.width, room.aside, room.give * is_tight
    height, fits = room.height + gain, []
    for n in range(len(depths) + 1 if aside else 1):
        moved = sum(depth(aside[0]) for depth in depths[:n]) + 4 * bool(n) if aside else 0
        over = moved - aside[1] - gain if aside else 0
        under = sum(depth(width) for depth in depths[n:])
        left = height - STEP * ceil((under - max(over, 0)) / STEP)
        plan = plan_in(width, max(left, least if aside else min(least, height)))
        fits.append(MapFit(plan, room, max(over, plan.paper[1] + under - height), n))
    yield from sorted(fits, key=lambda fit: fit.overrun)
    if width >= _BESIDE + least and not aside:
        plan = plan_in(width - _BESIDE, max(height, least))
        beside = 3 + sum(depth(width - plan.paper[0] - 4) for depth in depths)
        yield MapFit(plan, room, max(beside, plan.paper[1], height) - height, is_beside=True)
