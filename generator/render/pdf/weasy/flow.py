"""A laid-out part, and the measures by which it is fitted to its pages."""

from dataclasses import dataclass, replace
from itertools import groupby
from statistics import fmean
from typing import Any, Self

from .last_columns import last_columns


@dataclass(eq=False)
class Flow:
    """A part or a card's face, laid out."""

    pages: list[Any]
    # The parsed HTML, and WeasyPrint's look-up from its elements to their styles.
    root: Any
    style_for: Any
    is_card: bool

    @property
    def last_page_fill(self) -> float:
        """How far down its last page it reaches, from 0 to 1, if its columns were level."""
        page = self.pages[-1]._page_box
        feet = [box.position_y + box.margin_height() for box in _in_body(page)]
        columns = last_columns([page])
        foot = fmean(columns[-1].feet) if columns else max(feet, default=0)
        return float((foot - page.content_box_y()) / page.height)

    def level_columns(self) -> bool:
        """Marks in the HTML where its last columns should break, and says if any should."""
        found = last_columns([page._page_box for page in self.pages])
        styles = [style for columns in found for style in columns.levelling_styles().items()]
        for element, style in styles:
            element.set("style", f"{element.get('style', '')};{style}")
        return bool(styles)

    def chapters(self) -> dict[Any, Self]:
        """The pages of each child of <body>, if every one starts a page."""
        runs = groupby(self.pages, lambda page: [box.element for box in _in_body(page._page_box)])
        return {chapter[0]: replace(self, pages=list(pages)) for chapter, pages in runs if chapter}


def _in_body(page_box: Any) -> list[Any]:
    return [box for body in page_box.children[0].children for box in getattr(body, "children", ())]
