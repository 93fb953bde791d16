import json

import pytest

from tests.command import run
from tests.drafts import write

SCENARIO = """
    title: Crates
    players: 2-3
    things: {crate: {count: players}}
    record:
      holder: {per: crate, values: player}
      held: {per: player, formula: "count(crate, holder == me)"}
      price: {timing: after, roll: 2D3 x 5}
      played: {per: model, values: yes/no}
      first: {per: model, values: yes/no, unique: yes}
      hurt: {per: player, values: 0-3}
    victory:
      points: held
      results:
        - {if: points > highest_rival(points), is: win}
        - {if: points == highest(points), is: draw}
        - {is: loss}
    rewards:
      sale: {text: Sell, gain: credits, amount: held x price}
      half: {text: Wounds, gain: fame, amount: round_down(-hurt / 2)}
      took_part: {text: Took part, per: model, gain: xp, amount: 1, if: played}
      salvage: {text: Draw a card., each: held}
"""
BATTLE = """\
scenario: scenario.yaml
record: {price: 20}
things: {crate: [{holder: red}, {holder: Red}]}
players:
  - name: Red
    models: [{name: Ada, record: {played: yes, first: yes}}, Brick]
  - name: Blue
    record: {hurt: 3}
    models: [{name: Cy, record: {played: no}}]
"""


def score(tmp_path, battle, *flags, status=0):
    write(tmp_path, SCENARIO)
    return run("score", write(tmp_path, battle, "battle.yaml"), *flags, status=status)


def test_json_gives_results_and_leaves_out_zero_gains(tmp_path):
    red, blue = json.loads(score(tmp_path, BATTLE, "--json").stdout)["players"]
    assert red == {
        "name": "Red",
        "result": "win",
        "points": 2,
        "gains": {"credits": 40},
        "models": [{"name": "Ada", "gains": {"xp": 1}}, {"name": "Brick", "gains": {}}],
        "instructions": [{"text": "Draw a card.", "times": 2}],
    }
    assert (blue["result"], blue["points"], blue["gains"]) == ("loss", 0, {"fame": -2})


def test_the_working_shows_what_went_into_each_sum(tmp_path):
    assert "+40  Sell (Held × Price; Held = 2; Price = 20)" in score(tmp_path, BATTLE).stdout


def test_a_roll_that_nothing_needs_may_be_left_out(tmp_path):
    battle = "scenario: scenario.yaml\nplayers: [Red, Blue]"
    players = json.loads(score(tmp_path, battle, "--json").stdout)["players"]
    assert [player["result"] for player in players] == ["draw", "draw"]


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("{price: 20}", "{}", 2, "'price' is needed"),
        ("price: 20", "price: 21", 2, "21 cannot come up"),
        ("holder: red", "holder: Rde", 3, "not one of the options"),
        ("{holder: Red}", "{}, {}", 3, "has 2 of 'crate', not 3"),
        ("hurt: 3", "hurt: 4", 8, "outside this box's range"),
        ("hurt: 3", "held: 4", 8, "'held' is 4 here, but the other boxes make it 0"),
        ("hurt: 3", "played: yes", 8, "recorded for each model"),
        ("played: no", "first: yes", 9, "Only one 'first'"),
        ("name: Blue", "name: RED", 7, "Two players are called"),
    ],
)
def test_a_faulty_box_is_refused_at_its_line(tmp_path, old, new, line, cause):
    message = score(tmp_path, BATTLE.replace(old, new), status=1).stderr
    assert f"battle.yaml:{line}:" in message
    assert cause in message


@pytest.mark.parametrize(
    ("scenario", "setup", "cause"),
    [
        ("looting", "{caskets: 99}", "'caskets' cannot be 99 in this scenario"),
        ("archeo-rush", "{bodies: 3, spice: 1}", "'bodies' cannot be 3 with the other setup"),
    ],
)
def test_a_setup_that_cannot_come_up_is_refused(tmp_path, scenario, setup, cause):
    battle = f"scenario: {scenario}\nsetup: {setup}\nplayers: [Red, Blue]"
    message = score(tmp_path, battle, status=1).stderr
    assert "battle.yaml:2:" in message
    assert cause in message


def test_a_box_can_be_named_as_the_worksheet_labels_it(tmp_path):
    battle = "scenario: looting\nplayers: [{name: Red, models: [{name: Ada, record: {%s}}]}, Blue]"
    red, _ = json.loads(score(tmp_path, battle % "Took part: yes", "--json").stdout)["players"]
    assert red["models"] == [{"name": "Ada", "gains": {"xp": 1}}]
    twice = battle % "Took part: yes, played: no"
    assert "the same box as 'played'" in score(tmp_path, twice, status=1).stderr
