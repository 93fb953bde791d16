"""Where the bundled templates and content are, in a checkout and in an installed wheel alike."""

from importlib import import_module
from pathlib import Path


def _folder(name: str) -> Path:
    return Path(*import_module(f".{name}", __package__).__path__)


TEMPLATES = _folder("templates")
CONTENT = _folder("content")
