"""Columns are balanced by trial layouts, in which only the outside of a whole block matters.

The layout that is printed is still made in full.
"""

from typing import Any

from weasyprint.layout.block import block_level_layout
from weasyprint.layout.column import columns_layout

from .lines import counted_boxes, numbers_in

# A block that ends this near the foot of its column, in pixels, may be shaped by it.
_CLEAR = 40


def columns_with_trials(context: Any, *arguments: Any) -> Any:
    outer, context.trial_column = getattr(context, "trial_column", None), None
    result = columns_layout(context, *arguments)
    context.trial_column = outer
    return result


def remembered_block(
    context: Any,
    box: Any,
    bottom_space: float,
    skip_stack: Any,
    containing_block: Any,
    *rest: Any,
    **named: Any,
) -> Any:
    skip, parent = skip_stack, containing_block

    def lay_out() -> Any:
        return block_level_layout(context, box, bottom_space, skip, parent, *rest, **named)

    if named or not rest or not getattr(parent, "is_column", False):
        return lay_out()
    # Every trial uses the first column box, and the last layout new ones.
    context.trial_column = context.trial_column or parent
    page_is_empty, _, _, margins, *special = rest
    is_trial = parent is context.trial_column
    if not is_trial or skip or page_is_empty or any(special) or context.excluded_shapes:
        return lay_out()

    blocks = vars(context).setdefault("blocks", {})
    # Each trial has a copy of the box, but the copies share their children.
    if (name := (box.element, *box.children[:1])) not in blocks:
        blocks[name] = counted_boxes(box), {}
    counted, layouts = blocks[name]
    key, y = (parent.width, tuple(margins), numbers_in(counted)), box.position_y

    def is_clear(block: Any) -> bool:
        foot = block.border_box_y() + block.border_height() + abs(block.margin_bottom)
        return not context.overflows_page(bottom_space, foot + _CLEAR)

    if key in layouts:
        block, offset, next_page, after, through = layouts[key]
        block = block.copy()
        block.position_y = y + offset
        if is_clear(block):
            return block, None, dict(next_page), list(after), through, None
    result = block, resume_at, next_page, after, through, _ = lay_out()
    if block and resume_at is None and is_clear(block) and not context.excluded_shapes:
        offset = block.position_y - y
        layouts[key] = block.copy(), offset, dict(next_page), list(after), through
    return result
