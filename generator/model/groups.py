"""Whom a value belongs to: the battle, each player, or each member of a group."""

from collections.abc import Iterable, Iterator

from ..dice.tree import Across, Name, Node, Operation
from .scenario import Scenario
from .scoring import PLAYER_GROUPS, RESULT_ID, SEAT_GROUPS, TEAM_GROUPS, Must

PLAYER_VALUES = ("points", "result", RESULT_ID, "me", "role", "team")


def number_name(thing: str) -> str:
    """The name, which no author can write, of a thing's own number."""
    return f"{thing} number"


def is_built_in(scenario: Scenario, group: str) -> bool:
    """`round` and `team` give way to things of those names."""
    return group not in scenario.things


def is_by_team(scenario: Scenario, group: str) -> bool:
    return group in TEAM_GROUPS and is_built_in(scenario, group)


def owners_of(scenario: Scenario, per: str) -> tuple[str, ...]:
    """Whose boxes can be read for one member of a group."""
    thing = scenario.things.get(per)
    is_players = per in PLAYER_GROUPS or (thing is not None and thing.per == "player")
    return ("battle", "player", per) if is_players else tuple(dict.fromkeys(("battle", per)))


def per_of(scenario: Scenario, name: str) -> str:
    if record := scenario.record.get(name):
        return record.per
    if name in PLAYER_VALUES or name in scenario.seat_values:
        return "player"
    return next((key for key in scenario.things if number_name(key) == name), "battle")


def owners_of_value(scenario: Scenario, name: str) -> tuple[str, ...]:
    """One member of each of these groups must be at hand, to read it."""
    record, owners = scenario.record.get(name), owners_of(scenario, per_of(scenario, name))
    return (*owners, "round") if record and record.rounds else owners


def distinct_owners(scenario: Scenario, owners: Iterable[str]) -> tuple[str, ...]:
    """A player brings their team."""
    listed = dict.fromkeys(owners)
    has_player = "player" in listed
    return tuple(one for one in listed if not (has_player and is_by_team(scenario, one)))


def owners_of_must(scenario: Scenario, must: Must) -> tuple[str, ...]:
    """It holds for each of those whose boxes it reads."""

    def needed(node: Node) -> Iterator[str]:
        match node:
            case Name(name):
                yield from owners_of_value(scenario, name)
            case Operation(_, operands):
                yield from (one for operand in operands for one in needed(operand))
            case Across(_, group, body):
                seats = TEAM_GROUPS[group] if is_by_team(scenario, group) else group
                given = ["player"] if seats in SEAT_GROUPS else list(owners_of(scenario, group))
                given += ["team"] * ("player" in given and is_built_in(scenario, "team"))
                yield from ["player"] * (seats in ("rival", "ally"))
                yield from (one for one in needed(body) if one not in given)

    return distinct_owners(scenario, (*owners_of(scenario, must.per), *needed(must.holds.tree)))
