"""Where each page goes on the paper: cards, booklets and the blank sides of duplex printing."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from .document import CardLayout, Deck, Paper, Part
from .paper import SHEETS, PageSize, Rectangle, face_size

Page = TypeVar("Page")


@dataclass(frozen=True)
class Slot(Generic[Page]):
    """A page with its top left corner, measured from that of the sheet."""

    page: Page
    x: float = 0
    y: float = 0
    upside_down: bool = False

    def to_sheet(self: "Slot[Any]", area: Rectangle) -> Rectangle:
        left, top, right, bottom = self._turned(area)
        return left + self.x, top + self.y, right + self.x, bottom + self.y

    def from_sheet(self: "Slot[Any]", area: Rectangle) -> Rectangle:
        left, top, right, bottom = area
        return self._turned((left - self.x, top - self.y, right - self.x, bottom - self.y))

    def _turned(self: "Slot[Any]", area: Rectangle) -> Rectangle:
        (left, top, right, bottom), width, height = area, self.page.width, self.page.height
        turned = width - right, height - bottom, width - left, height - top
        return turned if self.upside_down else area


@dataclass(frozen=True)
class SheetSide(Generic[Page]):
    """One page of the PDF. Without slots it is blank on purpose."""

    size: PageSize
    slots: tuple[Slot[Page], ...] = ()
    # Cuts and folds only ever halve the sheet.
    cut_across: bool = False
    cut_down: bool = False
    fold_down: bool = False


class Extent(NamedTuple):
    """What a part or a deck takes up, and how it may share its sheets."""

    sides: int
    starts_sheet: bool
    ends_sheet: bool


def extent(item: Part | Deck, sides: int, *, duplex: bool) -> Extent:
    if isinstance(item, Deck):
        alone = duplex or item.layout.sides != "fold"
        return Extent(sides, alone, alone)
    alone = item.own_sheet or item.is_cut_up
    return Extent(sides, duplex and (item.fresh_sheet or alone), duplex and alone)


def first_sides(extents: Iterable[Extent]) -> list[int]:
    """The side, from 0, on which each one starts, followed by the total. Gaps are left blank."""
    starts, side, closed = [], 0, False
    for each in extents:
        if closed or each.starts_sheet:
            side += side % 2
        starts.append(side)
        side += each.sides
        closed = each.ends_sheet
    return [*starts, side]


def first_sheets(extents: Iterable[Extent], *, duplex: bool) -> list[int]:
    """As `first_sides`, in sheets."""
    *starts, total = first_sides(extents)
    return [*(side // 2 for side in starts), (total + 1) // 2] if duplex else [*starts, total]


def pair_faces(front: Sequence[Page], back: Sequence[Page]) -> list[tuple[Page, Page | None]]:
    """The first card keeps its own back; whatever ran over fills both sides of further cards."""
    faces = [*front[:1], *back[:1], *front[1:], *back[1:]]
    return [(pair[0], pair[1] if pair[1:] else None) for pair in _groups(faces, 2)]


def impose_cards(
    cards: Sequence[tuple[Page, Page | None]], layout: CardLayout, paper: Paper, *, duplex: bool
) -> list[SheetSide[Page]]:
    face = face_size(paper, layout)
    rows = 1 if layout.size == "a5" else 2
    sheet = PageSize(2 * face.width, rows * face.height)

    def slot(page: Page, column: int, row: int, *, upside_down: bool = False) -> Slot[Page]:
        return Slot(page, column * face.width, row * face.height, upside_down)

    sides: list[SheetSide[Page]] = []
    if layout.sides == "fold":
        for group in _groups(cards, rows):
            slots = tuple(
                slot(page, column, row)
                for row, card in enumerate(group)
                for column, page in enumerate(card)
                if page is not None
            )
            sides.append(SheetSide(sheet, slots, cut_across=rows == 2, fold_down=True))
            if duplex:
                sides.append(SheetSide(sheet))
        return sides

    # A sheet that turns about its upright edge swaps its columns. One that turns about the other
    # swaps its rows, and its back comes out head down.
    turns_sideways = (layout.sides == "long-edge") == (sheet.height > sheet.width)
    for group in _groups(cards, 2 * rows):
        fronts, backs = [], []
        for index, (front, back) in enumerate(group):
            row, column = divmod(index, 2)
            fronts.append(slot(front, column, row))
            if back is not None and turns_sideways:
                backs.append(slot(back, 1 - column, row))
            elif back is not None:
                backs.append(slot(back, column, rows - 1 - row, upside_down=True))
        # Marks go on the front alone, where a printer's drift cannot make two sets disagree.
        sides.append(SheetSide(sheet, tuple(fronts), cut_across=rows == 2, cut_down=True))
        sides.append(SheetSide(sheet, tuple(backs)))
    return sides


def impose_booklet(pages: Sequence[Page | None], paper: Paper) -> list[SheetSide[Page]]:
    """Sheets to print on both sides, flipped on the short edge, then fold as one pile.

    Any blank pages go before the last, which is the back cover.
    """
    padded = [*pages[:-1], *[None] * (-len(pages) % 4), *pages[-1:]]
    sheet = SHEETS[paper].turned
    sides = []
    for index in range(len(padded) // 2):
        early, late = padded[index], padded[-1 - index]
        spread = (early, late) if index % 2 else (late, early)
        slots = tuple(
            Slot(page, column * sheet.width / 2)
            for column, page in enumerate(spread)
            if page is not None
        )
        sides.append(SheetSide(sheet, slots))
    return sides


def _groups(items: Sequence[Page], size: int) -> list[Sequence[Page]]:
    return [items[start : start + size] for start in range(0, len(items), size)]
