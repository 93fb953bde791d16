"""Which edges and corners belong to whom, with stand-ins until the players have picked."""

from dataclasses import dataclass
from functools import cached_property

from ...dice.evaluate import Value
from ...model.scenario import Scenario
from ...model.sides import deal_sides
from ...model.step_kinds import Pickable
from ..steps.pick import places_for, share_out, sides_of
from .cases import Values

# In the order in which they stand in for the players' own.
_STAND_INS = {
    "edges": ("south", "north", "west", "east"),
    "corners": ("south_west", "north_east", "north_west", "south_east"),
}


@dataclass(frozen=True)
class SeatPlaces:
    scenario: Scenario
    values: Values
    players: int

    @property
    def seats(self) -> range:
        return range(1, self.players + 1)

    def picked(self, what: Pickable) -> tuple[str, ...]:
        """By seat; nothing until it is settled."""
        picked = self.values.get(self.scenario.picking_step(what))
        return tuple(map(str, picked)) if isinstance(picked, tuple) else ()

    def seat_of(self, role: str | None) -> int | None:
        """A team's pieces are its first player's."""
        sides = self.picked("roles") if role in self.scenario.roles else self.teams
        return sides.index(role) + 1 if role in sides else None

    @cached_property
    def teams(self) -> tuple[Value, ...]:
        """By seat. With no teams, each player is their own."""
        return self.picked("teams") or tuple(
            deal_sides(self.scenario.teams, self.players) or self.seats
        )

    @cached_property
    def roles(self) -> tuple[str, ...]:
        """By seat; nothing if the scenario has none."""
        return self.picked("roles") or tuple(deal_sides(self.scenario.roles, self.players))

    def places(self, what: Pickable) -> tuple[str, ...]:
        """Each seat's edge or corner."""
        step = self.scenario.picking_step(what)
        sides = sides_of(self.scenario, step, self.players, self.teams) if step else self.seats
        allowed = places_for(self.scenario, step, sides) if step else _STAND_INS[what]
        return self.picked(what) or share_out(
            [one for one in _STAND_INS[what] if one in allowed], sides
        )

    def places_of(self, what: Pickable, whose: str, seat: int | None) -> set[str]:
        """For `own`, `rival`, a role or a team. With no seat, `own` is all that anyone may have."""
        places, step = self.places(what), self.scenario.picking_step(what)
        if whose == "own" and seat is None:
            is_open = not self.picked(what) and len(set(places)) > 2
            return set(self.scenario.symbols(step) if is_open else places)
        me = (seat or 1) - 1

        def fits(seat: int) -> bool:
            if whose in ("own", "rival"):
                return seat == me if whose == "own" else self.teams[seat] != self.teams[me]
            return whose in (self.teams[seat], *self.roles[seat : seat + 1])

        return {place for seat, place in enumerate(places) if fits(seat)}
