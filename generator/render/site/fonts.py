"""The handouts' fonts, cut down to what the site needs."""

from functools import lru_cache
from io import BytesIO
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

from ...folders import TEMPLATES
from ...load.fonts import BUNDLED_FONTS, code_points, lacking

# Our name for each file, its source, and its family, weight and style in CSS.
FACES = (
    ("text", "SourceSans3-Regular", "Handout Text", "normal", "normal"),
    ("text-bold", "SourceSans3-Bold", "Handout Text", "bold", "normal"),
    ("text-italic", "SourceSans3-Italic", "Handout Text", "normal", "italic"),
    ("text-bold-italic", "SourceSans3-BoldItalic", "Handout Text", "bold", "italic"),
    ("display", "Oswald-Medium", "Handout Display", "normal", "normal"),
    ("signs", "HandoutSigns", "Handout Signs", "normal", "normal"),
    ("emoji", "NotoEmoji-Regular", "Handout Emoji", "normal", "normal"),
)
# Each has only what those before it lack, and is left out if that is nothing.
_FALLBACKS = ("signs", "emoji")
# For names typed on the phone, and the signs that the scripts add.
_ALWAYS = frozenset([*map(chr, range(0x20, 0x100)), *"‘’“”–—…−″→•◆"])
_COPYRIGHT, _FAMILY, _STYLE, _FULL_NAME, _POSTSCRIPT_NAME, _LICENCE = 0, 1, 2, 4, 6, 13


def font_files(text: str, packing: str) -> dict[str, bytes]:
    """By file name, with their licences."""
    characters = _ALWAYS | set(text)
    files, tried = {}, [BUNDLED_FONTS[0]]
    for name, source, *_ in FACES:
        needed, font = characters, TEMPLATES / "fonts" / f"{source}.ttf"
        if name in _FALLBACKS:
            lacked = lacking("".join(characters), tried)
            needed = frozenset(one for one in lacked if ord(one) in code_points(font))
            tried.append(font)
        if needed:
            files[f"{name}.{packing}"] = _cut(name, font, needed, packing)
    licences = sorted((TEMPLATES / "fonts").glob("*-OFL.txt"))
    return files | {file.name: file.read_bytes() for file in licences}


@lru_cache(maxsize=2 * len(FACES))
def _cut(name: str, source: Path, characters: frozenset[str], packing: str) -> bytes:
    font = TTFont(source, lazy=True, recalcBBoxes=False, recalcTimestamp=False)
    options = subset.Options(
        hinting=False, layout_features=["kern"], name_IDs=[_COPYRIGHT, _STYLE, _LICENCE]
    )
    options.drop_tables += ["GSUB", "BASE", "STAT", "meta"]
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=map(ord, characters))
    cutter.subset(font)
    # A subset is a modified version, which may not keep a Reserved Font Name (OFL, condition 3).
    for record in (_FAMILY, _FULL_NAME, _POSTSCRIPT_NAME):
        font["name"].setName(f"Handout-{name}", record, 3, 1, 0x409)
    font.flavor = packing
    font.save(packed := BytesIO())
    return packed.getvalue()
