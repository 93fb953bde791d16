"""The starters."""

import json
import re
from pathlib import Path

import pytest

from skirmishpress.load.labels import default_labels
from skirmishpress.load.scenario import load_scenario


def wired_schema(file):
    address = re.match(r"# yaml-language-server: \$schema=(\..+)", file.read_text("utf-8"))[1]
    return json.loads((file.parent / address).read_text("utf-8"))


@pytest.mark.parametrize(
    ("name", "file", "title"),
    [
        ("night-raid", "night-raid.yaml", "Night raid"),
        ("drafts/raid.yml", "drafts/raid.yml", "Raid"),
        ("Žižka's #1 v1.2", "Žižka's #1 v1.2.yaml", "Žižka's #1 v1.2"),
    ],
)
def test_the_starter_is_sound_and_finds_its_schema(run, name, file, title):
    assert run("new", name).exit_code == 0
    assert run("check", "--strict", file).exit_code == 0
    assert load_scenario(Path(file)).scenario.title == title
    assert "tables" in wired_schema(Path(file))["properties"]


def test_nothing_is_ever_overwritten(run):
    mine = [Path("raid.yaml"), Path("scenario.schema.json")]
    for file in mine:
        file.write_text("mine")
    refusal = run("new", "raid")
    assert (refusal.exit_code, "is here already" in refusal.stderr) == (1, True)
    assert "Kept scenario.schema.json" in run("new", "other").stdout
    assert [file.read_text() for file in mine] == ["mine", "mine"]


@pytest.mark.parametrize("name", ["", ".", "..", "game"])
def test_a_name_that_cannot_be_a_scenario_is_refused(run, name):
    assert (run("new", name).exit_code, list(Path().iterdir())) == (2, [])


def test_a_new_game_lists_every_label_ready_to_translate(run):
    assert run("new", "mine", "--game").exit_code == 0
    game = Path("mine/game.yaml")
    game.write_text(game.read_text("utf-8").replace("\n  # ", "\n  "), "utf-8")
    Path("raid.yaml").write_text(
        "title: Raid\ngame: mine\nrules: {win: '[[search]]', retreat: {use: retreat}}"
    )
    assert run("check", "--strict", "raid.yaml").exit_code == 0
    assert load_scenario(Path("raid.yaml")).game.labels.keys() == default_labels().keys()
    assert "nouns" in wired_schema(game)["properties"]
    assert "terms" in wired_schema(Path("mine/library/shared.yaml"))["properties"]
