"""Draws one view of a board, whole or enlarged, with everything on it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from functools import reduce
from math import dist, inf
from operator import or_
from string import ascii_uppercase

from ...load.labels import upper_first
from ...play.board.shapes import UNIT, Blob, Triangle
from . import svg
from .areas import Area
from .dimensions import dimensions
from .ground import Patch, draw_ground
from .lettering import Cells, Lettering
from .marks import Marker, draw_token, token_boxes
from .names import write_name
from .owners import Owners
from .palette import Palette
from .phrases import Phrases
from .scene import Scene
from .svg import Frame, Rect

# I and O would be read as numbers.
_LETTERS = [letter for letter in ascii_uppercase if letter not in "IO"]
# Anticlockwise from the north-east, as shares of the board's width and depth.
_QUADRANTS = {"I": (0.75, 0.25), "II": (0.25, 0.25), "III": (0.25, 0.75), "IV": (0.75, 0.75)}
# The radius of a token that has room, as a share of the type's size.
TOKEN = 0.9
# In a smaller region, an arrow would crowd out the pieces.
_LEAST_RADIUS = 7
_CROWD = 9


@dataclass
class Artist:
    """Draws a map's panels, and notes what they leave for the legend to say."""

    scene: Scene
    phrases: Phrases
    owners: Owners
    palette: Palette
    # Begins every id.
    name: str
    size: float
    patches: Sequence[Patch]
    # For the areas whose names would not fit.
    letters: dict[Area, str] = field(default_factory=dict)
    # The areas that have their names and all their lengths written on them.
    explained: set[Area] = field(default_factory=set)

    def panel(self, frame: Frame, suffix: str, elsewhere: Collection[Area | Blob] = ()) -> str:
        """`elsewhere` has the areas and the pieces' footprints that another panel labels."""
        cells, scene = Cells(frame), self.scene
        lettering, grounds = Lettering(cells, self.size), dict[Patch, int]()
        for patch in self.patches:
            own = cells.under(patch.layers, 0.17)
            lettering.outlines |= cells.under(patch.layers, -0.17) & ~own
            if patch.tint:
                grounds = {other: ground & ~own for other, ground in grounds.items()}
            else:
                lettering.hatched |= own
            grounds[patch] = own
        marks = [mark for mark in scene.marks if frame.box.holds(*frame.paper(*mark.blob[:2]))]
        labelled = [mark for mark in marks if mark.blob not in elsewhere]
        boxes = token_boxes(frame, marks, 0) | token_boxes(frame, labelled, self.size * TOKEN)
        x, y = frame.paper(*scene.geometry.outline.point("centre")[:2])
        for box in (*boxes.values(), Rect.about(x, y, 2.4, 2.4)):
            lettering.taken |= cells.of_box(box)
        if frame.box.holds(x, y):
            lettering.lines += f"M{x - 1.2:.2f} {y:.2f}h2.4M{x:.2f} {y - 1.2:.2f}v2.4"
        tokens = [self._token(lettering, mark, boxes, labelled=mark in labelled) for mark in marks]
        for mark in (mark for mark in labelled if not mark.number):
            name = upper_first(self.phrases.piece_name(mark.key))
            # The legend can point it out only if no other kind has its icon.
            is_alike = any(one.icon == mark.icon and one.key != mark.key for one in marks)
            lettering.beside(name, boxes[mark], boxes[mark].middle, reach=inf if is_alike else 8)
        areas = [area for area in scene.areas if area not in elsewhere]
        measured = {area for area in areas if self._dimensions(lettering, area, grounds)}
        self.explained |= measured & {one for one in areas if self._name(lettering, one, grounds)}
        grid = self._grid(lettering)
        return "".join(
            [
                draw_ground(frame, self.patches, f"{self.name}-{suffix}", grid),
                svg.stroke(lettering.lines, 0.2, fill="#000"),
                svg.stroke(svg.rectangle(frame.box), 0.5),
                *tokens,
                *lettering.labels,
            ]
        )

    def _grid(self, lettering: Lettering) -> str:
        sizes, geometry = [sized.size for sized in self.scene.sizes], self.scene.geometry
        (width, depth), paper = geometry.outline, lettering.cells.frame.paper
        tile, dotted, dashed = geometry.loaded.game.tile * UNIT, "", ""
        if any(size.tiles or size.grid == "squares" for size in sizes):
            dotted += "".join(
                svg.line(paper(x, 0), paper(x, depth)) for x in range(tile, width, tile)
            )
            dotted += "".join(
                svg.line(paper(0, y), paper(width, y)) for y in range(tile, depth, tile)
            )
        if any(size.grid == "quadrants" for size in sizes):
            dashed += svg.line(paper(width / 2, 0), paper(width / 2, depth))
            dashed += svg.line(paper(0, depth / 2), paper(width, depth / 2))
            for numeral, (east, south) in _QUADRANTS.items():
                at = paper(east * width, south * depth)
                lettering.beside(numeral, Rect.about(*at, 20, 20), at, reach=0)
        # The diagonal that a triangle's gap is measured from.
        gapped = (one for area in self.scene.areas if area.gap for one in area.layers[0].shapes)
        for rises in {one.across * one.down > 0 for one in gapped if isinstance(one, Triangle)}:
            dashed += svg.line(paper(0, depth * rises), paper(width, depth * (not rises)))
        pens = (dotted, "0.3 0.7"), (dashed, "3 0.8 0.5 0.8")
        return "".join(svg.stroke(path, 0.2, "#808080", svg.dashed(pen)) for path, pen in pens)

    def _token(
        self, lettering: Lettering, mark: Marker, boxes: dict[Marker, Rect], *, labelled: bool
    ) -> str:
        box, ink = boxes[mark], self.palette.ink(self.owners.of_piece(mark.piece, mark.seat).hue)
        width, height = lettering.room_for([mark.number], self.size)
        if len(boxes) > _CROWD and mark.number[:1].isalpha() and box.width > width + 0.4:
            # In a crowd it is plainer in place of the icon, and its initial tells the kind.
            mark = replace(mark, icon="marker")
        glyph = min(box.height, 7, box.width - width - 0.8) if mark.glyph else 0
        fits = box.height > height + 0.4 and box.width > width + 0.4
        within = labelled and mark.number and fits and (glyph > 3.4 or not mark.glyph)
        drawn, (x, y) = draw_token(box, mark, ink, width * bool(within)), box.middle
        if within:
            colour = "#000" if mark.is_suggested else "#fff"
            return drawn + svg.text([mark.number], x + glyph * 0.45, y, self.size, colour=colour)
        if labelled and mark.number:
            # On the side away from its nearest neighbour, so that it is plain whose it is.
            others = (other.middle for other in boxes.values() if other.middle != (x, y))
            to = min(others, key=lambda other: dist(other, (x, y)), default=(x - 1, y))
            away = 1.2 / dist(to, (x, y))
            lettering.beside(mark.number, box, (x + (x - to[0]) * away, y + (y - to[1]) * away))
        return drawn

    def _dimensions(self, lettering: Lettering, area: Area, grounds: dict[Patch, int]) -> bool:
        """Whether it has lengths to show, and all had room."""
        frame, zone = lettering.cells.frame, self.phrases.board.zones.get(area.key)
        # Bands nest, so each one's depth stands in its own strip.
        own = (ground for patch, ground in grounds.items() if patch.area == area)
        within, drawn = [reduce(or_, own), -1] if zone and zone.edge else [-1], []
        for length, arrows in dimensions(self.scene.geometry.outline, area):
            if area.section == "zones" or length * frame.scale > _LEAST_RADIUS:
                on_paper = [(frame.paper(*start), frame.paper(*end)) for start, end in arrows]
                if area.section == "pieces":
                    # Where distances from several things meet, most arrows would end nowhere.
                    on_paper = [one for one in on_paper if lettering.is_on_an_outline(one[1])]
                words = self.phrases.as_typed(length)
                drawn.append(any(lettering.dimension(words, on_paper, on) for on in within))
        return bool(drawn) and all(drawn)

    def _name(self, lettering: Lettering, area: Area, grounds: dict[Patch, int]) -> bool:
        """In each of its patches that has room; or just outside a small one; or else a letter."""
        name, cells = self.phrases.area_name(area), lettering.cells
        patches = [
            (ground, cells.box_of(own), patch.layers[0].shapes[0])
            for patch, ground in grounds.items()
            if patch.area == area and (own := cells.under(patch.layers, -0.4))
        ]
        if sum(write_name(lettering, name, *patch) for patch in patches):
            return True
        if (
            area.section == "pieces"
            and [one.section for one in self.scene.areas].count("pieces") < 2
        ):
            # The only dashed outline needs no more than the legend's swatch.
            return False
        for ground, whole, _ in patches[:1]:
            rim = cells.nearest(ground, (1, 1), (whole.middle[0], whole.bottom))
            if rim and max(whole.size) < 25 and lettering.beside(name, rim, rim.middle, reach=3):
                return True
        laps, place = divmod(len(self.letters), len(_LETTERS))
        letter = self.letters[area] = _LETTERS[place] * (laps + 1)
        for ground, whole, shape in patches:
            if not write_name(lettering, letter, ground, whole, shape):
                spot = cells.nearest(ground, (0.1, 0.1), whole.middle) or whole
                lettering.beside(letter, spot, spot.middle)
        return False
