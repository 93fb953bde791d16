"""Pieces as tokens: solid where they must go, and outlined where they are only suggested."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import permutations
from math import dist
from string import ascii_uppercase

from ...model.piece import Piece
from ...play.board.shapes import Blob
from ...play.board.suggest import Placed
from ..edition import Edition
from . import svg
from .icons import GLYPHS, icon_of
from .svg import Frame, Rect

# The radius of a token that has room, as a share of the type's size.
TOKEN = 0.9
LEAST_ICON = 1.1
_STRETCH = 2.0


@dataclass(frozen=True)
class Marker:
    key: str
    seat: int | None
    blob: Blob
    piece: Piece = field(compare=False)
    icon: str
    # Each kind counts from 1. The only one of its kind has no number, and goes by its name.
    number: str
    # The titles of the referee's steps that drew its number.
    drawn_for: str = ""

    @property
    def is_round(self) -> bool:
        return not self.piece.width

    @property
    def glyph(self) -> str:
        return "" if self.piece.is_stretch else GLYPHS[self.icon]

    @property
    def is_suggested(self) -> bool:
        """A hidden piece's place is the referee's secret, so it is as good as fixed."""
        return not self.piece.at and self.piece.audience != "referee"


def markers(
    placed: Sequence[Placed], pieces: Mapping[str, Piece], edition: Edition
) -> Iterator[Marker]:
    """Kinds that look alike have an initial before their numbers."""
    totals, so_far = Counter(one.key for one in placed), Counter[str]()
    icons = {key: icon_of(key, pieces[key], edition.game.nouns.model.one) for key in totals}
    looks = {
        key: (icons[key], bool(pieces[key].width), pieces[key].audience)
        for key in totals
        if totals[key] > 1
    }
    initials: dict[str, str] = {}
    for key in (key for key, look in looks.items() if list(looks.values()).count(look) > 1):
        letters = filter(str.isalpha, (pieces[key].label or key).upper() + ascii_uppercase)
        initials[key] = next(letter for letter in letters if letter not in initials.values())
    for key, seat, blob in placed:
        so_far[key] += 1
        number = f"{initials.get(key, '')}{so_far[key]}" if key in looks else ""
        drawn_for = ", ".join(_draws(edition, key, so_far[key]))
        yield Marker(key, seat, blob, pieces[key], icons[key], number, drawn_for)


def _draws(edition: Edition, key: str, number: int) -> Iterator[str]:
    """A thing and a piece with one id are the same. The players' scenario has no such steps."""
    for name, step in edition.scenario.setup.items():
        if step.deck == key and step.audience == "referee" and step.per == "battle":
            hand = edition.values.get(name)
            if isinstance(hand, tuple) and number in hand and not edition.withheld(step):
                yield edition.title("setup", name)


def token_boxes(frame: Frame, marks: Sequence[Marker], wanted: float) -> dict[Marker, Rect]:
    """To scale, or else as near the `wanted` radius as the most crowded of its kind can be."""
    radii, boxes = {mark.key: wanted for mark in marks}, {}
    for one, other in permutations(marks, 2):
        radii[one.key] = min(radii[one.key], dist(one.blob[:2], other.blob[:2]) * frame.scale / 2)
    for mark in marks:
        (x, y, *halves, radius), least = mark.blob, _STRETCH if mark.piece.is_stretch else 1.2
        across = 2 * max(radius * frame.scale, radii[mark.key], 0.6)
        size = [max(2 * half * frame.scale, least) if any(halves) else across for half in halves]
        # A stretch has no depth, so it is drawn just inside its edge, clear of the edge's name.
        boxes[mark] = Rect.about(*frame.box.grown(-least / 2).nearest(*frame.paper(x, y)), *size)
    return boxes


def draw_token(box: Rect, mark: Marker, ink: str, aside: float = 0) -> str:
    """`aside` is the room that its number takes, to the right of the icon."""
    (x, y), (ground, ink) = box.middle, ("#fff", ink) if mark.is_suggested else (ink, "#fff")
    paint = f'fill="{ground}" stroke="{ink}" stroke-width="0.3"'
    drawn = f'<path d="{svg.rectangle(box)}" {paint}/>'
    if mark.is_round:
        drawn = f'<circle cx="{x:.2f}" cy="{y:.2f}" r="{box.width / 2:.2f}" {paint}/>'
    radius = min(box.width - aside, box.height, 7) / 2
    if mark.glyph and radius > LEAST_ICON - 0.01:
        place = f"matrix({radius / 10.5:.3f} 0 0 {radius / 10.5:.3f} {x - aside / 2:.2f} {y:.2f})"
        drawn += f'<path d="{mark.glyph}" transform="{place}" fill="{ink}" fill-rule="evenodd"/>'
    return drawn
