"""What goes to a worker process and what comes back: plain data that pickles."""

from dataclasses import dataclass
from typing import NamedTuple

from generator.render.pdf.document import Deck, Paper, Part
from generator.render.pdf.imposition import Extent
from generator.render.pdf.stylesheet import Stylesheet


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


@dataclass(frozen=True)
class Job:
    """A whole document, or a chunk of a long one."""

    settings: Settings
    items: tuple[Part | Deck, ...]
    # Of a chunk: the place of its first item in the document, which keeps names in it unique.
    offset: int | None = None


class Fault(NamedTuple):
    side: int
    code: str
    message: str
    hint: str
    entry: str | None = None


@dataclass(frozen=True)
class Printed:
    pdf: bytes
    extents: list[Extent]
    faults: list[Fault]
