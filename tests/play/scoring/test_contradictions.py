"""A battle that cannot have happened is refused, and a slip copied faithfully is not."""

import pytest

from skirmishpress.load.battle import filled_boxes, load_battle
from skirmishpress.load.locate import bundled_scenarios
from skirmishpress.model.findings import InputError
from skirmishpress.play.scoring.score import score
from tests.drafts import bundled, expect, report, titled, write
from tests.play.scoring.support import refusal, scored


def gang(name, *models, record="", more=""):
    listed = ", ".join(f"{{name: M{n}, record: {{{boxes}}}}}" for n, boxes in enumerate(models))
    return f"{{name: {name}, record: {{{record}}}, models: [{listed}]{more}}}"


def players(*gangs):
    return f"players: [{', '.join(gangs)}]\n"


SIDES = players(gang("A", more=", role: attacker"), gang("B", more=", role: defender"))


@pytest.mark.parametrize(
    ("scenario", "battle", "cause"),
    [
        (
            "looting",
            "things: {casket: [{wounds_lost: 2, claimed_by: A}]}\n" + players("A", "B"),
            "Casket 1: A casket that was destroyed unopened cannot be claimed. (house rule)",
        ),
        ("looting", players(gang("A", "looted: 2"), "B"), "A: Its fighters took or hold more"),
        (
            "looting",
            players(gang("A", "leader: yes", "leader: yes"), "B"),
            "Only one 'leader' can be filled in, for A",
        ),
        (
            "crucible",
            players(gang("A", record="takedowns: 3"), gang("B", "starter: yes, on_board: yes")),
            "A: It took out more",
        ),
        (
            "boss-meet",
            players(gang("A", "fell: yes, on_board: yes"), "B"),
            "A, M0: A fighter cannot be both",
        ),
        (
            "transport",
            "record: {cargo: deadly_decoy, fate: carried_off, holder: nobody}\n" + SIDES,
            "not nobody",
        ),
        ("monty", players(gang("A", "controlling: yes"), "B"), "the gang controls nothing"),
        (
            "archeo-rush",
            "record: {round: 3}\n" + players(gang("A", "escaped: yes"), "B"),
            "their gang controls it",
        ),
        (
            "eel-weirs",
            players("{name: A, team: shore}", "{name: B, team: Shore}"),
            "this battle has one side",
        ),
        ("drowned-fair", players(gang("A", record="stowed: 61"), "B"), "more trinkets than"),
    ],
)
def test_bundled_scenarios_refuse_contradictions(tmp_path, scenario, battle, cause):
    assert cause in refusal(tmp_path, scenario, battle)


@pytest.mark.parametrize("name", bundled_scenarios())
def test_every_bundled_scenario_has_limits(name):
    assert bundled(name).scenario.must


SLIP = "Caskets claimed: 2, Claimed but not opened: 2, VP: 2, Pairs of VP: 1, Result: Win"
CLAIMED = "things: {casket: [{claimed_by: A}, {claimed_by: A}]}\n"


def test_a_slip_copied_faithfully_is_accepted(tmp_path):
    # 1 XP each for taking part and for leading a win. Reputation: an opponent, the win, 2 VP.
    fighter = "Leader: yes, Took part: yes, Total XP: 2"
    slip = gang("A", fighter, record=f"{SLIP}, XP: 2, Total Reputation: 3")
    assert scored(tmp_path, "looting", CLAIMED + players(slip, "B"))[0]["points"] == 2


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("claimed: 2", "claimed: 3", "'claimed' is 3 here, but the other boxes make it 2"),
        (", VP: 2", ", VP: 0", "'points' is 0 here, but the other boxes make it 2"),
        ("Win", "Draw", "'result' is draw here, but the other boxes make it win"),
    ],
)
def test_a_miscopied_box_is_named_with_the_difference(tmp_path, old, new, cause):
    battle = CLAIMED + players(gang("A", record=SLIP.replace(old, new)), "B")
    assert "battle.yaml:3:" in (message := refusal(tmp_path, "looting", battle))
    assert cause in message


THRESHOLD = """
players: %s
things: {obj: {count: %d}}
record:
  holder: {per: obj, values: player}
  lit: {per: obj, values: yes/no}
victory:
  points: %s
  results:
    - {if: points >= %d, is: win}
    - {is: loss}
"""
HELD = "count(obj, holder == me)"


def test_two_winners_are_refused_whatever_was_checked(tmp_path):
    write(tmp_path, titled(THRESHOLD % (2, 2, HELD, 1)))
    text = "scenario: scenario.yaml\nthings: {obj: [{holder: A}, {holder: B}]}\nplayers: [A, B]"
    file = load_battle(write(tmp_path, text, "battle.yaml"))
    with pytest.raises(InputError, match="both A and B win"):
        score(file.loaded, filled_boxes(file), file.places)


@pytest.mark.parametrize("seats", ["2", "2-4"])
@pytest.mark.parametrize(
    ("points", "half"),
    [
        (HELD, 6),
        ("3 x count(obj, holder == me and lit)", 18),
        ("sum(obj, 2 if holder == me else 0)", 12),
        (f"{HELD} + count(obj, lit and holder == me)", 12),
    ],
)
def test_a_threshold_over_a_dozen_objectives_is_settled(tmp_path, seats, points, half):
    sound = report(tmp_path, THRESHOLD % (seats, 12, points, half + 1))
    assert (sound.findings, sound.unproved) == ([], [])
    tied = report(tmp_path, THRESHOLD % (seats, 12, points, half))
    assert [finding.code for finding in tied.findings] == ["two-winners"]


LIMITED = """
record: {vp: {per: player, values: 0+}}
victory:
  results: [{if: vp >= 3, is: win}, {is: loss}]
"""


def test_check_assumes_a_must(tmp_path):
    assert report(tmp_path, LIMITED).findings[0].code == "two-winners"
    limited = report(tmp_path, LIMITED + "must: {five: {holds: total(vp) <= 5, text: Only five.}}")
    assert (limited.findings, limited.unproved) == ([], [])


def test_faults_in_limits(tmp_path):
    text = """
    record:
      vp: {per: player, values: 0-3}
      lost: {per: player, values: yes/no, unique: player}  # <- incomplete
    must:
      a: {holds: pv > 0, text: A.}  # <- unknown-name
      b: {holds: vp > 3, text: B.}  # <- contradiction
      c: {holds: vp > 0, text: C., per: gang}  # <- unknown-id
    """
    expect(tmp_path, text)


def test_a_variant_that_drops_a_box_drops_its_limits_too(tmp_path):
    text = "extends: looting\nremove: [record.holding, rewards.holding]"
    assert set(report(tmp_path, text).loaded.scenario.must) == {"last_round", "wrecked", "opener"}
