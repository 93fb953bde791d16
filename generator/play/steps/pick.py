"""`pick`: an edge, a corner, a role or a team for each seat."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ...dice.evaluate import Unknown, Value
from ...model.scenario import Scenario
from ...model.sides import deal_sides, miscounted
from ...model.step_kinds import PickStep
from .order import shuffled_branches
from .pins import Pin, PinError, read_id
from .walk import Branch, StepWalk

FACING = {"north": "south", "east": "west", "north_west": "south_east", "north_east": "south_west"}
FACING |= {other: one for one, other in FACING.items()}


def branches(walk: StepWalk, kind: PickStep) -> Iterator[Branch]:
    scenario, players = walk.scenario, walk.players
    if kind.what in ("roles", "teams"):
        dealt = deal_sides(scenario.roles if kind.what == "roles" else scenario.teams, players)
        return shuffled_branches(walk, players, lambda order: tuple(dealt[n - 1] for n in order))
    teams = walk.earlier.value(scenario.picking_step("teams")) if walk.step.per == "team" else None
    if isinstance(teams, Unknown):
        return iter([replace(walk.start, waits_for=teams)])
    sides = sides_of(scenario, walk.name, players, teams)
    if isinstance(walk.pin, tuple) and (
        objection := _objection(scenario, walk.name, sides, walk.pin)
    ):
        walk.objection = objection
        return iter(())
    options = places_for(scenario, walk.name, sides)
    return shuffled_branches(
        walk, len(options), lambda order: share_out([options[n - 1] for n in order], sides)
    )


def read_pin(scenario: Scenario, kind: PickStep, name: str, written: str, players: int) -> Pin:
    symbols = scenario.symbols(name)
    picked = tuple(read_id(name, one, symbols) for one in re.split(r"\s*[,;]\s*", written.strip()))
    sides, is_by_team = sides_of(scenario, name, players), scenario.setup[name].per == "team"
    counted = {"roles": scenario.roles, "teams": scenario.teams}.get(kind.what)
    example = (
        deal_sides(counted, players)
        if counted
        else share_out(places_for(scenario, name, sides), sides)
    )
    is_shared_out = is_by_team or len(set(picked)) == len(set(example))
    if len(picked) != players or not is_shared_out or miscounted(counted or {}, picked):
        hint = f"For example, {name}={','.join(example)}"
        raise PinError(name, f"'{name}' must share out its options, one for each seat.", hint)
    if not (counted or is_by_team) and (objection := _objection(scenario, name, sides, picked)):
        raise PinError(name, objection, f"Try {name}={','.join(example)}")
    return picked


def sides_of(scenario: Scenario, name: str, players: int, teams: Value = None) -> Sequence[Value]:
    """For each seat, something that is equal for those who share a place."""
    if scenario.setup[name].per != "team":
        return range(players)
    return teams if isinstance(teams, tuple) and teams else deal_sides(scenario.teams, players)


def places_for(scenario: Scenario, name: str, sides: Sequence[Value]) -> list[str]:
    """Two sides face each other, if any of the places allow it."""
    options = list(scenario.symbols(name))
    facing = [one for one in options if FACING[one] in options]
    return facing if facing and len(set(sides)) == 2 else options


def share_out(places: Sequence[str], sides: Sequence[Value]) -> tuple[str, ...]:
    """To each side in the order of its first seat, round and round."""
    order = list(dict.fromkeys(sides))
    if len(order) == 2 and FACING[places[0]] in places:
        places = places[0], FACING[places[0]]
    return tuple(places[order.index(side) % len(places)] for side in sides)


def _objection(
    scenario: Scenario, name: str, sides: Sequence[Value], picked: Sequence[Value]
) -> str:
    step, places = scenario.setup[name], places_for(scenario, name, sides)
    by_side = dict(zip(sides, map(str, picked), strict=True))
    if [by_side[side] for side in sides] != list(picked):
        return "Team-mates share their place."
    if len(set(picked)) != min(len(by_side), len(places)):
        return "Each side takes a place of its own."
    first, *others = by_side.values()
    if len(others) == 1 and FACING[places[0]] in places and others != [FACING[first]]:
        return f"Two {'teams' if step.per == 'team' else 'players'} take facing {step.pick}."
    return ""
