"""An SVG file in the terms that resvg draws as a browser would, or the reason why it cannot be."""

import re
from collections.abc import Callable, Iterator
from xml.etree.ElementTree import Element, ParseError, fromstring, tostring

import tinycss2

from ..fonts import BUNDLED_FONTS, in_words, lacking
from .drawio import SVG, declarations, label_as_text
from .prepared import PictureError

_HREFS = ("href", "{http://www.w3.org/1999/xlink}href")
_PIXELS = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4}
_DEEPEST = 200


class Drawing:
    def __init__(self, content: bytes) -> None:
        try:
            self.root = fromstring(content)
        except (ParseError, ValueError, LookupError) as error:
            raise PictureError(f"is not a whole SVG picture: {error}.") from None
        if self.root.tag == "svg":
            for element in self.root.iter():
                element.tag = element.tag if "{" in element.tag else SVG + element.tag
        if self.root.tag != SVG + "svg":
            raise PictureError("is not an SVG picture.")
        _keep_what_shows(self.root, 0)

    @property
    def size(self) -> tuple[float, float]:
        """In CSS pixels; 0 for a side that fits whatever room it has."""
        width, height = (_length(self.root.get(side, "")) for side in ("width", "height"))
        return width, height

    def addresses(self) -> Iterator[str]:
        """Of the pictures that it holds or links to."""
        return (element.attrib[key].strip() for element, key in self._links())

    def standalone(self, embedded: Callable[[str], str]) -> str:
        """`embedded` gives a data address in place of any other."""
        sheets = list(self.root.iter(SVG + "style"))
        styles = [element.get("style", "") for element in self.root.iter()]
        css = ";".join([*(sheet.text or "" for sheet in sheets), *styles])
        variables = dict(reversed(re.findall(r"(--[\w-]+)\s*:([^;}]*)", css)))
        for sheet in sheets:
            sheet.text = _on_paper(sheet.text or "", variables)
        for element in self.root.iter():
            _require_drawable(element)
            for key in {"style", "fill", "stroke", "stop-color"}.intersection(element.attrib):
                element.set(key, _on_paper(element.attrib[key], variables))
        for element, key in self._links():
            element.set(key, embedded(element.attrib[key].strip()))
        return tostring(self.root, "unicode")

    def _links(self) -> Iterator[tuple[Element, str]]:
        for element in self.root.iter():
            if element.tag in (SVG + "image", SVG + "feImage"):
                for key in _HREFS:
                    address = element.get(key, "").strip()
                    if address and not (element.tag == SVG + "feImage" and address[0] == "#"):
                        yield element, key


def _length(written: str) -> float:
    found = re.fullmatch(r"([0-9]{0,9}\.?[0-9]+)([a-z]*)", written.strip())
    return float(found[1]) * _PIXELS.get(found[2], 0) if found else 0


def _words(element: Element) -> str:
    return " ".join("".join(element.itertext()).split())


def _keep_what_shows(parent: Element, depth: int) -> None:
    """Drops hidden layers, and makes a browser's choice in each switch."""
    if depth > _DEEPEST:
        raise PictureError(f"is nested more than {_DEEPEST} deep.", code="limit")
    if parent.tag == SVG + "switch":
        # Browsers have no extensions, and take every feature as given.
        parent[:] = [child for child in parent if "requiredExtensions" not in child.attrib]
        for child in parent:
            child.attrib.pop("requiredFeatures", None)
        if len(parent) and "systemLanguage" not in parent[0].attrib:
            del parent[1:]
    for at, child in enumerate(parent):
        if declarations(child).get("display", child.get("display")) == "none":
            # What is defined in a hidden layer can still be used from another.
            for hidden in child.iter():
                if hidden.tag in (SVG + "image", SVG + "flowRoot", SVG + "foreignObject"):
                    hidden.clear()
        elif child.tag == SVG + "foreignObject" and (label := label_as_text(child)) is not None:
            parent[at] = label
        else:
            _keep_what_shows(child, depth + 1)


def _require_drawable(element: Element) -> None:
    name = element.tag.removeprefix(SVG)
    if name == "flowRoot" and (words := _words(element)):
        message = f"has flowed text, '{words[:40]}', which only Inkscape shows."
        raise PictureError(message, "In Inkscape, select it and choose Text, Convert to Text.")
    if name == "foreignObject" and any(len(one) or _words(one) for one in element):
        message = f"has a piece of a web page in it (a foreignObject): '{_words(element)[:40]}'."
        raise PictureError(message, "Make that ordinary text, or export the drawing as a PNG.")
    if name == "meshgradient":
        raise PictureError("has a mesh gradient, which only Inkscape shows.")
    if name == "use" and any(element.get(key, "#")[:1] not in "#" for key in _HREFS):
        raise PictureError("takes a part from another file.", "Paste that part into the drawing.")
    if name == "text" and (missing := lacking(_words(element), BUNDLED_FONTS)):
        message = f"has {in_words(missing)} in its text, which no bundled font has."
        raise PictureError(message, "Turn that text into paths, or export the drawing as a PNG.")


def _on_paper(css: str, variables: dict[str, str], depth: int = 0) -> str:
    """With variables filled in and the light side of each colour. resvg would paint them black."""
    if depth > 10 or not re.search(r"(?i)(?:var|light-dark)\(", css):
        return css
    text = ""
    for token in tinycss2.parse_component_value_list(css):
        if token.type == "{} block":
            text += f"{{{_on_paper(tinycss2.serialize(token.content), variables, depth + 1)}}}"
        elif token.type == "function" and token.lower_name in ("var", "light-dark"):
            comma = next((at for at, one in enumerate(token.arguments) if one == ","), None)
            first = tinycss2.serialize(token.arguments[:comma]).strip()
            second = tinycss2.serialize(token.arguments[comma:][1:]) if comma else ""
            chosen = variables.get(first, second) if token.lower_name == "var" else first
            # A variable may name itself, any number of times.
            others = {name: value for name, value in variables.items() if name != first}
            text += _on_paper(chosen.strip(), others, depth + 1)
        else:
            text += token.serialize()
        if len(text) > len(css) + 100_000:
            raise PictureError("has styles that grow without end.", code="limit")
    return text
