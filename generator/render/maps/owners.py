"""Whose each edge, corner and piece is: what its owner is called, and their colour."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import cycle
from typing import NamedTuple

from ...model.piece import Piece
from ...model.step_kinds import Pickable
from ...model.zone import Zone
from ...play.board.geometry import BoardGeometry
from ..edition import Edition
from .palette import SIDE_HUES


class Owner(NamedTuple):
    name: str
    hue: str


@dataclass(frozen=True)
class Owners:
    edition: Edition
    geometry: BoardGeometry
    # The players' names, by seat.
    names: Sequence[str]
    # The kinds of piece that are on the map.
    placed: Sequence[Piece]
    # All the players read one copy, on which nothing is "yours".
    is_shared: bool = False

    def of_piece(self, piece: Piece, seat: int | None) -> Owner:
        if piece.role:
            seating = self.geometry.seating
            sides = seating.roles if piece.role in self.edition.scenario.roles else seating.teams
            return Owner("", self._hue(sides.index(piece.role) + 1 if piece.role in sides else 1))
        if seat is None:
            return Owner("", "violet" if piece.audience == "referee" else "grey")
        team = self._side("team", [seat]) if piece.per == "team" else ""
        return Owner(team or self._player(seat), self._hue(seat))

    @cached_property
    def places(self) -> dict[str, Owner]:
        """Edges and corners that are picked, or that the map has to show as someone's."""
        return self._of_places("edges") | self._of_places("corners")

    def spare(self, what: Pickable) -> set[str]:
        """Those that have a zone only because someone may yet pick them."""
        if not any("own" in zone.sides for zone in self._zones(what).values()):
            return set()
        seating = self.geometry.seating
        return seating.places_of(what, "own", None).difference(seating.places(what))

    def _zones(self, what: Pickable) -> dict[str, Zone]:
        return {
            key: zone
            for key, zone in self.geometry.board.zones.items()
            if zone.sides and bool(zone.edge) == (what == "edges") and self.geometry.shows(zone)
        }

    def _of_places(self, what: Pickable) -> dict[str, Owner]:
        seating, say, zones = self.geometry.seating, self.edition.labels, self._zones(what)
        own_edge = {"own_edge"} if what == "edges" else set()
        by_seat = bool(seating.picked(what)) or any(
            piece.targets & {*zones, *own_edge} or (own_edge and piece.edge == "own")
            for piece in self.placed
            if piece.per != "battle"
        )
        sides = {side for zone in zones.values() for side in zone.sides}
        by_role = not sides.isdisjoint(self.edition.scenario.roles)
        places, owners = seating.places(what), {}
        for place in places if zones or by_seat else ():
            seats = [seat for seat in seating.seats if places[seat - 1] == place]
            if seating.picked(what) and not seats[1:]:
                name = self._player(seats[0])
            else:
                name = self._side("role" if by_role else "team", seats)
            if not name and by_seat:
                name = say.listed(list(map(self._player, seats)))
            owners[place] = Owner(name, self._hue(seats[0]))
        spare, is_named = self.spare(what), any(owner.name for owner in owners.values())
        if spare and not is_named and sides == {"own"}:
            # Any of them may be the one that is left over.
            return dict.fromkeys([*owners, *spare], Owner(say("map_if_picked"), SIDE_HUES[0]))
        if self.is_shared and not is_named and len(owners) > 2:
            owners = dict.fromkeys(owners, Owner("", SIDE_HUES[0]))
        for place, owner in owners.items():
            if not (owner.name or self.is_shared):
                name = say("map_yours" if place == places[0] else "map_rivals")
                owners[place] = owner._replace(name=name)
        return owners | dict.fromkeys(spare, Owner(say("map_if_picked"), "grey"))

    def _player(self, seat: int) -> str:
        return "".join(self.names[seat - 1 : seat]) or self.edition.labels("seat", n=seat)

    def _side(self, what: str, seats: Sequence[int]) -> str:
        """The role or the team that they all have, if any."""
        sides = self.geometry.seating.roles if what == "role" else self.geometry.seating.teams
        side, *others = {sides[seat - 1] for seat in seats}
        return self.edition.words.value(what, side) if isinstance(side, str) and not others else ""

    def _hue(self, seat: int) -> str:
        """A team that is called after a colour has that colour."""
        teams = self.geometry.seating.teams
        by_word = {self.edition.labels(f"map_team_{hue}").lower(): hue for hue in SIDE_HUES}
        words = {team: self.edition.words.value("team", team).lower() for team in teams}
        named = {team: by_word.get(word, word) for team, word in words.items()}
        spare = cycle([hue for hue in SIDE_HUES if hue not in named.values()] or SIDE_HUES)
        hues = {team: name if name in SIDE_HUES else next(spare) for team, name in named.items()}
        return hues[teams[seat - 1]]
