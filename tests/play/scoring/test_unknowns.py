"""What is unknown is asked for if it matters, and only then."""

import pytest

from tests.command import run
from tests.drafts import titled, write
from tests.play.scoring.support import attempt, refusal, scored

FLOOD = """
setup:
  water: {choices: {dry: Dry, wet: Wet}}
record:
  kills: {per: player, values: 0-5}
  bonus: {per: player, formula: kills x 10, if: water == wet}
rewards:
  flood: {text: Flood bonus, gain: credits, amount: bonus}
"""
CRATES = """
setup:
  n: {timing: ahead, roll: D3 + 1}
things:
  crate: {count: n}
record:
  opened: {per: crate, values: yes/no}
victory:
  points: count(crate, %s)
"""
ROUNDS = """
record:
  round: {values: 1-7}
rewards:
  fast: {text: Fast, gain: xp, amount: 5, if: round <= %d}
"""


def test_a_box_whose_condition_is_unknown_is_not_paid(tmp_path):
    battle = "players: [{name: A, record: {kills: 2}}, B]\n"
    assert "the setup value 'water'" in refusal(tmp_path, FLOOD, battle)
    assert scored(tmp_path, FLOOD, battle + "setup: {water: wet}")[0]["gains"] == {"credits": 20}
    assert scored(tmp_path, FLOOD, battle + "setup: {water: dry}")[0]["gains"] == {}
    assert scored(tmp_path, FLOOD, "players: [A, B]")[0]["gains"] == {}


def test_an_unknown_count_is_not_taken_from_the_things_listed(tmp_path):
    battle = "things: {crate: [{opened: yes}]}\nplayers: [A, B]\n"
    assert "the setup value 'n'" in refusal(tmp_path, CRATES % "not opened", battle)
    assert scored(tmp_path, CRATES % "not opened", battle + "setup: {n: 4}")[0]["points"] == 3
    assert scored(tmp_path, CRATES % "opened", battle)[0]["points"] == 1


def test_an_empty_box_that_cannot_be_0_is_unknown(tmp_path):
    assert "'round' is needed" in refusal(tmp_path, ROUNDS % 3, "players: [A, B]")
    assert scored(tmp_path, ROUNDS % 7, "players: [A, B]")[0]["gains"] == {"xp": 5}


def test_a_value_that_the_others_settle_is_not_asked_for(tmp_path):
    text = """
    players: 2-3
    setup:
      extra: {timing: ahead, roll: D3, if: players > 2}
    victory: {points: 1 + extra}
    """
    assert scored(tmp_path, text, "players: [A, B]")[0]["points"] == 1
    assert scored(tmp_path, text, "players: [A, B]\nsetup: {extra: 0}")[0]["points"] == 1
    assert "'extra'" in refusal(tmp_path, text, "players: [A, B, C]")


def test_the_one_whose_box_is_empty_is_named(tmp_path):
    text = "record: {luck: {per: player, roll: D6}}\nvictory: {points: total(luck)}"
    message = refusal(tmp_path, text, "players: [{name: A, record: {luck: 2}}, B]")
    assert "needed for B" in message and "for A" not in message


@pytest.mark.parametrize("condition", ["night", "night == yes", "night != no", "not night == no"])
def test_a_choice_of_yes_or_no_is_that_answer(tmp_path, condition):
    text = f"""
    setup:
      night: {{choices: {{yes: "Yes", no: "No"}}}}
    rewards:
      dark: {{if: {condition}, text: At night, gain: xp, amount: 1}}
    """
    for given, gains in (("yes", {"xp": 1}), ("No", {})):
        assert (
            scored(tmp_path, text, f"setup: {{night: {given}}}\nplayers: [A, B]")[0]["gains"]
            == gains
        )


@pytest.mark.parametrize(
    ("amount", "outcome"),
    [
        ("min(700, 1,500)", "The comma in '1,500'"),
        ("1,500 + 1", "as 1500"),
        ("min(700,500)", "+500"),
        ("max(0,100)", "+100"),
    ],
)
def test_a_comma_in_a_number_is_never_misread(tmp_path, amount, outcome):
    text = f'rewards: {{pay: {{text: Pay, gain: coin, amount: "{amount}"}}}}'
    assert outcome in attempt(tmp_path, text, "players: [A, B]").output


def test_an_instruction_is_not_followed_a_negative_number_of_times(tmp_path):
    text = "record: {k: {per: player, values: 0-5}}\nrewards: {d: {text: Draw., each: k - 2}}"
    first, second = scored(tmp_path, text, "players: [A, {name: B, record: {k: 4}}]")
    assert "instructions" not in first
    assert second["instructions"] == [{"text": "Draw.", "times": 2}]


def test_the_working_gives_counts_and_names_and_never_a_seat(tmp_path):
    text = """
    things: {gate: {count: 3}}
    record: {holder: {per: gate, values: player}, king: {values: player}}
    rewards:
      toll: {text: Tolls., gain: coin, amount: "1000000 x count(gate, holder == me) x (king == me)"}
    """
    battle = "things: {gate: [{holder: B}, {holder: B}, {holder: B}]}\n"
    battle += "record: {king: B}\nplayers: [A, B]"
    working = attempt(tmp_path, text, battle).stdout
    assert "+3,000,000" in working
    assert working.endswith("; 1 for each Gate where Holder is you = 3; King = B)\n")


def test_a_skipped_value_is_a_total_of_0(tmp_path):
    text = """
    players: 2-3
    tables:
      look: {roll: extra, rows: {0: {id: nothing}, 1-3: {id: something}}}
    setup:
      extra: {timing: ahead, roll: D3, if: players > 2}
      found: {timing: ahead, table: look}
    """
    file = write(tmp_path, titled(text))
    run("check", file, "--strict")
    assert '"found": "nothing"' in run("setup", file, "--json").stdout
    assert '"nothing": "1"' in run("odds", file, "--json").stdout


def test_a_further_table_can_be_read_and_pinned(tmp_path):
    text = """
    tables:
      place: {roll: D6, rows: {1-3: {id: docks, then: docks}, 4-6: {id: square}}}
      docks: {roll: D6, rows: {1-4: {id: brawl}, 5-6: {id: hunt}}}
    setup:
      place: {timing: ahead, table: place}
    victory: {points: (3 if docks == hunt else 0) + (1 if place == docks else 0)}
    """
    assert scored(tmp_path, text, "setup: {docks: hunt}\nplayers: [A, B]")[0]["points"] == 4
    assert scored(tmp_path, text, "setup: {place: square}\nplayers: [A, B]")[0]["points"] == 0
    file = tmp_path / "scenario.yaml"
    assert '"hunt": "1/6"' in run("odds", file, "--json").stdout
    pins = ("--set", "place=docks", "--set", "docks=hunt", "--count", 20)
    assert run("setup", file, *pins, "--json").stdout.count('"docks": "hunt"') == 20
