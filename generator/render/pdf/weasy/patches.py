"""Everything that we replace in WeasyPrint and tinyhtml5, for the length of one job."""

import re
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from importlib import import_module
from typing import Any

from weasyprint.svg import TAGS

from .fields import add_fields
from .pictures import CheckedSVGImage, draw_label
from .text_cache import cached_first_line


class _Patterns(dict[Any, re.Pattern[str]]):
    """tinyhtml5 means to keep these, but stores each under a key that it never asks for."""

    def __missing__(self, key: tuple[Any, bool]) -> re.Pattern[str]:
        characters, opposite = key
        listed = re.escape("".join(characters))
        pattern = self[key] = re.compile(f"[{listed}]+" if opposite else f"[^{listed}]+")
        return pattern


# A module, a name in it, and what takes its place.
REPAIRS = (
    ("weasyprint.pdf", "add_forms", add_fields),
    ("weasyprint.html", "SVGImage", CheckedSVGImage),
    ("weasyprint.images", "SVGImage", CheckedSVGImage),
    ("weasyprint.svg", "TAGS", TAGS | {"label": draw_label}),
)
# These change no pixel, and a test holds them to that.
CACHES = (
    ("tinyhtml5.inputstream", "characters_until_regex", _Patterns()),
    ("weasyprint.layout.inline", "split_first_line", cached_first_line),
    ("weasyprint.layout.preferred", "split_first_line", cached_first_line),
)


@contextmanager
def patched_weasyprint() -> Iterator[None]:
    with ExitStack() as undo:
        for module_name, name, ours in (*REPAIRS, *CACHES):
            module = import_module(module_name)
            undo.callback(setattr, module, name, getattr(module, name))
            setattr(module, name, ours)
        yield
