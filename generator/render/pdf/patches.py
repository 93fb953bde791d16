"""Puts our repairs and shortcuts in the place of WeasyPrint's own, for the length of one job."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from tinyhtml5.inputstream import characters_until_regex
from weasyprint.images import SVGImage
from weasyprint.layout.block import block_level_layout
from weasyprint.layout.column import columns_layout
from weasyprint.layout.inline import get_next_linebox
from weasyprint.layout.percent import resolve_percentages
from weasyprint.pdf.anchors import add_forms
from weasyprint.svg import TAGS
from weasyprint.svg.path import path
from weasyprint.svg.utils import size
from weasyprint.text.line_break import split_first_line, strut

from .fields import add_fields
from .pictures import CheckedSVGImage
from .shortcuts import columns, lengths, lines, parsing, text

REPAIRS = ((add_forms, add_fields), (SVGImage, CheckedSVGImage))
SHORTCUTS = (
    (resolve_percentages, lengths.remembered_lengths),
    (split_first_line, text.remembered_first_line),
    (strut, text.remembered_strut),
    (columns_layout, columns.columns_with_trials),
    (block_level_layout, columns.remembered_block),
    (get_next_linebox, lines.remembered_line),
    (characters_until_regex, parsing.Patterns()),
    (size, parsing.plain_size_first),
    (path, parsing.remembered_path),
)


@contextmanager
def patched_weasyprint() -> Iterator[None]:
    # Its modules import these from one another by name, so each has to be told.
    names = (name for name in sys.modules if name.startswith(("weasyprint.", "tinyhtml5.")))
    tables = [TAGS, *(vars(sys.modules[name]) for name in names)]
    ours = {id(original): own for original, own in (*REPAIRS, *SHORTCUTS)}
    places = [
        (table, name, value)
        for table in tables
        for name, value in table.items()
        if id(value) in ours
    ]
    for table, name, original in places:
        table[name] = ours[id(original)]
    try:
        yield
    finally:
        for table, name, original in places:
            table[name] = original
