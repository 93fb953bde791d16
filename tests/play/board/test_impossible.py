"""A placement is never called impossible when one exists, on the grid or off it."""

import random
from math import isqrt

import pytest

from skirmishpress.play.board.impossible import impossible
from skirmishpress.play.board.puzzle import Bound, Item, first_breach
from skirmishpress.play.board.search import any_positions
from skirmishpress.play.board.shapes import UNIT, Blob, Outline

BOARD = Outline(8 * UNIT, 6 * UNIT)
STEP = UNIT // 2


def apart(number, least, radius=0):
    bounds = [(Bound(least, items=tuple(range(n))),) if n else () for n in range(number)]
    return tuple(Item("stone", Blob(0, 0, radius=radius), own) for own in bounds)


@pytest.mark.parametrize("seed", range(8))
def test_a_placement_that_just_fits_off_the_grid_is_not_refuted(seed):
    dice = random.Random(seed)
    spots = [Blob(dice.randint(0, BOARD.width), dice.randint(0, BOARD.depth)) for _ in range(4)]
    items = []
    for index, spot in enumerate(spots):
        bounds = []
        landmarks = [BOARD.point("north_west"), BOARD.point("north_east")]
        for n, other in enumerate([*spots[:index], *landmarks]):
            gap = isqrt((spot.x - other.x) ** 2 + (spot.y - other.y) ** 2)
            target = {"items": (n,)} if n < index else {"shapes": (other,)}
            bounds.append(Bound(gap, gap + 1, **target))
        items.append(Item(f"stone{index}", Blob(0, 0), tuple(bounds)))
    assert first_breach(BOARD, tuple(items), spots) is None
    assert any_positions(BOARD, tuple(items), STEP) is None
    assert impossible(BOARD, tuple(items), STEP) == ()


def test_the_two_ends_of_the_diagonal_are_found():
    found = any_positions(BOARD, apart(2, 10 * UNIT), STEP)
    assert (abs(found[0].x - found[1].x), abs(found[0].y - found[1].y)) == BOARD


def test_a_little_more_than_the_diagonal_is_refuted():
    assert impossible(BOARD, apart(2, 11 * UNIT), STEP) == ("stone",)


def test_a_crowd_is_refuted_without_trying_every_placement():
    assert impossible(BOARD, apart(40, UNIT, radius=UNIT // 2), STEP) == ("stone",)


def test_a_distance_from_an_example_proves_nothing():
    far = Bound(20 * UNIT, shapes=(BOARD.point("centre"),))
    assert impossible(BOARD, (Item("stone", Blob(0, 0), (far,)),), STEP) == ("stone",)
    loose = far._replace(by_example=True)
    assert impossible(BOARD, (Item("stone", Blob(0, 0), (loose,)),), STEP) == ()


def test_the_first_broken_distance_is_named():
    spots = [Blob(0, 0), Blob(3 * UNIT, 4 * UNIT), Blob(3 * UNIT, 4 * UNIT - 1)]
    assert first_breach(BOARD, apart(3, 5 * UNIT), spots[:2]) is None
    assert first_breach(BOARD, apart(3, 5 * UNIT), spots[::2]) == 1
