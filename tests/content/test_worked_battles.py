"""Battles worked out from the scenarios' rules, which the bundled content must score alike."""

from pathlib import Path

import pytest

from skirmishpress.load.battle import filled_boxes, load_battle
from skirmishpress.model.findings import InputError
from skirmishpress.play.known import known_values
from skirmishpress.play.scoring.scope import BattleScope
from skirmishpress.play.scoring.score import score
from tests.drafts import write

BATTLES = Path(__file__).parent / "battles"
GAINS = ("xp", "reputation", "credits", "budget")

# For each gang in seat order: VP, result, then the GAINS, with XP as the whole gang's total.
EXPECTED = {
    "looting-clear-win": [(3, "win", 21, 5, 0, 0), (1, "loss", 14, 0, 0, 0)],
    "looting-tied-leaders": [
        (2, "draw", 6, 3, 0, 0),
        (2, "draw", 9, 3, 0, 0),
        (0, "loss", 3, 1, 0, 0),
    ],
    "looting-nobody-scores": [(0, "draw", 4, 1, 0, 0), (0, "draw", 3, 1, 0, 0)],
    "transport-cache-delivered": [(None, "loss", 9, -3, 0, 0), (None, "win", 13, 3, 125, 0)],
    "transport-cache-destroyed": [(None, "draw", 6, -3, 0, 0), (None, "draw", 7, -1, 0, 0)],
    "transport-decoy-opened": [(None, "loss", 8, -2, 0, 0), (None, "win", 8, 2, 0, 0)],
    "transport-decoy-shot": [(None, "win", 5, -1, 0, 0), (None, "loss", 5, 1, 0, 0)],
    "transport-decoy-stolen": [(None, "loss", 9, 0, 0, 0), (None, "win", 6, 1, 0, 0)],
    "transport-stash-sold": [(None, "loss", 7, 0, 0, 0), (None, "win", 9, 1, 85, 0)],
    "transport-stash-destroyed": [(None, "win", 6, 0, 0, 0), (None, "loss", 5, 0, 0, 0)],
    "crucible-crew-wiped-out": [(3, "win", 16, 3, 0, 0), (1, "loss", 8, 0, 0, 0)],
    "crucible-bloodless": [(0, "draw", 7, 0, 0, 0), (0, "draw", 4, -1, 0, 0)],
    "crucible-long-draw": [
        (2, "draw", 19, 1, 0, 0),
        (2, "draw", 22, 1, 0, 0),
        (0, "draw", 14, -1, 0, 0),
    ],
    "boss-meet-talks-collapse": [(3, "win", 11, 2, 0, 0), (1, "loss", 7, -1, 0, 0)],
    "boss-meet-opening-shot": [
        (0, "loss", 3, 2, 0, 0),
        (1, "win", 5, 3, 0, 0),
        (0, "loss", 0, -1, 0, 0),
    ],
    "monty-found": [(2, "win", 11, 1, 0, 200), (1, "loss", 9, 0, 30, 0)],
    "monty-destroyed": [
        (2, "win", 13, 0, 105, 0),
        (1, "loss", 10, -1, 60, 0),
        (0, "loss", 5, -2, 0, 0),
        (0, "loss", 5, -1, 0, 0),
    ],
    "monty-absent": [(3, "win", 18, 1, 200, 0), (0, "loss", 7, 0, 0, 0), (0, "loss", 5, 0, 0, 0)],
    "three-door-monty-changes-hands": [(3, "win", 12, 1, 50, 100), (1, "loss", 8, 0, 10, 0)],
    "three-door-monty-absent": [
        (1, "draw", 8, 0, 20, 0),
        (1, "draw", 6, 0, 60, 0),
        (0, "loss", 4, -1, 0, 0),
    ],
    "hostile-monty-clean-sweep": [(3, "win", 17, 4, 20, 300), (0, "loss", 13, -1, 0, 0)],
    "hostile-monty-held-off": [(0, "draw", 10, 0, 0, 0), (0, "draw", 9, 0, 0, 0)],
    "archeo-rush-getaway": [(5, "win", 17, 3, 0, 0), (2, "loss", 11, 2, 0, 0)],
    "archeo-rush-concession": [
        (4, "draw", 15, 4, 0, 0),
        (4, "draw", 15, 4, 0, 0),
        (1, "loss", 9, 2, 0, 0),
    ],
    "archeo-rush-everyone-loses": [(0, "loss", 2, 0, 0, 0), (0, "loss", 0, 1, 0, 0)],
}


def scored(path):
    file = load_battle(path)
    return score(file.loaded, filled_boxes(file), file.places)


def typed(tmp_path, text):
    return scored(write(tmp_path, text, "battle.yaml"))


def test_every_battle_file_has_an_expected_score():
    assert {path.stem for path in BATTLES.iterdir()} == set(EXPECTED)


@pytest.mark.parametrize("name", EXPECTED)
def test_scores(name):
    assert [
        (gang.points, gang.line.outcome, *(gang.totals.get(gain, 0) for gain in GAINS))
        for gang in scored(BATTLES / f"{name}.yaml")
    ] == EXPECTED[name]


@pytest.mark.parametrize(
    ("name", "instructions"),
    [
        ("looting-clear-win", [{"found": 1, "brought_home": 1}, {"brought_home": 1}]),
        ("transport-stash-sold", [{}, {"items_gone": 1}]),
        ("transport-stash-destroyed", [{}, {"items_gone": 1}]),
        ("archeo-rush-getaway", [{"prize": 1}, {}]),
    ],
)
def test_stash_instructions(name, instructions):
    assert [
        {line.reward: line.amount for line in gang.earned if line.gain is None}
        for gang in scored(BATTLES / f"{name}.yaml")
    ] == instructions


def test_the_hostile_force_is_capped_at_three_quarters_rounded_down():
    file = load_battle(BATTLES / "hostile-monty-clean-sweep.yaml")
    battle = BattleScope(file.loaded, {"battle": filled_boxes(file)}, known_values(file.loaded, 2))
    assert battle.value("force_limit") == 1612


TRANSPORT = """
scenario: transport
record: {{{record}}}
players: [{{name: A, role: attacker}}, {{name: D, role: defender}}]
"""


@pytest.mark.parametrize(
    ("cargo", "fate", "holder", "attacker", "defender"),
    [
        ("credits_cache", "carried_off", "A", "win", "loss"),
        ("credits_cache", "controlled", "A", "win", "loss"),
        ("credits_cache", "controlled", "D", "loss", "win"),
        ("credits_cache", "uncontrolled", None, "draw", "draw"),
        ("deadly_decoy", "carried_off", "D", "draw", "draw"),
        ("deadly_decoy", "controlled", "A", "draw", "draw"),
        ("deadly_decoy", "controlled", "D", "draw", "draw"),
        ("deadly_decoy", "uncontrolled", None, "draw", "draw"),
        ("deadly_decoy", "destroyed", None, "draw", "draw"),
        ("stash_stuff", "carried_off", "D", "loss", "win"),
        ("stash_stuff", "carried_off", "A", "win", "loss"),
        ("stash_stuff", "controlled", "A", "win", "loss"),
        ("stash_stuff", "uncontrolled", None, "win", "loss"),
    ],
)
def test_the_other_ends_of_a_transport(tmp_path, cargo, fate, holder, attacker, defender):
    boxes = [f"cargo: {cargo}", f"fate: {fate}"]
    boxes += [f"holder: {holder}"] if holder else []
    boxes += ["cache: 50"] if holder and cargo == "credits_cache" else []
    boxes += ["stash_value: 25"] if cargo == "stash_stuff" else []
    gangs = typed(tmp_path, TRANSPORT.format(record=", ".join(boxes)))
    assert [gang.line.outcome for gang in gangs] == [attacker, defender]


def test_a_casket_carried_off_by_nobody_is_refused(tmp_path):
    with pytest.raises(InputError) as refused:
        typed(tmp_path, TRANSPORT.format(record="cargo: stash_stuff, fate: carried_off"))
    assert "'holder' is needed" in refused.value.findings[0].message


def test_archeo_rush_stand_in_awards_apply_when_no_vp_are_entered(tmp_path):
    gangs = typed(
        tmp_path,
        """
        scenario: archeo-rush
        record: {round: 5, holder: Red}
        players:
          - {name: Red}
          - {name: Blue, record: {leaders_down: 1, champions_down: 3}}
          - {name: Green, record: {champions_down: 1, conceded: yes, concession: 2}}
        """,
    )
    assert [(gang.points, gang.line.outcome) for gang in gangs] == [
        (4, "loss"),
        (5, "win"),
        (0, "loss"),
    ]
