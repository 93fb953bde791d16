"""A picture as it leaves the author's computer: its pixels, and nothing else of its file."""

from base64 import b64encode
from dataclasses import dataclass
from typing import Literal

from ...codes import Code
from ...model.findings import Finding, Place

MAX_BYTES = 10_000_000
MAX_PIXELS = 40_000_000
# Once prepared: 400 dots to the inch across a page.
LONGEST_SIDE = 3000


@dataclass(frozen=True)
class PreparedPicture:
    content: bytes
    format: Literal["png", "jpeg"]
    width: int
    height: int
    # For a drawing, which has more pixels than its size on a page: that width, in CSS pixels.
    natural_width: float | None = None

    @property
    def data_uri(self) -> str:
        return f"data:image/{self.format};base64,{b64encode(self.content).decode()}"


class PictureError(Exception):
    """Its message follows the picture's name."""

    def __init__(self, message: str, hint: str = "Save it again as a PNG.", code: Code = "picture"):
        super().__init__(message)
        self.message, self.hint, self.code = message, hint, code

    def finding(self, place: Place, name: str) -> Finding:
        return Finding(place, self.code, f"'{name}' {self.message}", self.hint)


def unreadable() -> PictureError:
    return PictureError("is not a whole PNG, JPEG, WebP, GIF or SVG picture.")


def too_large() -> PictureError:
    message = f"is too large: a picture can have {MAX_BYTES:,} bytes and {MAX_PIXELS:,} pixels."
    return PictureError(message, "2,000 pixels across is plenty for print.", "limit")
