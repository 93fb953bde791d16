"""The authors' pictures as files, so that a page fetches one only when it shows it."""

import mimetypes
from hashlib import sha256
from urllib.request import urlopen

from ...model.entry import Image
from ...model.paths import find_all
from ...model.scenario import Scenario
from ..views.picture import data_uri


def picture_path(image: Image) -> str:
    """From the scenario's folder. It changes whenever the picture does."""
    source = data_uri(image.file)
    suffix = mimetypes.guess_extension(mimetypes.guess_type(source)[0] or "")
    return f"pictures/{sha256(source.encode()).hexdigest()[:16]}{suffix}"


def picture_files(scenario: Scenario, data: bytes) -> dict[str, bytes]:
    """Those that the scenario's compiled `data` names."""
    images = {picture_path(image): image for _, image in find_all(Image, scenario)}
    return {path: _content(image) for path, image in images.items() if path.encode() in data}


def _content(image: Image) -> bytes:
    with urlopen(data_uri(image.file)) as decoded:
        return bytes(decoded.read())
