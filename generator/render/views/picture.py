"""An author's picture, carried inside the page so that rendering reads no file."""

import mimetypes
from base64 import b64encode
from dataclasses import dataclass
from pathlib import Path

from ...model.entry import Image
from ..markdown import typeset


@dataclass(frozen=True)
class Picture:
    source: str
    caption: str


def picture(image: Image | None) -> Picture | None:
    return Picture(data_uri(image.file), typeset(image.caption)) if image else None


def data_uri(file: Path) -> str:
    return f"data:{mimetypes.guess_type(file)[0]};base64,{b64encode(file.read_bytes()).decode()}"
