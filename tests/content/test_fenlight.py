"""The invented game scores and rolls as its rules say, from data alone."""

import json
from fractions import Fraction

import pytest

from tests.command import run


def output(*words):
    return json.loads(run(*words, "--json").stdout)


@pytest.fixture
def scored(tmp_path):
    def score(text):
        (tmp_path / "battle.yaml").write_text(text)
        players = output("score", tmp_path / "battle.yaml")["players"]
        return [(one["points"], one["result"], one["gains"]) for one in players]

    return score


def test_partners_share_a_score_that_is_capped_in_each_round(scored):
    # Upfen: 5 (from 7), 1, 5, 0 and 4. Shore: 1, 4, 0, 5 (from 8) and 1.
    upfen, shore = (15, "win", {"eels": 7, "renown": 1}), (11, "loss", {"eels": 5})
    assert scored("""
        scenario: eel-weirs
        things:
          catch:
            - {upfen_weirs: 2, upfen_ducks: 3, coin: upfen, shore_weirs: 1}
            - {upfen_weirs: 1, shore_weirs: 2, coin: shore}
            - {upfen_weirs: 3, coin: upfen}
            - {shore_weirs: 2, shore_ducks: 4, coin: shore}
            - {upfen_weirs: 1, upfen_ducks: 1, coin: upfen, shore_ducks: 1}
        players:
          - {name: Sedge End, team: upfen}
          - {name: Cockle Hard, team: shore}
          - {name: Withy Holt, team: upfen}
          - {name: Samphire, team: shore}
    """) == [upfen, shore, upfen, shore]


@pytest.mark.parametrize(
    ("lead", "bands", "renown"),
    [
        (0, ["Shared out", "Shared out"], 0),
        (2, ["Shared out", "Shared out"], 0),
        (3, ["A fair catch", "Thin soup"], 1),
        (7, ["A fair catch", "Thin soup"], 1),
        (8, ["Full baskets", "No supper"], 2),
    ],
)
def test_victory_goes_by_bands(scored, tmp_path, lead, bands, renown):
    first, second = scored(f"""
        scenario: eel-weirs
        things: {{catch: [{{shore_ducks: {min(lead, 5)}}}, {{shore_ducks: {max(lead - 5, 0)}}}]}}
        players: [{{name: A, team: shore}}, {{name: B, team: upfen}}]
    """)
    assert (first[0], first[2].get("renown", 0), second[2]) == (lead, renown, {})
    working = run("score", tmp_path / "battle.yaml").stdout
    assert f"A: {bands[0]}," in working
    assert f"B: {bands[1]}," in working


def test_an_errand_can_outweigh_trinkets(scored):
    assert scored("""
        scenario: drowned-fair
        players:
          - {name: A, record: {stowed: 3}}
          - {name: B, record: {stowed: 1, errand_done: yes}}
          - {name: C}
    """) == [(6, "loss", {"eels": 9}), (7, "win", {"eels": 3, "renown": 2}), (0, "loss", {})]


def test_a_tie_is_a_draw_unless_nobody_scored(scored):
    battle = "scenario: drowned-fair\nplayers: [{name: A, record: R}, {name: B, record: R}]"
    assert [one[1] for one in scored(battle.replace("R", "{stowed: 2}"))] == ["draw", "draw"]
    assert [one[1] for one in scored(battle.replace("R", "{}"))] == ["loss", "loss"]


def test_the_d66_leads_on_to_its_second_table():
    values = output("odds", "drowned-fair")["values"]
    # 53 to 66 is ten throws of 36, and the lights are two rows of six after that.
    assert Fraction(values["night"]["company"]) == Fraction(10, 36)
    assert Fraction(values["lights"]["null"]) == 1 - Fraction(10, 36) * Fraction(2, 6)


def test_boxes_by_round_score_as_the_stored_form_above_does(scored):
    assert scored("""
        scenario: eel-weirs
        record: {coin: [upfen, shore, upfen, shore, upfen]}
        teams:
          upfen: {record: {held: [2, 1, 3, 0, 1], ducks: {1: 3, 5: 1}}}
          shore: {record: {held: [1, 2, 0, 2], ducks: {4: 4, 5: 1}}}
        players: [{name: A, team: upfen}, {name: B, team: shore}]
    """) == [(15, "win", {"eels": 7, "renown": 1}), (11, "loss", {"eels": 5})]


@pytest.mark.parametrize(
    ("record", "marsh", "hamlets"),
    [
        ("{home: 3}", (0, "loss", {}), (3, "win", {"eels": 12, "renown": 2})),
        ("{home: 2, sunk: 1}", (1, "loss", {"eels": 4}), (2, "win", {"eels": 8, "renown": 1})),
        ("{home: 1}", (2, "win", {"renown": 1}), (1, "loss", {"eels": 4})),
    ],
)
def test_the_hamlets_need_two_caches(scored, record, marsh, hamlets):
    assert scored(f"""
        scenario: marsh-wifes-larder
        record: {record}
        players: [{{name: A, team: hamlets}}, {{name: B, team: marsh}}, {{name: C, team: hamlets}}]
    """) == [hamlets, marsh, hamlets]


def test_the_snare_is_never_with_a_cache():
    setups = output("setup", "marsh-wifes-larder", "--referee", "--seed", "a", "--count", 30)
    hidden = [{*one["values"]["caches"], *one["values"]["snare"]} for one in setups]
    assert {len(one) for one in hidden} == {4}
    assert set().union(*hidden) == {1, 2, 3, 4, 5, 6}
