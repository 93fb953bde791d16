"""What the layout put on a page: where the PDF's text should be, and which element it is from."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from ..paper import Rectangle


class Fragment(NamedTuple):
    """A line's worth of one element's text, or a picture with the text in it."""

    text: str
    area: Rectangle
    element: Element
    # Whether it comes from the stylesheet, as by ::before, and not from the HTML.
    is_generated: bool
    font_size: float
    # Measured from the top of the page.
    baseline: float = 0
    failed_to_draw: bool = False


@dataclass
class LaidOutPage:
    root: Element
    is_card: bool
    # Inside the margins.
    area: Rectangle
    has_fields: bool
    lines: list[Fragment] = field(default_factory=list)
    pictures: list[Fragment] = field(default_factory=list)
    footers: list[Fragment] = field(default_factory=list)
    # The lines that no transform has moved from their areas.
    upright: list[Fragment] = field(default_factory=list)
    # The lines that end in an ellipsis, behind which a PDF still holds the rest of the text.
    shortened: list[Fragment] = field(default_factory=list)

    @property
    def fragments(self) -> list[Fragment]:
        return [*self.lines, *self.pictures, *self.footers]


class LaidOutPart(NamedTuple):
    # By the page as a slot holds it.
    pages: dict[Any, LaidOutPage]
    # The elements that the stylesheet does not hide on purpose.
    shown: list[Element]


class FontFaults(NamedTuple):
    # The characters that none of our fonts has.
    missing: set[str]
    # The families of the system's fonts that were used without need, by their names in the PDF.
    system_fonts: dict[bytes, str]
