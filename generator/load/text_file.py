"""Reads a user's file as text, as YAML does: UTF-8, or UTF-16 with a byte-order mark."""

from pathlib import Path
from unicodedata import normalize

from yaml.reader import Reader, ReaderError

from ..model.findings import Finding, InputError, Place, did_you_mean

MAX_BYTES = 1_000_000

_NOT_TEXT = "This is not plain text in UTF-8 or UTF-16.", "Save it as UTF-8 text."


class _Decoder(Reader):
    def check_printable(self, data: str) -> None:
        """Left until the whole text is at hand, to give the line."""


def read_text(file: Path) -> str:
    try:
        with file.open("rb") as stream:
            data = stream.read(MAX_BYTES + 1)
    except OSError as error:
        message = f"This file cannot be read: {error.strerror}."
        raise InputError(Finding(Place(file), "file", message)) from None
    if len(data) > MAX_BYTES:
        message = f"A file can be at most {MAX_BYTES:,} bytes."
        raise InputError(Finding(Place(file), "limit", message))
    return decode(file, data)


def decode(file: Path, data: bytes) -> str:
    try:
        text = str(_Decoder(data).prefix(len(data) + 1)).removesuffix("\0").removeprefix("\ufeff")
    except ReaderError as error:
        place = _place_after(file, data[: error.position].decode(errors="replace"))
        raise InputError(Finding(place, "encoding", *_NOT_TEXT)) from None
    if found := Reader.NON_PRINTABLE.search(text):
        message = f"There is an invisible control character here, U+{ord(found[0]):04X}."
        words = _NOT_TEXT if found[0] == "\0" else (message, "Delete it, or type the line again.")
        raise InputError(Finding(_place_after(file, text[: found.start()]), "encoding", *words))
    return text


def is_there(file: Path) -> bool:
    """By name, so that a slip in letter case is found on a computer that would forgive it."""
    return normalize("NFC", file.name) in _names_beside(file) and file.is_file()


def missing_hint(file: Path) -> str:
    return did_you_mean(file.name, _names_beside(file)) or "Copy it into the folder."


def _names_beside(file: Path) -> list[str]:
    try:
        return sorted(normalize("NFC", one.name) for one in file.parent.iterdir() if one.is_file())
    except OSError:
        return []


def _place_after(file: Path, text: str) -> Place:
    return Place(file, text.count("\n") + 1, len(text.rpartition("\n")[2]) + 1)
