"""What users stored with 0.1.0 opens whole. Never edit these files to make a test pass.

`stored/` has that release's starters, with every label overridden, the files of its manual and a
copy of one of its scenarios. `answers.json` has what it rolled and scored for them.
"""

import json
from pathlib import Path

import pytest

from skirmishpress.check.club import sound_night
from skirmishpress.check.run import check_file
from skirmishpress.dice.seeds import sheet_seed
from skirmishpress.load.scenario import load_scenario
from skirmishpress.play.night import roll_table
from skirmishpress.play.seating.plan import plan_night
from skirmishpress.play.setup import roll_setup
from tests.command import run
from tests.drafts import bundled
from tests.paper import text

STORED = Path(__file__).with_name("stored")
ANSWERS = json.loads(STORED.with_name("answers.json").read_text(encoding="utf-8"))


def as_far_as(then, now):
    """A scenario may have gained values since."""
    return {key: list(now[key]) if isinstance(now[key], tuple) else now[key] for key in then}


@pytest.mark.parametrize("name", ["starter", "nachtwache", "our-transport", "club-crucible"])
def test_a_scenario_has_no_fault_but_for_labels_that_were_retired(name):
    report = check_file(STORED / f"{name}.yaml")
    assert report.loaded, report.findings
    assert all(one.message.startswith("No label is called") for one in report.findings)


def test_a_scenario_prints_with_its_games_words_and_look(tmp_path):
    run("build", STORED / "starter.yaml", "--out", tmp_path)
    printed = {pdf.stem: text(pdf) for pdf in tmp_path.rglob("*.pdf")}
    assert len(printed) == 4
    assert not any("{" in words for words in printed.values())
    rules = load_scenario(STORED / "starter.yaml").scenario.rules.values()
    assert all(rule.title in printed["rules"] for rule in rules)


@pytest.mark.parametrize("name", ANSWERS["setups"])
def test_a_seed_rolls_as_it_did(name):
    loaded = load_scenario(STORED / name) if name.endswith(".yaml") else bundled(name)
    players = ANSWERS["setups"][name]["players"]
    for number, then in enumerate(ANSWERS["setups"][name]["sheets"], 1):
        now = roll_setup(loaded, sheet_seed("Rust Water", number), players, quick=True)
        assert as_far_as(then, now.values) == then


@pytest.mark.parametrize("name", ANSWERS["nights"])
def test_a_night_has_the_same_tables_and_rolls(name):
    file, _ = sound_night(STORED / name)
    tables = plan_night(file, file.night.seed).tables
    for then, table in zip(ANSWERS["nights"][name], tables, strict=True):
        now = roll_table(file, table, file.night.seed, as_written=False)
        assert (table.number, table.loaded.id) == (then["number"], then["scenario"])
        assert as_far_as(then["values"], now.values) == then["values"]


@pytest.mark.parametrize("name", ANSWERS["battles"])
def test_a_battle_scores_as_it_did(name):
    players = json.loads(run("score", STORED / name, "--json").stdout)["players"]
    for then, now in zip(ANSWERS["battles"][name], players, strict=True):
        assert as_far_as(then, now) == then
