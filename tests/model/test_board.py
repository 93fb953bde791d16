"""Lengths and distances, however an author types them."""

from fractions import Fraction

import pytest

from skirmishpress.dice.evaluate import Known, exact
from skirmishpress.model.lengths import read_length, unit_of
from skirmishpress.model.piece import Distance
from skirmishpress.model.units import standard_name


def amount(length):
    return exact(length.tree, Known({"players": 3})) if length else None


@pytest.mark.parametrize(
    ("written", "expected", "unit"),
    [
        ("6", 6, None),
        ("2.5", Fraction(5, 2), None),
        ("2,5 CM", Fraction(5, 2), "cm"),
        ('1½"', Fraction(3, 2), "in"),
        ("¾″", Fraction(3, 4), "in"),
        ("6''", 6, "in"),
        ("6 inches", 6, "in"),
        ("players x 9 / 2", Fraction(27, 2), None),
    ],
)
def test_a_length(written, expected, unit):
    length = read_length(written)
    assert (amount(length), standard_name(unit_of(length) or "") or None) == (expected, unit)


@pytest.mark.parametrize(
    ("written", "least", "most"),
    [
        ("6-9", 6, 9),
        ('6" to 9"', 6, 9),
        ("6–9 cm", 6, 9),
        ("9+", 9, None),
        ("At least 9", 9, None),
        ("9 or more", 9, None),
        ("within 2.5", None, Fraction(5, 2)),
        ("3 or less", None, 3),
        ("Touching", None, 0),
    ],
)
def test_a_distance_in_a_few_words(written, least, most):
    distance = Distance.model_validate(written)
    assert (amount(distance.least), amount(distance.most)) == (least, most)
