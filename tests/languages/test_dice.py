"""Dice, ranges and distances as German, Spanish and French authors write them."""

import pytest

from skirmishpress.dice.parse import parse_formula
from skirmishpress.dice.ranges import parse_totals
from skirmishpress.dice.tree import Name
from skirmishpress.model.dice_test import PassMark
from skirmishpress.model.lengths import read_distance
from skirmishpress.play.setup import roll_setup
from skirmishpress.render.edition import Edition
from tests.drafts import expect, sound


@pytest.mark.parametrize("typed", ["W6", "2w6 + W3 - D6", "W6x10", "2xW3", "W3xW6", "W66", "W%"])
def test_german_dice_are_the_same_dice_and_print_as_typed(tmp_path, typed):
    plain = typed.upper().replace("W", "D")
    german, english = (
        sound(tmp_path, f'language: {language}\nsetup: {{n: {{timing: ahead, roll: "{roll}"}}}}')
        for language, roll in (("de", typed), ("en", plain))
    )
    tree = german.scenario.setup["n"].roll.tree
    assert tree == parse_formula(plain).tree
    assert roll_setup(german, "a", 2).values["n"] == roll_setup(english, "a", 2).values["n"]
    in_german, in_english = (Edition(one, {}).words.formula(tree) for one in (german, english))
    assert in_german == in_english.replace("D", "W")


def test_a_scenario_keeps_its_names_that_look_like_dice(tmp_path):
    waves = "let: {w2: 5}\nsetup:\n  n: {timing: ahead, roll: w2 + 1W6}"
    operands = sound(tmp_path, waves).scenario.setup["n"].roll.tree.operands
    assert operands == (Name("w2"), parse_formula("D6").tree)
    expect(tmp_path, waves + "\n  slip: {timing: ahead, roll: w3}  # <- unknown-name")


@pytest.mark.parametrize(
    ("spans", "spellings"),
    [
        (((1, 3),), "1 bis 3|von 1 bis 3|zwischen 1 und 3|1 a 3|del 1 al 3|desde 1 hasta 3"),
        (((1, 3),), "entre 1 y 3|1 à 3|1 a\u0300 3|De 1 À 3|entre 1 et 3|1\u00a0à\u00a03"),
        (((-2, 0),), "von -2 bis 0|−2 à 0"),
        (((1, 1), (3, 3)), "1 oder 3|1 o 3|1 ou 3|1 und 3|1 y 3|1 et 3"),
        (((4, None),), "ab 4|mindestens 4|4 oder höher|4 o más|al menos 4|4 et plus|à partir de 4"),
        (((None, 4),), "bis 4|höchstens 4|4 oder weniger|4 o menos|hasta 4|au plus 4|4 ou moins"),
    ],
)
def test_ranges(spans, spellings):
    assert {parse_totals(one).spans for one in spellings.split("|")} == {spans}


def test_distances_and_pass_marks():
    assert read_distance('6" à 9"') == {"least": '6"', "most": '9"'}
    assert read_distance("mindestens 2,5 cm") == {"least": "2,5 cm"}
    assert read_distance("6 o menos") == {"most": "6"}
    assert PassMark.keys_for("round oder weniger") == {"most": "round"}
