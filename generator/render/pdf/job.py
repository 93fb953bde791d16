"""What goes to a worker process and what comes back: plain data that pickles."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ...codes import Code
from .document import Deck, Paper, Part
from .imposition import Extent
from .paper import Rectangle
from .stylesheet import Stylesheet


class PangoMissingError(Exception):
    """WeasyPrint could not load the system libraries that it sets text with."""


@dataclass(frozen=True)
class Settings:
    title: str
    author: str
    language: str
    paper: Paper
    stylesheet: Stylesheet
    tagged: bool
    duplex: bool
    booklet: bool

    @property
    def preferences(self) -> dict[str, str]:
        """What a print dialog should start with. Scaling would move the cuts and the folds."""
        preferences = {"/DisplayDocTitle": "true", "/PrintScaling": "/None"}
        if self.booklet:
            preferences["/Duplex"] = "/DuplexFlipShortEdge"
        return preferences


@dataclass(frozen=True)
class Job:
    """A whole document, or a chunk of a long one."""

    settings: Settings
    items: tuple[Part | Deck, ...]
    # Of a chunk: the place of its first item in the document, which keeps names in it unique.
    offset: int | None = None


class Fault(NamedTuple):
    side: int
    code: Code
    message: str
    hint: str
    entry: str | None = None


class Spot(NamedTuple):
    """Either end of an internal link, in points from the bottom left corner of its side."""

    name: str
    side: int
    area: Rectangle


@dataclass(frozen=True)
class Printed:
    pdf: bytes
    faults: list[Fault]
    # One of each for every item, the cover aside.
    extents: list[Extent]
    classes: list[str]
    # Of a chunk, whose links may lead to another and so are only made when they are joined.
    links: Sequence[Spot] = ()
    anchors: Sequence[Spot] = ()
