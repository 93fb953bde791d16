"""Says what each letter, number and line on a map stands for."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from markupsafe import Markup

from ...load.labels import upper_first
from ...model.entry import Conditional
from ...model.piece import Piece
from ...play.board.shapes import UNIT
from ..edition import Edition
from . import svg
from .areas import drawn_for
from .hatching import clip_path, clipped, hatch
from .key import Key, Look
from .marks import draw_mark
from .panel import LETTER_SIZE, QUADRANT_LINE, TILE_LINE
from .phrases import Phrases, tape
from .scene import Scene
from .sizes import assumed, measured
from .svg import Rect
from .view import LegendItem

_WIDTH, _HEIGHT = 8.0, 3.4
_SWATCH = Rect(0.15, 0.2, _WIDTH - 0.15, _HEIGHT - 0.2)


@dataclass(frozen=True)
class Legend:
    edition: Edition
    scene: Scene
    key: Key
    # Begins every id.
    name: str

    @cached_property
    def phrases(self) -> Phrases:
        zones = {
            key: look.letter for (section, key), look in self.key.items() if section == "zones"
        }
        return Phrases(self.edition, self.scene.geometry.board, zones)

    def items(self) -> Iterator[tuple[str, LegendItem]]:
        """Each with the letter that its swatch shows, if any, for those who cannot see it."""
        board, say = self.phrases.board, self.edition.labels
        for key, zone in board.zones.items():
            if self.scene.geometry.shows(zone):
                look = self.key.get(("zones", key))
                head = self._with_condition(self.phrases.zone_name(key), zone)
                text = say("map_headed", head=head, text=self.phrases.zone(zone))
                text += f"; {self._shown_for(1, bool(zone.edge))}" if "rival" in zone.sides else ""
                swatch = self._area(look, f"zone-{key}") if look else _swatch("")
                yield look.letter if look else "", LegendItem(swatch, text, bool(zone.house))
                yield from self._rulings(zone)
        for key, piece in board.pieces.items():
            if self.scene.geometry.shows(piece) and self._worth_a_line(key, piece):
                yield self._piece(key, piece)
                kept = filter(self.scene.geometry.shows, piece.keep.values())
                yield from self._rulings(piece, *kept)
        yield from (("", item) for item in (*self._piece_sizes(), *self._lines()))
        for sized in {id(sized.size): sized for sized in self.scene.sizes}.values():
            if sized.size.house:
                text = say("map_board_size", size=measured(self.edition, [sized]))
                yield "", LegendItem(_swatch(""), text, house=True)
            yield from self._rulings(sized.size)

    def _shown_for(self, seat: int, is_by_edge: bool) -> str:
        place = self.scene.geometry.seating.places("edges" if is_by_edge else "corners")[seat - 1]
        return self.edition.labels("map_area_for", edge=self.edition.words.value("", place))

    def _worth_a_line(self, key: str, piece: Piece) -> bool:
        """One that may not be in the battle is left to the rules, unless the map shows it."""
        look = self.key.get(("pieces", key))
        drawn = (look and look.own) or any(mark.key == key for mark in self.scene.marks)
        return key not in self.scene.absent and bool(drawn or not self.edition.condition(piece))

    def _with_condition(self, text: str, entry: Conditional) -> str:
        condition = self.edition.condition(entry)
        return self.edition.labels("map_aside", text=text, aside=condition) if condition else text

    def _rulings(self, *entries: Conditional) -> Iterator[tuple[str, LegendItem]]:
        for ruling in (ruling for entry in entries for ruling in entry.rulings.values()):
            if self.scene.geometry.shows(ruling):
                yield "", LegendItem(Markup(), self.edition.plain(ruling.text), house=True)

    def _piece(self, key: str, piece: Piece) -> tuple[str, LegendItem]:
        say, look = self.edition.labels, self.key.get(("pieces", key))
        marks = [mark for mark in self.scene.marks if mark.key == key]
        head = upper_first(self.phrases.piece_name(key))
        numbers = "–".join(dict.fromkeys(mark.number for mark in marks[:1] + marks[-1:]))
        if asides := list(filter(None, (numbers, self.edition.condition(piece)))):
            head = say("map_aside", text=head, aside=", ".join(asides))
        rules, ours = self._distances(key, piece)
        rules = self.phrases.position(piece) + rules
        if rules and not piece.house:
            ours = [say("map_aside", text=rule, aside=say("house_rule")) for rule in ours]
        geometry = self.scene.geometry
        if look and not piece.role and (seat := drawn_for(geometry, piece)):
            rules.append(
                self._shown_for(seat, bool(geometry.loaded.scenario.picking_step("edges")))
            )
        listed = "; ".join(rules + ours)
        text = say("map_headed", head=head, text=listed) if listed else head
        house = bool(piece.house or ours)
        if look and (look.own or not marks):
            return look.letter, LegendItem(self._area(look, f"piece-{key}"), text, house)
        return "", LegendItem(_swatch(_mark(piece) if marks else ""), text, house)

    def _distances(self, key: str, piece: Piece) -> tuple[list[str], list[str]]:
        """The source's own, and those that are house rules."""
        say, plain, by_row, ours = self.edition.labels, list[str](), list[str](), list[str]()
        for name, distance in piece.keep.items():
            if self.scene.geometry.shows(distance):
                text = self.phrases.distance(key, name, distance)
                (ours if distance.house else by_row if distance.row else plain).append(text)
        if by_row:
            as_rolled = say("map_as_rolled", distances=say.listed(by_row, "or"))
            plain.append(say("map_later", distance=as_rolled))
        return plain, ours

    def _piece_sizes(self) -> Iterator[LegendItem]:
        """A larger model than these might break a distance that the suggestion keeps."""
        say, by_size = self.edition.labels, dict[str, list[str]]()
        for key in dict.fromkeys(mark.key for mark in self.scene.marks if not mark.fixed):
            piece = self.phrases.board.pieces[key]
            if not piece.is_stretch and (size := self.phrases.footprint(piece)):
                by_size.setdefault(size, []).append(self.phrases.piece_name(key))
        sizes = [
            say("map_piece_size", pieces=say.listed(names), size=size)
            for size, names in by_size.items()
        ]
        if sizes:
            text = next(iter(by_size)) if len(sizes) == 1 else "; ".join(sizes)
            yield LegendItem(_swatch(""), say("map_piece_sizes", sizes=text, n=len(sizes)))

    def _area(self, look: Look, suffix: str) -> Markup:
        clip, border = f"{self.name}-{suffix}", svg.rectangle(_SWATCH)
        box = Rect.about(*_SWATCH.middle, LETTER_SIZE + 1.4 * (len(look.letter) - 1), LETTER_SIZE)
        drawn = f"<defs>{clip_path(clip, border)}</defs>{clipped(hatch(_SWATCH, look.style), clip)}"
        drawn += svg.stroke(border, 0.2) + svg.stroke(svg.rectangle(box), 0.2, fill="#fff")
        return _swatch(drawn + svg.text(look.letter, *box.middle, bold=True), look.letter)

    def _lines(self) -> Iterator[LegendItem]:
        say, side = self.edition.labels, tape(self.edition, self.edition.game.tile * UNIT)
        sizes = self.scene.sizes
        tiles = [sized for sized in sizes if sized.size.tiles]
        squares = [sized for sized in sizes if sized.size.grid == "squares"]
        quadrants = [sized for sized in sizes if sized.size.grid == "quadrants"]
        squared = [say("map_tiles")] * bool(tiles) + [say("map_squares")] * bool(squares)
        lines = (
            (
                tiles + squares,
                say("map_squared", what=say.listed(squared, "or"), side=side),
                TILE_LINE,
            ),
            (quadrants, say("map_quadrants"), QUADRANT_LINE),
        )
        for having, text, pen in lines:
            if 0 < len(having) < len(sizes):
                reasons = dict.fromkeys(assumed(self.edition, sized) for sized in having)
                text = say("map_aside", text=text, aside=say.listed(list(reasons), "or"))
            if having:
                rule = svg.stroke(svg.line((0, _HEIGHT / 2), (_WIDTH, _HEIGHT / 2)), *pen)
                yield LegendItem(_swatch(rule), upper_first(text))


def _mark(piece: Piece) -> str:
    size = (5, 1.3) if piece.is_stretch else (4, 2.4) if piece.width else (0, 0)
    core = Rect.about(*_SWATCH.middle, *size)
    return draw_mark(core, 0 if piece.width else 1.2, "", fixed=bool(piece.at))


def _swatch(drawn: str, letter: str = "") -> Markup:
    if not letter:
        return svg.document(_WIDTH, _HEIGHT, drawn, 'class="swatch" aria-hidden="true"')
    attributes = f'class="swatch" role="img" aria-label="{letter}"'
    return svg.document(_WIDTH, _HEIGHT, f"<title>{letter}</title>{drawn}", attributes)
