"""From a picture's file to its pixels."""

import re
from base64 import b64decode
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from urllib.parse import unquote, unquote_to_bytes

from ...model.base import file_in
from ..text_file import is_there, missing_hint
from . import pixels
from .prepared import MAX_BYTES, PictureError, PreparedPicture, too_large
from .svg import Drawing

# A drawing gets this many pixels for each of its own: 384 to the inch, or up to a page's width.
_SHARPNESS = 4
_LONGEST_SIDE = 2400
_MOST_LINKS = 50
_DEEPEST = 3

_Linked = tuple[tuple[str, bytes], ...]


def prepare(file: Path) -> PreparedPicture:
    """Raises PictureError. The files are read on every call, as one may have been saved since."""
    content = _read(file)
    linked = tuple((name, _read_linked(file, name)) for name in _links(content))
    return _prepared(content, linked, 0)


def linked_files(drawing: Path) -> list[Path]:
    return [_linked_file(drawing, name) for name in _links(_read(drawing))]


def _read(file: Path) -> bytes:
    if not is_there(file):
        raise PictureError("is not there.", missing_hint(file), "missing-file")
    try:
        with file.open("rb") as stream:
            content = stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise PictureError(f"cannot be read: {error.strerror}.", "") from None
    if len(content) > MAX_BYTES:
        raise too_large()
    return content


def _linked_file(drawing: Path, name: str) -> Path:
    with suppress(ValueError):
        if not re.match(r"\w+:|[/\\]", name):
            return file_in(drawing.parent, unquote(name))
    raise PictureError("is outside its folder.")


def _read_linked(drawing: Path, name: str) -> bytes:
    try:
        return _read(_linked_file(drawing, name))
    except PictureError as error:
        hint = "Embed the picture in the drawing, or link to a copy in the drawing's folder."
        raise PictureError(f"links to '{name[:80]}', which {error.message}", hint) from None


def _is_svg(content: bytes) -> bool:
    return content.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<")


@lru_cache(maxsize=64)
def _links(content: bytes) -> list[str]:
    addresses = Drawing(content).addresses() if _is_svg(content) else []
    names = sorted({one for one in addresses if not one.startswith("data:")})
    if len(names) > _MOST_LINKS:
        raise PictureError(f"links to more than {_MOST_LINKS} pictures.", code="limit")
    return names


@lru_cache(maxsize=64)
def _prepared(content: bytes, linked: _Linked, depth: int) -> PreparedPicture:
    if not _is_svg(content):
        return pixels.decode(content)

    def embedded(address: str) -> str:
        try:
            inner = _in_address(address) if address.startswith("data:") else dict(linked)[address]
        except (KeyError, ValueError):
            raise PictureError("holds a picture that is damaged or links to another.") from None
        if depth == _DEEPEST:
            raise PictureError(f"holds pictures more than {_DEEPEST} deep.", code="limit")
        return _prepared(inner, (), depth + 1).data_uri

    drawing = Drawing(content)
    width, height = drawing.size
    longest = min(_LONGEST_SIDE, _SHARPNESS * max(width, height) or _LONGEST_SIDE)
    # One drawing may be stretched over any part of another.
    picture = pixels.draw(drawing.standalone(embedded), round(max(longest, 600 if depth else 1)))
    return replace(picture, natural_width=width or height * picture.width / picture.height or None)


def _in_address(address: str) -> bytes:
    kind, _, data = address.partition(",")
    content = unquote_to_bytes(data)
    return b64decode(content + b"==") if kind.endswith(";base64") else content
