import json

import pytest

from tests.command import run
from tests.drafts import write


def test_a_faulty_file_does_not_hide_the_other_scenarios(tmp_path):
    write(tmp_path, "title: Sound", "sound.yaml")
    write(tmp_path, "title: Faulty\nnonsense: 1", "faulty.yaml")
    result = run("list", tmp_path, "--json", status=1)
    assert [found["id"] for found in json.loads(result.stdout)] == ["sound"]
    assert "faulty.yaml:2:" in result.stderr


def test_a_seed_too_long_for_a_qr_code_is_refused_plainly(tmp_path):
    options = ("--seed", "word " * 700, "--url", "https://example.org/", "--out", tmp_path)
    assert "too long for a QR code" in run("setup", "transport", *options, status=1).stderr


@pytest.mark.parametrize(
    ("pin", "name", "value"), [("turns=2 1", "turns", [2, 1]), ("tide=−2", "tide", -2)]
)
def test_a_pin_can_be_typed_as_it_is_printed(tmp_path, pin, name, value):
    steps = "{turns: {order: players}, tide: {timing: ahead, roll: D6 - 3}}"
    scenario = write(tmp_path, f"title: Pins\nsetup: {steps}")
    (sheet,) = json.loads(run("setup", scenario, "--set", pin, "--json").stdout)
    assert sheet["values"][name] == value


def test_odds_as_written_pass_over_a_table_that_only_a_house_rule_leads_to(tmp_path):
    text = """
        title: Moods
        tables:
          mood: {roll: D2, house: Lost., rows: {1: {text: Glad., then: song}, 2: Sour.}}
          song: {roll: D2, rows: {1: A shanty., 2: A dirge.}}
        setup:
          mood: {timing: ahead, table: mood}
    """
    assert "shanty" not in run("odds", write(tmp_path, text), "--as-written").output
