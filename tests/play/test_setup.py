from hashlib import sha256

import pytest

from skirmishpress.dice.evaluate import Unknown
from skirmishpress.load.scenario import load_scenario
from skirmishpress.play.setup import roll_setup
from skirmishpress.play.steps.pins import PinError
from tests.drafts import write

SCENARIO = """
    title: Pumps
    players: 2-4
    battlefields: {tunnels: Tunnels, gantries: Gantries, both: A bit of both}
    roles: {raider: Raider, guard: Guard}
    tables:
      field: {roll: D6, rows: {1-3: {id: tunnels}, 4+: {id: gantries}}}
      water: {roll: D3, rows: {1-2: {id: dry}, 3: {id: flooded}}}
      vermin:
        roll: D3 + 1 if water == flooded else D3
        rows:
          1: Nothing.
          2: {id: rats, let: {nests: D3, rats: nests x 3}}
          3+: {text: Worse., then: horrors}
      horrors: {roll: D66, house: Lost., rows: {11-66: {let: {teeth: D6}}}}
      more: {roll: D6 + valves, rows: {2-6: Another., 7+: {stop: yes}}}
    setup:
      priority: {timing: ahead, order: players}
      battlefield: {table: field}
      water: {timing: ahead, table: water}
      vermin: {timing: ahead, table: vermin}
      valves: {timing: ahead, repeat: {table: more, from: 1}}
      doors: {timing: ahead, roll: D6, if: battlefield == tunnels}
      sides: {pick: roles}
      edges: {pick: edges}
      bomb: {timing: secret, roll: D6}
      quake: {timing: triggered, roll: D6}
      prize: {timing: after, roll: D6}
"""
SEEDS = [f"seed{number}" for number in range(60)]


@pytest.fixture
def roll(tmp_path):
    loaded = load_scenario(write(tmp_path, SCENARIO))

    def values(seed, players=2, *, quick=False, as_written=False, **pins):
        return roll_setup(loaded, seed, players, pins, quick=quick, as_written=as_written).values

    return values


def die(seed, path, index, sides):
    return 1 + int(sha256(f"{seed}\0{path}\0{index}".encode()).hexdigest(), 16) % sides


@pytest.mark.parametrize("seed", SEEDS[:12])
def test_each_value_is_rolled_on_its_own_documented_path(roll, seed):
    values = roll(seed, 3, vermin="rats")
    assert values["water"] == ("flooded" if die(seed, "water", 0, 3) == 3 else "dry")
    assert values["nests"] == die(seed, "vermin.nests", 0, 3)
    assert values["rats"] == 3 * values["nests"]
    valves = next(n for n in range(1, 7) if die(seed, f"valves.{n}", 0, 6) + n >= 7)
    assert values["valves"] == valves
    left = [1, 2, 3]
    assert values["priority"] == tuple(
        left.pop(die(seed, "priority", n, 3 - n) - 1) for n in range(3)
    )


def test_a_pin_leaves_the_other_rolls_alone(roll):
    for seed in SEEDS:
        assert roll(seed, valves="6") == roll(seed) | {"valves": 6}


def test_what_depends_on_a_pin_follows_it(roll):
    assert {roll(seed, water="3")["vermin"] for seed in SEEDS} == {"rats", 3, 4}
    assert {roll(seed, battlefield="Tunnels")["doors"] for seed in SEEDS} == {1, 2, 3, 4, 5, 6}
    assert roll("a", battlefield="a bit of both")["doors"] is None
    assert isinstance(roll("a")["doors"], Unknown)


def test_quick_settles_decisions_but_never_a_later_roll(roll):
    for seed in SEEDS:
        values = roll(seed, quick=True)
        assert values["battlefield"] in ("tunnels", "gantries")
        assert set(values["sides"]) == {"raider", "guard"}
        assert set(values["edges"]) in ({"north", "south"}, {"east", "west"})
        assert all(isinstance(values[name], Unknown) for name in ("bomb", "quake", "prize"))


def test_as_written_does_not_roll_on_a_house_table(roll):
    assert roll("a", vermin="3")["teeth"] in range(1, 7)
    assert isinstance(roll("a", vermin="3", as_written=True)["teeth"], Unknown)


@pytest.mark.parametrize(
    ("pins", "cause"),
    [
        ({"water": "dry", "vermin": "4"}, "when water is dry"),
        ({"valves": "7"}, "cannot be 7"),
        ({"valves": "0"}, "cannot be 0"),
        ({"water": "damp"}, "cannot be 'damp'"),
        ({"bomb": "1"}, "secret"),
        ({"watre": "1"}, "no setup value"),
        ({"doors": "3"}, "not rolled"),
        ({"vermin": "3", "nests": "2"}, "not rolled"),
        ({"vermin": "2", "nests": "4"}, "cannot be 4"),
        ({"priority": "1,1"}, "each seat"),
        ({"sides": "guard,guard"}, "share out"),
        ({"edges": "north,east"}, "facing"),
    ],
)
def test_an_impossible_pin_names_its_cause(roll, pins, cause):
    with pytest.raises(PinError) as refusal:
        roll("a", **pins)
    assert cause in refusal.value.message
