"""What is to be printed: HTML parts and how they go on paper. Knows nothing of scenarios."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from ...model.findings import Place

Paper = Literal["a4", "letter"]


@dataclass(frozen=True)
class CardLayout:
    size: Literal["a5", "a6"] = "a5"
    sides: Literal["fold", "long-edge", "short-edge"] = "fold"


@dataclass(frozen=True)
class Part:
    """A run of pages that starts on a new side and counts its own pages from 1."""

    body: str
    one_side: bool = False
    # Classes for <body>, tried one at a time while a `one_side` part spills over, or another has
    # little on its last page. The part keeps the first layout with the fewest sides.
    tighter: tuple[str, ...] = ()
    # A class for each chapter, a child of <body>, that has little on its last page.
    tighter_chapter: str = ""
    # In duplex: start on a fresh sheet.
    fresh_sheet: bool = False
    # In duplex: it shares its sheets with no other part.
    own_sheet: bool = False
    # In duplex: each page has a blank back.
    is_cut_up: bool = False


@dataclass(frozen=True)
class Card:
    front: str
    back: str
    # It is read at arm's length, so the proof asks for larger type.
    is_reference: bool = True
    # How many of its deck's `tighter` steps it is sure to need, which spares trying with fewer.
    least_steps: int = 0


@dataclass(frozen=True)
class Deck:
    """Cards to impose together. A face that is too long runs on to a back that is empty, and then
    to a further card."""

    cards: tuple[Card, ...]
    layout: CardLayout = CardLayout()
    # Classes for <body>, tried one at a time on each card while it runs over. If none
    # is enough, the last one stays.
    tighter: tuple[str, ...] = ()


@dataclass(frozen=True)
class Document:
    # The output path without its suffix.
    stem: Path
    title: str
    author: str
    language: str
    paper: Paper
    # Not called if the files are up to date. A batch is read as the workers ask for more.
    parts: Callable[[], Iterable[Part | Deck]]
    # All that the parts and the cover are made from. While it stays the same, so do the files.
    # A Path stands for the content of its file, and anything else for its repr.
    inputs: tuple[object, ...]
    stylesheets: tuple[Path, ...]
    # The file to name when the proof fails, and the place of each `data-entry` in the parts.
    source: Place
    entries: Mapping[str, Place] = field(default_factory=dict)
    # The files that it is a printing of, if not `source` alone. It replaces no other's.
    owners: tuple[Path, ...] = ()
    # The only folders, beside our own templates, that a stylesheet may load files from.
    folders: tuple[Path, ...] = ()
    with_html: bool = True
    # The number of parts, to have them printed in chunks on several cores, without tags.
    batch_size: int | None = None
    # Of a batch: leave sides blank where a part or a deck needs a sheet to itself.
    duplex: bool = False
    # In duplex: the edge that the printer must flip on, if not the long one.
    short_edge: bool = False
    booklet: bool = False
    # Its pages are cut up or go to different people, so a printer should leave their backs blank.
    simplex: bool = False
    # Of a batch. Made last and put first; given the number of the sheet, from 0, on which each part
    # starts, followed by the number of sheets in all. The list is empty for HTML that comes
    # without a PDF, as nothing has been laid out.
    cover: Callable[[list[int]], Part] | None = None
    # Of a batch. Given the same list, a part with a page for each sheet, to print over its front.
    stamps: Callable[[list[int]], Part] | None = None
    # Their words for the cover and each part, for a browser, which fills in {n} and {total}.
    stamp_lines: tuple[str, ...] = ()

    @property
    def pdf(self) -> Path:
        return Path(f"{self.stem}.pdf")

    @property
    def html(self) -> Path:
        return Path(f"{self.stem}.html")

    @property
    def files(self) -> list[Path]:
        return [self.pdf, self.html] if self.with_html else [self.pdf]
