"""Draws one view of a board, whole or enlarged, with everything on it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from functools import reduce
from itertools import chain, tee
from math import dist, inf
from operator import or_
from string import ascii_uppercase

from ...load.labels import upper_first
from ...play.board.shapes import UNIT, Blob, Triangle, extent
from . import svg
from .areas import Area
from .dimensions import Arrow, dimensions
from .ground import Patch, draw_ground
from .lettering import Cells, Lettering
from .marks import LEAST_ICON, TOKEN, Marker, draw_token, token_boxes
from .names import call_out, write_name
from .owners import Owners
from .palette import Palette
from .phrases import Phrases
from .scene import Scene
from .svg import Frame, Rect

# I and O would be read as numbers.
_LETTERS = [letter for letter in ascii_uppercase if letter not in "IO"]
# Anticlockwise from the north-east, as shares of the board's width and depth.
_QUADRANTS = {"I": (0.75, 0.25), "II": (0.25, 0.25), "III": (0.25, 0.75), "IV": (0.75, 0.75)}
# Under a small zone, over it, and to either side.
_AROUND = (0, 99), (0, -99), (99, 0), (-99, 0)
# In a smaller region, an arrow would crowd out the pieces.
_LEAST_RADIUS = 7
_CROWD = 9
# In a smaller panel, a name boxed on hatching would hide too much.
_LEAST_TO_BOX = 50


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
    # The kinds of piece whose tokens had room for their icon.
    pictured: set[str] = field(default_factory=set)

    def panel(
        self,
        frame: Frame,
        suffix: str,
        elsewhere: Collection[Area | Blob] = (),
        left_out: Collection[Area | Blob] = (),
        window: tuple[Rect, str] | None = None,
    ) -> str:
        """`elsewhere` has the areas and the pieces' footprints that another panel labels.

        `window` is the part that the other panel shows, with the words that say so.
        """
        cells, scene = Cells(frame), self.scene
        lettering, grounds = Lettering(cells, self.size), dict[Patch, int]()
        for patch in (patch for patch in self.patches if patch.area not in left_out):
            if not (with_outline := cells.under(patch.layers, -0.17)):
                continue
            own = cells.under(patch.layers, 0.17)
            lettering.outlines |= with_outline & ~own
            if patch.tint:
                grounds = {other: ground & ~own for other, ground in grounds.items()}
            else:
                lettering.hatched |= own
            grounds[patch] = own
        lettering.close = cells.around(lettering.outlines)
        marks = [mark for mark in scene.marks if frame.box.holds(*frame.paper(*mark.blob[:2]))]
        marks = [mark for mark in marks if mark.blob not in left_out]
        labelled = [mark for mark in marks if mark.blob not in elsewhere]
        boxes = token_boxes(frame, marks, 0) | token_boxes(frame, labelled, self.size * TOKEN)
        # Larger than life, a piece would seem to cross a line that it keeps within.
        bound = [one for one in labelled if one.piece.keep and not _holds_number(one, marks)]
        tight = {one.key for one in bound if cells.of_box(boxes[one]) & lettering.outlines}
        boxes |= token_boxes(frame, [one for one in bound if one.key in tight], LEAST_ICON)
        x, y = frame.paper(*scene.geometry.outline.point("centre")[:2])
        for box in (*boxes.values(), Rect.about(x, y, 2.4, 2.4), *(window or ())[:1]):
            lettering.taken |= cells.of_box(box.grown(0.2))
        if window:
            box, words = window
            lettering.beside(words, box, (box.middle[0], box.bottom), is_light=True)
        if frame.box.holds(x, y):
            lettering.lines += f"M{x - 1.2:.2f} {y:.2f}h2.4M{x:.2f} {y - 1.2:.2f}v2.4"
        tokens = [self._token(lettering, mark, boxes, labelled=mark in labelled) for mark in marks]
        for mark in (mark for mark in labelled if not mark.number):
            name = upper_first(self.phrases.piece_name(mark.key))
            # The legend can point it out only if no other kind has its icon.
            is_alike = any(one.icon == mark.icon and one.key != mark.key for one in marks)
            lettering.beside(
                name, boxes[mark], boxes[mark].middle, inf if is_alike else 8, is_light=True
            )
        areas = [area for area in scene.areas if area not in elsewhere]
        nested = [one for one in grounds if one.depth_in_name and one.area in areas]
        for edges in dict.fromkeys(self.phrases.board.zones[one.area.key].edge for one in nested):
            bands = (one for one in nested if self.phrases.board.zones[one.area.key].edge == edges)
            self._nest(lettering, list(bands), grounds)
        areas = [area for area in areas if area not in self.explained]
        measured = {one for one in areas if self._dimensions(lettering, one, grounds)}
        self.explained |= measured & {one for one in areas if self._name(lettering, one, grounds)}
        grid = self._grid(lettering)
        return "".join(
            [
                draw_ground(frame, list(grounds), f"{self.name}-{suffix}", grid),
                svg.stroke(lettering.lines, 0.2, fill="#000"),
                *tokens,
                *lettering.labels,
            ]
        )

    def _nest(self, lettering: Lettering, bands: list[Patch], grounds: dict[Patch, int]) -> None:
        """Bands that share their edges: named in two facing edges' strips, or else by one's."""
        cells, phrases, by_area = lettering.cells, self.phrases, dict[Area, list[Patch]]()
        for patch in bands:
            by_area.setdefault(patch.area, []).append(patch)
        names = {
            area: phrases.edition.labels(
                "map_name_and_depth",
                name=phrases.area_name(area),
                depth=phrases.length(phrases.board.zones[area.key].depth),
            )
            for area in by_area
        }
        # The bands along each edge, with the northern first and the upright last.
        whole = {patch: cells.frame.around(extent(patch.layers[0].shapes[0])) for patch in bands}
        edges = sorted(
            zip(*by_area.values(), strict=True),
            key=lambda edge: (whole[edge[0]].height > whole[edge[0]].width, whole[edge[0]].top),
        )
        # Away from the corners, where other edges' bands lie.
        middle = cells.of_box(
            cells.frame.box._replace(left=(x := cells.frame.box.middle[0]), right=x)
        )
        shown = [(names[one.area], grounds[one] & middle) for one in edges[0]]
        strips = [(name, cells.box_of(own)) for name, own in shown if own]
        is_thin = any(box.height < 1.35 * self.size for _, box in strips)
        bare = ~reduce(or_, (grounds[patch] for patch in bands))
        if is_thin and len(strips) == len(names) and call_out(lettering, strips, bare):
            self.explained.update(names)
            return
        for patch in chain(*edges[: 1 if edges[2:] else 2]):
            if write_name(lettering, names[patch.area], grounds[patch], whole[patch], patch):
                self.explained.add(patch.area)

    def _grid(self, lettering: Lettering) -> str:
        """It is drawn last, to be broken for every label."""
        sizes, geometry = [sized.size for sized in self.scene.sizes], self.scene.geometry
        (width, depth), frame = geometry.outline, lettering.cells.frame
        tile, dotted, dashed = geometry.loaded.game.tile * UNIT, [], []
        if any(size.tiles or size.grid == "squares" for size in sizes):
            dotted += [(x, 0, x, depth) for x in range(tile, width, tile)]
            dotted += [(0, y, width, y) for y in range(tile, depth, tile)]
        if any(size.grid == "quadrants" for size in sizes):
            dashed += [(width // 2, 0, width // 2, depth), (0, depth // 2, width, depth // 2)]
            quarter = frame.box.width / 2 - 8, frame.box.height / 2 - 8
            for numeral, (east, south) in _QUADRANTS.items():
                at = frame.paper(east * width, south * depth)
                lettering.beside(numeral, Rect.about(*at, *quarter), at, reach=0)
        # The diagonal that a triangle's gap is measured from.
        gapped = (one for area in self.scene.areas if area.gap for one in area.layers[0].shapes)
        for rises in {one.across * one.down > 0 for one in gapped if isinstance(one, Triangle)}:
            dashed.append((0, depth * rises, width, depth * (not rises)))
        drawn = ""
        for lines, pen in ((dotted, "0.3 0.7"), (dashed, "3 0.8 0.5 0.8")):
            ends = ((frame.paper(*line[:2]), frame.paper(*line[2:])) for line in lines)
            path = "".join(lettering.broken(*one) for one in ends)
            drawn += svg.stroke(path, 0.2, "#808080", svg.dashed(pen))
        return drawn

    def _token(
        self, lettering: Lettering, mark: Marker, boxes: dict[Marker, Rect], *, labelled: bool
    ) -> str:
        box, ink = boxes[mark], self.palette.ink(self.owners.of_piece(mark.piece, mark.seat).hue)
        width, height = lettering.room_for([mark.number], self.size)
        if _holds_number(mark, boxes) and box.width > width + 0.4:
            mark = replace(mark, icon="marker")
        glyph = min(box.height, 7, box.width - width - 0.8) if mark.glyph else 0
        fits = box.height > height + 0.4 and box.width > width + 0.4
        # In one disc, an icon and a number would be read as one sign.
        is_shared = glyph > 3.4 and not mark.is_round
        within = labelled and mark.number and fits and (is_shared or not mark.glyph)
        drawn, (x, y) = draw_token(box, mark, ink, width * bool(within)), box.middle
        if mark.glyph and mark.glyph in drawn:
            self.pictured.add(mark.key)
        if within:
            colour = "#000" if mark.is_suggested else "#fff"
            drawn += svg.text([mark.number], x + glyph * 0.45, y, self.size, colour=colour)
        words = " · ".join(filter(None, ("" if within else mark.number, mark.drawn_for)))
        if labelled and words:
            # On the side away from its nearest neighbour, so that it is plain whose it is.
            others = (other.middle for other in boxes.values() if other.middle != (x, y))
            to = min(others, key=lambda other: dist(other, (x, y)), default=(x - 1, y))
            away = 1.2 / dist(to, (x, y))
            lettering.beside(words, box, (x + (x - to[0]) * away, y + (y - to[1]) * away))
        return drawn

    def _dimensions(self, lettering: Lettering, area: Area, grounds: dict[Patch, int]) -> bool:
        """Whether it has lengths to show, and all had room."""
        frame = lettering.cells.frame
        zone = self.phrases.board.zones[area.key] if area.section == "zones" else None
        own, others, drawn = 0, 0, []
        for patch, ground in grounds.items():
            if patch.area == area:
                own |= ground
            elif patch.area.section == "zones":
                others |= ground
        # On another zone a length is read as that zone's, unless it is wholly inside that one.
        where = own if zone and zone.edge else ~others if own & ~others else -1
        for length, arrows in dimensions(self.scene.geometry.outline, area):
            if not zone and length * frame.scale <= _LEAST_RADIUS:
                continue
            on_paper = (Arrow(frame.paper(*a), frame.paper(*b)) for a, b in arrows)
            plain = (one for one in on_paper if zone or _is_plain(lettering, one, others & ~own))
            busy = lettering.measured | lettering.cells.around(lettering.hatched) * bool(zone)
            tries = [(lettering.clear, avoid) for avoid in dict.fromkeys((busy, 0))]
            # The legend has a region's lengths in any case, so they need not squeeze in.
            tries += [(lettering.free, 0)] * bool(zone)
            words, ways = self.phrases.as_typed(length), zip(tries, tee(plain, 3), strict=False)
            drawn.append(
                any(lettering.dimension(words, one, on & where, avoid) for (on, avoid), one in ways)
            )
        return bool(drawn) and all(drawn)

    def _write_in(
        self, lettering: Lettering, area: Area, words: str, grounds: dict[Patch, int]
    ) -> bool:
        """In each patch, level ones first; in a narrow one only until it is named twice."""
        patches, written = _patches_of(area, lettering.cells, grounds), 0
        for ground, whole, patch in sorted(patches, key=lambda one: one[1].height > one[1].width):
            if written < 2 or min(whole.size) > 2.6 * self.size:
                written += write_name(lettering, words, ground, whole, patch)
        return bool(written)

    def _name(self, lettering: Lettering, area: Area, grounds: dict[Patch, int]) -> bool:
        """On its own ground; or just outside a small one; or else a letter."""
        name, cells = self.phrases.area_name(area), lettering.cells
        # The only dashed outline needs no more than the legend's swatch.
        is_sole = [one for one in self.scene.areas if one.section == "pieces"] == [area]
        if is_sole and lettering.hatched and min(cells.frame.box.size) < _LEAST_TO_BOX:
            return False
        if (is_written := self._write_in(lettering, area, name, grounds)) or is_sole:
            return is_written
        patches = _patches_of(area, cells, grounds)
        for ground, whole, _ in patches[:1]:
            sides = (whole.nearest(whole.middle[0] + x, whole.middle[1] + y) for x, y in _AROUND)
            for side in sides if max(whole.size) < 25 else ():
                rim = cells.nearest(ground, (1, 1), side)
                if rim and lettering.beside(name, rim, side, reach=3, avoid=lettering.measured):
                    return True
        laps, place = divmod(len(self.letters), len(_LETTERS))
        letter = self.letters[area] = _LETTERS[place] * (laps + 1)
        for ground, whole, patch in patches:
            if not write_name(lettering, letter, ground, whole, patch):
                spot = cells.nearest(ground, (0.1, 0.1), whole.middle) or whole
                lettering.beside(letter, spot, spot.middle)
        return False


def _holds_number(mark: Marker, marks: Collection[Marker]) -> bool:
    """In a crowd it is plainer in place of the icon, and its initial tells the kind."""
    return len(marks) > _CROWD and mark.number[:1].isalpha()


def _is_plain(lettering: Lettering, arrow: Arrow, zones: int) -> bool:
    """Whether a region's arrow cannot be misread.

    Where distances from several things meet, most would end nowhere. One that runs out of a zone
    would seem to measure only the gap from that zone.
    """
    first, last = (lettering.cells.at(svg.along(*arrow, share)) & zones for share in (0.1, 0.9))
    return bool(first) == bool(last) and lettering.is_on_an_outline(arrow.end)


def _patches_of(
    area: Area, cells: Cells, grounds: dict[Patch, int]
) -> list[tuple[int, Rect, Patch]]:
    """Each with the part of it that shows, and the box around all of it."""
    return [
        (ground, cells.box_of(own), patch)
        for patch, ground in grounds.items()
        if patch.area == area and (own := cells.under(patch.layers, -0.4))
    ]
