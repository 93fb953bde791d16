"""What goes to a worker process and what comes back: plain data that pickles."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from math import ceil
from typing import NamedTuple, Self

from ...codes import Code
from .document import Deck, Document, Paper, Part
from .imposition import Extent
from .paper import Rectangle
from .stylesheet import Stylesheet

# Parts to a chunk. It does not depend on the cores, so that the bytes do not either.
CHUNK = 10
# Longer chunks share more of their layout, where there are enough of them to keep the cores busy.
_LONG_BATCH, _LONG_CHUNK = 100, 25


class PangoMissingError(Exception):
    """WeasyPrint could not load the system libraries that it sets text with."""


@dataclass(frozen=True)
class JobSettings:
    title: str
    author: str
    language: str
    paper: Paper
    stylesheet: Stylesheet
    tagged: bool
    duplex: bool
    booklet: bool
    short_edge: bool = False
    simplex: bool = False

    @classmethod
    def of(cls, document: Document, stylesheet: Stylesheet) -> Self:
        # Tags follow the order of the sheets, which in a booklet is not that of reading.
        tagged = document.batch_size is None and not document.booklet
        described = document.title, document.author, document.language
        sides = document.duplex, document.booklet, document.short_edge, document.simplex
        return cls(*described, document.paper, stylesheet, tagged, *sides)

    @property
    def preferences(self) -> dict[str, str]:
        """What a print dialog should start with. Scaling would move the cuts and the folds."""
        preferences = {"/DisplayDocTitle": "true", "/PrintScaling": "/None"}
        if self.booklet or self.duplex:
            edge = "Short" if self.booklet or self.short_edge else "Long"
            preferences["/Duplex"] = f"/DuplexFlip{edge}Edge"
        elif self.simplex:
            preferences["/Duplex"] = "/Simplex"
        return preferences


@dataclass(frozen=True)
class Job:
    """A whole document, or a chunk of a long one."""

    settings: JobSettings
    items: tuple[Part | Deck, ...]
    # Of a chunk: the place of its first item in the document, which keeps names in it unique.
    offset: int | None = None


def _chunk_size(batch_size: int) -> int:
    return _LONG_CHUNK if batch_size >= _LONG_BATCH else CHUNK


def job_count(document: Document) -> int:
    size = document.batch_size
    return 1 if size is None else ceil(size / _chunk_size(size))


def jobs_of(document: Document, settings: JobSettings) -> Iterator[Job]:
    items = iter(document.parts())
    if document.batch_size is None:
        yield Job(settings, tuple(items))
        return
    chunk = _chunk_size(document.batch_size)
    for first in range(0, document.batch_size, chunk):
        # Place 0 is the cover's.
        yield Job(settings, tuple(islice(items, chunk)), offset=1 + first)


class PageFault(NamedTuple):
    side: int
    code: Code
    message: str
    hint: str
    entry: str | None = None


class LinkEnd(NamedTuple):
    """Either end of an internal link, in points from the bottom left corner of its side."""

    name: str
    side: int
    area: Rectangle


@dataclass(frozen=True)
class JobResult:
    pdf: bytes
    faults: list[PageFault]
    # One of each for every item.
    extents: list[Extent]
    classes: list[str]
    # Of a chunk, whose links may lead to another and so are only made when they are joined.
    links: Sequence[LinkEnd] = ()
    anchors: Sequence[LinkEnd] = ()
