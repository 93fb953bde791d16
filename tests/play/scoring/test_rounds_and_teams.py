"""Boxes of each round and of each team."""

import json

import pytest

from tests.command import run
from tests.drafts import expect, write

SCENARIO = """
    title: Ford
    players: 2 or 4
    teams: {red: Red, blue: Blue}
    round_limit: 4
    record:
      flags: {per: [team, round], rounds: 2+, values: 0-3}
    must:
      three: {holds: total(flags) <= 3, text: There are only three flags.}
    victory:
      points: sum(round, min(flags, 2)) + 5 x last(flags)
      results:
        - {if: lead >= 6, is: win, id: rout, title: Rout}
        - {if: lead > 0, is: win}
        - {if: lead == 0, is: draw}
        - {is: loss}
    rewards:
      won: {text: Won, gain: coin, amount: 1, if: result == win}
      rout: {text: Rout, gain: coin, amount: 10, if: result == rout}
"""
SEATS = "[{name: A, team: red}, {name: B, team: blue}, {name: C, team: red}, {name: D, team: blue}]"


@pytest.fixture
def score(tmp_path):
    def scored(red, blue, more="", status=0):
        write(tmp_path, SCENARIO)
        teams = f"  red: {{record: {{flags: {red}}}}}\n  blue: {{record: {{flags: {blue}}}}}"
        text = f"scenario: scenario.yaml\nteams:\n{teams}\nplayers: {SEATS}\n{more}"
        result = run("score", write(tmp_path, text, "battle.yaml"), "--json", status=status)
        return result.output if status else json.loads(result.stdout)["players"]

    return scored


def test_team_mates_share_a_score_and_a_graded_result(score):
    players = score("{2: 3, 3: 1, 4: 2}", "{3: 2, 4: 1}")
    red, blue = (2 + 1 + 2 + 10, "win", "Rout", {"coin": 11}), (2 + 1 + 5, "loss", None, {})
    got = [(one["points"], one["result"], one.get("title"), one["gains"]) for one in players]
    assert got == [red, blue, red, blue]


def test_the_last_round_is_the_last_that_was_played(score):
    assert [one["points"] for one in score("{3: 1}", "{2: 2}", "record: {round: 3}")[:2]] == [6, 2]
    assert [one["points"] for one in score("{3: 1}", "{2: 2}")[:2]] == [1, 2]


@pytest.mark.parametrize(
    ("red", "more", "cause"),
    [
        ("{1: 1}", "", "'flags' has no box in round 1. In this battle its rounds are 2, 3, 4."),
        ("{5: 1}", "", "no box in round 5"),
        ("{4: 1}", "record: {round: 3}", "no box in round 4"),
        ("{2: 4}", "", "outside this box's range"),
        ("2", "", "round by round, as {2: …}"),
        ("[1, 1]", "", "round by round"),
        ("{3: 2}", "", "There are only three flags."),
    ],
)
def test_a_faulty_box_is_named_on_its_line(score, red, more, cause):
    message = score(red, "{3: 2}", more, status=1)
    assert cause in message
    assert "battle.yaml:3:" in message or "battle.yaml:4:" in message


def test_faults_of_the_scenario(tmp_path):
    expect(
        tmp_path,
        """
        players: 3
        teams: {red: Red, blue: Blue, green: Green}
        round_limit: 4
        setup:
          teams: {pick: teams}
          edges: {pick: edges, per: team, among: [north, south]}  # <- incomplete
        record:
          late: {per: round, rounds: 5+, values: 0-3}  # <- never-applies
          flags: {per: [team, round], values: 0-3}
        rewards:
          each: {text: T., gain: coin, amount: flags}  # <- wrong-scope
        """,
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("zones: {a: {shape: band, edge: red, depth: 6}}", "pick"),
        ("zones: {a: {shape: band, edge: rde, depth: 6}}", "rde"),
    ],
)
def test_a_team_with_no_edge(tmp_path, text, cause):
    board = f"teams: {{red: Red, blue: Blue}}\nboard:\n  sizes: {{a: {{width: 36}}}}\n  {text}"
    (finding,) = expect(tmp_path, f"{board}  # <- board")
    assert cause in finding.message + finding.hint


def test_a_box_that_the_tracker_prints_round_by_round_asks_for_the_last(tmp_path):
    boxes = "record: {holder: {per: hut, values: player, by_round: yes}}"
    write(tmp_path, f"title: Huts\nthings: {{hut: {{count: 1}}}}\n{boxes}")
    text = "scenario: scenario.yaml\nthings: {hut: [{holder: {2: A}}]}\n"
    battle = write(tmp_path, text + "players: [{name: A}, {name: B}]", "battle.yaml")
    assert "in the last round played" in run("score", battle, status=1).output
