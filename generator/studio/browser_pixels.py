"""Stands in for load/pictures/pixels.py. The page decodes, and the action is run again."""

import re
from hashlib import sha256
from typing import Literal

from ..load.pictures.prepared import (
    LONGEST_SIDE,
    MAX_PIXELS,
    PreparedPicture,
    too_large,
    unreadable,
)

_RASTER = re.compile(
    rb"(?P<jpeg>\xff\xd8)|(?P<png>\x89PNG)|(?P<gif>GIF8)|(?P<webp>RIFF....WEBP)", re.DOTALL
)

decoded: dict[str, PreparedPicture | Literal["large", "unreadable"]] = {}


class PixelsNeeded(BaseException):
    """Not an Exception, so that nothing on the way takes it for a fault of the picture."""

    def __init__(self, key: str, content: bytes, kind: str, longest_side: int) -> None:
        limits = {"longestSide": longest_side, "mostPixels": MAX_PIXELS}
        self.job = {"key": key, "content": content, "type": f"image/{kind}", **limits}


def decode(content: bytes) -> PreparedPicture:
    found = _RASTER.match(content)
    if not found or _is_cut_short(content, str(found.lastgroup)):
        raise unreadable()
    return _from_the_page(content, str(found.lastgroup), LONGEST_SIDE)


def draw(svg: str, longest_side: int) -> PreparedPicture:
    return _from_the_page(svg.encode(), "svg+xml", longest_side)


def _is_cut_short(content: bytes, kind: str) -> bool:
    """A browser would show what there is of it, without a word."""
    if kind != "jpeg":
        return {"png": b"IEND", "gif": b"\0;"}.get(kind, b"") not in content[-1024:]
    # Past the segments before the scan, one of which can hold a whole thumbnail.
    at = 2
    while content[at : at + 1] == b"\xff" and content[at + 1 : at + 2] not in b"\xda\xff":
        at += 2 + int.from_bytes(content[at + 2 : at + 4])
    return content.find(b"\xff\xd9", at) < 0


def _from_the_page(content: bytes, kind: str, longest_side: int) -> PreparedPicture:
    key = f"{sha256(content).hexdigest()}-{longest_side}"
    match decoded.get(key):
        case None:
            raise PixelsNeeded(key, content, kind, longest_side)
        case "large":
            raise too_large()
        case "unreadable":
            raise unreadable()
        case picture:
            return picture
