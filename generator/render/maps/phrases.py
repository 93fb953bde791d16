"""Lengths, zones and distances in a player's words. Everything here is plain text."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ...dice.tree import Formula
from ...model.board import Board
from ...model.entry import title_of
from ...model.piece import Distance, Piece, targets_of
from ...model.step import EDGES
from ...model.zone import CORNERS, Spot, Zone
from ...play.board.shapes import UNIT
from ...play.board.sizes import UndecidedError, length
from ..edition import Edition
from ..markdown import typeset

_QUARTERS = {UNIT // 4: "¼", UNIT // 2: "½", UNIT * 3 // 4: "¾"}


def tape(edition: Edition, amount: int) -> str:
    """Inches have halves and quarters, and centimetres have decimals."""
    whole, part = divmod(amount, UNIT)
    if edition.game.unit == "in" and part in _QUARTERS:
        number = f"{whole or ''}{_QUARTERS[part]}"
    else:
        number = f"{round(amount / UNIT, 2):g}"
    return edition.labels(f"map_length_{edition.game.unit}", n=number)


def piece_name(key: str, piece: Piece) -> str:
    """As it reads in the middle of a sentence."""
    return typeset(piece.label or key.replace("_", " "))


@dataclass(frozen=True)
class Phrases:
    edition: Edition
    board: Board
    # Each drawn zone's letter.
    letters: Mapping[str, str]

    def length(self, formula: Formula | None) -> str:
        try:
            return tape(self.edition, length(formula, self.edition.values) if formula else 0)
        except UndecidedError:
            assert formula
            words = self.edition.words.formula(formula.tree)
            return self.edition.labels(f"map_length_{self.edition.game.unit}", n=f"({words})")

    def piece_name(self, key: str) -> str:
        return piece_name(key, self.board.pieces[key])

    def zone_name(self, key: str) -> str:
        return typeset(title_of(key, self.board.zones[key].label))

    def zone(self, zone: Zone) -> str:
        say, length = self.edition.labels, self.length
        edge = self._places([{"own": "own_edge", "every": "edge"}.get(e, e) for e in zone.edge])
        corner = self._places([name.replace("every", "corner") for name in zone.corner])
        size = self._size(zone.width or zone.depth, zone.depth)
        match zone.shape:
            case "band":
                key = "map_band_part" if zone.width else "map_band"
                return say(key, depth=length(zone.depth), width=length(zone.width), edge=edge)
            case "half":
                key = "map_half_gap" if zone.gap else "map_half"
                return say(key, edge=edge, gap=length(zone.gap))
            case "rectangle":
                return say("map_rectangle", size=size, spot=self.spot(zone.at))
            case "quarter":
                return say("map_corner_box" if size else "map_quarter", size=size, corner=corner)
            case "triangle":
                key = "_sides" if size else "_gap" if zone.gap else ""
                return say(f"map_triangle{key}", size=size, corner=corner, gap=length(zone.gap))
        target = corner or self.spot(zone.at)
        if zone.piece:
            first = say("map_to_first", piece=self.piece_name(zone.piece))
            target = first if zone.first_only else self._target(zone.piece)
        key = "map_between" if zone.inner else "map_most"
        return say(key, least=length(zone.inner), most=length(zone.radius), target=target)

    def spot(self, spot: Spot | None) -> str:
        say = self.edition.labels
        if spot is None:
            return self._target("centre")
        start = self._target(spot.start)
        start = say("map_middle_of", edge=start) if spot.start in EDGES else start
        offsets = [
            say("map_offset", length=self.length(far), direction=say(f"edge_{edge}").lower())
            for edge in EDGES
            if (far := getattr(spot, edge))
        ]
        return say("map_spot", offsets=say.listed(offsets), start=start) if offsets else start

    def footprint(self, piece: Piece) -> str:
        if piece.size:
            return self.edition.labels("map_across", size=self.length(piece.size))
        return self._size(piece.width, piece.depth)

    def position(self, piece: Piece) -> list[str]:
        say = self.edition.labels
        if piece.at:
            return [say("map_at", spot=self.spot(spot)) for spot in piece.at]
        if not piece.is_stretch:
            return []
        if piece.facing:
            edge = say("map_to_facing", target=self._target(piece.facing))
        elif piece.role and piece.edge == "own":
            edge = say("map_to_edge_of", role=self.edition.scenario.roles[piece.role])
        else:
            edge = self._target(
                {"any": "edge", "own": "own_edge"}.get(piece.edge or "", piece.edge or "")
            )
        return [say("map_stretch", length=self.length(piece.width), edge=edge)]

    def distance(self, key: str, name: str, distance: Distance) -> str:
        """`key` is the piece that must keep it, and `name` the distance's own id."""
        say, targets = self.edition.labels, targets_of(name, distance)
        one = say.listed([self._target(each, key, distance.whose) for each in targets], "or")
        every = say.listed([self._target(each, key, distance.whose, 2) for each in targets])
        lengths = {"least": self.length(distance.least), "most": self.length(distance.most)}
        if distance.inside:
            text = say("map_inside", target=one)
        elif not distance.most:
            clear = lengths["least"] == self.length(None)
            apart = "map_apart" if list(targets) == [key] else "map_outside"
            text = say(apart if clear else "map_least", target=every, **lengths)
        elif not distance.least:
            touching = lengths["most"] == self.length(None)
            text = say("map_touching" if touching else "map_most", target=one, **lengths)
        elif one != every and any(target in self.board.pieces for target in targets):
            text = say("map_both", one=one, every=every, **lengths)
        else:
            text = say("map_between", target=one, **lengths)
        if condition := self.edition.condition(distance):
            text = say("map_aside", text=text, aside=condition)
        return say("map_first", distance=text) if distance.first_only else text

    def _size(self, width: Formula | None, depth: Formula | None) -> str:
        sides = {"width": self.length(width), "depth": self.length(depth or width)}
        return self.edition.labels("map_size", **sides) if width else ""

    def _places(self, names: Sequence[str]) -> str:
        return self.edition.labels.listed([self._target(name) for name in names], "or")

    def _target(self, name: str, own: str = "", whose: str = "any", n: int = 1) -> str:
        say = self.edition.labels
        if name in self.board.zones:
            return say("map_to_zone", letter=self.letters.get(name) or self.zone_name(name))
        if piece := self.board.pieces.get(name):
            several = piece.count or piece.per == "player" or (piece.at or piece.example)[1:]
            key = whose if whose != "any" else "same" if name == own else "any"
            noun, article = self.piece_name(name), say("map_to_single", piece="")
            noun = noun[len(article) :] if noun.lower().startswith(article.lower()) else noun
            return say(f"map_to_{key if several else 'single'}", piece=noun, n=n)
        if name in EDGES:
            return say("map_to_named_edge", edge=say(f"edge_{name}"))
        if name in CORNERS:
            return say("map_to_named_corner", corner=say(f"map_corner_{name}"))
        return say(f"map_to_{name}", n=n)
