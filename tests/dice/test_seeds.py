"""The vectors were worked out with sha256sum and Node, from the method in docs/seeds.md."""

import pytest

from skirmishpress.dice.evaluate import Known, evaluate
from skirmishpress.dice.parse import parse_formula
from skirmishpress.dice.seeds import (
    die,
    make_up_seed,
    normalise_seed,
    sheet_seed,
    shuffled,
    table_seed,
    throw,
)


@pytest.mark.parametrize(
    ("seed", "path", "index", "sides", "face"),
    [
        ("rustwater", "vermin", 0, 3, 1),
        ("rustwater", "vermin.nests", 0, 3, 2),
        ("rustwater", "valves.2", 0, 6, 3),
        ("rustwater-2", "valves.2", 0, 6, 4),
        ("rustwater-t3", "loot", 11, 100, 80),
        ("ŽiŽka", "köder", 0, 1000, 827),
        ("two words", "a", 0, 20, 19),
        ("", "a", 0, 1000, 454),
    ],
)
def test_a_die_is_the_hash_of_seed_path_and_index(seed, path, index, sides, face):
    assert die(seed, path, index, sides) == face


# Dice 0 to 4 of the path "loot" with the seed "rustwater", as D6.
LOOT = [1, 3, 2, 6, 2]


@pytest.mark.parametrize(
    ("formula", "total"),
    [
        ("2D6", LOOT[0] + LOOT[1]),
        ("D6 x 100 + 3D6", LOOT[0] * 100 + sum(LOOT[1:4])),
        ("D66", LOOT[0] * 10 + LOOT[1]),
        ("D66 x 10 + D6", LOOT[0] * 100 + LOOT[1] * 10 + LOOT[2]),
        ("2D6 if no else D6", LOOT[2]),
        ("D6 if D6 > 0 else D6", LOOT[0]),
    ],
)
def test_dice_are_counted_as_written_whether_rolled_or_not(formula, total):
    tree = parse_formula(formula).tree
    assert evaluate(tree, Known({}), lambda dice: throw("rustwater", "loot", dice)) == total


def test_an_order_picks_each_seat_from_those_left():
    assert shuffled("rustwater", "priority", 4) == (4, 3, 1, 2)


def test_a_seed_is_composed_trimmed_and_lowered_from_a_to_z_only():
    assert normalise_seed("  RustWater\n") == "rustwater"
    assert normalise_seed("Z\u030cIZ\u030cKA") == "ŽiŽka"
    assert die(" RUSTWATER ", "loot", 0, 6) == LOOT[0]


def test_sheets_and_tables_have_seeds_of_their_own():
    assert [sheet_seed("S", 1), sheet_seed("S", 2), table_seed("S", 3)] == ["s", "s-2", "s-t3"]


def test_a_made_up_seed_is_short_and_already_normal():
    seeds = {make_up_seed() for _ in range(20)}
    assert len(seeds) > 15
    assert all(len(seed) == 8 and normalise_seed(seed) == seed for seed in seeds)
