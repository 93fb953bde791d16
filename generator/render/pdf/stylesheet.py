"""A document's stylesheets as one text, with every file that they load checked and listed."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

import tinycss2

from ...folders import CONTENT, TEMPLATES
from ...load.pictures.prepared import PictureError
from ...model.findings import Finding, InputError, Place

# Stands for the address of the assets' folder until it is known. CSS text cannot hold a NUL.
_ASSETS = "\0"
# Any other file of the author's is a picture, and goes into the text without its metadata.
_FONT_SUFFIXES = (".ttf", ".otf", ".ttc", ".woff", ".woff2", ".eot")


@dataclass(frozen=True)
class Stylesheet:
    text: str
    # By a name that holds a digest of the file, so that `text` changes whenever one of them does.
    assets: Mapping[str, Path] = field(compare=False, repr=False)
    # The files that the text came from, imported ones included.
    sources: tuple[Path, ...] = field(default=(), compare=False, repr=False)

    def css(self, assets_url: str) -> str:
        return self.text.replace(_ASSETS, assets_url)


def read_stylesheets(paths: Iterable[Path], folders: Iterable[Path]) -> Stylesheet:
    reader = _StylesheetReader([folder.resolve() for folder in (TEMPLATES, *folders)])
    text = "\n".join(reader.read(path.resolve(), Place(path)) for path in paths)
    return Stylesheet(text, reader.assets, tuple(reader.sources))


class _StylesheetReader:
    def __init__(self, folders: list[Path]) -> None:
        self.folders = folders
        self.assets: dict[str, Path] = {}
        self.sources: list[Path] = []
        self._open: list[Path] = []

    def read(self, path: Path, named_at: Place) -> str:
        if path in self._open:
            raise InputError(Finding(named_at, "stylesheet", f"{path.name} imports itself."))
        self._open.append(path)
        self.sources.append(path)
        rules, _ = tinycss2.parse_stylesheet_bytes(_content(path, named_at), skip_comments=True)
        text = "".join(self._rule(rule) for rule in rules)
        self._open.pop()
        return text

    def _rule(self, rule: Any) -> str:
        if rule.type == "error":
            message = "This is not a complete CSS rule."
            raise InputError(Finding(self._place(rule), "stylesheet", message, "Is a '{' missing?"))
        if rule.type == "at-rule" and rule.lower_at_keyword == "import":
            tokens = [token for token in rule.prelude if token.type != "whitespace"]
            if not tokens:
                return ""
            address = tokens[0].value if tokens[0].type == "string" else _address(tokens[0])
            place = self._place(rule)
            text = self.read(self._file(address or "", place), place)
            media = " ".join(token.serialize() for token in tokens[1:])
            return f"@media {media} {{{text}}}" if media else text
        self._link_assets(rule)
        return str(rule.serialize())

    def _link_assets(self, node: Any) -> None:
        tokens = getattr(node, "content", None) or getattr(node, "arguments", None) or []
        for index, token in enumerate(tokens):
            address = _address(token)
            if address is None:
                self._link_assets(token)
            elif not address.lower().startswith(("data:", "#")):
                url = self._asset_url(address, self._place(token))
                tokens[index] = tinycss2.ast.LiteralToken(0, 0, f'url("{url}")')

    def _asset_url(self, address: str, place: Place) -> str:
        path = self._file(address, place)
        digest = sha256(_content(path, place)).hexdigest()[:12]
        is_bundled = any(path.is_relative_to(one.resolve()) for one in (TEMPLATES, CONTENT))
        if path.suffix.lower() not in _FONT_SUFFIXES and not is_bundled:
            # Or else every worker would import the whole model.
            from ..views.picture import data_uri

            self.sources.append(path)
            try:
                return data_uri(path)
            except PictureError as error:
                raise InputError(error.finding(place, path.name)) from None
        name = re.sub(r"[^\w.-]", "-", f"{path.stem}-{digest}{path.suffix}", flags=re.ASCII)
        self.assets[name] = path
        return _ASSETS + name

    def _file(self, address: str, place: Place) -> Path:
        url = urlsplit(address)
        if not url.scheme and not url.netloc:
            path = (place.file.parent / unquote(url.path)).resolve()
            if any(path.is_relative_to(folder) for folder in self.folders):
                return path
        message = f"'{address}' is outside the folders that a stylesheet may load files from."
        hint = "Copy the file next to the stylesheet and give its name alone."
        raise InputError(Finding(place, "stylesheet", message, hint))

    def _place(self, node: Any) -> Place:
        return Place(self._open[-1], node.source_line, node.source_column)


def _address(token: Any) -> str | None:
    if token.type == "url":
        return str(token.value)
    if token.type == "function" and token.lower_name == "url":
        return "".join(part.value for part in token.arguments if part.type == "string")
    return None


def _content(path: Path, named_at: Place) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        message = f"Cannot read {path.name}: {error.strerror}."
        raise InputError(Finding(named_at, "stylesheet", message)) from error
