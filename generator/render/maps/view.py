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


@dataclass(frozen=True)
class MapView:
    svg: Markup
    caption: str
    legend: list[LegendItem]
    measurements: list[Measurement]
    description: str
    # The drawing's width, if the text has room beside it.
    beside_mm: float
    # How many columns the legend and the measurements have room for, and a name's share of one.
    legend_columns: int
    table_columns: int
    name_share: float
    # Its text goes in the room that the page offered elsewhere.
    is_text_aside: bool = False
