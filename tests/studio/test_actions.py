"""The studio's layer of Python, without a browser."""

import json
import random
import re
from io import BytesIO
from textwrap import dedent

import pytest
import yaml
from PIL import Image

from skirmishpress.exchange.starter import scenario_text
from skirmishpress.load import yaml_file
from skirmishpress.load.pictures.prepared import PictureError
from skirmishpress.model.findings import InputError
from skirmishpress.studio import api, browser_pixels
from skirmishpress.studio.browser import PureLoader
from tests.site.support import ROOT

CAMPAIGN = """\
    # Ours since 2019.
    Title: Sump
    seed: s
    Players: Reds, Blues, Greens, Golds   # Ask Sam about a fifth.

    scenarios:
      - {scenario: transport, quick: yes}  # Everyone likes this one.
      - looting
    house_rules:
      late:
        text: |
          First line.

          Second line.
    """
NIGHT = """\
    notice: Bring dice  # and a tape
    tables:
      # By the window.
      - scenario: transport
        seed: own
        players: [{name: Reds, models: [Ada, Bo]}, Blues]
      - scenario: looting
        players: Greens vs Golds
        results: {Greens: {Result: win, points: 3, xp: 4}, Golds: loss}
    """


class Project:
    def __init__(self, folder, files):
        self.folder = folder / "work" / "project"
        self.files = {path: dedent(text).encode() for path, text in files.items()}

    def ask(self, action, added=None, **values):
        added = {path: text.encode() for path, text in (added or {}).items()}
        reply = api.run(self.folder, action, json.dumps(values), self.files, added)
        self.files = {k: v for k, v in (self.files | reply.changes).items() if v is not None}
        data = json.loads(reply.text)
        self.said = [one["message"] for one in data["findings"]]
        self.hints = [one["hint"] for one in data["findings"]]
        return data["answer"]

    def text(self, path):
        return self.files[path].decode()

    def data(self, path):
        return yaml.load(self.files[path], yaml.BaseLoader)


@pytest.fixture
def club(tmp_path):
    return Project(tmp_path, {"campaign.yaml": CAMPAIGN, "nights/1.yaml": NIGHT})


def seats(answer):
    return [[seat["name"] for seat in one["seats"]] for one in answer["nights"][-1]["tables"]]


def battle_at(table, text):
    return {"dropped": "dropped/b", "night": 1, "table": table, "added": {"dropped/b": text}}


def test_a_change_of_settings_keeps_all_else_that_was_typed(club):
    settings = {"title": "Sump", "scenarios": ["transport", "monty"], "most_tables": "3"}
    assert club.ask("change_club", settings=settings, names='No: "one" #1\nReds'), club.said
    assert club.ask("set_house_rule", key="", title="Late", text="Doors: at ten"), club.said
    data, text = club.data("campaign.yaml"), club.text("campaign.yaml")
    assert data["players"] == ["Reds", "Blues", "Greens", "Golds", 'No: "one" #1']
    assert data["scenarios"] == [{"scenario": "transport", "quick": "yes"}, "monty"]
    assert data["most_tables"] == "3"
    assert data["house_rules"] == {
        "late": {"text": "First line.\n\nSecond line.\n"},
        "late_2": {"title": "Late", "text": "Doors: at ten"},
    }
    assert text.startswith("# Ours since 2019.\nTitle: Sump\n")
    assert "# Ask Sam about a fifth." in text
    assert "# Everyone likes this one." in text


def test_a_move_keeps_the_seeds_models_results_and_comments(club):
    assert club.ask("move", night=1, name="Reds", table=2, swap="Golds") is None
    assert club.said == ["Table 2 has been played."]
    assert club.ask("at_the_door", night=1, name="Whites", is_here=True), club.said
    assert club.ask("move", night=1, name="Whites", table=1, swap="Blues"), club.said
    assert club.ask("at_the_door", night=1, name="Blues", is_here=False)["nights"][0]["byes"] == []
    data, text = club.data("nights/1.yaml"), club.text("nights/1.yaml")
    assert [one["players"] for one in data["tables"]] == [["Reds", "Whites"], ["Greens", "Golds"]]
    assert data["tables"][0]["seed"] == "own"
    assert data["players"] == [{"name": "Reds", "models": ["Ada", "Bo"]}]
    assert data["tables"][1]["results"]["Greens"] == {"Result": "win", "points": "3", "xp": "4"}
    assert "notice: Bring dice  # and a tape" in text
    assert "# By the window." in text
    assert "Whites" in club.data("campaign.yaml")["players"]


def test_once_a_table_is_played_a_drop_out_moves_nobody_to_it(club):
    answer = club.ask("at_the_door", night=1, name="Reds", is_here=False)
    assert (seats(answer), answer["nights"][0]["byes"]) == ([["Greens", "Golds"]], ["Blues"])
    assert answer["nights"][0]["tables"][0]["number"] == 2


def test_changing_the_points_keeps_the_rest_of_a_stub(club):
    answer = club.ask("enter_results", night=1, table=2, results={"Greens": {"points": "2"}})
    assert answer["standings"]["rows"][1][1:3] == ["Greens", "3"]
    stub = club.data("nights/1.yaml")["tables"][1]["results"]["Greens"]
    assert stub == {"result": "win", "points": "2", "xp": "4"}


@pytest.mark.parametrize(
    ("action", "values", "words"),
    [
        ("rename", {"name": "Reds", "to": "blues"}, "Blues is someone else"),
        ("change_club", {"settings": {}, "names": "Whites\tSam\nBlacks\tJo"}, "column"),
        ("take_battle", battle_at(1, "title: A scenario"), "not a battle file"),
        (
            "take_battle",
            battle_at(2, "scenario: looting\nplayers: [Greens, Golds]\nrecord: {a: 1}"),
            "Table 2 has results",
        ),
        (
            "enter_results",
            {"night": 1, "table": 1, "results": {n: {"result": "win"} for n in ("Reds", "Blues")}},
            "cannot both win",
        ),
        ("change_club", {"settings": {"url": "ftp://x"}, "names": ""}, "not a web address"),
        (
            "change_club",
            {"settings": {}, "names": "", "added": {"rosters/a.json": "[1]"}},
            "roster",
        ),
        ("take_battle", battle_at(1, "scenario: transport\nplayers: [A, B]"), "does not play at"),
    ],
)
def test_a_refused_change_leaves_every_file_as_it_was(club, action, values, words):
    before = club.files
    assert club.ask(action, **values) is None
    assert words in club.said[0]
    assert not re.search(r"yaml|'(scenarios|byes|late|results)'|NAME", str(club.said + club.hints))
    assert club.files == before


def roster(name):
    return f"Gang,Fighter\n{name},Ada\n"


def night_of(scenario, more=""):
    return f"tables: [{{scenario: {scenario}, players: [Reds, Blues], {more}}}]"


TWO_GANGS = "players: Reds, Blues\nscenarios: [looting]\n"
FIRST_MEETING = """\
scenario: looting
players: [{name: Reds, opponents: [{name: Blues, record: {first_meeting: xp}}]}, Blues]
"""


# These are told by their wording, so each must fail here if the command's words change.
@pytest.mark.parametrize(
    ("files", "action", "values", "said"),
    [
        (
            {"campaign.yaml": "players: Reds, Blues"},
            "seat_next",
            {"absent": []},
            "No scenario is on",
        ),
        ({}, "change_club", {"settings": {}, "names": "x" * 300}, "letters."),
        ({}, "change_club", {"settings": {}, "names": str([*range(999)])[1:-1]}, "names."),
        (
            {"campaign.yaml": TWO_GANGS + "title: \u0f00"},
            "standings_page",
            {},
            "Under Settings, change",
        ),
        (
            {"campaign.yaml": TWO_GANGS + "rosters: rosters", "rosters/a.csv": roster("Bluess")},
            "overview",
            {},
            "as the roster does",
        ),
        ({}, "set_house_rule", {"key": "", "title": "A", "text": "[[b]]"}, "refers to no rule"),
        (
            {"campaign.yaml": TWO_GANGS},
            "seat_next",
            {"absent": ["Blues"]},
            "With 1 to seat, no game",
        ),
        (
            {"campaign.yaml": TWO_GANGS + "rosters: rosters", "rosters/a.csv": roster("Reds")}
            | {"rosters/b.csv": roster("Reds")},
            "overview",
            {},
            "Keep only the newer one.",
        ),
        (
            {"campaign.yaml": TWO_GANGS}
            | {"battles/a.yaml": "{scenario: looting, night: 3, table: 1, players: [Reds, Blues]}"},
            "overview",
            {},
            "Night 3 has not been seated.",
        ),
        (
            {"campaign.yaml": "players: Reds, Blues, Greens, Golds"}
            | {"nights/1.yaml": "players: Greens, Golds\n" + night_of("transport")},
            "overview",
            {},
            "Tick a scenario under Settings.",
        ),
        (
            {},
            "take_battle",
            battle_at(1, "scenario: transport\nplayers: [Reds, Golds]"),
            "results by hand",
        ),
        (
            {"campaign.yaml": TWO_GANGS, "nights/1.yaml": night_of("../brawl.yaml")}
            | {"brawl.yaml": "{title: B, players: 2, record: {b: {values: 0-3}}}"},
            "take_battle",
            battle_at(1, "scenario: brawl\nplayers: [Reds, Blues]\nrecord: {b: 1}"),
            "does not work out its own result",
        ),
        (
            {"campaign.yaml": TWO_GANGS, "nights/2.yaml": night_of("looting")}
            | {"nights/1.yaml": night_of("looting", "results: {Reds: win, Blues: loss}")},
            "take_battle",
            battle_at(1, FIRST_MEETING) | {"night": 2},
            "Correct that on the phone",
        ),
    ],
)
def test_an_organiser_is_told_of_a_fault_in_the_screens_terms(
    club, tmp_path, files, action, values, said
):
    project = Project(tmp_path, files) if files else club
    project.ask(action, **values)
    assert said in " ".join(project.said + project.hints)


def test_someone_who_has_played_leaves_with_their_results_and_can_come_back(club):
    club.ask("change_club", settings={}, names="Whites, Blacks")
    club.ask("withdraw", name="Blacks")
    answer = club.ask("withdraw", name="Greens")
    assert [one["name"] for one in answer["players"] if not one["is_member"]] == ["Greens"]
    assert "Blacks" not in club.text("campaign.yaml")
    assert answer["standings"]["rows"][1][1] == "Greens"
    tables = seats(club.ask("seat_next", absent=[]))
    assert sorted(name for table in tables for name in table) == [
        "Blues",
        "Golds",
        "Reds",
        "Whites",
    ]
    assert all(one["is_member"] for one in club.ask("rejoin", name="Greens")["players"])


def test_a_pasted_list_loses_its_bullets(club):
    names = "1.\tWhites\t\r\n2) 7th Host\n\n• Pale\xa0 Hands\n- Vex, the Mad\n-X-\n"
    added = [one["name"] for one in club.ask("change_club", settings={}, names=names)["players"]]
    assert added[4:] == ["Whites", "7th Host", "Pale Hands", "Vex, the Mad", "-X-"]


def test_a_name_is_corrected_in_every_night_and_battle(club):
    battle = (ROOT / "tests/content/battles/transport-decoy-shot.yaml").read_text("utf-8")
    battle = battle.replace(": Attacker", ": Reds").replace(": Defender", ": Blues")
    assert club.ask("take_battle", **battle_at(1, battle)), club.said
    before = json.dumps(club.ask("seat_next", absent=["Greens"])["standings"])
    for name, to in (("Reds", "Rust, Inc: #1"), ("Greens", "Looting")):
        after = club.ask("rename", name=name, to=to)
        before = before.replace(name, to)
        assert all(name not in club.text(path) for path in club.files)
    assert sorted(after["standings"]["rows"]) == sorted(json.loads(before)["rows"])
    assert club.data("nights/1.yaml")["players"][0]["models"] == ["Ada", "Bo"]


def test_a_player_takes_the_name_of_a_roster_and_keeps_it_without_the_roster(club):
    club.ask("change_club", {"rosters/a.csv": "Player,Name\nVex,Ada\n"}, settings={}, names="")
    answer = club.ask("rename", name="Greens", to="vex")
    assert (seats(answer)[1], len(answer["players"])) == (["Vex", "Golds"], 4)
    assert club.ask("rename", name="Vex", to="Hex") is None
    assert club.ask("remove_roster", name="Vex"), club.said
    assert club.ask("rename", name="Vex", to="Hex")["standings"]["rows"][1][1:3] == ["Hex", "3"]


def test_those_left_with_no_game_are_given_a_table(club):
    answer = club.ask("move", night=1, name="Reds", table=0, swap="")
    assert sorted(answer["nights"][0]["byes"]) == ["Blues", "Reds"]
    club.ask("change_club", settings={"most_tables": 1}, names="")
    assert club.ask("seat_the_rest", night=1) is None
    club.ask("change_club", settings={"most_tables": 2}, names="")
    tables = seats(club.ask("seat_the_rest", night=1))
    assert list(map(sorted, tables)) == [["Golds", "Greens"], ["Blues", "Reds"]]


def test_the_last_table_cannot_be_broken_up(club):
    club.ask("enter_results", night=1, table=2, results={})
    club.ask("move", night=1, name="Reds", table=0, swap="")
    assert club.ask("move", night=1, name="Greens", table=0, swap="") is None
    assert club.said == ["That would leave no game at all."]


def test_a_new_roster_replaces_that_players_last(club):
    for path, rows in (("a", "Reds,Ada"), ("b", "Blues,Cy"), ("a (1)", "Reds,Ada\nReds,Bo")):
        added = {f"rosters/{path}.csv": f"Player,Name\n{rows}\n"}
        answer = club.ask("change_club", added, settings={}, names="")
    assert [one["models"] for one in answer["players"]] == [2, 1, 0, 0]
    assert "rosters/a.csv" not in club.files


def test_a_scenario_cannot_read_another_project(tmp_path):
    mine = Project(tmp_path, {"secret.yaml": "title: Secret\nrules: {one: Hush.}"})
    assert mine.ask("preview", file="secret.yaml", choices={})["page"]
    theirs = Project(tmp_path, {"a.yaml": "title: A\nextends: ../project/secret.yaml"})
    theirs.folder = mine.folder.with_name("theirs")
    assert "page" not in theirs.ask("preview", file="a.yaml", choices={})
    assert theirs.said == ["There is no scenario called '../project/secret.yaml'."]


def test_a_scenario_starts_in_the_authors_own_game(tmp_path):
    project = Project(tmp_path, {"our, game/game.yaml": "title: Marsh"})
    project.ask(
        "from_recipe", file="mine.yaml", title="Mine", recipe="", game="our, game/game.yaml"
    )
    assert project.ask("catalogue")[0]["game"] == "Marsh"


def test_a_variant_starts_with_its_title(tmp_path):
    project = Project(tmp_path, {})
    for base in ("hostile-monty", "eel-weirs"):
        project.ask("from_base", file="mine.yaml", title="Mine: 2", base=base)
        assert project.ask("catalogue")[0]["title"] == "Mine: 2"


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "GIF"])
def test_half_a_picture_is_refused_before_the_browser_sees_it(kind):
    noise = Image.frombytes("RGB", (60, 60), random.Random(1).randbytes(10_800))
    noise.save(saved := BytesIO(), kind, exif=b"Exif\0\0\xff\xd9")
    with pytest.raises(browser_pixels.PixelsNeeded):
        browser_pixels.decode(saved.getvalue())
    with pytest.raises(PictureError):
        browser_pixels.decode(saved.getvalue()[:-500])


def test_the_browsers_yaml_parser_finds_what_the_commands_does(tmp_path, monkeypatch):
    dice, clean = random.Random(1), scenario_text("Slips")
    clean = clean[clean.index("title") : clean.index("# Text is")]

    def reading(file, loader):
        monkeypatch.setattr(yaml, "CBaseLoader", loader)
        yaml_file._parsed.cache_clear()
        try:
            return yaml_file.read_yaml(file, findings := []), findings
        except InputError as error:
            return error.findings

    compiled, file = yaml.CBaseLoader, tmp_path / "slips.yaml"
    for _ in range(300):
        at = dice.randrange(len(clean))
        slip = dice.choice(["", " ", "\t", "\n", ": ", "- ", *"#\"'[]{},*&!|>%@\\?"])
        file.write_text(clean[:at] + slip + clean[at + dice.choice([0, 0, 1]) :], "utf-8")
        assert reading(file, PureLoader) == reading(file, compiled), (
            slip,
            clean[at - 20 : at + 20],
        )
