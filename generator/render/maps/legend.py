"""Says what the map cannot: what each piece is, and the rules that place it or a zone."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from markupsafe import Markup

from ...load.labels import upper_first
from ...model.entry import Conditional
from ...model.piece import Piece
from ...model.zone import Zone
from . import svg
from .areas import Area, drawn_for
from .marks import draw_token
from .panel import Artist
from .sizes import measured
from .svg import LEAST_TEXT, Rect
from .view import LegendItem

_SIZE = 7.0, 3.6
_SWATCH = Rect(0, 0, *_SIZE).grown(-0.2)
# A piece that has a region shows the two side by side.
_REGION, _TOKEN = _SWATCH._replace(left=3.8), _SWATCH._replace(right=3.4)


@dataclass(frozen=True)
class Legend:
    artist: Artist

    def items(self) -> Iterator[tuple[LegendItem, bool]]:
        """Each with whether it is printed, which it is not if the drawing says as much."""
        scene, edition = self.artist.scene, self.artist.phrases.edition
        shows, areas = scene.geometry.shows, {area[:2]: area for area in scene.areas}
        for key, zone in scene.geometry.board.zones.items():
            if shows(zone):
                area = areas.get(("zones", key))
                is_placed = zone.at or zone.start or zone.piece or "rival" in zone.sides
                more = is_placed or zone.house or zone.rulings or edition.condition(zone)
                yield self._zone(key, zone, area), bool(more) or area not in self.artist.explained
                yield from self._rulings(zone)
        for key, piece in scene.geometry.board.pieces.items():
            area = areas.get(("pieces", key))
            drawn = area or any(mark.key == key for mark in scene.marks)
            # One that may not be in the battle is left to the rules, unless the map shows it.
            if shows(piece) and key not in scene.absent and (drawn or not edition.condition(piece)):
                yield self._piece(key, piece, area), True
                yield from self._rulings(piece, *filter(shows, piece.keep.values()))
        for sized in {id(sized.size): sized for sized in scene.sizes}.values():
            if sized.size.house:
                text = edition.labels("map_board_size", size=measured(edition, [sized]))
                yield LegendItem(Markup(), "", text, house=True), True
            yield from self._rulings(sized.size)

    def _rulings(self, *entries: Conditional) -> Iterator[tuple[LegendItem, bool]]:
        for ruling in (ruling for entry in entries for ruling in entry.rulings.values()):
            if self.artist.scene.geometry.shows(ruling):
                text = self.artist.phrases.edition.plain(ruling.text)
                yield LegendItem(Markup(), "", text, house=True), True

    def _item(
        self, drawn: str, head: str, asides: list[str], rules: list[str], *, house: bool
    ) -> LegendItem:
        say, text = self.artist.phrases.edition.labels, head
        if aside := ", ".join(filter(None, asides)):
            text = say("map_aside", text=text, aside=aside)
        text = say("map_headed", head=text, text="; ".join(rules)) if rules else text
        swatch = svg.document(*_SIZE, drawn, 'aria-hidden="true"') if drawn else Markup()
        return LegendItem(swatch, head * text.startswith(head), text, house)

    def _zone(self, key: str, zone: Zone, area: Area | None) -> LegendItem:
        phrases = self.artist.phrases
        rules = [phrases.zone(zone)]
        rules += [self._shown_for(1, bool(zone.edge))] if "rival" in zone.sides else []
        head, asides = phrases.zone_name(key), [phrases.edition.condition(zone)]
        return self._item(self._ground(area), head, asides, rules, house=bool(zone.house))

    def _piece(self, key: str, piece: Piece, area: Area | None) -> LegendItem:
        scene, phrases = self.artist.scene, self.artist.phrases
        say, marks = phrases.edition.labels, [mark for mark in scene.marks if mark.key == key]
        numbers = f" {marks[0].number}–{marks[-1].number}" if marks[1:] else ""
        asides = ["" if numbers else phrases.count(piece)]
        asides += [phrases.footprint(piece), phrases.edition.condition(piece)]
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
        drawn = self._ground(area, _REGION if marks else _SWATCH)
        if marks:
            mark = marks[0] if key in self.artist.pictured else replace(marks[0], icon="marker")
            size = (5, 1.6) if piece.is_stretch else (3.2, 3.2) if mark.is_round else (3.2, 2.8)
            ink = self.artist.palette.ink(self.artist.owners.of_piece(piece, None).hue)
            drawn += draw_token(Rect.about(*(_TOKEN if area else _SWATCH).middle, *size), mark, ink)
        head = upper_first(phrases.piece_name(key)) + numbers
        item = self._item(drawn, head, asides, rules + ours, house=bool(piece.house or ours))
        return replace(item, is_house_said=is_said)

    def _distances(self, key: str, piece: Piece) -> tuple[list[str], list[str]]:
        """The source's own, and those that are house rules."""
        phrases, plain, by_row, ours = self.artist.phrases, list[str](), list[str](), list[str]()
        say = phrases.edition.labels
        for name, distance in piece.keep.items():
            shown = self.artist.scene.geometry.shows(distance)
            if shown and (text := phrases.distance(key, name, distance)):
                (ours if distance.house else by_row if distance.row else plain).append(text)
        if by_row:
            as_rolled = say("map_as_rolled", distances=say.listed(by_row, "or"))
            plain.append(say("map_later", distance=as_rolled))
        return plain, ours

    def _shown_for(self, seat: int, is_by_edge: bool) -> str:
        seating, edition = self.artist.scene.geometry.seating, self.artist.phrases.edition
        place = seating.places("edges" if is_by_edge else "corners")[seat - 1]
        return edition.labels("map_area_for", edge=edition.words.value("", place))

    def _ground(self, area: Area | None, box: Rect = _SWATCH) -> str:
        if area is None:
            return ""
        patch = next(patch for patch in self.artist.patches if patch.area == area)
        letter, outline = self.artist.letters.get(area), svg.rectangle(box)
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
