"""How deep the worksheet's parts come out, in millimetres, to share out room before a layout.

The figures follow the stylesheets, and lines go by the count of letters. Where they fall short, the
part is laid out again, tighter.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from math import ceil

from .boxes import Box, BoxGrid
from .cutouts import CutoutView
from .passages import Body
from .rewards import RewardGroup, RewardLine
from .round_grids import RoundGrid

MASTHEAD, HEADING = 19.5, 9.6
# A line of text, a ruled line to write on, and the border between a grid's rows.
LINE, RULED, BORDER = 4.3, 8, 0.15
# Never given away, as a browser sets the same sheet a little deeper.
SLACK = 4
# The width of a page's text, and of one of its two columns.
PAGE, HALF = 184, 89
# The width of a letter in the usual type, and in the small.
_LETTER, _SMALL = 1.5, 1.25
# The width of a box to write a number in, and of a token.
_FIELD, _TOKEN = 13, 15


def text_depth(body: Body) -> float:
    own = replace(body, rulings=())
    return LINE * own.lines(125) * bool(own.length) + 1.1 * sum(map(text_depth, body.rulings))


def box_depth(box: Box, width: float = HALF) -> float:
    if box.choices:
        ticks = "".join(f"tick {choice}" for choice in box.choices)
        lines = _lines(width, box.label + ticks, _remarks(box)) + bool(box.choices[2:])
        return 0.5 + 3.9 * lines
    field = {"line": 40, "tick": 9}.get(box.kind, _FIELD)
    lines = _lines(width - field, box.label, _remarks(box))
    return 1 + max(4.8, 3.6 * lines) + 7.5 * bool(box.values)


def boxes_depth(boxes: Sequence[Box], padding: float = 0, width: float = HALF) -> float:
    each, half = [box_depth(box, width) + padding for box in boxes], ceil(len(boxes) / 2)
    return max(sum(each[:half]), sum(each[half:])) + 1.5 * bool(boxes)


def grid_frame(grid: BoxGrid, width: float = PAGE) -> float:
    """All but its rows."""
    column = 0.76 * width / len(grid.columns)
    wraps = any(_SMALL * len(box.label) > column for box in grid.columns)
    return 6 + 3 * wraps + _notes_depth(grid.explained, width)


def round_grid_frame(grid: RoundGrid) -> float:
    depth = _notes_depth(grid.explained, PAGE) + HEADING * (not grid.groups)
    for run in grid.runs:
        column = (PAGE - 26 * bool(grid.groups)) / (len(run) + grid.has_totals)
        due = max(sum(_lines(column, small=title) for title in one.due) for one in run)
        depth += 3 + max(12, 7.5 + 3.2 * due)
        depth += 4.6 * sum(bool(group.owner or group.box) for group in grid.groups)
    return depth


def sums_depth(groups: Iterable[RewardGroup], width: float = HALF) -> float:
    return sum(
        1
        + 5.3 * len({line.per_model for line in group.lines})
        + 5.8 * bool(group.gain and group.lines[1:])
        + sum(_reward_depth(line, width) for line in group.lines)
        for group in groups
    )


def cutout_depth(cutout: CutoutView) -> float:
    """One with a picture is taken to need a page."""
    if cutout.picture or cutout.page_break or any(item.picture for item in cutout.items):
        return 1000
    said = sum(max(text_depth(item.body), LINE) + 1.5 for item in cutout.items)
    if cutout.kind == "slip":
        pieces = cutout.copies * (3 + max(41, said + 6 + 15 * bool(cutout.blank)))
    elif cutout.kind == "numbers":
        pieces = 1 + said + _TOKEN * ceil(cutout.count * cutout.copies / (PAGE // _TOKEN))
    else:
        pieces = 70 * cutout.copies * ceil(len(cutout.items) / 3)
    return 4 + max(text_depth(cutout.body), 5) + pieces


def _reward_depth(line: RewardLine, width: float) -> float:
    said = line.body.lead.striptags() + line.body.rest.striptags()
    said += "" if line.values else f"  {line.amount}"
    small = line.condition + _said(line.body.rulings)
    small += "_" * (24 * line.on_the_spot + 14 * (line.from_tracker and not line.values))
    lines = _lines(width - _FIELD, said, small)
    return 1.45 + max(LINE, 3.65 * lines) + 7.5 * bool(line.values)


def _lines(width: float, usual: str = "", small: str = "") -> int:
    return ceil((_LETTER * len(usual) + _SMALL * len(small)) / max(width, 10))


def _notes_depth(boxes: Sequence[Box], width: float) -> float:
    return 3.4 * _lines(width, small="".join(box.label + _remarks(box) for box in boxes))


def _remarks(box: Box) -> str:
    said = (box.sum, box.condition, box.note.striptags())
    return "".join(f"  {one}" for one in said if one) + _said(box.rulings)


def _said(bodies: Iterable[Body]) -> str:
    return "".join(f"   {body.lead.striptags()}" for body in bodies)
