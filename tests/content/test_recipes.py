"""Each recipe of the cookbook starts a sound scenario that does what it says."""

import json

import pytest

from scripts.cookbook_page import PAGE, page
from skirmishpress.exchange.starter import recipes
from tests.command import invoke, run

# The rest of a battle file, and each player's points and result.
BATTLES = {
    # 3 + 1 + 0 + 2 and 2 x 2, against 0 + 3 + 3 + 1 and 2 x 1.
    "hold-objectives": (
        "players: [{name: A, record: {held: {2: 4, 3: 1, 5: 2}}},"
        " {name: B, record: {held: {3: 3, 4: 4, 5: 1}}}]",
        [(10, "win"), (9, "loss")],
    ),
    # Round 1 goes to A, round 2 is level and round 3 goes to B.
    "hold-more": (
        "players: [{name: A, record: {held: [2, 1, 1]}}, {name: B, record: {held: [1, 1, 3]}},"
        " {name: C, record: {held: {4: 0}}}]",
        [(5, "draw"), (5, "draw"), (0, "loss")],
    ),
    "victory-bands": (
        "players: [{name: A, record: {kills: 3}}, {name: B, record: {kills: 4}}]",
        [(3, "draw"), (4, "draw")],
    ),
    "most-markers": (
        "things: {marker: [{holder: B}, {holder: A}, {holder: B}]}\n"
        "players: [{name: A}, {name: B}]",
        [(None, "loss"), (None, "win")],
    ),
    "attack-and-defend": (
        "players: [{name: A, role: attacker}, {name: B, role: defender},"
        " {name: C, role: attacker}]",
        [(None, "loss"), (None, "win"), (None, "loss")],
    ),
    "doubles": (
        "teams: {blue: {record: {flags: 1}}}\nplayers: [{name: A, team: red},"
        " {name: B, team: blue}, {name: C, team: blue}, {name: D, team: red}]",
        [(0, "loss"), (1, "win"), (1, "win"), (0, "loss")],
    ),
    "secret-missions": (
        "players: [{name: A, record: {mission: summit, done: yes}},"
        " {name: B, record: {mission: assassin, done: yes}}, {name: C}]",
        [(3, "loss"), (5, "win"), (0, "loss")],
    ),
    "hidden-objective": (
        "players: [{name: A, record: {found: 2}}, {name: B}]",
        [(2, "win"), (0, "loss")],
    ),
    "champion": (
        "players: [{name: A, models: [{name: X, record: {kills: 2}},"
        " {name: Y, record: {kills: 2}}]},"
        " {name: B, models: [{name: Z, record: {kills: 3}}]}]",
        [(2, "loss"), (3, "win")],
    ),
}


@pytest.fixture
def start(tmp_path):
    def started(recipe):
        run("new", tmp_path / "night-raid", "--from", recipe)
        return tmp_path / "night-raid.yaml"

    return started


def output(*words):
    return json.loads(run(*words, "--json").stdout)


def test_the_page_is_up_to_date():
    assert PAGE.read_text(encoding="utf-8") == page(), "Run: python scripts/cookbook_page.py"


@pytest.mark.parametrize("recipe", recipes())
def test_a_recipe_is_proved_sound_and_prints(start, tmp_path, recipe):
    file = start(recipe)
    assert run("check", file, "--strict").output == "Checked 1 scenario: no faults.\n"
    run("build", file, "--out", tmp_path)
    assert "Night raid" in (tmp_path / "handouts/night-raid/rules.html").read_text("utf-8")


@pytest.mark.parametrize("recipe", BATTLES)
def test_a_recipe_scores(start, tmp_path, recipe):
    text, expected = BATTLES[recipe]
    (tmp_path / "battle.yaml").write_text(f"scenario: {start(recipe).name}\n{text}")
    players = output("score", tmp_path / "battle.yaml")["players"]
    assert [(one["points"], one["result"]) for one in players] == expected


def test_the_underdog_gets_a_mercenary_for_each_full_hundred(start):
    (setup,) = output("setup", start("underdog"), "--set", "rating=1000,1290")
    assert setup["values"]["mercenaries"] == [2, 0]


def test_the_battle_grows_likelier_to_end(start):
    tests = output("odds", start("sudden-end"))["tests"]
    assert tests["search"]["chance"] == "1/2"
    by_round = {case["given"]["round"]: case["chance"] for case in tests["nightfall"]["cases"]}
    assert by_round == {3: "1/2", 4: "2/3", 5: "5/6", 6: "1"}


def test_two_of_the_three_twists_are_drawn(start):
    assert set(output("odds", start("event-deck"))["draws"]["twist"].values()) == {"2/3"}


def test_the_players_start_on_opposite_banks(start):
    setups = output("setup", start("river-crossing"), "--seed", "a", "--count", 12)
    corners = {tuple(one["values"]["corners"]) for one in setups}
    assert corners == {("north_west", "south_east"), ("south_east", "north_west")}


def test_each_chest_pays_its_holder(start, tmp_path):
    (tmp_path / "battle.yaml").write_text(f"""
        scenario: {start("loot").name}
        setup: {{chests: 4}}
        things: {{chest: [{{holder: B, worth: 70}}, {{}}, {{holder: B, worth: 20}}]}}
        players: [{{name: A}}, {{name: B}}]
    """)
    players = output("score", tmp_path / "battle.yaml")["players"]
    assert [one["gains"] for one in players] == [{}, {"gold": 90}]


@pytest.mark.parametrize(
    ("record", "said"),
    [("", "Gold +20"), (", mercenaries: 2", "Gold +20"), (", mercenaries: 3", "cannot be 3 for A")],
)
def test_what_follows_from_entered_numbers_is_worked_out(start, tmp_path, record, said):
    (tmp_path / "battle.yaml").write_text(f"""
        scenario: {start("underdog").name}
        players:
          - {{name: A, record: {{rating: 1000{record}}}}}
          - {{name: B, record: {{rating: 1290}}}}
    """)
    assert said in invoke("score", tmp_path / "battle.yaml").output
