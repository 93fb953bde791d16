"""A box's margins, padding and size, worked out once for each style and containing block."""

from typing import Any

from weasyprint.formatting_structure.boxes import Box
from weasyprint.layout.percent import resolve_percentages

_SIDES = ("top", "right", "bottom", "left")
_BORDERS = tuple(f"border_{side}_width" for side in _SIDES)
_USED = (
    *(f"{name}_{side}" for name in ("margin", "padding") for side in _SIDES),
    *(f"{limit}{size}" for limit in ("", "min_", "max_") for size in ("width", "height")),
    *_BORDERS,
)
_MOST_NOTES = 200


def remembered_lengths(box: Any, containing_block: Any) -> None:
    notes = getattr(box.style, "notes", None)
    if notes is None or not isinstance(box, Box) or len(notes) > _MOST_NOTES:
        resolve_percentages(box, containing_block)
        return
    key: tuple[Any, ...]
    if isinstance(containing_block, Box):
        key = containing_block.width, containing_block.height
    else:
        key = tuple(containing_block)
    if box.style["border_collapse"] == "collapse":
        key += tuple(map(box.__dict__.get, _BORDERS))
    if key in notes:
        box.__dict__.update(notes[key])
    else:
        resolve_percentages(box, containing_block)
        notes[key] = {name: getattr(box, name) for name in _USED}
