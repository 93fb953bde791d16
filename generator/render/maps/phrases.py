"""Lengths, zones and distances in a player's words. Everything here is plain text."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from ...dice.tree import Formula, Name, Node, map_children, walk
from ...load.labels import upper_first
from ...model.board import Board
from ...model.entry import title_of
from ...model.lengths import unit_of
from ...model.paths import find_all
from ...model.piece import Distance, Piece, targets_of
from ...model.step import EDGES
from ...model.zone import CORNERS, Spot, Zone
from ...play.board.shapes import UNIT
from ...play.board.sizes import UndecidedError, length
from ..edition import Edition
from ..markdown import typeset
from .areas import Area

_QUARTERS = {UNIT // 4: "¼", UNIT // 2: "½", UNIT * 3 // 4: "¾"}


def tape(edition: Edition, amount: int) -> str:
    """Inches have halves and quarters, and centimetres have decimals."""
    whole, part = divmod(amount, UNIT)
    if edition.game.unit.name != "cm" and part in _QUARTERS:
        number = f"{whole or ''}{_QUARTERS[part]}"
    else:
        number = f"{round(amount / UNIT, 2):g}".replace(".", edition.labels("decimal_mark"))
    return _with_unit(edition, number)


def typed_lengths(edition: Edition) -> dict[int, str]:
    """The board's lengths that were written in another unit, and are printed in that unit."""
    formulas = (formula for _, formula in find_all(Formula, edition.scenario.board))
    return {length(one, {}): typed for one in formulas if (typed := _in_another_unit(edition, one))}


def by(edition: Edition, width: str, depth: str) -> str:
    """A unit that is a word is said once."""
    number, space, unit = width.partition("\u00a0")
    return edition.labels(
        "map_size", width=number if depth.endswith(space + unit) else width, depth=depth
    )


def _in_another_unit(edition: Edition, formula: Formula) -> str:
    unit = unit_of(formula)
    if unit is None or edition.game.unit.factor_for(unit) == 1 or formula.names:
        return ""
    return typeset(re.sub("(?<![’'])['’]$", "′", formula.written))


def _with_unit(edition: Edition, number: str) -> str:
    unit = edition.game.unit
    if unit.name in ("in", "cm"):
        return edition.labels(f"map_length_{unit.name}", n=number)
    return edition.labels(
        "map_length_own", n=number, unit=unit.one if number == "1" else unit.plural
    )


def piece_name(key: str, piece: Piece) -> str:
    """As it reads in the middle of a sentence."""
    return typeset(piece.label or key.replace("_", " "))


@dataclass(frozen=True)
class Phrases:
    edition: Edition
    board: Board

    @cached_property
    def _typed(self) -> dict[int, str]:
        return typed_lengths(self.edition)

    def as_typed(self, amount: int) -> str:
        return self._typed.get(amount) or tape(self.edition, amount)

    def length(self, formula: Formula | None) -> str:
        if formula and (typed := _in_another_unit(self.edition, formula)):
            return typed
        try:
            return tape(self.edition, length(formula, self.edition.values) if formula else 0)
        except UndecidedError:
            assert formula
            if dice := self._in_dice(formula):
                return _with_unit(self.edition, f"({dice})" if " " in dice else dice)
            return self.edition.labels(
                "map_unsettled", what=self.edition.words.formula(formula.tree)
            )

    def _in_dice(self, formula: Formula) -> str:
        """With each roll's dice for its name; nothing if it rests on more than rolls."""
        scenario, words = self.edition.scenario, self.edition.words

        def spelt_out(node: Node) -> Node:
            if not isinstance(node, Name):
                return map_children(node, spelt_out)
            step = scenario.setup.get(node.id)
            source = scenario.lets.get(node.id) or (
                step.roll if step and step.per == "battle" else None
            )
            return spelt_out(words.simplified(source.tree)) if source else node

        tree = spelt_out(words.simplified(formula.tree))
        return "" if any(isinstance(node, Name) for node in walk(tree)) else words.formula(tree)

    def count(self, piece: Piece) -> str:
        each = self._in_dice(piece.count) if piece.count else "1"
        if each and piece.per != "battle":
            return self.edition.labels(f"map_count_per_{piece.per}", count=each)
        return self.edition.labels("map_count", count=each) if each not in ("", "1") else ""

    def area_name(self, area: Area) -> str:
        if area.section == "zones":
            return self.zone_name(area.key)
        is_firsts = any(one.first_only for one in self.board.pieces[area.key].keep.values())
        key = "map_region_of_first" if is_firsts else "map_region"
        return upper_first(self.edition.labels(key, piece=self.piece_name(area.key)))

    def piece_name(self, key: str) -> str:
        return piece_name(key, self.board.pieces[key])

    def zone_name(self, key: str) -> str:
        return typeset(title_of(key, self.board.zones[key].label))

    def zone(self, zone: Zone) -> str:
        say, length = self.edition.labels, self.length
        edge, corner = self._places("edge", zone.edge), self._places("corner", zone.corner)
        size = self._size(zone.width or zone.depth, zone.depth)
        match zone.shape:
            case "band":
                key = "map_band_part" if zone.width else "map_band"
                return say(key, depth=length(zone.depth), width=length(zone.width), edge=edge)
            case "half":
                key = "map_half_gap" if zone.gap else "map_half"
                return say(key, edge=edge, gap=length(zone.gap))
            case "line":
                ends = {"start": self.spot(zone.start), "end": self.spot(zone.end)}
                return say("map_line", width=length(zone.width), **ends)
            case "rectangle":
                key = "map_rectangle_turned" if zone.rotate else "map_rectangle"
                return say(key, size=size, spot=self.spot(zone.at), degrees=zone.rotate % 360)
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
            say(
                "map_offset",
                length=self.length(far),
                direction=say.noun_in_sentence(f"edge_{edge}"),
            )
            for edge in EDGES
            if (far := getattr(spot, edge))
        ]
        return say("map_spot", offsets=say.listed(offsets), start=start) if offsets else start

    def footprint(self, piece: Piece) -> str:
        """Only a piece that the rules fix is sure to have the size that the file gives it."""
        say, size = self.edition.labels, self._size(piece.width, piece.depth)
        size = say("map_across", size=self.length(piece.size)) if piece.size else size
        if piece.is_stretch or not (size and piece.suggest):
            return ""
        return size if piece.at else say("map_taken_as", size=size)

    def position(self, piece: Piece) -> list[str]:
        say = self.edition.labels
        if piece.at:
            count = self.edition.work_out(piece.count) if piece.count else None
            return [
                say("map_at", spot=self.spot(spot))
                for spot in piece.at[: count if isinstance(count, int) else None]
            ]
        if not piece.is_stretch:
            return []
        if piece.facing:
            edge = say("map_to_facing", target=self._target(piece.facing))
        elif piece.role and piece.edge == "own":
            edge = self._of_side("choice", piece.role)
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
            if clear and list(targets) == [key]:
                # No two pieces ever overlap.
                return ""
            text = say("map_outside" if clear else "map_least", target=every, **lengths)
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
        return by(self.edition, self.length(width), self.length(depth or width)) if width else ""

    def _of_side(self, what: str, key: str) -> str:
        edition = self.edition
        side = edition.words.value("role" if key in edition.scenario.roles else "team", key)
        return edition.labels(f"map_to_{what}_of", role=side, n=1 + side.endswith("s"))

    def _places(self, what: str, names: Sequence[str]) -> str:
        say = self.edition.labels

        def place(name: str) -> str:
            if name in ("every", *EDGES, *CORNERS):
                return self._target(what if name == "every" else name)
            if name in ("own", "rival"):
                return say(f"map_to_{name}_{what}")
            return self._of_side(what, name)

        return say.listed(list(map(place, names)), "or")

    def _target(self, name: str, own: str = "", whose: str = "any", n: int = 1) -> str:
        say = self.edition.labels
        if name in self.board.zones:
            return say("map_to_named_zone", zone=self.zone_name(name))
        if piece := self.board.pieces.get(name):
            several = piece.count or piece.per != "battle" or (piece.at or piece.example)[1:]
            key = whose if whose != "any" else "same" if name == own else "any"
            noun, article = self.piece_name(name), say("map_to_single", piece="")
            noun = noun[len(article) :] if noun.lower().startswith(article.lower()) else noun
            return say(f"map_to_{key if several else 'single'}", piece=noun, n=n)
        if name in EDGES:
            edge = say("map_to_named_edge", edge=say(f"edge_{name}"))
            named = {str(key): typeset(text) for key, text in self.board.edges.items()}
            return say("map_aside", text=edge, aside=named[name]) if name in named else edge
        if name in CORNERS:
            return say("map_to_named_corner", corner=say(f"map_corner_{name}"))
        return say(f"map_to_{name}", n=n)
