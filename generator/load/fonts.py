"""Which characters the bundled fonts and an author's own can print.

fontTools and tinycss2 are slow to import, and text in a Western alphabet needs neither.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache, lru_cache
from io import BytesIO
from pathlib import Path
from urllib.parse import unquote

from ..folders import TEMPLATES

TEXT_FAMILY = "Source Sans 3"
# In the order in which a character is looked for.
BUNDLED_FONTS = tuple(
    TEMPLATES / "fonts" / f"{name}.ttf"
    for name in (
        *(f"SourceSans3-{face}" for face in ("Regular", "Bold", "Italic", "BoldItalic")),
        *("HandoutSigns", "NotoEmoji-Regular"),
    )
)
_UNUSUAL = re.compile("[^\0-~\u00a0-\u017e–—‘’‚“”„•…′″€−→≤≥]")
# Joiners, direction marks and the selectors of an emoji's style have no shape of their own.
_SHAPELESS = re.compile("[\u200b-\u200f\u2028-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff]")


def is_ordinary(text: str) -> bool:
    return not _UNUSUAL.search(text)


def lacking(text: str, fonts: Sequence[Path]) -> list[str]:
    """The characters that none of the fonts has, each once. `fonts` starts with ours."""
    unusual = dict.fromkeys(_UNUSUAL.findall(_SHAPELESS.sub("", text)))
    return [one for one in unusual if not any(ord(one) in code_points(font) for font in fonts)]


def in_words(characters: Sequence[str]) -> str:
    first, *others = characters
    name = unicodedata.name(first, f"U+{ord(first):04X}").lower()
    shown = f"'{first}' ({name})" if first.isprintable() else name
    return f"{shown} and {len(others)} more" if others else shown


def code_points(font: Path) -> frozenset[int]:
    """None at all for a file that is no font; printing says what is wrong with it."""
    try:
        return _code_points(font, font.stat().st_mtime_ns)
    except OSError:
        return frozenset()


@lru_cache(maxsize=32)
def _code_points(font: Path, _saved_at: int) -> frozenset[int]:
    from fontTools.ttLib import TTFont

    content = font.read_bytes()
    # fontTools has no one exception for a damaged file.
    with suppress(Exception):
        return frozenset(TTFont(BytesIO(content), fontNumber=0, lazy=True).getBestCmap())
    return frozenset()


@cache
def advances(*, bold: bool) -> dict[int, float]:
    """The width of each character of the text's font, in ems."""
    from fontTools.ttLib import TTFont

    with TTFont(BUNDLED_FONTS[bold]) as font:
        widths, em = font["hmtx"], font["head"].unitsPerEm
        return {code: widths[glyph][0] / em for code, glyph in font.getBestCmap().items()}


def fonts_with(stylesheets: Iterable[Path | None]) -> list[Path]:
    """The bundled fonts, then those that the stylesheets load."""
    seen: set[Path] = set()
    own = (font for sheet in stylesheets if sheet for font in _fonts_in(sheet, seen))
    return [*BUNDLED_FONTS, *own]


def _fonts_in(stylesheet: Path, seen: set[Path]) -> Iterator[Path]:
    import tinycss2

    with suppress(OSError, ValueError):
        if stylesheet.resolve() in seen or not stylesheet.is_file():
            return
        seen.add(stylesheet.resolve())
        for rule in tinycss2.parse_stylesheet_bytes(stylesheet.read_bytes(), skip_comments=True)[0]:
            kind = getattr(rule, "lower_at_keyword", "")
            if kind not in ("import", "font-face"):
                continue
            tokens = rule.prelude if kind == "import" else rule.content or ()
            for token in (inner for one in tokens for inner in getattr(one, "arguments", [one])):
                if token.type in ("url", "string"):
                    file = stylesheet.parent / unquote(re.split("[?#]", token.value)[0])
                    if kind == "import":
                        yield from _fonts_in(file, seen)
                    elif file.is_file():
                        yield file
