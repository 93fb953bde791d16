"""Tells that a whole command would change nothing, without loading or checking a scenario.

A receipt lists every file and folder that the last run read. Python reports them as they are
opened, so a new kind of input cannot be forgotten here.
"""

import json
import os
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

from ...folders import CONTENT, TEMPLATES
from ..files import write_file
from .record import FOLDER, files_digest, toolchain

_CODE = Path(__file__).resolve().parents[2]
_watching: list["Receipt"] = []


class Receipt:
    def __init__(self, out: Path, request: object) -> None:
        """The repr of `request` must hold everything that was asked for."""
        self._out = out.absolute()
        name = sha256(ascii((request, out, Path.cwd())).encode()).hexdigest()[:16]
        self._path = self._out / FOLDER / f"command-{name}.json"
        self._program = _program()
        self._digests: dict[Path, str] = {}
        # Set by a run that has something to say, such as a warning, which the next must say again.
        self.is_void = False

    def unchanged_files(self) -> list[Path]:
        """What the last such run made, if a new one would make just the same; else none."""
        with suppress(OSError, ValueError, TypeError):
            program, digests, files = json.loads(self._path.read_bytes())
            if program == self._program and all(
                _digest(Path(path)) == digest for path, digest in digests
            ):
                return [Path(file) for file in files]
        return []

    @contextmanager
    def watching(self) -> Iterator[None]:
        """Inputs are noted just before they are read, so a save during the run is not missed."""
        _listen()
        _watching.append(self)
        try:
            yield
        finally:
            _watching.clear()

    def note(self, path: Path) -> None:
        if path not in self._digests and not path.is_relative_to(self._out / FOLDER):
            self._digests[path] = _digest(path)

    def keep(self, files: Iterable[Path]) -> None:
        if self.is_void:
            return
        made = list(files)
        outputs = {path.absolute() for path in (*made, *self._out.glob("assets/*"))}
        # The run itself has added to these folders.
        above = {folder for path in outputs for folder in path.parents if folder in self._digests}
        digests = self._digests | {path: _digest(path) for path in outputs | above}
        listed = sorted((str(path), digest) for path, digest in digests.items())
        write_file(self._path, json.dumps((self._program, listed, [str(path) for path in made])))


@cache
def _listen() -> None:
    # Worked out now, as doing so opens files.
    _program_folders()
    sys.addaudithook(_hear)


def _hear(event: str, arguments: tuple[Any, ...]) -> None:
    """https://docs.python.org/3/library/audit_events.html"""
    if not _watching or event not in ("open", "os.listdir", "os.scandir"):
        return
    is_file = event == "open"
    if isinstance(arguments[0], int) or (is_file and arguments[2] & (os.O_WRONLY | os.O_RDWR)):
        return
    path = Path(os.fsdecode(arguments[0] or ".")).absolute()
    if path.suffix in (".py", ".pyc") or any(map(path.is_relative_to, _program_folders())):
        return
    # Taking a digest opens the file too.
    receipt = _watching.pop()
    try:
        receipt.note(path)
        if is_file:
            # A new neighbour may be found in place of a bundled scenario or game.
            receipt.note(path.parent)
    finally:
        _watching.append(receipt)


@cache
def _program_folders() -> list[Path]:
    libraries = (Path(sysconfig.get_path(name)) for name in ("stdlib", "purelib", "platlib"))
    return [_CODE, TEMPLATES, CONTENT, *libraries]


def _program() -> str:
    """All that is bundled, read or not, and the versions of everything that is installed."""
    bundled = [*_CODE.rglob("*.py"), *TEMPLATES.rglob("*"), *CONTENT.rglob("*")]
    files = sorted(path for path in bundled if path.is_file())
    versions = sorted(path.name for each in sys.path for path in Path(each).glob("*.dist-info"))
    described = toolchain(), sys.version, versions, files, files_digest(files)
    return sha256(ascii(described).encode()).hexdigest()


def _digest(path: Path) -> str:
    try:
        if path.is_dir():
            entries = [(each, each.is_symlink() and each.readlink()) for each in path.iterdir()]
            return sha256(ascii(sorted(entries)).encode()).hexdigest()
        return files_digest([path]) if path.is_file() else "no file"
    except OSError:
        return "unreadable"
