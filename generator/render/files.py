"""Writing an output file whole or not at all."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

_NOT_ALLOWED = (
    "it is open in another program, or its folder is read-only. "
    "Close it, or choose another folder with --out"
)
_NOT_A_FOLDER = "a file has the name of one of its folders. Move it, or choose another --out"
_CAUSES = {
    errno.ENOSPC: "the disk is full. Free some space and try again",
    errno.EDQUOT: "your share of the disk is full. Free some space and try again",
    errno.EROFS: "the disk is read-only. Choose another folder with --out",
    # Windows reports a file that a viewer holds open as a lack of permission.
    errno.EACCES: _NOT_ALLOWED,
    errno.EPERM: _NOT_ALLOWED,
    errno.EISDIR: "a folder has that name. Move it, or choose another --out",
    errno.EEXIST: _NOT_A_FOLDER,
    errno.ENOTDIR: _NOT_A_FOLDER,
}


# For `writing_to`. On a full disk, even asking for the folder's name fails.
TEMPORARY = "to the folder for temporary files"


class OutputError(Exception):
    """The machine, not the input, kept a file from being made. The message is for the user."""


@contextmanager
def writing_to(path: Path | str) -> Iterator[None]:
    """Puts the system's refusal to write `path` into plain words."""
    try:
        yield
    except OSError as error:
        cause = _CAUSES.get(error.errno or 0, error.strerror)
        raise OutputError(f"Could not write {path}: {cause}.") from error


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` only once the block has ended well."""
    draft = path.with_name(f".{os.getpid()}-{id(path):x}.part")
    with writing_to(path):
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with draft.open("wb") as file:
                yield file
            draft.replace(path)
        finally:
            with suppress(OSError):
                draft.unlink()


def write_file(path: Path, content: str | bytes) -> None:
    with replacing(path) as file:
        file.write(content.encode() if isinstance(content, str) else content)
