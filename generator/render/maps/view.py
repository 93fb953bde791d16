"""A finished map, as a template prints it."""

from dataclasses import dataclass

from markupsafe import Markup


@dataclass(frozen=True)
class LegendItem:
    # Empty for a line that goes on from the one before.
    swatch: Markup
    text: str
    house: bool = False


@dataclass(frozen=True)
class MapView:
    svg: Markup
    caption: str
    legend: list[LegendItem]
    measurements: list[str]
    description: str
