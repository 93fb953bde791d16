"""A repair to `target-counter(attr(href), page)`, which could print the wrong page.

WeasyPrint loses the name of such a target. It then updates the number only when the count of
pages changes, so a target that is pushed onto the next page by a longer number is not followed.
"""

from typing import Any

from weasyprint.css.targets import TargetCollector


class FollowingTargetCollector(TargetCollector):  # type: ignore[misc]
    def collect_missing_counters(
        self, box: Any, property_name: str, parse_again: Any, own: Any, by_target: Any
    ) -> None:
        if by_target == {None: ["page"]} and (href := box.element.get("href", ""))[:1] == "#":
            own, by_target = [], {href[1:]: ["page"]}
        super().collect_missing_counters(box, property_name, parse_again, own, by_target)

    def cache_target_page_counters(self, anchor: str, counters: Any, *where: Any) -> None:
        # Or else learning the count of pages would be taken for a move of every target.
        if not any("pages" in each.missing_counters for each in self.counter_lookup_items.values()):
            counters = {**counters, "pages": [0]}
        super().cache_target_page_counters(anchor, counters, *where)
