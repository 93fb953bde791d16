"""What is done to laid-out pages by moving their boxes, which spares laying them out again."""

from collections.abc import Sequence
from typing import Any

from weasyprint.layout.background import layout_box_backgrounds

from .last_columns import last_columns
from .spare_room import fill_spare_room


def finish(pages: Sequence[Any], context: Any) -> None:
    changed = context.target_collector.drop_own_pages(pages)
    changed += [columns.page for columns in last_columns(pages) if columns.level()]
    changed += [page for page in pages if fill_spare_room(page, page.children[0])]
    # A background is placed on the page, and does not move with its box.
    for page in set(changed):
        for body in page.children[0].children:
            for box in body.children:
                layout_box_backgrounds(page, box, context.get_image_from_uri)
