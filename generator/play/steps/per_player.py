"""`per: player`: a step of any kind, settled once for each seat."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from math import prod

from ...dice.evaluate import BySeat, Scope, Unknown, Value
from ...model.step_kinds import DrawStep, NumberStep
from .pins import Pin, PinError
from .walk import CERTAIN, Branch, StepWalk

# Settles one seat, given the cards that the seats before it took.
OneSeat = Callable[[StepWalk, Sequence[Value]], Iterator[Branch]]


def of_any_seat(name: str) -> str:
    """A value, beside the real ones: what a player who is picked at random has."""
    return f"{name} of any seat"


def branches(walk: StepWalk, one_seat: OneSeat) -> Iterator[Branch]:
    if walk.pin is not None or any(name in walk.wanted for name in walk.names):
        tables = _whole_tables(walk, one_seat)
    else:
        # The seats need not be combined, which is what multiplies the ways.
        alone = (one_seat(_seated(walk, seat), ()) for seat in range(1, walk.players + 1))
        tables = ([replace(one, chance=one.chance / walk.players)] for own in alone for one in own)
    for seats in tables:
        waits = next((one.waits_for for one in seats if one.waits_for), None)
        values = {name: BySeat(one.values[name] for one in seats) for name in walk.names}
        throws = tuple(
            replace(made, seat=n) for n, one in enumerate(seats, 1) for made in one.throws
        )
        table = Branch(values, prod((one.chance for one in seats), start=CERTAIN), throws, waits)
        if not any(of_any_seat(name) in walk.wanted for name in walk.names):
            yield table
            continue
        for one in seats:
            picked = {of_any_seat(name): one.values[name] for name in walk.names}
            yield replace(table, values=values | picked, chance=table.chance / len(seats))


def read_pin(name: str, written: str, players: int, read_one: Callable[[str], Pin]) -> Pin:
    parts = re.split(r"\s*[,;]\s*", written.strip())
    if len(parts) != players:
        hint = "Put commas between the seats, and + between the cards of one hand."
        raise PinError(name, f"'{name}' needs a value for each of the {players} seats.", hint)
    return BySeat(map(read_one, parts))


def _whole_tables(walk: StepWalk, one_seat: OneSeat) -> Iterator[list[Branch]]:
    kind = walk.step.kind
    shares_a_deck = isinstance(kind, DrawStep) and walk.scenario.is_shared_deck(kind.deck)
    # Every mix of sampled numbers would be far too many, so the later seats match the second.
    later_seats_match = isinstance(kind, NumberStep) and walk.settling == "sample" and not walk.pin

    def onward(before: list[Branch]) -> Iterator[list[Branch]]:
        if len(before) == walk.players or (later_seats_match and len(before) == 2):
            yield before + before[-1:] * (walk.players - len(before))
            return
        hands = (one.values[walk.name] for one in before if shares_a_deck)
        taken = [card for hand in hands if isinstance(hand, tuple) for card in hand]
        seated = _seated(walk, len(before) + 1)
        if shares_a_deck:
            seated.stream = walk.stream
        for branch in _merged(walk, one_seat(seated, walk.dice.as_told_apart(taken))):
            walk.dice.budget.spend(1)
            yield from onward([*before, branch])
        walk.dead_end = seated.dead_end or walk.dead_end
        walk.objection = seated.objection or walk.objection

    return onward([])


def _merged(walk: StepWalk, branches: Iterator[Branch]) -> list[Branch]:
    alike: dict[object, Branch] = {}
    for branch in branches:
        key = branch.waits_for, *(branch.values[name] for name in walk.names)
        alike[key] = replace(
            branch, chance=branch.chance + (alike[key].chance if key in alike else 0)
        )
    return list(alike.values())


def _seated(walk: StepWalk, seat: int) -> StepWalk:
    seats = walk.earlier.members("player")
    assert not isinstance(seats, Unknown)
    own = walk.pin[seat - 1] if isinstance(walk.pin, tuple) else None
    pins = {} if own is None or isinstance(own, Unknown) else {walk.name: own}
    wanted = [
        name for name in walk.names if name in walk.wanted or of_any_seat(name) in walk.wanted
    ]
    earlier = _Seat(seats, seat - 1)
    return replace(walk, earlier=earlier, pins=pins, wanted=wanted, stream=f"{walk.name}.p{seat}")


@dataclass(frozen=True)
class _Seat:
    """Before the battle, every other player is a rival. `check` allows that only with no teams."""

    seats: Sequence[Scope]
    index: int

    def value(self, name: str) -> Value:
        return self.seats[self.index].value(name)

    def members(self, group: str) -> Sequence[Scope] | Unknown:
        members = self.seats[self.index].members(group)
        if group == "player" or (group == "rival" and isinstance(members, Unknown)):
            wanted = (n for n in range(len(self.seats)) if group == "player" or n != self.index)
            return [_Seat(self.seats, n) for n in wanted]
        return members
