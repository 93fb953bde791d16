"""Says what the map cannot: what each piece is, and the rules that place it or a zone."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from markupsafe import Markup

from ...load.labels import upper_first
from ...model.entry import Conditional
from ...model.piece import Piece
from ...model.zone import Zone
from . import svg
from .areas import Area, drawn_for
from .marks import Marker, draw_token
from .panel import Artist
from .phrases import Phrases
from .scene import Scene
from .sizes import measured
from .svg import LEAST_TEXT, Rect
from .view import LegendItem

_SIZE = 7.0, 3.6
_SWATCH = Rect(0, 0, *_SIZE).grown(-0.2)
# A piece that has a region shows the two side by side.
_REGION, _TOKEN = _SWATCH._replace(left=3.8), _SWATCH._replace(right=3.4)


class LegendEntry(NamedTuple):
    """A line of the legend, before the drawing gives it a swatch."""

    item: LegendItem
    area: Area | None = None
    # The first piece of its kind.
    mark: Marker | None = None
    # Even if the drawing has the area's name and lengths.
    is_needed: bool = True


@dataclass(frozen=True)
class Legend:
    scene: Scene
    phrases: Phrases

    def entries(self) -> Iterator[LegendEntry]:
        scene, edition = self.scene, self.phrases.edition
        shows, areas = scene.geometry.shows, {area[:2]: area for area in scene.areas}
        has_regions = any(section == "pieces" for section, _ in areas)
        for key, zone in scene.geometry.board.zones.items():
            if shows(zone):
                area = areas.get(("zones", key))
                is_placed = zone.at or zone.start or zone.piece or "rival" in zone.sides
                more = is_placed or zone.house or zone.rulings or edition.condition(zone)
                # Under a piece's region, its name could be taken for that region's.
                is_needed = bool(more) or not area or (has_regions and not zone.sides)
                yield LegendEntry(self._zone(key, zone), area, is_needed=is_needed)
                yield from self._rulings(zone)
        for key, piece in scene.geometry.board.pieces.items():
            area = areas.get(("pieces", key))
            drawn = area or any(mark.key == key for mark in scene.marks)
            # One that may not be in the battle is left to the rules, unless the map shows it.
            if shows(piece) and key not in scene.absent and (drawn or not edition.condition(piece)):
                yield self._piece(key, piece, area)
                yield from self._rulings(piece, *filter(shows, piece.keep.values()))
        for sized in {id(sized.size): sized for sized in scene.sizes}.values():
            if sized.size.house:
                text = edition.labels("map_board_size", size=measured(edition, [sized]))
                yield LegendEntry(LegendItem(Markup(), "", text, house=True))
            yield from self._rulings(sized.size)

    def _rulings(self, *entries: Conditional) -> Iterator[LegendEntry]:
        for ruling in (ruling for entry in entries for ruling in entry.rulings.values()):
            if self.scene.geometry.shows(ruling):
                text = self.phrases.edition.plain(ruling.text)
                yield LegendEntry(LegendItem(Markup(), "", text, house=True))

    def _item(self, head: str, asides: list[str], rules: list[str], *, house: bool) -> LegendItem:
        say, text = self.phrases.edition.labels, head
        if aside := "; ".join(filter(None, asides)):
            text = say("map_aside", text=text, aside=aside)
        text = say("map_headed", head=text, text="; ".join(rules)) if rules else text
        return LegendItem(Markup(), head * text.startswith(head), text, house)

    def _zone(self, key: str, zone: Zone) -> LegendItem:
        rules = [self.phrases.zone(zone)]
        rules += [self._shown_for(1, bool(zone.edge))] if "rival" in zone.sides else []
        head, asides = self.phrases.zone_name(key), [self.phrases.edition.condition(zone)]
        return self._item(head, asides, rules, house=bool(zone.house))

    def _piece(self, key: str, piece: Piece, area: Area | None) -> LegendEntry:
        scene, phrases = self.scene, self.phrases
        say, marks = phrases.edition.labels, [mark for mark in scene.marks if mark.key == key]
        numbers = f" {marks[0].number}–{marks[-1].number}" if marks[1:] else ""
        asides = ["" if numbers else phrases.count(piece), phrases.footprint(piece)]
        asides += [] if marks or area else [say("map_not_drawn")]
        asides += [say("map_hidden")] * (piece.audience == "referee")
        rules, ours = self._distances(key, piece)
        if not (piece.at and marks and scene.keeps_its_size and all(map(scene.is_taped, marks))):
            rules = phrases.position(piece) + rules
        # A mark at the end would seem to be for all of its rules.
        if is_said := bool(rules and ours and not piece.house):
            ours = [say("map_aside", text=rule, aside=say("house_rule")) for rule in ours]
        if area and not piece.role and (seat := drawn_for(scene.geometry, piece)):
            by_edge = bool(scene.geometry.loaded.scenario.picking_step("edges"))
            rules.append(self._shown_for(seat, by_edge))
        is_ranged = area and any(layer.reach and not layer.outside for layer in area.layers)
        if is_ranged and marks and piece.width:
            rules.append(say("map_area_for_nearest"))
        head = upper_first(phrases.piece_name(key)) + numbers
        # The condition stands first and apart, or it would seem to be about the size.
        asides = [phrases.edition.condition(piece), ", ".join(filter(None, asides))]
        item = self._item(head, asides, rules + ours, house=bool(piece.house or ours))
        return LegendEntry(replace(item, is_house_said=is_said), area, next(iter(marks), None))

    def _distances(self, key: str, piece: Piece) -> tuple[list[str], list[str]]:
        """The source's own, and those that are house rules."""
        phrases, plain, by_row, ours = self.phrases, list[str](), list[str](), list[str]()
        say = phrases.edition.labels
        for name, distance in piece.keep.items():
            shown = self.scene.geometry.shows(distance)
            if shown and (text := phrases.distance(key, name, distance)):
                (ours if distance.house else by_row if distance.row else plain).append(text)
        if by_row:
            as_rolled = say("map_as_rolled", distances=say.listed(by_row, "or"))
            plain.append(say("map_later", distance=as_rolled))
        return plain, ours

    def _shown_for(self, seat: int, is_by_edge: bool) -> str:
        seating, edition = self.scene.geometry.seating, self.phrases.edition
        place = seating.places("edges" if is_by_edge else "corners")[seat - 1]
        return edition.labels("map_area_for", edge=edition.words.value("", place))


def with_swatch(entry: LegendEntry, artist: Artist) -> LegendItem:
    item, area, mark, _ = entry
    drawn = _ground(artist, area, _REGION if mark else _SWATCH) if area else ""
    # Lone stretches look alike, and the map names each.
    lone = [one for one in artist.scene.marks if one.piece.is_stretch and not one.number]
    if mark and not (mark in lone and lone[1:]):
        mark = mark if mark.key in artist.pictured else replace(mark, icon="marker")
        size = (5, 1.6) if mark.piece.is_stretch else (3.2, 3.2) if mark.is_round else (3.2, 2.8)
        ink = artist.palette.ink(artist.owners.of_piece(mark.piece, None).hue)
        drawn += draw_token(Rect.about(*(_TOKEN if area else _SWATCH).middle, *size), mark, ink)
    return (
        replace(item, swatch=svg.document(*_SIZE, drawn, 'aria-hidden="true"')) if drawn else item
    )


def _ground(artist: Artist, area: Area, box: Rect) -> str:
    patch = next(patch for patch in artist.patches if patch.area == area)
    letter, outline = artist.letters.get(area), svg.rectangle(box)
    drawn = svg.filled(outline, patch.tint) if patch.tint else ""
    if not (patch.tint or letter):
        # The map's own hatching would need a clip, and is too coarse for so small a box.
        drawn = svg.stroke(_hatching(box, patch.slope), 0.16, patch.ink)
    drawn += patch.edged(outline, 0.25, "0.7 0.4")
    return drawn + (svg.text([letter], *box.middle, LEAST_TEXT) if letter else "")


def _hatching(box: Rect, slope: int) -> str:
    path, start = "", box.top if slope > 0 else box.bottom
    for n in range(-2, round(box.width / 1.2)):
        x = box.left + 1.2 * n
        left, right = max(x, box.left), min(x + box.height, box.right)
        path += svg.line((left, start + slope * (left - x)), (right, start + slope * (right - x)))
    return path
