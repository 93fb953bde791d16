"""Finds each label a place on the paper where it covers no other label, piece or line."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from math import ceil, dist, inf

from ...play.board.grid import Grid, extent_of, inside, lowest_bit, near
from ...play.board.shapes import Blob, extent
from . import svg
from .areas import Layer
from .dimensions import Arrow
from .svg import Frame, Point, Rect

# A label that is nearer than this to its piece needs no line.
_NEXT_TO = 1.2


class Cells:
    """The paper in squares of a third of a millimetre. A set of them is the bits of one integer."""

    def __init__(self, frame: Frame) -> None:
        step, self.frame = max(1, round(0.33 / frame.scale)), frame
        self.side = step * frame.scale
        self.columns, self.rows = (int(far / self.side) + 1 for far in frame.box.size)
        self.grid = Grid(step, self.columns, self.rows, frame.west, frame.north)
        self._first_column = int(("0" * (self.columns - 1) + "1") * self.rows, 2)
        self.all = self.of_box(frame.box.grown(-0.4))

    def of_box(self, box: Rect) -> int:
        (x, y, _, _), side = self.frame.box, self.side
        left, top = max(round((box[0] - x) / side), 0), max(round((box[1] - y) / side), 0)
        right = min(round((box[2] - x) / side), self.columns - 1)
        bottom = min(round((box[3] - y) / side), self.rows - 1)
        if left > right or top > bottom:
            return 0
        column = self._first_column >> (self.rows - 1 - bottom + top) * self.columns
        return (column << right + 1) - (column << left) << top * self.columns

    def at(self, point: Point) -> int:
        column, row = (round((point[n] - self.frame.box[n]) / self.side) for n in (0, 1))
        return 1 << row * self.columns + column if self.frame.box.holds(*point) else 0

    def of_line(self, start: Point, end: Point, breadth: float = 0.5) -> int:
        across, down, cells = end[0] - start[0], end[1] - start[1], 0
        parts = max(1, ceil(min(abs(across), abs(down))))
        size = abs(across) / parts + breadth, abs(down) / parts + breadth
        for far in ((part + 0.5) / parts for part in range(parts)):
            cells |= self.of_box(Rect.about(start[0] + across * far, start[1] + down * far, *size))
        return cells

    def under(self, layers: Sequence[Layer], margin: float) -> int:
        """Those that are at least `margin` inside all the layers; or outside, if it is negative."""
        return self.all & _under(self.grid, tuple(layers), round(margin / self.frame.scale))

    def around(self, cells: int) -> int:
        """With those that are within two cells of them."""
        for stride in (1, 1, self.columns, self.columns):
            cells |= cells << stride | cells >> stride
        return cells

    def box_of(self, cells: int) -> Rect:
        return self.frame.around(extent(extent_of(self.grid, cells)))

    def nearest(self, cells: int, size: Point, target: Point) -> Rect | None:
        """The box of that size, wholly on the cells, whose middle is closest to the target."""
        spans = [ceil(far / self.side) for far in size]
        for span, stride in zip(spans, (1, self.columns), strict=True):
            done = 1
            while done < span and cells:
                cells &= cells >> min(done, span - done) * stride
                done *= 2
        left, top = (self.frame.box[n] + (spans[n] - 1) * self.side / 2 for n in (0, 1))
        x, y = max(0, round((target[0] - left) / self.side)), (target[1] - top) / self.side
        least, best = inf, None
        rows = range(lowest_bit(cells) // self.columns, cells.bit_length() // self.columns + 1)
        for row in sorted(rows if cells else (), key=lambda row: abs(row - y)):
            if abs(row - y) >= least:
                break
            bits = cells >> row * self.columns & (1 << self.columns) - 1
            before, after = bits & (1 << x) - 1, bits >> x << x
            for column in (before.bit_length() - 1, lowest_bit(after)):
                if column >= 0 and (far := dist((column, row), (x, y))) < least:
                    least, best = far, (left + column * self.side, top + row * self.side)
        return best and Rect.about(*best, *size)


@lru_cache(maxsize=500)
def _under(grid: Grid, layers: tuple[Layer, ...], room: int) -> int:
    """A batch's maps mostly have the same zones at a few sizes."""
    cells = -1
    for shapes, reach, outside in layers:
        reach, own = reach + room if outside else reach - room, 0
        for shape in shapes:
            own |= (near if reach >= 0 else inside)(grid, Blob(0, 0), shape, reach)
        cells &= ~own if outside else own
    return cells


@dataclass
class Lettering:
    cells: Cells
    # The height of its type.
    size: float
    # No label may cross what is taken. Only a line may cross an outline. Text on hatching is boxed.
    taken: int = 0
    written: int = 0
    ruled: int = 0
    outlines: int = 0
    hatched: int = 0
    # So near to a label that another there would be read as part of it, or to an outline.
    close: int = 0
    # So near to an arrow that another's length would be read as its own.
    measured: int = 0
    lines: str = ""
    labels: list[str] = field(default_factory=list)
    # The labels' boxes, in which the grid is left out.
    boxes: list[Rect] = field(default_factory=list)

    @property
    def free(self) -> int:
        return self.cells.all & ~(self.taken | self.outlines)

    @property
    def clear(self) -> int:
        return self.free & ~self.close

    def is_on_an_outline(self, point: Point) -> bool:
        return bool(self.cells.of_box(Rect.about(*point, 0.7, 0.7)) & self.outlines)

    def room_for(self, lines: Sequence[str], size: float) -> Point:
        width = max(svg.text_width(line, size) for line in lines) + 0.4
        return width, size * (len(lines) - 0.2 + svg.tail(lines[-1]))

    def write(
        self,
        lines: Sequence[str],
        box: Rect,
        size: float,
        turn: float = 0,
        *,
        is_light: bool = False,
    ) -> None:
        """Light type keeps a length or a piece's name from being read with a bold neighbour."""
        ink = Rect.about(*box.middle, *self.room_for(lines, size)[:: -1 if abs(turn) == 90 else 1])
        if not turn % 90:
            self.boxes.append(ink.grown(0.7))
            if self.cells.of_box(ink.grown(-0.1)) & (self.hatched | self.outlines):
                self.labels.append(svg.filled(svg.rectangle(ink.grown(0.35)), "#fff"))
        self.labels.append(svg.text(lines, *box.middle, size, turn, is_light=is_light))
        self.written |= self.cells.of_box(box)
        self.taken |= self.written
        self.close |= self.cells.of_box(ink.grown(size))

    def rule(self, path: str, start: Point, end: Point, breadth: float) -> None:
        self.lines += path
        self.ruled |= self.cells.of_line(start, end, breadth)
        self.taken |= self.ruled

    def beside(
        self,
        words: str,
        target: Rect,
        towards: Point,
        reach: float = inf,
        *,
        is_light: bool = False,
        avoid: int = 0,
    ) -> bool:
        """Next to the target or else further off, joined to it by a line."""
        (width, height), found = self.room_for([words], self.size), None
        # Only a label that must be written may hide an outline.
        anywhere = self.cells.all & ~self.taken if reach == inf else 0
        # A number is better crowded than parted from its piece.
        for cells in filter(None, (self.clear * is_light, self.free & ~avoid, anywhere)):
            box = self._in_sight(cells, (width + 0.3, height + 0.7), target, towards)
            gap = target.gap_to(box) if box else inf
            if box and gap <= reach and (not found or gap < target.gap_to(found) - 3):
                found = box
            if found and target.gap_to(found) < _NEXT_TO:
                break
        if not found:
            return False
        if ends := _leader(target, found):
            self.rule(svg.line(*ends), target.nearest(*ends[1]), ends[1], 0.5)
        self.write([words], found, self.size, is_light=is_light)
        return True

    def _in_sight(self, cells: int, size: Point, target: Rect, towards: Point) -> Rect | None:
        """The nearest box whose line to the target would cross no label."""
        for _ in range(12):
            box = self.cells.nearest(cells, size, towards)
            ends = box and _leader(target, box)
            if not (box and ends and self.cells.of_line(*ends, 0.3) & self.written):
                break
            cells &= ~self.cells.of_box(Rect.about(*box.middle, 2, 2))
        return box

    def dimension(self, words: str, options: Iterable[Arrow], within: int, avoid: int = 0) -> bool:
        """Draws the first arrow that has room, with its length on the cells `within`."""
        size, box = self.room_for([words], self.size), self.cells.frame.box
        for start, end in options:
            if not (box.holds(*start) and box.holds(*end) and dist(start, end) > 1.5):
                continue
            line, middle = self.cells.of_line(start, end, 1.2), Rect(*start, *end).middle
            # It may start from a piece or the centre mark.
            root = self.cells.of_box(Rect.about(*start, 8, 8))
            crossed = line & (self.written | self.ruled | avoid | self.taken & ~root)
            if crossed or not (box.grown(-0.7).holds(*middle) and line & within):
                continue
            # Along the arrow, and not past its ends.
            span = Rect.about(*middle, *size).grown(dist(start, end) / 4 + size[0] / 2 + 2)
            cells = self.cells.of_box(span) & within & ~line & ~avoid
            label = self.cells.nearest(cells, (size[0] + 0.6, size[1] + 0.4), middle)
            if label and self.cells.of_box(label.grown(1)) & line:
                self.rule(svg.arrow(start, end), start, end, 1.2)
                self.write([words], label, self.size, is_light=True)
                self.measured |= self.cells.of_line(start, end, 9) | self.cells.of_box(
                    label.grown(4)
                )
                return True
        return False

    def broken(self, start: Point, end: Point) -> str:
        """The path of a line's part within the frame, with a gap for each label on it."""
        done, whole = self.cells.frame.box.crossing(start, end) or (0, 0)
        gaps = sorted(filter(None, (box.crossing(start, end) for box in self.boxes)))
        path = ""
        for first, last in (*gaps, (whole, whole)):
            if (first - done) * dist(start, end) > 1:
                path += svg.line(svg.along(start, end, done), svg.along(start, end, first))
            done = max(done, last)
        return path


def _leader(target: Rect, label: Rect) -> tuple[Point, Point] | None:
    """It stops short of the label, so as not to be read as part of a letter."""
    is_apart = target.gap_to(label) >= _NEXT_TO
    return (target.middle, label.grown(0.6).nearest(*target.middle)) if is_apart else None
