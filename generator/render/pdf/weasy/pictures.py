"""Two repairs to how WeasyPrint draws SVG."""

from functools import lru_cache
from math import inf
from typing import Any

from weasyprint.css.properties import INITIAL_VALUES
from weasyprint.draw.text import draw_first_line
from weasyprint.images import SVGImage
from weasyprint.matrix import Matrix
from weasyprint.svg.text import Style, TextBox

from .text_cache import cached_first_line

SVG = "{http://www.w3.org/2000/svg}"
LABEL = SVG + "label"
_PLAIN = frozenset(
    (
        *("x", "y", "transform", "text-anchor", "fill"),
        *("font-family", "font-size", "font-weight", "font-style"),
    )
)
_ANCHORS = {"middle": 0.5, "end": 1}


def mark_labels(root: Any) -> None:
    """Plain text is drawn whole. WeasyPrint would go letter by letter, slowly and unkerned."""
    for text in root.iter(SVG + "text"):
        is_one_place = all(
            text.get(axis, "0").lstrip("-").replace(".", "").isdigit() for axis in "xy"
        )
        if is_one_place and len(text) == 0 and _PLAIN.issuperset(text.attrib):
            text.tag = LABEL


def draw_label(svg: Any, node: Any, font_size: float) -> None:
    words = " ".join((node.text or "").split())
    face = (node.get(f"font-{name}", "normal") for name in ("family", "style", "weight"))
    style = _style(svg.font_config, font_size, *face)
    layout, _, _, width, _, _ = cached_first_line(words, style, None, inf, 0)
    x = float(node.get("x", 0)) - width * _ANCHORS.get(node.get("text-anchor"), 0)
    fill, stroke = svg.set_graphical_state(node, font_size)
    layout.reactivate(style)
    svg.stream.begin_text()
    svg.fill_stroke(fill, stroke, text=True)
    matrix = Matrix(d=-1, e=x, f=float(node.get("y", 0)))
    draw_first_line(svg.stream, TextBox(layout, style), "none", "none", matrix)
    svg.stream.end_text()


@lru_cache(maxsize=100)
def _style(fonts: Any, size: float, family: str, slant: str, weight: str) -> Any:
    style = Style(INITIAL_VALUES, font_size=size, font_style=slant)
    style["font_family"] = [name.strip(" \"'") for name in family.split(",")]
    style["font_weight"] = int(weight) if weight.isdigit() else 700 if weight == "bold" else 400
    style.font_config, style.text_key = fonts, None
    return style


class CheckedSVGImage(SVGImage):  # type: ignore[misc]
    """WeasyPrint would leave a faulty picture out with only a log line, and swallow Ctrl-C."""

    def draw(self, stream: Any, width: float, height: float, _: Any) -> None:
        try:
            self._svg.draw(stream, width, height, self._base_url, self._context)
        except Exception:
            self.is_broken = True
