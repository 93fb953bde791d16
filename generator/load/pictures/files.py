"""Every picture file that a scenario's pages are made from, for whatever watches or caches them."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from ...model.base import Prose
from ...model.loaded import LoadedScenario
from ...model.paths import find_all
from ...model.references import PICTURE, picture_file
from .prepared import PictureError


def files_of(loaded: LoadedScenario) -> Iterator[Path]:
    """Those that keys name (the game's stylesheet too), those in text, and drawings' links."""
    files = [file for _, file in find_all(Path, (loaded.scenario, loaded.game))]
    for _, text in find_all(Prose, loaded.scenario):
        with suppress(ValueError):
            files += [picture_file(text, one) for one in PICTURE.finditer(text) if one["file"]]
    yield from files
    for file in files:
        if file.suffix.lower() == ".svg":
            # Only a scenario with drawings pays for this.
            from .prepare import linked_files

            with suppress(PictureError):
                yield from linked_files(file)
