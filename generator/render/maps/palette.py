"""A map's colours, and the greys that stand for them on a plain sheet."""

from collections.abc import Sequence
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
_SPARE_GREYS = (0.1, 0.2, 0.3)


class Palette(NamedTuple):
    in_colour: bool
    greys: dict[str, float] = _GREYS

    def telling_apart(
        self, sides: set[str], others: Sequence[str], *, is_nested: bool
    ) -> "Palette":
        """A zone's hue gives way if its grey is a side's or an earlier zone's.

        Two greys among more sides would read as teams, and among nested bands as depths.
        """
        is_pair = len(sides) == 2 and not is_nested
        used = {hue: _GREYS.get(hue, 0.1) if is_pair else 0.1 for hue in sides}
        for hue in others:
            own = _GREYS.get(hue, 0.1)
            unused = (grey for grey in (own, *_SPARE_GREYS) if grey not in used.values())
            used.setdefault(hue, next(unused, own))
        return self._replace(greys=_GREYS | used)

    def ink(self, hue: str) -> str:
        return _thinned(_INKS[hue if self.in_colour else "grey"], 1)

    def tint(self, hue: str, depth: int = 0) -> str:
        """Deeper for each area that it lies on."""
        if self.in_colour:
            return _thinned(_INKS[hue], 0.2 + 0.14 * min(depth, 3))
        return _thinned((0, 0, 0), min(self.greys.get(hue, 0.1) + 0.08 * depth, 0.38))


def _thinned(ink: tuple[int, int, int], share: float) -> str:
    return "#" + bytes(round(255 - (255 - part) * share) for part in ink).hex()
