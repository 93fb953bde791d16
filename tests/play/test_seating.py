from itertools import combinations, permutations
from random import Random

import pytest

from skirmishpress.play.seating import seat, table_sizes


def rematches(tables, met):
    return sum(frozenset(pair) in met for table in tables for pair in combinations(table, 2))


@pytest.mark.parametrize("players", range(2, 41))
def test_everyone_is_seated_within_the_scenarios_counts(players):
    counts = [[2], [2, 3, 4], [3, 4]]
    sizes = table_sizes(players, counts, 50)
    assert sum(size for _, size in sizes) == players
    assert all(size in counts[offer] for offer, size in sizes)
    if players >= 7:
        assert {offer for offer, _ in sizes} == {0, 1, 2}


def test_a_shortage_of_tables_makes_them_larger():
    assert sorted(size for _, size in table_sizes(11, [[2], [2, 3, 4]], 4)) == [2, 3, 3, 3]
    assert table_sizes(11, [[2], [2, 3, 4]], 2) is None


def test_an_odd_number_cannot_all_play_in_pairs():
    assert table_sizes(5, [[2]], 50) is None


@pytest.mark.parametrize("trial", range(6))
def test_seating_has_as_few_rematches_as_any_arrangement(trial):
    chance = Random(trial)
    met = {frozenset(pair) for pair in combinations(range(7), 2) if chance.random() < 0.55}
    tables = seat([2, 2, 3], met)
    assert sorted(player for table in tables for player in table) == list(range(7))
    fewest = min(rematches([p[:2], p[2:4], p[4:]], met) for p in permutations(range(7)))
    assert rematches(tables, met) == fewest
