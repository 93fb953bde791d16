import pytest

from skirmishpress.load.battle import filled_boxes, load_battle
from skirmishpress.model.findings import InputError
from tests.command import run
from tests.drafts import write

SCENARIO = """
title: Test
tables:
  water: {roll: D3, rows: {1: {id: dry, title: Bone dry}, 2-3: {let: {pools: D3 - 2}}}}
setup:
  water: {timing: ahead, table: water}
"""


def battle(tmp_path, text):
    write(tmp_path, SCENARIO)
    return write(tmp_path, f"scenario: scenario.yaml\n{text}\n", "battle.yaml")


def setup_of(tmp_path, written):
    return filled_boxes(
        load_battle(battle(tmp_path, f"players: [A, B]\nsetup: {{{written}}}"))
    ).boxes


@pytest.mark.parametrize(
    ("name", "written", "value"),
    [
        ("water", "1", "dry"),
        ("water", "Bone Dry", "dry"),
        ("water", "3", 3),
        ("pools", "-1", -1),
        ("pools", "null", None),
    ],
)
def test_a_setup_value_as_a_sheet_gives_it(tmp_path, name, written, value):
    assert setup_of(tmp_path, f"{name}: {written}")[name] == value


@pytest.mark.parametrize(
    ("written", "words"),
    [
        ("water: 7", "no row for 7"),
        ("water: wet", "not one of the options"),
        ("pools: ٣", "not a whole number"),
        ("pools: 12345678901", "not a whole number"),
        ("pool: 1", "no setup value"),
    ],
)
def test_a_setup_value_that_cannot_be(tmp_path, written, words):
    with pytest.raises(InputError) as raised:
        setup_of(tmp_path, written)
    (found,) = raised.value.findings
    assert found.place.line == 3
    assert words in found.message


def test_a_name_is_never_cut_short_silently(tmp_path):
    result = run("score", battle(tmp_path, "players:\n- name: Crew # 9\n- B"))
    assert "warning[lost-words] '# 9' would be lost" in result.stderr
