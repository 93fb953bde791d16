import pytest
from hypothesis import given
from hypothesis import strategies as st

from skirmishpress.dice.evaluate import Known, Unknown, evaluate
from skirmishpress.dice.odds import chances
from skirmishpress.dice.parse import fold_name, parse_formula
from skirmishpress.dice.tree import FormulaError
from tests.dice.formulas import seeded


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("d6", "D6"),
        ("1D6", "D6"),
        ("D3 + 1", "D3+1"),
        ("D3−1", "D3 - 1"),
        ("D3 – 1", "D3 - 1"),
        ("2D6x10", "2D6 * 10"),
        ("D6 × 10", "D6 * 10"),
        ("1D6X5", "D6 * 5"),
        ("d6*2", "D6 x 2"),
        ("10xD6", "10 * D6"),
        ("D6xD3", "D6 * D3"),
        ("d%", "D100"),
        ("1d66", "D66"),
        ("D6\u00a0+\u00a01", "D6 + 1"),
        ("Round ≥ 3 AND NOT Fled", "round >= 3 and not fled"),
        ("spot = Center", "spot == centre"),
        ("MIN(a, 5)", "min(a,5)"),
        ("ko\u0308der + 1", "köder + 1"),
        ("xp x 2", "xp * 2"),
    ],
)
def test_spellings_give_the_same_tree(typed, clean):
    assert parse_formula(typed).tree == parse_formula(clean).tree


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("2 + 3 x 4", 14),
        ("10 - 3 - 2", 5),
        ("12 / 2 / 3", 2),
        ("1 / 2 + 1 / 2", 1),
        ("1 + 1 if no else 5", 5),
        ("1 if no else 2 if yes else 3", 2),
        ("not 1 == 2 and no or yes", True),
        ("round_up(-3 / 2)", -1),
        ("round_down(-3 / 2)", -2),
        ("1 / 0 if no else 7", 7),
        ("no and 1 / 0 > 1", False),
        ("absent + 1", 1),
        ("open x 0", 0),
        ("open or yes", True),
        ("open and no", False),
        ("open and 1 / 0 > 1", Unknown(("open",))),
        ("open + 1", Unknown(("open",))),
        (
            "order + notes + iffy + d6_rolls + xp",
            Unknown(("order", "notes", "iffy", "d6_rolls", "xp")),
        ),
    ],
)
def test_what_a_formula_comes_to(formula, value):
    assert evaluate(parse_formula(formula).tree, Known({"absent": None})) == value


@pytest.mark.parametrize(
    ("formula", "code", "words"),
    [
        ("D6 +", "formula", "stops too soon"),
        ("D6 x 1.5", "formula", "whole numbers"),
        ("D6 if a", "formula", "needs an 'else'"),
        ("min(a", "formula", "bracket"),
        ("“a == b”", "formula", "curly quotes"),
        ("round == 3+", "formula", ">="),
        ("floor(a)", "formula", "round_down"),
        ("0D6", "formula", "rolls nothing"),
        ("51D6", "limit", "50 dice"),
        ("999999999D6", "limit", "50 dice"),
        ("D1001", "limit", "1000 sides"),
        ("2D1000", "limit", "add up to"),
        ("1234567890", "limit", "9 digits"),
        ("1+" * 499 + "1", "limit", "deep"),
        ("-" * 900 + "a", "limit", "deep"),
        ("(" * 1001, "limit", "characters"),
    ],
    ids=lambda value: value[:20],
)
def test_a_fault_is_named(formula, code, words):
    with pytest.raises(FormulaError) as raised:
        parse_formula(formula)
    assert raised.value.code == code
    assert words in raised.value.message + raised.value.hint


def test_ids_fold_case_spaces_and_dialect():
    assert fold_name(" Board-Center  LICENSE ") == "board_centre_licence"
    assert fold_name("epicenter") == "epicenter"


WORDS = "D6 2d3 d% d0 d66 0 1 99 a x if else and or not min count total ( ) , + - * / == < ² ٣ İ"


@seeded(400)
@given(st.text() | st.lists(st.sampled_from([*WORDS.split(), " "]), max_size=9).map("".join))
def test_any_text_gives_odds_or_a_message(text):
    try:
        odds = chances(parse_formula(text).tree, Known({"a": 2}))
    except FormulaError as error:
        assert error.message.endswith(".")
    else:
        assert sum(odds.values()) == 1
