"""The bundled scenarios' setups come up as often as their dice say, and keep their secrets."""

from collections import Counter
from fractions import Fraction
from functools import cache
from math import sqrt

import pytest

from skirmishpress.dice.evaluate import Unknown
from skirmishpress.load.locate import bundled_scenarios
from skirmishpress.play.setup import roll_setup
from tests.drafts import bundled

SEEDS = 3000


@cache
def rolled(name, players):
    return [roll_setup(bundled(name), f"seed-{n}", players).values for n in range(SEEDS)]


def assert_as_often_as(chances, results):
    """Nothing else comes up, and each count is within four standard deviations."""
    counts = Counter(results)
    assert set(counts) == set(chances)
    for value, written in chances.items():
        chance, total = Fraction(written), counts.total()
        assert abs(counts[value] - total * chance) < 4 * sqrt(total * chance * (1 - chance)), value


@pytest.mark.parametrize("players", [2, 4])
def test_caskets_whatever_the_gang_count(players):
    chances = {1: "1/6", 2: "5/18", 3: "5/18", 4: "5/27", 5: "25/324", 6: "5/324"}
    assert_as_often_as(chances, (setup["caskets"] for setup in rolled("looting", players)))


@pytest.mark.parametrize(
    ("forms", "chances"),
    [
        (
            {"box", "crate", "ensnarled"},
            {"containers": "2/9", "traps": "1/3", "corpses": "1/3", "too_hot": "1/9"},
        ),
        ({"box", "crate"}, {"containers": "1/3", "traps": "1/3", "corpses": "1/3"}),
        ({"ensnarled"}, {"traps": "1/3", "corpses": "1/3", "too_hot": "1/3"}),
    ],
)
def test_spice_follows_the_form(forms, chances):
    setups = rolled("archeo-rush", 2)
    assert_as_often_as(chances, (setup["spice"] for setup in setups if setup["form"] in forms))


def test_each_kind_of_trap_is_rolled_apart():
    chances = {0: "1/27", 1: "1/9", 2: "2/9", 3: "7/27", 4: "2/9", 5: "1/9", 6: "1/27"}
    totals = (
        setup["frag_traps"] + setup["gas_traps"] + setup["melta_traps"]
        for setup in rolled("archeo-rush", 2)
        if setup["spice"] == "traps"
    )
    assert_as_often_as(chances, totals)


def test_every_spider_has_three_babies():
    broods = (
        (setup["adults"], setup["babies"])
        for setup in rolled("archeo-rush", 2)
        if setup["challenge"] == "spiders"
    )
    assert_as_often_as({(1, 3): "1/3", (2, 6): "1/3", (3, 9): "1/3"}, broods)


@pytest.mark.parametrize("name", bundled_scenarios())
def test_only_public_steps_are_ever_settled(name):
    scenario = bundled(name).scenario
    withheld = [
        key for key, step in scenario.setup.items() if step.timing not in ("ahead", "decide")
    ]
    public = {"players", *scenario.lets, *scenario.setup} - set(withheld)
    for players in scenario.player_counts:
        for seed in range(20):
            setup = roll_setup(bundled(name), str(seed), players, quick=True)
            settled = {
                key
                for key, value in setup.values.items()
                if value is not None and not isinstance(value, Unknown)
            }
            assert settled <= {*public, *scenario.then_values}
            assert not any(setup.outcomes[key].throws for key in withheld)


def test_the_cargo_and_the_doors_are_left_to_the_table():
    steps = bundled("transport").scenario.setup
    setup = roll_setup(bundled("transport"), "any", 2, {"battlefield": "zone_mortalis"}, quick=True)
    assert (steps["cargo_note"].timing, steps["doors"].timing) == ("secret", "triggered")
    assert isinstance(setup.values["doors"], Unknown)
    assert "cargo" not in setup.values
