"""Each line is broken once, though balancing columns and numbering pages lay it out many times."""

from typing import Any

from weasyprint.formatting_structure.boxes import Box
from weasyprint.layout.inline import get_next_linebox


def remembered_line(
    context: Any, box: Any, y: float, bottom_space: float, skip: Any, block: Any, *rest: Any
) -> Any:
    _, _, first_letter_style, first_line_style = rest
    is_repeated = context.in_column or context.target_collector.counter_lookup_items
    if not is_repeated or first_letter_style or first_line_style or _is_beside_float(context, y):
        return get_next_linebox(context, box, y, bottom_space, skip, block, *rest)

    paragraphs = vars(context).setdefault("paragraphs", {})
    if box not in paragraphs:
        paragraphs[box] = all(map(_stays_in_line, box.descendants())), counted_boxes(box), {}
    is_plain, counted, lines = paragraphs[box]
    if not is_plain:
        return get_next_linebox(context, box, y, bottom_space, skip, block, *rest)

    key, x = (repr(skip), numbers_in(counted), block.width), block.content_box_x()
    if key not in lines:
        line, resume_at = get_next_linebox(context, box, y, bottom_space, skip, block, *rest)
        if line is not None:
            lines[key] = _moved(line, 0, 0), resume_at, x
        return line, resume_at
    line, resume_at, first_x = lines[key]
    return _moved(line, x - first_x, y - line.position_y), resume_at


def counted_boxes(box: Any) -> list[Any]:
    """Those that show a page number, which may change from one pass to the next."""
    return [each for each in box.descendants() if each.missing_link]


def numbers_in(counted: list[Any]) -> tuple[str, ...]:
    return tuple(getattr(each, "text", "") for one in counted for each in one.descendants())


def _is_beside_float(context: Any, y: float) -> bool:
    return any(shape.position_y + shape.margin_height() > y for shape in context.excluded_shapes)


def _stays_in_line(box: Any) -> bool:
    """Whether moving a copy is all that it takes to lay the box out elsewhere."""
    if not isinstance(box, Box) or not box.is_in_normal_flow():
        return False
    return not (box.is_table_wrapper or box.is_leader or box.footnote)


def _moved(box: Any, dx: float, dy: float) -> Any:
    copy = box.copy()
    copy.position_x += dx
    copy.position_y += dy
    if box.children:
        copy.children = [_moved(child, dx, dy) for child in box.children]
    return copy
