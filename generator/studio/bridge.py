"""Turns the worker's messages into calls, and their results into messages."""

from pathlib import Path
from typing import Any

from js import Map, Object
from pyodide.ffi import to_js

from ..load.pictures.prepared import PreparedPicture
from . import api, browser_pixels


def run(message: Any) -> Any:
    files, added = (
        {path: content.to_bytes() for path, content in some.entries()}
        for some in (message.files, message.added)
    )
    try:
        reply = api.run(
            Path("/projects", message.project), message.action, message.text, files, added
        )
    except browser_pixels.PixelsNeeded as needed:
        return _plain({"kind": "decode", "job": needed.job})
    maps = {name: Map.new(to_js(list(getattr(reply, name).items()))) for name in reply._fields[1:]}
    return _plain({"kind": "reply", "text": reply.text, **maps})


def take_pixels(message: Any) -> None:
    pixels = message.pixels
    if not isinstance(pixels, str):
        content = pixels.content.to_bytes()
        pixels = PreparedPicture(content, pixels.format, pixels.width, pixels.height)
    browser_pixels.decoded[message.key] = pixels


def _plain(data: dict[str, object]) -> Any:
    return to_js(data, dict_converter=Object.fromEntries)
