"""A finished map, as a template prints it."""

from dataclasses import dataclass
from typing import NamedTuple

from markupsafe import Markup


@dataclass(frozen=True)
class LegendItem:
    swatch: Markup
    # The start of the text, which names the thing.
    head: str
    text: str
    house: bool = False
    # The text itself says which of its rules are house rules, so it needs no mark.
    is_house_said: bool = False


class Measurement(NamedTuple):
    # A heading for the pieces of its kind, where they need one.
    kind: str
    name: str
    # From the two nearest edges.
    tapes: tuple[str, str]


class TapeCell(NamedTuple):
    name: str
    # Empty in a heading.
    tapes: str
    span: int


class TapeTable(NamedTuple):
    columns: int
    lines: list[list[TapeCell]]


class MapRoom(NamedTuple):
    """A place that a page can give to a map and its text, in millimetres."""

    width: float
    height: float
    # The width of a column beside it, and the depth left there, which is negative if it overruns.
    aside: tuple[float, float] | None = None
    # The depth that the page gains if it runs over in any case, as it is then set tighter.
    give: float = 0

    @classmethod
    def upright(cls, width: float) -> "MapRoom":
        return cls(width, width * 1.2)


@dataclass(frozen=True)
class MapView:
    svg: Markup
    caption: str
    legend: list[LegendItem]
    measurements: list[Measurement]
    description: str
    # The drawing's width, if the text has room beside it.
    beside_mm: float
    legend_columns: int
    # The measurements, set out for their room.
    table: TapeTable
    # The room that it took, and how many of the legend and the measurements go aside there.
    room: MapRoom
    blocks_aside: int
    # Of the drawing with all its text under it.
    depth_mm: float
