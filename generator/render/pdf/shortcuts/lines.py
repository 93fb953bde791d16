"""Columns are balanced by laying them out many times; each line need only be broken once."""

from typing import Any

from weasyprint.formatting_structure.boxes import Box
from weasyprint.layout.column import columns_layout
from weasyprint.layout.inline import get_next_linebox


def columns_with_memory(context: Any, *arguments: Any) -> Any:
    # Page references change between passes over the document, but not within one set of columns.
    context.lines = {}
    try:
        return columns_layout(context, *arguments)
    finally:
        context.lines = None


def remembered_line(
    context: Any, box: Any, y: float, bottom_space: float, skip: Any, block: Any, *rest: Any
) -> Any:
    lines = getattr(context, "lines", None)
    _, _, first_letter_style, first_line_style = rest
    beside_float = any(
        shape.position_y + shape.margin_height() > y for shape in context.excluded_shapes
    )
    if lines is None or beside_float or first_letter_style or first_line_style:
        return get_next_linebox(context, box, y, bottom_space, skip, block, *rest)

    key, x = (box, repr(skip), block.width), block.content_box_x()
    if lines.get(key):
        line, resume_at, first_x = lines[key]
        return _moved(line, x - first_x, y - line.position_y), resume_at
    line, resume_at = get_next_linebox(context, box, y, bottom_space, skip, block, *rest)
    if key not in lines:
        is_plain = line is not None and all(map(_stays_in_line, box.descendants()))
        lines[key] = (_moved(line, 0, 0), resume_at, x) if is_plain else None
    return line, resume_at


def _stays_in_line(box: Any) -> bool:
    return isinstance(box, Box) and box.is_in_normal_flow() and not hasattr(box, "column_groups")


def _moved(box: Any, dx: float, dy: float) -> Any:
    copy = box.copy()
    copy.position_x += dx
    copy.position_y += dy
    if box.children:
        copy.children = [_moved(child, dx, dy) for child in box.children]
    return copy
