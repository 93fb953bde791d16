"""An author's picture, carried inside the page so that rendering reads no file."""

from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from ...model.entry import Image
from ..markdown import typeset


@dataclass(frozen=True)
class Picture:
    source: str
    caption: str


def picture(image: Image | None) -> Picture | None:
    return Picture(data_uri(image.file), typeset(image.caption)) if image else None


def data_uri(file: Path) -> str:
    # Only a scenario with pictures pays for this.
    from ...load.pictures.prepare import prepare

    prepared = prepare(file)
    if prepared.natural_width is None:
        return prepared.data_uri
    # A frame keeps a drawing at its own size, however many pixels it was given.
    width, height = prepared.width, prepared.height
    frame = (
        f"<svg xmlns='http://www.w3.org/2000/svg' width='{prepared.natural_width:.2f}' "
        f"height='{prepared.natural_width * height / width:.2f}' viewBox='0 0 {width} {height}'>"
        f"<image width='{width}' height='{height}' href='{prepared.data_uri}'/></svg>"
    )
    return f"data:image/svg+xml,{quote(frame, safe='/+=:;,')}"
