"""Starts the engine under Pyodide, which lacks the compiled parts of PyYAML, Pillow and resvg."""

import re
import sys
from importlib import import_module
from typing import Any

import yaml

from . import browser_pixels


class PureLoader(yaml.BaseLoader):
    """Like libyaml, it takes a tab for a space anywhere but in an indent."""

    def __init__(self, stream: Any) -> None:
        super().__init__(stream)
        self._tabs = {
            at
            for line in re.finditer(r"(?m)^ *(?:- +)*[^\s-].*\t.*", self.buffer)
            for at in range(*line.span())
            if self.buffer[at] == "\t"
        } if isinstance(stream, str) and "\t" in stream else set()  # fmt: skip
        if self._tabs:
            self.peek = self._peek  # type: ignore[method-assign]

    def _peek(self, index: int = 0) -> str:
        at = self.pointer + index
        return " " if at in self._tabs else self.buffer[at]


def start() -> None:
    # The folder that Python starts in could hold someone's files.
    sys.path[:] = filter(None, sys.path)
    vars(yaml)["CBaseLoader"] = PureLoader
    sys.modules[f"{__name__.rsplit('.', 2)[0]}.load.pictures.pixels"] = browser_pixels
    import_module(".bridge", __package__)
