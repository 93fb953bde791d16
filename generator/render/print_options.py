"""The choices that every printed page shares."""

from dataclasses import dataclass, field
from pathlib import Path

from .jinja import Overrides
from .pdf.document import CardLayout, Paper

THEMES = ("plain", "colour")


@dataclass(frozen=True)
class PrintOptions:
    paper: Paper = "a4"
    as_written: bool = False
    theme: str = "plain"
    large_print: bool = False
    cards: CardLayout = field(default_factory=CardLayout)
    # Print the chance beside each row of a table.
    odds: bool = False
    # The site's address, for QR codes.
    url: str | None = None
    stylesheet: Path | None = None
    templates: Overrides = ()

    @property
    def in_colour(self) -> bool:
        """For drawings, which no stylesheet reaches."""
        return self.theme == "colour"
