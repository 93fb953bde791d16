"""A repair to `target-counter(attr(href), page)`, which could print the wrong page.

WeasyPrint loses the name of such a target. It then updates the number only when the count of
pages changes, so a target that is pushed onto the next page by a longer number is not followed.
"""

from collections.abc import Sequence
from copy import deepcopy
from string import digits
from typing import Any

from weasyprint.css.targets import TargetCollector
from weasyprint.formatting_structure.boxes import InlineBox, TextBox

from .text_cache import cached_first_line


class FollowingTargetCollector(TargetCollector):  # type: ignore[misc]
    """With `fills_in`, a page is not laid out again for a number that keeps its width."""

    def __init__(self, *, fills_in: bool) -> None:
        super().__init__()
        self._fills_in = fills_in
        # The targets whose page is printed somewhere in digits of unequal width.
        self._uneven: set[str] = set()

    def collect_missing_counters(
        self, box: Any, property_name: str, parse_again: Any, own: Any, by_target: Any
    ) -> None:
        if by_target == {None: ["page"]} and (href := box.element.get("href", ""))[:1] == "#":
            own, by_target = [], {href[1:]: ["page"]}
        if by_target and len({_width(digit, box.style) for digit in digits}) > 1:
            self._uneven.update(by_target)
        super().collect_missing_counters(box, property_name, parse_again, own, by_target)

    def cache_target_page_counters(self, anchor: str, counters: Any, *where: Any) -> None:
        # Or else learning the count of pages would be taken for a move of every target.
        if not any("pages" in each.missing_counters for each in self.counter_lookup_items.values()):
            counters = {**counters, "pages": [0]}
        target = self.target_lookup_items.get(anchor)
        can_wait = self._fills_in and target and anchor not in self._uneven
        if can_wait and _digit_count(target.cached_page_counter_values) == _digit_count(counters):
            # WeasyPrint then finds nothing changed.
            target.cached_page_counter_values = deepcopy(counters)
        super().cache_target_page_counters(anchor, counters, *where)

    def fill_in(self, pages: Sequence[Any]) -> bool:
        """False if a number does not fit its place exactly, which spoils the pages."""
        changes = {}
        for (box, property_name), reference in self.counter_lookup_items.items():
            if property_name == "content" and reference.missing_target_counters:
                old = _texts(box)
                reference.parse_again(reference.cached_page_counter_values)
                if (new := _texts(box))[:-1] != old[:-1]:
                    return False
                if new != old:
                    changes[box.element, box.element_tag, old[-1]] = new[-1]
        filled = set()
        for box in (box for page in pages if changes for box in _text_boxes(page)):
            if text := changes.get(place := (box.element, box.element_tag, box.text)):
                if _width(text, box.style) != _width(box.text, box.style):
                    return False
                box.text = box.pango_layout.text = text
                filled.add(place)
        return filled == changes.keys()

    def drop_own_pages(self, pages: Sequence[Any]) -> list[Any]:
        """An <a class="ref"> gives no number for its own page. Returns the pages that can have."""
        by_page: dict[Any, set[str]] = {}
        references = self.counter_lookup_items.values()
        wanted = {anchor for one in references for anchor in one.missing_target_counters}
        for anchor in wanted & self.target_lookup_items.keys():
            counters = self.target_lookup_items[anchor].cached_page_counter_values
            for number in counters.get("page", ()):
                by_page.setdefault(number, set()).add(f"#{anchor}")
        cited = [(page, by_page[n]) for n, page in enumerate(pages, 1) if n in by_page]
        for page, addresses in cited:
            _close_up(page, addresses)
        return [page for page, _ in cited]


def _close_up(box: Any, addresses: set[str]) -> float:
    """Takes out what follows each reference to them, and gives the width that a line gains."""
    gained = 0.0
    for child in box.children:
        child.translate(dx=-gained)
        link = child.element if child.element_tag == "a::after" else {}
        if link.get("href") in addresses and "ref" in link.get("class", "").split():
            box.children = [other for other in box.children if other is not child]
            gained += child.margin_width()
        else:
            gained += _close_up(child, addresses)
    if not isinstance(box, InlineBox):
        return 0
    box.width -= gained
    return gained


def _digit_count(counters: Any) -> int:
    return len(str(counters.get("page", [0])[-1]))


def _text_boxes(box: Any) -> list[Any]:
    return [each for each in box.descendants(placeholders=True) if isinstance(each, TextBox)]


def _texts(box: Any) -> list[str]:
    return [each.text for each in _text_boxes(box)]


def _width(text: str, style: Any) -> float:
    return float(cached_first_line(text, style, None, None, 0)[3])
