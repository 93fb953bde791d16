"""Imposed sides in the shape of WeasyPrint's pages, so that it tags and links them as its own."""

from collections.abc import Sequence
from itertools import chain
from typing import Any

from weasyprint.formatting_structure.boxes import PageBox
from weasyprint.matrix import Matrix

from ..imposition import SheetSide, Slot
from ..paper import MM, PT, Rectangle
from .fields import FormField

# Marks start inside what a home printer can reach, and end before a card's text begins.
_MARK_FROM, _MARK_TO = 3 * MM, 10 * MM
_CROSS = 3 * MM
# These may share a glyph with the ordinary space or hyphen, and a glyph is copied and searched
# for as whichever character it first stood for.
_ORDINARY = str.maketrans("\u00a0\u202f\u2010\u2011", "  --")


def imposed_pages(sides: Sequence[SheetSide[Any]], scope: str) -> list["ImposedPage"]:
    """`scope` keeps the names of fields apart from those of another chunk."""
    seen: set[Any] = set()
    drawings: dict[Any, str] = {}
    return [ImposedPage(side, f"{scope}-{n}", seen, drawings) for n, side in enumerate(sides, 1)]


class ImposedPage:
    """A layout is tagged where it first appears; its copies share one drawing."""

    def __init__(
        self, side: SheetSide[Any], name: str, seen: set[Any], drawings: dict[Any, str]
    ) -> None:
        self.width, self.height = side.size
        self.bleed = dict.fromkeys(("top", "right", "bottom", "left"), 0)
        self.bookmarks: list[Any] = []
        self.links: list[Any] = []
        self.anchors: dict[str, Rectangle] = {}
        self.forms: list[FormField] = []
        self._name = name
        self._side = side
        self._drawings = drawings
        self._originals: list[Slot[Any]] = []
        self._copies: list[Slot[Any]] = []
        for slot in side.slots:
            is_copy = slot.page._page_box in seen
            (self._copies if is_copy else self._originals).append(slot)
            self._add_annotations(slot, is_copy=is_copy)
            if slot.page not in seen:
                self._add_destinations(slot)
            seen |= {slot.page, slot.page._page_box}
        self._page_box = PageBox(None, None)
        self._page_box.children = [slot.page._page_box for slot in self._originals]

    def _add_annotations(self, slot: Slot[Any], *, is_copy: bool) -> None:
        def owner(box: Any) -> Any:
            # WeasyPrint notes an annotation on its box, for the tags, and a copy has no tags.
            return box.copy() if is_copy else box

        page = slot.page
        for kind, target, area, box in page.links:
            self.links.append((kind, target, slot.to_sheet(area), owner(box)))
        for box, area in chain.from_iterable(page.forms.values()):
            name = f"field-{self._name}-{len(self.forms) + 1}"
            self.forms.append(FormField(name, owner(box), slot.to_sheet(area)))

    def _add_destinations(self, slot: Slot[Any]) -> None:
        page = slot.page
        self.anchors |= {name: slot.to_sheet(area) for name, area in page.anchors.items()}
        for level, label, point, state in page.bookmarks:
            self.bookmarks.append((level, label, slot.to_sheet(point * 2)[:2], state))

    def paint(self, stream: Any, scale: float) -> None:
        with stream.stacked():
            stream.transform(a=scale, d=scale)
            for slot in self._originals:
                with stream.stacked():
                    stream.transform(*_matrix(slot).values)
                    slot.page.paint(stream)
            for slot in self._copies:
                with stream.artifact(), stream.stacked():
                    stream.transform(*_matrix(slot).values)
                    stream.draw_x_object(self._drawing(slot.page, stream))
            self._paint_marks(stream)
        for font in stream._fonts.values():
            for glyph, text in font.to_unicode.items():
                font.to_unicode[glyph] = text.translate(_ORDINARY)

    def _drawing(self, page: Any, stream: Any) -> str:
        if page._page_box not in self._drawings:
            drawing = add_drawing(stream, stream.page_rectangle)
            page.paint(drawing)
            self._drawings[page._page_box] = drawing.id
        return self._drawings[page._page_box]

    def _paint_marks(self, stream: Any) -> None:
        side, x, y = self._side, self.width / 2, self.height / 2
        if not (side.cut_across or side.cut_down or side.fold_down):
            return
        with stream.artifact(), stream.stacked():
            stream.set_color_rgb(0, 0, 0, stroke=True)
            stream.set_line_width(0.4 * PT)
            if side.cut_across:
                for start, end in _marks(self.width):
                    _line(stream, (start, y, end, y))
            if side.cut_down:
                for start, end in _marks(self.height):
                    _line(stream, (x, start, x, end))
            if side.fold_down:
                stream.set_dash([0.5 * MM, 2 * MM], 0)
                _line(stream, (x, _MARK_FROM, x, self.height - _MARK_FROM))


def add_drawing(stream: Any, bounds: Sequence[float]) -> Any:
    """An untagged stream to draw once and show often. `bounds` are its corner and its size."""
    drawing = stream.add_group(*bounds)
    # A transparency group would make some printers turn its text into dots.
    del drawing.extra["Group"]
    drawing._tags = None
    return drawing


def _matrix(slot: Slot[Any]) -> Any:
    if slot.upside_down:
        return Matrix(a=-1, d=-1, e=slot.x + slot.page.width, f=slot.y + slot.page.height)
    return Matrix(e=slot.x, f=slot.y)


def _marks(length: float) -> list[tuple[float, float]]:
    return [
        (_MARK_FROM, _MARK_TO),
        (length / 2 - _CROSS, length / 2 + _CROSS),
        (length - _MARK_TO, length - _MARK_FROM),
    ]


def _line(stream: Any, ends: Rectangle) -> None:
    stream.move_to(*ends[:2])
    stream.line_to(*ends[2:])
    stream.stroke()
