"""Makes templates/fonts/HandoutSigns.ttf: the common signs that Source Sans 3 lacks.

Give it the regular TTFs of Noto Sans Symbols 2, Noto Sans Symbols and Noto Sans Math, in that
order. Whole, they would add 2.4 MB to every folder of handouts.
"""

import sys
from io import BytesIO
from pathlib import Path

from fontTools import subset
from fontTools.merge import Merger
from fontTools.ttLib import TTFont

FONTS = Path(__file__).parents[1] / "templates" / "fonts"
# Letterlike signs to dingbats, long arrows, further shapes and arrows, and playing cards.
BLOCKS = ((0x2100, 0x27FF), (0x2B00, 0x2BFF), (0x1F0A0, 0x1F0DF))
COPYRIGHT = "Copyright 2022 The Noto Project Authors and Google LLC"


def main(sources: list[str]) -> None:
    text = TTFont(FONTS / "SourceSans3-Regular.ttf")
    wanted = {point for low, high in BLOCKS for point in range(low, high + 1)}
    wanted -= set(text.getBestCmap())
    # Pango sets a space in the font of the sign before it.
    wanted |= {ord(" "), ord("\u00a0")}
    parts = []
    for source in sources:
        font = TTFont(source)
        options = subset.Options(hinting=False, layout_features=[], name_IDs=[2, 13, 14])
        options.drop_tables += ["GSUB", "GPOS", "GDEF", "MATH", "STAT", "vhea", "vmtx"]
        cutter = subset.Subsetter(options)
        cutter.populate(unicodes=wanted)
        cutter.subset(font)
        wanted -= set(font.getBestCmap())
        font.save(part := BytesIO())
        parts.append(part)
    signs = Merger().merge(parts)
    for record, name in ((0, COPYRIGHT), (1, "Handout Signs"), (4, "Handout Signs")):
        signs["name"].setName(name, record, 3, 1, 0x409)
    signs["name"].setName("HandoutSigns", 6, 3, 1, 0x409)
    # As tall as the text, so that a sign never spreads its line.
    for table, keys in (
        ("hhea", ("ascent", "descent", "lineGap")),
        ("OS/2", ("sTypoAscender", "sTypoDescender", "usWinAscent", "usWinDescent")),
    ):
        for key in keys:
            setattr(signs[table], key, getattr(text[table], key))
    signs.save(FONTS / "HandoutSigns.ttf")


if __name__ == "__main__":
    main(sys.argv[1:])
