"""The kinds of fault that the proof finds, in an author's words."""

from typing import Any, NamedTuple

from ....codes import Code
from ..job import PageFault
from .laid_out import Fragment, LaidOutPage


class Problem(NamedTuple):
    code: Code
    message: str
    hint: str

    def at(self, side: int, page: LaidOutPage, fragment: Fragment, **details: str) -> PageFault:
        return self.in_element(side, page, fragment.element, fragment.text, **details)

    def in_element(
        self, side: int, page: LaidOutPage, element: Any, text: str = "", **details: str
    ) -> PageFault:
        words = " ".join(text.split())
        quote = f"“{words[:50]}{'…' if words[50:] else ''}”" if words else "text in a picture"
        message = self.message.format(text=quote, **details)
        return PageFault(side, self.code, message, self.hint, _entry(page.root, element))


LOST = Problem(
    "proof-lost-text",
    "{text} is missing",
    "Split the entry in two. In a stylesheet, look for a fixed height or absolute positioning.",
)
CLIPPED = Problem(
    "proof-lost-text",
    "{text} is cut off",
    "Shorten it. In a stylesheet, look for a fixed size with 'overflow: hidden'.",
)
LOST_PICTURE = Problem(
    "proof-lost-picture", "a picture could not be drawn", "Save it again as PNG, JPEG or SVG."
)
OUTSIDE = Problem(
    "proof-margin",
    "{text} runs outside the margins",
    "Shorten it, put spaces in a long word, or give a table fewer columns.",
)
NEAR_EDGE = Problem(
    "proof-margin",
    "{text} is within {least} mm of the edge, where printers and scissors lose it",
    "Widen the page's margin in the stylesheet.",
)
OVERPRINTED = Problem(
    "proof-overlap",
    "{text} is printed over other text",
    "Shorten it, put spaces in a long word, or give a table fewer columns.",
)
COVERED = Problem(
    "proof-overlap",
    "{text} and a picture are printed in the same place",
    "Make the picture smaller. In a stylesheet, look for a float or a negative margin.",
)
SMALL = Problem(
    "proof-small-text",
    "{text} is {points} pt, and the least allowed is {least} pt",
    "Raise the font size in the stylesheet or the picture.",
)
BLANK = Problem("proof-blank-page", "the page is blank", "Remove a page break next to it.")
GLYPH = Problem(
    "proof-missing-glyph",
    "the fonts of the handout have no {character}, in {text}",
    "Use another character, or add a font that has it to a stylesheet with @font-face.",
)
SYSTEM_FONT = Problem(
    "proof-system-font",
    "{text} is set in {font}, a font of this computer's that another may lack",
    "Add the font to a stylesheet with @font-face. In an SVG picture, turn text into paths.",
)


def _entry(root: Any, element: Any) -> str | None:
    # In document order, the last of an element's ancestors is the nearest.
    holders = [each for each in root.iterfind(".//*[@data-entry]") if element in each.iter()]
    return holders[-1].get("data-entry") if holders else None
