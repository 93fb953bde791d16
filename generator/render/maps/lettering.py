"""Finds each label a place on the paper where it covers no other label, piece or arrow."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from math import ceil, cos, hypot, pi, sin

from . import svg
from .svg import Point, Rect

_GAP = 0.15
_PADDING = 0.7


def label_size(words: str) -> Point:
    return max(svg.text_width(words) + _PADDING, 2.0), svg.TEXT_HEIGHT


@dataclass
class Lettering:
    within: Rect
    taken: list[Rect] = field(default_factory=list)
    # Lines are drawn first, so that none runs over a label.
    lines: list[str] = field(default_factory=list)
    labels: list[str] = field(default_factory=list)

    def is_free(self, box: Rect) -> bool:
        left, top, right, bottom = box
        if not (self.within.holds(left, top) and self.within.holds(right, bottom)):
            return False
        return self._is_clear(left - _GAP, top - _GAP, right + _GAP, bottom + _GAP)

    def first_free(self, points: Iterable[Point], size: Point) -> Rect | None:
        return next(filter(self.is_free, (Rect.about(*point, *size) for point in points)), None)

    def beside(self, target: Rect, size: Point, reach: float = 200) -> Rect | None:
        """Next to the target or else further off, joined to it by a line."""
        nearest = None
        for gap, point in _outward(target, size, reach):
            if nearest and gap > nearest[0] + 3:
                break
            box = Rect.about(*point, *size)
            if self.is_free(box):
                nearest = nearest or (gap, box)
                if not self._crosses(_rim(target.grown(0.4), point), point):
                    nearest = gap, box
                    break
        if nearest is None:
            return None
        gap, box = nearest
        if gap > 1:
            start = _rim(target.grown(-0.15), box.middle)
            self.lines.append(svg.stroke(svg.line(start, box.middle), 0.15))
            self.taken += _along(_rim(target.grown(0.4), box.middle), box.middle)
        return box

    def write(self, words: str, box: Rect, *, bold: bool = False, boxed: bool = False) -> None:
        path = svg.rectangle(box)
        ground = svg.stroke(path, 0.2, fill="#fff") if boxed else svg.filled(path, "#fff")
        self.labels.append(ground + svg.text(words, *box.middle, bold=bold))
        self.taken.append(box)

    def dimension(self, words: str, options: Iterable[tuple[Point, Point]]) -> None:
        """Draws the first arrow that has room. The legend has the same length, so none need be."""
        size = label_size(words)
        for start, end in options:
            length = hypot(end[0] - start[0], end[1] - start[1])
            shown = self.within.holds(*start) and self.within.holds(*end) and length > 1
            shown = shown and not self._on_border(start, end)
            # An arrow may start from the middle of a piece or from the centre mark.
            clear = shown and not self._crosses(_towards(start, end, min(2.0, length / 2)), end)
            if clear and (box := self.first_free(_label_points(start, end, size), size)):
                self.lines.append(svg.arrow(start, end))
                self.taken += _along(start, end)
                self.write(words, box)
                return

    def _on_border(self, start: Point, end: Point) -> bool:
        sides = enumerate(self.within)
        return any(max(abs(start[n % 2] - at), abs(end[n % 2] - at)) < 0.5 for n, at in sides)

    def _is_clear(self, left: float, top: float, right: float, bottom: float) -> bool:
        for other in self.taken:
            if left < other[2] and other[0] < right and top < other[3] and other[1] < bottom:
                return False
        return True

    def _crosses(self, start: Point, end: Point) -> bool:
        return not all(self._is_clear(*box) for box in _along(start, end))


def _along(start: Point, end: Point) -> list[Rect]:
    """Thin boxes that cover a line."""
    across, down = end[0] - start[0], end[1] - start[1]
    parts = max(1, ceil(min(abs(across), abs(down)) / 1.2))
    size = abs(across) / parts + 0.2, abs(down) / parts + 0.2
    shares = ((part + 0.5) / parts for part in range(parts))
    return [Rect.about(start[0] + across * far, start[1] + down * far, *size) for far in shares]


def _towards(start: Point, end: Point, far: float) -> Point:
    share = far / hypot(end[0] - start[0], end[1] - start[1])
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _rim(box: Rect, towards: Point) -> Point:
    """Where a line from the middle of a box leaves it."""
    x, y = box.middle
    across, down = towards[0] - x, towards[1] - y
    over = max(abs(across) / max(box.right - x, 0.01), abs(down) / max(box.bottom - y, 0.01), 1)
    return x + across / over, y + down / over


def _label_points(start: Point, end: Point, size: Point) -> Iterator[Point]:
    """On the arrow if both heads would still show; else to one side of it, or past its end."""
    length = hypot(end[0] - start[0], end[1] - start[1])
    across, down = (end[0] - start[0]) / length, (end[1] - start[1]) / length
    along = abs(across) * size[0] + abs(down) * size[1]
    aside = (abs(down) * size[0] + abs(across) * size[1]) / 2 + 0.55
    x, y = _towards(start, end, length / 2)
    if length > along + 3.6:
        yield x, y
    yield x + down * aside, y - across * aside
    yield x - down * aside, y + across * aside
    yield _towards(start, end, length + along / 2 + 0.3)


def _outward(target: Rect, size: Point, reach: float) -> Iterator[tuple[float, Point]]:
    x, y = target.middle
    half_width, half_height = target.right - x + size[0] / 2, target.bottom - y + size[1] / 2
    for across, down in ((1, 0), (-1, 0), (0, -1), (0, 1)):
        yield 0, (x + across * (half_width + 0.2), y + down * (half_height + 0.2))
    gap = 1.6
    while gap < reach:
        turns = 12 + int(gap)
        for turn in range(turns):
            angle = 2 * pi * turn / turns - pi / 4
            yield gap, (x + cos(angle) * (half_width + gap), y + sin(angle) * (half_height + gap))
        gap += 1.3
