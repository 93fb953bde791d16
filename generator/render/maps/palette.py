"""A map's colours, and the greys that stand for them on a plain sheet."""

from typing import NamedTuple

# In the order in which the sides take them.
SIDE_HUES = ("red", "blue", "green", "violet", "teal", "gold")
_INKS = {
    "red": (178, 52, 22),
    "blue": (20, 92, 158),
    "green": (44, 118, 48),
    "violet": (112, 62, 160),
    "teal": (0, 118, 122),
    "gold": (168, 116, 0),
    "brown": (122, 92, 56),
    "grey": (56, 56, 56),
}
# The share of black in each one's lightest tint. Facing sides differ, and take black lettering.
_GREYS = {"blue": 0.2, "violet": 0.2, "gold": 0.07, "brown": 0.14}


class Palette(NamedTuple):
    in_colour: bool

    def ink(self, hue: str) -> str:
        return _thinned(_INKS[hue if self.in_colour else "grey"], 1)

    def tint(self, hue: str, depth: int = 0) -> str:
        """Deeper for each area that it lies on."""
        if self.in_colour:
            return _thinned(_INKS[hue], 0.2 + 0.14 * min(depth, 3))
        return _thinned((0, 0, 0), min(_GREYS.get(hue, 0.1) + 0.08 * depth, 0.36))


def _thinned(ink: tuple[int, int, int], share: float) -> str:
    return "#" + bytes(round(255 - (255 - part) * share) for part in ink).hex()
