"""The sizes of sheets, and of the pages and cards that share one."""

from typing import NamedTuple

from .document import CardLayout, Paper

# Lengths are in CSS pixels, as the layout gives them.
MM = 96 / 25.4
PT = 96 / 72

# Left, top, right and bottom.
Rectangle = tuple[float, float, float, float]


class PageSize(NamedTuple):
    width: float
    height: float

    @property
    def css(self) -> str:
        return f"{self.width / MM:g}mm {self.height / MM:g}mm"

    @property
    def turned(self) -> "PageSize":
        return PageSize(self.height, self.width)

    @property
    def halved(self) -> "PageSize":
        return PageSize(self.height / 2, self.width)


SHEETS: dict[Paper, PageSize] = {
    "a4": PageSize(210 * MM, 297 * MM),
    "letter": PageSize(215.9 * MM, 279.4 * MM),
}


def page_size(paper: Paper, *, booklet: bool) -> PageSize:
    """A booklet is laid out at its folded size, as shrinking it would shrink its text."""
    return SHEETS[paper].halved if booklet else SHEETS[paper]


def face_size(paper: Paper, layout: CardLayout) -> PageSize:
    """Half or a quarter of the sheet, so that cards need no trimming on either paper."""
    half = SHEETS[paper].halved
    return half if layout.size == "a5" else half.halved
