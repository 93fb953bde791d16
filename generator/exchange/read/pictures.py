"""Finds each picture of an imported file, and gives it a name that the scenario can use."""

import re
from base64 import b64decode
from glob import escape
from itertools import count
from os.path import lexists
from pathlib import Path
from urllib.parse import quote, unquote
from xml.etree.ElementTree import Element

from ...model.base import file_in
from .imported import ImportedScenario

_SUFFIXES = (".png", ".jpg", ".jpeg", ".svg", ".webp", ".gif")
_DATA = re.compile(r"data:image/([\w+-]+);base64,([\w+/=]+)")


def set_aside(draft: ImportedScenario, text: str) -> str:
    """Word processors put whole pictures in the text. Each gets a short name in its place."""

    def named(found: re.Match[str]) -> str:
        suffix = found[1].removesuffix("+xml").replace("jpeg", "jpg")
        name = f"embedded-{len(draft.embedded) + 1}.{suffix}"
        try:
            draft.embedded[name] = b64decode(f"{found[2]}==")
        except ValueError:
            return "damaged"
        return name

    return _DATA.sub(named, text)


def place_picture(draft: ImportedScenario, image: Element, line: int) -> None:
    """Sets its `data-file`, or reports why it cannot be kept."""
    name = unquote(image.get("src", ""))
    image.attrib.pop("data-file", None)
    image.set("alt", image.get("alt") or image.get("title", ""))
    file = None if name in draft.embedded else _found(draft.file.parent, name)
    home = (draft.destination or draft.file).parent.resolve()
    if not name.lower().endswith(_SUFFIXES) or not (file or name in draft.embedded):
        hint = "Put it beside the scenario as a PNG, and write ![caption](its name) in the text."
        draft.skipped(line, f"The picture '{name[:60]}' is left out.", hint)
    elif file and file.is_relative_to(home):
        image.set("data-file", _as_address(file.relative_to(home).as_posix()))
        if not draft.destination:
            draft.guessed(line, f"The scenario will be saved where it can find {name}.")
    elif draft.destination:
        names = (f"{draft.destination.stem}-{n}{Path(name).suffix.lower()}" for n in count(1))
        copy = next(one for one in names if one not in draft.pictures and not lexists(home / one))
        draft.pictures[copy] = file.read_bytes() if file else draft.embedded[name]
        image.set("data-file", _as_address(copy))
    else:
        hint = "With --save, it is saved beside the scenario."
        draft.skipped(line, "A picture that is inside the file is left out.", hint)


def _found(folder: Path, name: str) -> Path | None:
    """Obsidian names a picture alone, and keeps it in a folder of attachments."""
    try:
        for file in (file_in(folder, name), *folder.glob(f"*/{escape(Path(name).name)}")):
            if file.is_file() and file.resolve().is_relative_to(folder.resolve()):
                return file.resolve()
    except (OSError, ValueError):
        pass
    return None


def _as_address(name: str) -> str:
    return re.sub(r"[^\w./-]", lambda odd: quote(odd[0]), name)
