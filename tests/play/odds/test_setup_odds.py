import json
from collections import defaultdict
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from skirmishpress.dice.evaluate import Unknown
from skirmishpress.play import setup as rolling
from skirmishpress.play.odds.rows import row_chances
from skirmishpress.play.odds.values import SetupOdds
from skirmishpress.play.steps.pins import PinError
from skirmishpress.play.steps.settle import read_pin
from skirmishpress.play.trials.backtracker import Backtracker
from tests.command import run
from tests.dice.formulas import seeded, sums, totals_of
from tests.drafts import sound, titled, write


def odds(scenario, *options):
    return json.loads(run("odds", scenario, *options, "--json").stdout)


def counted(fractions, first=1):
    return {str(number): one for number, one in enumerate(fractions.split(), first)}


@pytest.mark.parametrize("players", [2, 3, 4])
def test_number_of_caskets(players):
    found = odds("looting", "--players", players)
    assert found["values"]["caskets"] == counted("1/6 5/18 5/18 5/27 25/324 5/324")
    table = found["tables"]["another_casket"]
    assert table["rows"] is None
    assert {
        case["given"]["caskets"]: " ".join(case["rows"].values()) for case in table["cases"]
    } == {
        1: "1/2 1/3 1/6",
        2: "1/3 1/3 1/3",
        3: "1/6 1/3 1/2",
        4: "0 1/3 2/3",
        5: "0 1/6 5/6",
        6: "0 0 1",
    }


@pytest.mark.parametrize(
    ("roll", "stops", "limit", "fractions"),
    [
        # Caskets, if each other player rolls only once.
        ("D6 + n", 7, 1, "1/6 5/6"),
        ("D6 + n", 7, 2, "1/6 5/18 5/9"),
        ("D6 + n", 7, 3, "1/6 5/18 5/18 5/18"),
        # Which container is the Monty, of four; the last figure is for none.
        ("D6 + n", 7, 4, "1/6 5/18 5/18 5/27 5/54"),
        # Which of three Vaults: on a 5+, a 4+, then a 3+.
        ("D6 + n", 6, 3, "1/3 1/3 2/9 1/9"),
        # Which container holds the item: on a 5+, but the last one is certain.
        ("D6", 5, 1, "1/3 2/3"),
        ("D6", 5, 2, "1/3 2/9 4/9"),
        ("D6", 5, 3, "1/3 2/9 4/27 8/27"),
    ],
)
def test_sequences_of_tests(tmp_path, roll, stops, limit, fractions):
    text = f"""
    tables:
      test: {{roll: {roll}, rows: {{{stops - 1} or less: Not it., {stops}+: {{stop: yes}}}}}}
    setup:
      n: {{timing: ahead, repeat: {{table: test, from: 1, limit: {limit}}}}}
    """
    assert odds(write(tmp_path, titled(text)))["values"]["n"] == counted(fractions)


def test_spice_overall_and_for_each_form():
    spice = odds("archeo-rush")["tables"]["spice"]
    assert spice["rows"] == counted("2/9 1/3 1/3 1/9")
    assert {case["given"]["form"]: case["rows"] for case in spice["cases"]} == {
        "box": counted("1/3 1/3 1/3 0"),
        "crate": counted("1/3 1/3 1/3 0"),
        "ensnarled": counted("0 1/3 1/3 1/3"),
    }
    pinned = odds("archeo-rush", "--set", "form=ensnarled")["values"]["spice"]
    assert pinned == dict.fromkeys(("traps", "corpses", "too_hot"), "1/3")


def test_total_of_three_kinds_of_trap(tmp_path):
    text = """
    tables:
      spice: {roll: 1, rows: {1: {let: {a: D3-1, b: D3-1, c: D3-1, traps: a + b + c}}}}
    setup:
      spice: {timing: ahead, table: spice}
    """
    traps = odds(write(tmp_path, titled(text)))["values"]["traps"]
    assert traps == counted("1/27 1/9 2/9 7/27 2/9 1/9 1/27", first=0)


WAITING = """
players: 2-3
roles: {hunter: Hunter, prey: Prey}
tables:
  surge: {roll: D6 + round, rows: {7 or less: Holds., 8+: Floods.}}
  crowd: {roll: D3 + players, rows: {4 or less: Few., 5+: Many.}}
  plain: {roll: D6, rows: {1-2: Low., 3-6: High.}}
setup:
  ground: {choices: {wet: Wet, dry: Dry}}
  pools: {timing: ahead, roll: D2 + 1 if ground == wet else 0}
  seats: {timing: ahead, order: players}
  parts: {timing: ahead, pick: roles}
  cargo: {timing: secret, roll: D6}
record:
  round: {values: 1+}
"""


def test_a_value_that_waits_is_null_and_given_for_each_decision(tmp_path):
    file = write(tmp_path, titled(WAITING))
    found = odds(file)
    assert found["values"]["pools"] == found["values"]["cargo"] == {"null": "1"}
    assert found["values_given"] == {
        "pools": [
            {"given": {"ground": "wet"}, "odds": {"2": "1/2", "3": "1/2"}},
            {"given": {"ground": "dry"}, "odds": {"0": "1"}},
        ]
    }
    assert odds(file, "--set", "Ground=Wet")["values"]["pools"] == {"2": "1/2", "3": "1/2"}
    sheet = json.loads(run("setup", file, "--json").stdout)[0]
    assert found["values"].keys() == sheet["values"].keys()


def test_orders_and_roles(tmp_path):
    values = odds(write(tmp_path, titled(WAITING)), "--players", 3)["values"]
    assert list(values["seats"].values()) == ["1/6"] * 6
    assert values["parts"] == dict.fromkeys(
        ("hunter,hunter,prey", "hunter,prey,hunter", "prey,hunter,hunter"), "1/3"
    )


def test_an_open_modifier_is_followed_until_nothing_changes(tmp_path):
    surge = odds(write(tmp_path, titled(WAITING)))["tables"]["surge"]
    floods = {str(case["given"]["round"]): case["rows"]["8+"] for case in surge["cases"]}
    assert floods == counted("0 1/6 1/3 1/2 2/3 5/6 1")
    assert (surge["rows"], surge["more_cases"]) == (None, True)


def test_the_chart_has_fractions_and_bars(tmp_path):
    lines = [
        " ".join(line.split())
        for line in run("odds", write(tmp_path, titled(WAITING))).stdout.splitlines()
    ]
    assert "pools, if ground = wet, mean 2.50" in lines
    assert "1-2 Low. 1/3 33.3% " + "█" * 8 in lines
    assert "2 5/6 1/6" in lines


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--players", 5], "not 5"),
        (["--set", "pools=2"], "comes up in no setup"),
        (["--set", "pools=9", "--set", "ground=wet"], "'pools' cannot be 9"),
        (["--set", "cargo=1"], "is secret"),
    ],
)
def test_refusals(tmp_path, options, words):
    assert words in run("odds", write(tmp_path, titled(WAITING)), *options, status=1).stderr


def test_row_chances_leave_out_what_is_unknown(tmp_path):
    loaded = sound(tmp_path, WAITING)
    assert row_chances(loaded, None, {}).keys() == {"plain"}
    assert list(row_chances(loaded, 3, {})["crowd"].values()) == [Fraction(1, 3), Fraction(2, 3)]
    assert list(row_chances(loaded, 2, {"round": 1})["surge"].values()) == [1, 0]


def every_setup(loaded, players, pins):
    """Runs the real roller once for every way that the dice can fall."""
    trail, found = Backtracker(), defaultdict(lambda: defaultdict(Fraction))

    def throw(_seed, _path, dice):
        nonlocal chance
        totals = totals_of(dice)
        chance /= len(totals)
        return totals[trail.pick(len(totals))]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(rolling, "throw", throw)
        while True:
            chance = Fraction(1)
            try:
                values = rolling.roll_setup(loaded, "any", players, pins).values
            except PinError:
                values = {}
            for name, value in values.items():
                found[name][None if isinstance(value, Unknown) else value] += chance
            if not trail.advance():
                break
    whole = sum(found.pop("players", {}).values())
    return {name: {v: n / whole for v, n in chances.items()} for name, chances in found.items()}


CHAINED = """
players: 2-3
tables:
  first:
    roll: "D2 + {0}"
    rows:
      1 or less: {{id: low, let: {{extra: D2, more: extra + 1}}}}
      2-3: {{then: second}}
      4+: {{id: high}}
  second: {{roll: D2, rows: {{1: {{let: {{deep: D2}}}}, 2: Nothing.}}}}
  again:
    roll: "D2 + count + {1}"
    rows: {{3 or less: {{let: {{last: count + 1}}}}, 4+: {{stop: yes}}}}
setup:
  choice: {{choices: {{this: This, that: That}}}}
  base: {{timing: ahead, roll: D2}}
  kind: {{timing: ahead, table: first}}
  count: {{timing: ahead, if: kind != high, repeat: {{table: again, limit: 2}}}}
  end: {{timing: ahead, roll: "{2} + (1 if deep == 1 and choice == this else 0)"}}
"""
PINS = [{}, {}, {"choice": "this"}, {"kind": "low"}, {"count": "1"}, {"deep": "2"}, {"end": "2"}]


@seeded(40)
@given(
    sums("base", "players", "0", "1", leaves=3),
    sums("base", "more", "deep", "0", leaves=3),
    sums("count", "last", "extra", "base", leaves=3),
    st.sampled_from([2, 3]),
    st.sampled_from(PINS),
)
def test_odds_equal_every_roll_of_the_real_setup(tmp_path_factory, a, b, c, players, typed):
    loaded = sound(tmp_path_factory.mktemp("odds"), CHAINED.format(a, b, c))
    pins = {name: read_pin(loaded.scenario, name, text, players) for name, text in typed.items()}
    try:
        found = {k: one.chances for k, one in SetupOdds(loaded, players, pins).values().items()}
    except PinError:
        found = {}
    assert found == every_setup(loaded, players, typed)
