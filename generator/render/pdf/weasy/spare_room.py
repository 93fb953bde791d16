"""Rules lines for notes in the room that a last page has left.

An <aside class="spare-room"> is positioned absolutely, so that it takes no part in the layout. It
is then moved under the text and its last child repeated to the page's foot, or else it is dropped.
"""

from typing import Any

from .last_columns import foot_of

# The share of a page that is too little to write in, and does not look empty.
_LEAST_ROOM = 0.22


def fill_spare_room(page: Any, box: Any) -> bool:
    """Says if it did. `box` is the page's root, or a box that ends it."""
    if not box.children:
        return False
    *above, last = box.children
    if last.element is None or last.element.get("class") != "spare-room":
        return last.style["display"][0] == "block" and fill_spare_room(page, last)
    top, limit = max(map(foot_of, above), default=0), page.content_box_y() + page.height
    if not above or limit - top < _LEAST_ROOM * page.height:
        box.children = above
        return False
    last.translate(dy=top - last.position_y)
    line = last.children[-1]
    step = max(line.margin_height(), 1)
    for count in range(1, int((limit - foot_of(line)) / step) + 1):
        last.children = [*last.children, line.deepcopy()]
        last.children[-1].translate(dy=count * step)
    last.height += foot_of(last.children[-1]) - foot_of(line)
    return True
