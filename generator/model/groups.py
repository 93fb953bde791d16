"""Whom a value belongs to: the battle, each player, or each member of a group."""

from collections.abc import Iterator

from ..dice.tree import Across, Name, Node, Operation
from .scenario import Scenario
from .scoring import PLAYER_GROUPS, SEAT_GROUPS, Must

PLAYER_VALUES = ("points", "result", "me", "role", "team")


def owners_of(scenario: Scenario, per: str) -> tuple[str, ...]:
    """Whose boxes can be read for one member of a group."""
    thing = scenario.things.get(per)
    is_players = per in PLAYER_GROUPS or (thing is not None and thing.per == "player")
    return ("battle", "player", per) if is_players else tuple(dict.fromkeys(("battle", per)))


def per_of(scenario: Scenario, name: str) -> str:
    record = scenario.record.get(name)
    return record.per if record else "player" if name in PLAYER_VALUES else "battle"


def owners_of_must(scenario: Scenario, must: Must) -> tuple[str, ...]:
    """It holds for each of those whose boxes it reads."""

    def needed(node: Node) -> Iterator[str]:
        match node:
            case Name(name):
                yield from owners_of(scenario, per_of(scenario, name))
            case Operation(_, operands):
                yield from (one for operand in operands for one in needed(operand))
            case Across(_, group, body):
                given = ("player",) if group in SEAT_GROUPS else owners_of(scenario, group)
                yield from ["player"] * (group in ("rival", "ally"))
                yield from (one for one in needed(body) if one not in given)

    return tuple(dict.fromkeys((*owners_of(scenario, must.per), *needed(must.holds.tree))))
