"""Draws one view of a board, whole or enlarged, with everything on it."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from itertools import chain

from ...play.board.shapes import UNIT
from . import svg
from .anchors import dimensions, letter_points, triangles
from .areas import Area
from .hatching import clip_path, clipped, draw_area
from .key import Key
from .lettering import Lettering, label_size
from .marks import (
    Marker,
    box_of,
    core_and_radius,
    draw_centre,
    draw_mark,
    holds_its_number,
)
from .scene import Scene
from .svg import Frame, Rect

TILE_LINE = 0.15, svg.dashed("0.6 0.6")
QUADRANT_LINE = 0.25, svg.dashed("3 0.8 0.5 0.8")
LETTER_SIZE = 3.0
# Anticlockwise from the north-east, as shares of the board's width and depth.
_QUADRANTS = {"I": (1, 0), "II": (0, 0), "III": (0, 1), "IV": (1, 1)}


@dataclass(frozen=True)
class MapPanel:
    scene: Scene
    key: Key
    frame: Frame
    # Begins every id.
    name: str
    tape: Callable[[int], str]
    # The areas and marks that are labelled in another panel.
    elsewhere: Collection[Area | Marker] = ()

    def draw(self) -> str:
        frame, scene = self.frame, self.scene
        areas = [area for area in scene.areas if self.key[area[:2]].own]
        ground = "".join(
            draw_area(frame, area, self.key[area[:2]].style, f"{self.name}-{n}")
            for n, area in enumerate(areas)
        )
        lettering = Lettering(frame.box)
        centre = frame.paper(*scene.geometry.outline.point("centre")[:2])
        on_top = [draw_centre(*centre)] if frame.box.holds(*centre) else []
        lettering.taken.append(Rect.about(*centre, 2.2, 2.2))
        marks = [mark for mark in scene.marks if frame.box.holds(*frame.paper(*mark.blob[:2]))]
        lettering.taken += [box_of(frame, mark) for mark in marks]
        on_top += [self._mark(lettering, mark) for mark in marks if not mark.name]
        labelled = [area for area in areas if area not in self.elsewhere]
        for area in labelled:
            for length, arrows in dimensions(scene.geometry.outline, area):
                on_paper = ((frame.paper(*start), frame.paper(*end)) for start, end in arrows)
                lettering.dimension(self.tape(length), on_paper)
        # A name is wide enough to block every arrow that starts from its piece.
        on_top += [self._mark(lettering, mark) for mark in marks if mark.name]
        for area in labelled:
            self._letter(lettering, area, tuple(areas))
        if any(sized.size.grid == "quadrants" for sized in scene.sizes):
            self._number_quadrants(lettering)
        border = svg.rectangle(frame.box)
        return "".join(
            [
                f"<defs>{clip_path(self.name, border)}</defs>",
                clipped(ground + self._grid(), self.name),
                *lettering.lines,
                svg.stroke(border, 0.45),
                *on_top,
                *lettering.labels,
            ]
        )

    def _grid(self) -> str:
        sizes, (width, depth) = (
            [sized.size for sized in self.scene.sizes],
            self.scene.geometry.outline,
        )
        drawn = ""
        if any(size.tiles or size.grid == "squares" for size in sizes):
            tile = self.scene.geometry.loaded.game.tile * UNIT
            drawn += self._rules(range(tile, width, tile), range(tile, depth, tile), TILE_LINE)
        if any(size.grid == "quadrants" for size in sizes):
            drawn += self._rules([width // 2], [depth // 2], QUADRANT_LINE)
        # The diagonal that a triangle's gap is measured from.
        gapped = (one for area in self.scene.areas if area.gap for one in triangles(area))
        for rising in sorted({one.across * one.down > 0 for one in gapped}):
            ends = ((0, depth), (width, 0)) if rising else ((0, 0), (width, depth))
            drawn += svg.stroke(svg.line(*(self.frame.paper(*end) for end in ends)), 0.15)
        return drawn

    def _rules(self, xs: Collection[int], ys: Collection[int], pen: tuple[float, str]) -> str:
        paper, (width, depth) = self.frame.paper, self.scene.geometry.outline
        path = "".join(svg.line(paper(x, 0), paper(x, depth)) for x in xs)
        path += "".join(svg.line(paper(0, y), paper(width, y)) for y in ys)
        return svg.stroke(path, *pen) if path else ""

    def _mark(self, lettering: Lettering, mark: Marker) -> str:
        frame, number = self.frame, mark.number
        labelled = mark not in self.elsewhere
        within = labelled and holds_its_number(frame, mark)
        if labelled and not within:
            named = f"{mark.name} ({number})" if mark.name else number
            words = (
                named if svg.text_width(named) < (frame.box.right - frame.box.left) / 3 else number
            )
            if box := lettering.beside(box_of(frame, mark), label_size(words)):
                lettering.write(words, box, bold=True)
        return draw_mark(*core_and_radius(frame, mark), number if within else "", fixed=mark.fixed)

    def _letter(self, lettering: Lettering, area: Area, areas: tuple[Area, ...]) -> None:
        letter = self.key[area[:2]].letter
        size = max(LETTER_SIZE, label_size(letter)[0]), LETTER_SIZE
        room = self.frame.box.grown(-LETTER_SIZE / 2)
        for wanted in letter_points(self.frame, area, areas):
            points = [room.nearest(*point) for point in wanted]
            box = lettering.first_free(points, size)
            if box := box or lettering.beside(Rect.about(*points[0], 0.3, 0.3), size):
                lettering.write(letter, box, bold=True, boxed=True)

    def _number_quadrants(self, lettering: Lettering) -> None:
        width, depth = self.scene.geometry.outline
        shares = (0.25, 0.15, 0.35, 0.08, 0.42)
        for numeral, (east, south) in _QUADRANTS.items():
            points = chain.from_iterable(
                (self.frame.paper(abs(east - x) * width, abs(south - y) * depth) for x in shares)
                for y in shares
            )
            if box := lettering.first_free(points, label_size(numeral)):
                lettering.write(numeral, box)
