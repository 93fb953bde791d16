"""Text that was measured once is not sent to Pango again."""

from functools import lru_cache
from types import SimpleNamespace
from typing import Any

from weasyprint.text.line_break import Layout, split_first_line

_SHAPING = (
    *("font_family", "font_size", "font_style", "font_stretch", "font_weight", "font_kerning"),
    *("font_variant_ligatures", "font_variant_position", "font_variant_caps"),
    *("font_variant_numeric", "font_variant_alternates", "font_variant_east_asian"),
    *("font_feature_settings", "font_variation_settings", "font_language_override"),
    *("lang", "direction", "letter_spacing", "word_spacing", "tab_size", "text_decoration_line"),
    *("white_space", "overflow_wrap", "word_break", "hyphens", "hyphenate_character"),
    *("hyphenate_limit_chars", "hyphenate_limit_zone"),
)
# All that line breaking reads of a layout's context.
_CONTEXT = SimpleNamespace(dictionaries={})


class _TextKey:
    """A style, equal to any other in which text comes out the same."""

    def __init__(self, style: Any) -> None:
        self.style = style
        self._key = f"{id(style.font_config)} {[style[name] for name in _SHAPING]}"

    def __hash__(self) -> int:
        return hash(self._key)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _TextKey) and self._key == other._key


def _text_key(style: Any) -> _TextKey:
    """Kept on those styles that are known never to change, which have the attribute."""
    key = getattr(style, "text_key", None) or _TextKey(style)
    if hasattr(style, "text_key"):
        style.text_key = key
    return key


def cached_first_line(
    text: str,
    style: Any,
    context: Any,
    max_width: float | None,
    justification_spacing: float,
    is_line_start: bool = True,
    minimum: bool = False,
) -> tuple[Any, ...]:
    kept, *measures = _first_line(
        text, _text_key(style), max_width, justification_spacing, is_line_start, minimum
    )
    # Drawing changes a layout, so each box has its own.
    layout = Layout.__new__(Layout)
    layout.__dict__.update(kept.__dict__)
    return layout, *measures


@lru_cache(maxsize=10_000)
def _first_line(text: str, key: _TextKey, *options: Any) -> Any:
    return split_first_line(text, key.style, _CONTEXT, *options)
