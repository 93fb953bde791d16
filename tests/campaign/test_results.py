import json

import pytest

from skirmishpress.exchange.battle_text import battle_text
from skirmishpress.load.battle import filled_boxes, load_battle
from skirmishpress.load.locate import bundled_scenarios
from skirmishpress.load.night import load_night
from skirmishpress.play.night import roll_table
from skirmishpress.play.seating.plan import plan_night
from tests.campaign.support import CAMPAIGN, FIRST, club, edit, standings
from tests.command import run
from tests.drafts import bundled, write

SECOND = """\
tables:
  - {scenario: raid, players: [Reds, Blues, Greys]}
  - {scenario: duel, players: [Greens, Golds], results: {greens: Won, GOLDS: L}}
"""
BATTLE = """\
scenario: raid
night: 2
table: 1
players:
  - {name: Blues, record: {loot: 7}, models: [{name: Ada, record: {kills: 2}}]}
  - {name: Reds, record: {loot: 1}}
  - {name: Greys, opponents: [{name: Reds, record: {first_meeting: yes}}]}
"""


def test_words_stubs_byes_and_a_battle_file_add_up(tmp_path):
    club(tmp_path, CAMPAIGN, FIRST, SECOND, **{"battles/from the phone.yaml": BATTLE})
    rows = json.loads(run("standings", tmp_path, "--json").stdout)
    keys = ["rank", "name", "played", "won", "drawn", "lost", "score", "points", "gains"]
    assert [list(row) for row in rows] == [keys] * 5
    # Reds and Blues have met each other twice and Greys once, so 9; Greys have met both, so 6.
    assert [list(row.values()) for row in rows] == [
        [1, "Greens", 2, 1, 1, 0, 4, 0, {}],
        [2, "Blues", 2, 1, 0, 1, 3, 8, {"fame": 2, "xp": 2}],
        [3, "Reds", 2, 1, 0, 1, 3, 5, {"xp": 3}],
        [4, "Greys", 1, 0, 0, 1, 3, 0, {"fame": 2}],
        [5, "Golds", 2, 0, 1, 1, 1, 0, {}],
    ]


def test_opponents_come_before_points_and_the_level_share_a_rank(tmp_path):
    second = "tables: [{scenario: duel, players: [Blues, Greys], results: {Blues: d, Greys: d}}]"
    club(tmp_path, CAMPAIGN + "score: {bye: 0}", FIRST, second)
    ranks = {name: row["rank"] for name, row in standings(tmp_path).items()}
    assert ranks == {"Reds": 1, "Blues": 2, "Golds": 3, "Greens": 3, "Greys": 3}


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("Golds: draw", "Golds: drow", 9, "Did you mean 'draw'?"),
        ("{Greens: draw, Golds: draw}", "{Greens: win, Golds: win}", 9, "cannot both win"),
        ("Golds: draw", "Gold: draw", 9, "Did you mean 'Golds'?"),
        ("Golds: draw", "Reds: draw", 9, "Reds plays at table 1, not at table 2"),
        (", Golds: draw", "", 9, "no result for Golds"),
        ("Greens: draw", "Greens: {result: draw, points: 1}", 9, "Duel gives no 'points'"),
        ("points: 1", "points: 6", 6, "a win with 4 for Reds and a loss with 6 for Blues"),
        ("points: 4", "points: 40", 5, "cannot end in a win with 40"),
        ("result: win", "result: rout", 5, "cannot end in a Rout with 4"),
        ("{result: loss, points: 1, fame: 2}", "draw", 6, "a win with 4 for Reds and a draw"),
        ("xp: 3", "xp: lots", 5, "not a whole number"),
        ("[Reds, Blues]", "[Reds, Bleus]", 3, "Did you mean 'Blues'?"),
        ("byes: Greys", "byes: Reds", 10, "already has a seat"),
        ("byes: Greys", "absent: Grays", 10, "was not expected"),
        ("byes: Greys", "results: {Reds: win}", 10, "has a result already"),
    ],
)
def test_a_fault_in_a_night_is_refused_at_its_line(tmp_path, old, new, line, cause):
    club(tmp_path, CAMPAIGN, FIRST.replace(old, new))
    for verb in ("check", "standings", "next"):
        said = run(verb, tmp_path, status=1).output
        assert f"1.yaml:{line}:" in said
        assert cause in said
    assert not (tmp_path / "nights/2.yaml").exists()


@pytest.mark.parametrize(
    ("old", "new", "where", "cause"),
    [
        ("table: 1", "table: 2", "b.yaml:1:", "Table 2 plays duel"),
        ("table: 1", "table: 9", "b.yaml:3:", "no table 9"),
        ("night: 2", "night: 7", "b.yaml:2:", "no night 7"),
        ("name: Greys", "name: Golds", "b.yaml:7:", "does not play at table 1"),
        ("loot: 7", "loot: 70", "b.yaml:5:", "outside this box's range"),
        (
            "{loot: 1}",
            "{}, opponents: [{name: Blues, record: {first_meeting: yes}}]",
            "b.yaml:6:",
            "have met before",
        ),
    ],
)
def test_a_battle_file_must_fit_its_table(tmp_path, old, new, where, cause):
    club(tmp_path, CAMPAIGN, FIRST, SECOND, **{"battles/b.yaml": BATTLE.replace(old, new)})
    said = run("check", tmp_path, status=1).output
    assert where in said
    assert cause in said


def test_a_table_has_one_result_however_it_is_given(tmp_path):
    named = SECOND.replace("Greys]}", "Greys], battle: fought.yaml}")
    club(tmp_path, CAMPAIGN, FIRST, named, **{"nights/fought.yaml": BATTLE})
    assert standings(tmp_path)["Blues"]["points"] == 8
    write(tmp_path, BATTLE, "battles/again.yaml")
    assert "is the battle of table 1 too" in run("check", tmp_path, status=1).output


def test_a_starter_battle_counts_once_it_is_filled_in(tmp_path):
    players = "[{name: Reds, rating: 900, models: [Ada]}, Blues,"
    club(tmp_path, CAMPAIGN.replace("[Reds, Blues,", players), FIRST, SECOND)
    run("battle", tmp_path / "nights/2.yaml", 1)
    file = tmp_path / "battles/night-2-table-1.yaml"
    assert "rating: 900" in file.read_text(encoding="utf-8")
    assert standings(tmp_path)["Reds"]["played"] == 1
    edit(file, "loot:", "loot: 3")
    edit(file, "kills:", "kills: 4")
    # They are new to Greys alone.
    assert standings(tmp_path)["Reds"]["gains"] == {"xp": 7, "fame": 2}
    assert json.loads(run("score", file, "--json").stdout)["players"][0]["result"] == "win"
    assert "left as it is" in run("battle", tmp_path / "nights/2.yaml", 1, status=1).stderr


def test_team_mates_win_together_and_are_not_each_others_opponents(tmp_path):
    doubles = """
        title: Doubles
        players: 4
        teams: {sun: Sun, moon: Moon}
        setup: {teams: {pick: teams}}
        record: {flags: {per: team, values: 0-3}}
        victory:
          points: flags
          results: [{if: lead > 0, is: win}, {is: loss}]
    """
    night = "tables: [{scenario: doubles, players: [Reds, Blues, Greens, Golds]}]\n"
    club(tmp_path, CAMPAIGN, night, **{"doubles.yaml": doubles})
    run("battle", tmp_path / "nights/1.yaml", 1)
    file = tmp_path / "battles/night-1-table-1.yaml"
    for team in ("sun", "sun", "moon", "moon"):
        edit(file, "team:  #", f"team: {team}  #")
    edit(file, "flags:", "flags: 2")
    lines = run("standings", tmp_path, "--out", tmp_path / "out").stdout.splitlines()
    # Rank, name, score, won, drawn, lost, byes, opponents, points.
    assert lines[2].split() == ["1", "Blues", "3", "1", "0", "0", "0", "0", "2"]
    file.unlink()
    write(tmp_path, night + "results: {Reds: w, Blues: w, Greens: l, Golds: l}", "nights/1.yaml")
    lines = run("standings", tmp_path, "--out", tmp_path / "out").stdout.splitlines()
    opponents = {line.split()[1]: line.split()[7] for line in lines[2:6]}
    assert opponents == {"Blues": "0", "Reds": "0", "Golds": "6", "Greens": "6"}


def test_check_takes_a_night_or_a_battle_alone(tmp_path):
    club(tmp_path)
    night, battle = write(tmp_path, FIRST, "eve.yaml"), write(tmp_path, BATTLE, "b.yaml")
    assert "Checked 1 night, 1 battle: no faults." in run("check", night, battle).stdout
    edit(night, "    players: [Reds", "    set: {fog: 101}\n    players: [Reds")
    edit(battle, "loot: 7", "lot: 7")
    said = run("check", night, battle, status=1).stdout
    assert "eve.yaml:3:" in said
    assert "b.yaml:5:" in said


@pytest.mark.parametrize("name", bundled_scenarios())
def test_a_starter_has_only_boxes_that_its_scenario_takes(tmp_path, name):
    loaded = bundled(name)
    names = ", ".join(f"P{seat}" for seat in range(loaded.scenario.player_counts[-1]))
    night = f"seed: s\nquick: yes\ntables: [{{scenario: {name}, players: [{names}]}}]"
    file = load_night(write(tmp_path, night, "eve.yaml"))
    (table,) = plan_night(file, "s").tables
    starter = battle_text(table, roll_table(file, table, "s", as_written=False), tmp_path)
    battle = load_battle(write(tmp_path, starter, "b.yaml"))
    assert len(filled_boxes(battle).groups["player"]) == len(table.players)
    assert battle.warnings == ()
