"""Pictures and a game's own files must be there, and be what a page can hold."""

import warnings
from pathlib import Path
from unicodedata import normalize
from xml.etree.ElementTree import ParseError, fromstring

from ...model.entry import Image
from ...model.findings import Finding, Place, did_you_mean
from ...model.paths import find_all
from ..context import CheckContext

MAX_PICTURE_BYTES = 10_000_000
MAX_PIXELS = 40_000_000
_FORMATS = {".png": ("PNG",), ".jpg": ("JPEG", "MPO"), ".jpeg": ("JPEG", "MPO"), ".svg": ()}


def check(context: CheckContext) -> None:
    loaded, style = context.loaded, context.loaded.game.style
    pictures = {
        context.at((*path, "file"), word=image.file.name): image.file
        for path, image in find_all(Image, context.scenario)
    }
    if style.logo:
        pictures[loaded.game_places.at(("style", "logo"))] = style.logo
    for place, file in pictures.items():
        if finding := _absent(place, file) or _unusable(place, file):
            context.add(finding)
    place = loaded.game_places.at(("style", "stylesheet"))
    if style.stylesheet and (finding := _absent(place, style.stylesheet)):
        context.add(finding)


def _absent(place: Place, file: Path) -> Finding | None:
    try:
        beside = [normalize("NFC", one.name) for one in file.parent.iterdir() if one.is_file()]
    except OSError:
        beside = []
    # By name, so that a slip in letter case is found on a computer that would forgive it.
    if normalize("NFC", file.name) in beside and file.is_file():
        return None
    hint = did_you_mean(file.name, sorted(beside)) or "Copy it into the folder."
    return Finding(place, "missing-file", f"There is no file called '{file.name}' there.", hint)


def _unusable(place: Place, file: Path) -> Finding | None:
    try:
        if file.stat().st_size > MAX_PICTURE_BYTES or (pixels := _pixels(file)) > MAX_PIXELS:
            message = (
                f"A picture can have at most {MAX_PICTURE_BYTES:,} bytes and {MAX_PIXELS:,} pixels."
            )
            return Finding(place, "limit", message, "2,000 pixels across is plenty for print.")
    except (OSError, ValueError, SyntaxError, LookupError, ParseError):
        pixels = 0
    message = f"'{file.name}' is not a whole PNG, JPEG or SVG picture with the suffix to match."
    return None if pixels else Finding(place, "picture", message, "Save it again as a PNG.")


def _pixels(file: Path) -> int:
    """0 if the picture is not what its suffix says."""
    formats = _FORMATS.get(file.suffix.lower())
    if not formats:
        return int(formats == () and fromstring(file.read_bytes()).tag.endswith("svg"))
    from PIL import Image as Pillow  # Only a scenario with pictures pays for this.

    with warnings.catch_warnings(action="ignore"):
        try:
            with Pillow.open(file) as picture:
                picture.verify()
                return picture.width * picture.height if picture.format in formats else 0
        except Pillow.DecompressionBombError:
            return MAX_PIXELS + 1
