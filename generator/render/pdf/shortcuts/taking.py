"""Puts the shortcuts in the place of WeasyPrint's own functions, for the length of one job."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import FunctionType
from typing import Any

from weasyprint.layout.column import columns_layout
from weasyprint.layout.inline import get_next_linebox
from weasyprint.layout.percent import resolve_percentages
from weasyprint.text.line_break import split_first_line, strut

from generator.render.pdf.shortcuts import lengths, lines, text

SHORTCUTS: dict[Any, Any] = {
    resolve_percentages: lengths.remembered_lengths,
    split_first_line: text.remembered_first_line,
    strut: text.remembered_strut,
    columns_layout: lines.columns_with_memory,
    get_next_linebox: lines.remembered_line,
}


@contextmanager
def taking_shortcuts() -> Iterator[None]:
    # Its modules import these functions from one another by name.
    modules = [module for name, module in sys.modules.items() if name.startswith("weasyprint.")]
    places = [
        (module, name, value)
        for module in modules
        for name, value in vars(module).items()
        if isinstance(value, FunctionType) and value in SHORTCUTS
    ]
    for module, name, original in places:
        setattr(module, name, SHORTCUTS[original])
    try:
        yield
    finally:
        for module, name, original in places:
            setattr(module, name, original)
