"""Reads the printed tape measurements back and holds them to the rules, typed here afresh."""

import re
from itertools import combinations
from typing import NamedTuple

import pytest

from skirmishpress.play.setup import roll_setup
from skirmishpress.render.edition import Edition
from skirmishpress.render.maps.measurements import measurements
from skirmishpress.render.maps.owners import Owners
from skirmishpress.render.maps.scene import as_drawn, scenes_of
from tests.drafts import sound

SEEDS = 120
# Everything is in eighths of an inch, so that it stays whole.
INCH = 8
PARTS = {"": 0, "¼": 2, "½": 4, "¾": 6}
TAPE = r"(\d*)([¼½¾]?)″"
ZONE, SECTOR = "zone_mortalis", "sector_mechanicus"
# Half the width, half the depth and the radius, as the legend gives them; 1″ round otherwise.
FOOTPRINTS = {
    "trap": (0, 0, 3),
    "gas_trap": (0, 0, 3),
    "melta_trap": (0, 0, 3),
    "baby": (0, 0, 3),
    "vault": (16, 16, 0),
    "door": (4, 4, 0),
}
# The sheets leave these to the players. Here they are suggested too, to try their distances.
DEPLOYED = {
    "crucible": ["fighter"],
    "boss-meet": ["boss", "entourage"],
    "three-door-monty": ["fighter"],
}


class Thing(NamedTuple):
    x: int
    y: int
    half_width: int = 0
    half_depth: int = 0
    radius: int = 0
    seat: int | None = None


def compare(one, other, inches):
    """Below, at or above 0, as the gap between nearest parts is below, at or above `inches`."""
    across = max(0, abs(one.x - other.x) - one.half_width - other.half_width)
    down = max(0, abs(one.y - other.y) - one.half_depth - other.half_depth)
    return across**2 + down**2 - (inches * INCH + one.radius + other.radius) ** 2


def within(one, other, inches):
    return compare(one, other, inches) <= 0


def beyond(one, other, inches):
    return compare(one, other, inches) >= 0


def overlap(one, other):
    if one.radius or other.radius:
        return compare(one, other, 0) < 0
    return (
        abs(one.x - other.x) < one.half_width + other.half_width
        and abs(one.y - other.y) < one.half_depth + other.half_depth
    )


def eighths(whole, part):
    return int(whole or 0) * INCH + PARTS[part]


class Table:
    """One setup, laid out with a tape from what its sheet prints."""

    def __init__(self, loaded, players, number):
        seed = f"tape-{number}"
        # Seeds take turns at an open battlefield and a settled one.
        self.setup = roll_setup(loaded, seed, players, quick=number % 2 == 1)
        self.values, self.players = self.setup.values, players
        edition = as_drawn(Edition(loaded, self.values), seed, self.setup.outcomes)
        (self.scene,) = scenes_of(edition, seed)
        rows = measurements(edition, self.scene, Owners(edition, self.scene.geometry, (), ()))
        self.lines = [", ".join(row.tapes) for row in rows]
        self.battlefield = self.values["battlefield"]
        assert not self.scene.unplaced

    def lay(self, width, depth, footprints=FOOTPRINTS):
        width, depth = width * INCH, depth * INCH
        self.centre = Thing(width // 2, depth // 2)
        self.corners = [Thing(x, y) for x in (0, width) for y in (0, depth)]
        things = {}
        suggested = filter(self.scene.is_taped, self.scene.marks)
        for mark, line in zip(suggested, self.lines, strict=True):
            found = re.search(rf"^(West|East) {TAPE}, (North|South) {TAPE}$", line)
            across, down = eighths(found[2], found[3]), eighths(found[5], found[6])
            x = across if found[1] == "West" else width - across
            y = down if found[4] == "North" else depth - down
            thing = Thing(x, y, *footprints.get(mark.key, (0, 0, 4)), mark.seat)
            assert min(x, width - x) >= thing.half_width + thing.radius
            assert min(y, depth - y) >= thing.half_depth + thing.radius
            things.setdefault(mark.key, []).append(thing)
        every = [thing for kind in things.values() for thing in kind]
        assert not any(overlap(*pair) for pair in combinations(every, 2))
        return things


def looting(table):
    caskets = table.lay(12 * table.players, 12 * table.players)["casket"]
    totals = [throw.total for throw in table.setup.outcomes["caskets"].throws]
    assert len(caskets) == table.values["caskets"] == len(totals)
    assert within(caskets[0], table.centre, 3)
    for index, total in enumerate(totals[:-1], 1):
        reach = 0 if total <= 4 else 3
        assert any(within(caskets[index], earlier, reach) for earlier in caskets[:index])


def transport(table):
    edges = []
    for line in table.lines:
        (edge,) = re.findall(r"(\w+) edge", line)
        ((side, *middle),) = re.findall(rf"(\w+) {TAPE}", line)
        assert 2 * INCH <= eighths(*middle) <= 18 * INCH
        assert (side in ("West", "East")) == (edge in ("North", "South"))
        edges.append(edge.lower())
    assert sorted(edges) in (["north", "south"], ["east", "west"])
    if isinstance(table.values["roles"], tuple):
        assert edges[0] == table.values["zones"][table.values["roles"].index("attacker")]


def crucible(table):
    fighters = table.lay(24, 24)["fighter"]
    assert tuple(fighter.seat for fighter in fighters) == table.values["priority"]
    assert all(within(fighter, table.centre, 6) for fighter in fighters)
    assert all(beyond(*pair, 6) for pair in combinations(fighters, 2))
    for index in range(1, len(fighters)):
        assert any(within(fighters[index], enemy, 9) for enemy in fighters[:index])


def boss_meet(table):
    things = table.lay(24, 24)
    spot, bosses, guards = table.centre, things["boss"], things["entourage"]
    assert tuple(boss.seat for boss in bosses) == table.values["priority"]
    assert tuple(guard.seat for guard in guards) == table.values["priority"] * 2
    assert all(within(boss, spot, 2) for boss in bosses)
    for guard in guards:
        for boss in bosses:
            assert within(guard, boss, 3) if boss.seat == guard.seat else beyond(guard, boss, 3)


def freight_boards(table):
    """Every board that the sheet says its measurements are for."""
    tiles, bare = (24 if table.players == 2 else 36, 24), (9 * table.players,) * 2
    if table.battlefield in (ZONE, SECTOR):
        return [tiles if table.battlefield == ZONE else bare]
    smallest_first = sorted((tiles, bare), key=lambda board: board[0] * board[1])
    return smallest_first if table.scene.carries_over else smallest_first[:1]


def hostile_monty(table):
    for board in freight_boards(table):
        assert len(table.lay(*board, {"container": (16, 8, 0)})["container"]) == table.players


def monty(table):
    for board in freight_boards(table):
        containers = table.lay(*board, {"container": (16, 8, 0)})["container"]
        assert len(containers) == table.players
        assert all(beyond(*pair, 9) for pair in combinations(containers, 2))
        for box in containers:
            assert any(beyond(box, at, 6) and within(box, at, 9) for at in table.corners)


def three_door_monty(table):
    things = table.lay(24 if table.players == 2 else 36, 24)
    vaults, doors, fighters = things["vault"], things["door"], things["fighter"]
    assert (len(vaults), len({vault.y for vault in vaults})) == (3, 1)
    assert all(within(door, vault, 0) for door, vault in zip(doors, vaults, strict=True))
    assert len(fighters) == table.players
    assert all(beyond(fighter, door, 6) for fighter in fighters for door in doors)
    assert all(beyond(*pair, 9) for pair in combinations(fighters, 2))


def archeo_rush(table):
    things, values = table.lay(12 * table.players, 12 * table.players), table.values
    centre, hidden = table.centre, values["spice"] == "containers"
    counts = {
        "container": table.players if hidden else 0,
        "turret": table.players if values["challenge"] == "turrets" else 0,
        "spider": values["adults"],
        "baby": 3 * (values["adults"] or 0),
        "tentacle": values["lairs"],
        "trap": values["frag_traps"],
        "gas_trap": values["gas_traps"],
        "melta_trap": values["melta_traps"],
        "corpse": values["bodies"],
    }
    assert {key: len(kind) for key, kind in things.items()} == {
        k: n for k, n in counts.items() if n
    }
    item = centre if hidden else centre._replace(radius=4)
    assert hidden or not any(overlap(item, one) for kind in things.values() for one in kind)
    containers = things.pop("container", [])
    assert all(beyond(box, centre, 2) and within(box, centre, 4) for box in containers)
    assert all(beyond(*pair, 3) for pair in combinations(containers, 2))
    traps = [one for key, kind in things.items() if key.endswith("trap") for one in kind]
    assert all(beyond(*pair, 2) for pair in combinations(traps, 2))
    assert hidden or all(within(tentacle, item, 3) for tentacle in things.get("tentacle", []))
    for thing in (thing for kind in things.values() for thing in kind):
        assert max(abs(thing.x - centre.x), abs(thing.y - centre.y)) + thing.radius <= 3 * INCH


RULES = {
    "looting": (looting, (2, 3, 4)),
    "transport": (transport, (2,)),
    "crucible": (crucible, (2, 3, 4)),
    "boss-meet": (boss_meet, (2, 3, 4, 5, 6)),
    "monty": (monty, (2, 3, 4)),
    "hostile-monty": (hostile_monty, (2, 3, 4)),
    "three-door-monty": (three_door_monty, (2, 3, 4)),
    "archeo-rush": (archeo_rush, (2, 3, 4)),
}


@pytest.mark.parametrize(
    ("name", "players"), [(name, n) for name, (_, counts) in RULES.items() for n in counts]
)
def test_no_suggestion_breaks_a_distance(tmp_path, name, players):
    shown = ", ".join(f"board.pieces.{key}.suggest: yes" for key in DEPLOYED.get(name, ()))
    loaded, seen = sound(tmp_path, f"extends: {name}\nreplace: {{{shown}}}"), set()
    for number in range(SEEDS):
        table = Table(loaded, players, number)
        RULES[name][0](table)
        seen.add(tuple(table.lines))
    assert len(seen) > SEEDS / 3
