from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from skirmishpress.dice import bounds
from skirmishpress.dice.evaluate import Known, Unknown, apply
from skirmishpress.dice.odds import chances
from skirmishpress.dice.parse import parse_formula
from skirmishpress.dice.ranges import parse_totals
from skirmishpress.dice.tree import FormulaError
from tests.dice.formulas import enumerated, seeded, sums


def odds(formula):
    return chances(parse_formula(formula).tree, Known({}))


@seeded(150)
@given(sums("D2", "D3", "2D2", "D4", "0", "3", "n"))
def test_odds_equal_plain_enumeration(formula):
    tree, scope = parse_formula(formula).tree, Known({"n": -2})
    assert chances(tree, scope) == enumerated(tree, scope)


@pytest.mark.parametrize("formula", ["D66", "2D66", "3D6", "D66 - D6"])
def test_pools_equal_plain_enumeration(formula):
    assert odds(formula) == enumerated(parse_formula(formula).tree, Known({}))


@pytest.mark.parametrize(
    ("formula", "first", "step", "fractions", "mean"),
    [
        ("2D3 x 25", 50, 25, "1/9 2/9 1/3 2/9 1/9", 100),
        ("round_up(2D3 x 25 / 50)", 1, 1, "1/9 5/9 1/3", Fraction(20, 9)),
        ("D6 x 50", 50, 50, "1/6 " * 6, 175),
        ("1D6 x 10", 10, 10, "1/6 " * 6, 35),
        ("2D6 x 15", 30, 15, "1/36 1/18 1/12 1/9 5/36 1/6 5/36 1/9 1/12 1/18 1/36", 105),
        (
            "3D6 x 20",
            60,
            20,
            "1/216 1/72 1/36 5/108 5/72 7/72 25/216 1/8 1/8 25/216 7/72 5/72 5/108 1/36 1/72 1/216",
            210,
        ),
        ("D3", 1, 1, "1/3 " * 3, 2),
        ("D3+1", 2, 1, "1/3 " * 3, 3),
        ("D3-1", 0, 1, "1/3 " * 3, 1),
    ],
)
def test_reward_rolls(formula, first, step, fractions, mean):
    expected = {first + step * n: Fraction(one) for n, one in enumerate(fractions.split())}
    assert odds(formula) == expected
    assert sum(value * chance for value, chance in odds(formula).items()) == mean


def test_what_is_unknown_stays_so_only_where_it_matters():
    assert odds("open if D2 == 1 else 0") == {Unknown(("open",)): 0.5, 0: 0.5}
    assert odds("open or D2 == 1") == {Unknown(("open",)): 0.5, True: 0.5}


@pytest.mark.parametrize(
    ("formula", "code"),
    [("D6 / 2", "not-whole"), ("6 / (D3 - 1)", "divide-by-zero"), ("D999 x D999", "limit")],
)
def test_a_fault_on_any_face_is_raised(formula, code):
    with pytest.raises(FormulaError) as raised:
        odds(formula)
    assert raised.value.code == code


@seeded(100)
@given(
    st.sampled_from(["+", "-", "*", "/", "min", "max"]),
    *[st.sampled_from(["2 or less", "-3 to -1", "-2 to 3", "0", "1-4", "2+"])] * 2,
)
def test_bounds_hold_every_result(function, one, other):
    ranges = [parse_totals(one), parse_totals(other)]
    low, high = bounds.of_operation(function, list(map(bounds.of_totals, ranges)))
    for pair in product(*([n for n in (-99, *range(-4, 5), 99) if n in one] for one in ranges)):
        assert (function == "/" and pair[1] == 0) or low <= apply(function, pair) <= high
