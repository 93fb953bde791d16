"""Seating is held to brute force, which tries every way to share out players and boards."""

from collections import Counter
from itertools import combinations, permutations, product
from random import Random

import pytest

from skirmishpress.play.seating.seats import OnOffer, Pairing, Past, Room, seat, seat_again, seat_at
from skirmishpress.play.seating.sizes import table_sizes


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


def rematches(groups, past):
    return sum(pair in past.meetings for one in groups for pair in combinations(sorted(one), 2))


def club(chance, players):
    offers = [
        OnOffer(name, frozenset(chance.choice([[2], [2], [2, 3, 4], [3, 4], [2, 4]])), boards)
        for name in "xyz"[: chance.randint(1, 3)]
        for boards in [chance.choice([("cave",), ("cave", "moor"), ()])]
    ]
    boards = chance.choice([None, {"cave": 1, "moor": 2}, {"cave": 2}])
    past = Past(
        {pair: 1 for pair in combinations(range(players), 2) if chance.random() < 0.4},
        {(one, name): 1 for one in range(players) for name in "xyz" if chance.random() < 0.4},
        {one: 1 for one in range(players) if chance.random() < 0.5},
    )
    return Room(offers, chance.randint(2, 4), boards), past


def every_seating(players, room):
    """Each as a list of (players, offer, battlefield); whoever is left out has a bye."""
    if not players:
        yield []
        return
    yield from every_seating(players[1:], room)
    for number, offer in enumerate(room.offers):
        boards = (room.boards is not None and offer.battlefields) or [""]
        for size, board in product(offer.sizes, boards):
            for others in combinations(players[1:], size - 1):
                for rest in every_seating([p for p in players[1:] if p not in others], room):
                    tables = [((players[0], *others), number, board), *rest]
                    if fits(tables, room):
                        yield tables


def fits(tables, room):
    used = Counter(table[2] for table in tables if table[2])
    is_allowed = all(len(table[0]) in room.offers[table[1]].sizes for table in tables)
    has_boards = all(count <= room.boards.get(board, 0) for board, count in used.items())
    return is_allowed and has_boards and len(tables) <= room.tables


def merit(tables, players, room, past):
    seated = [one for table in tables for one in table[0]]
    assert len(seated) == len(set(seated))
    byes = set(range(players)) - set(seated)
    return (
        len(byes),
        sum(one in past.byes for one in byes),
        rematches([table[0] for table in tables], past),
        sum((one, room.offers[t[1]].scenario) in past.plays for t in tables for one in t[0]),
        -sum(byes),
        sum(abs(a - b) for table in tables for a, b in combinations(table[0], 2)),
    )


@pytest.mark.parametrize("trial", range(60))
def test_seating_equals_brute_force(trial):
    chance = Random(trial)
    room, past = club(chance, players := chance.randint(2, 7))
    found = seat(players, room, past)
    assert fits(found, room)
    every = every_seating(list(range(players)), room)
    assert merit(found, players, room, past) == min(merit(t, players, room, past) for t in every)


@pytest.mark.parametrize("trial", range(40))
def test_a_change_at_the_door_moves_as_few_as_brute_force(trial):
    chance = Random(trial)
    room, past = club(chance, 7)
    room = Room(room.offers, room.tables)
    # The last has left, and the first is late or else has been there all along.
    late = chance.randint(0, 1)
    before = [
        Pairing(tuple(one + late for one in table.players), table.offer)
        for table in seat(7 - late, room, Past(past.meetings))
    ]
    homes = {one: at for at, table in enumerate(before) for one in table.players if one < 6}

    def moved(tables, numbers):
        now = {one: at for table, at in zip(tables, numbers, strict=True) for one in table[0]}
        return *merit(tables, 6, room, past)[:2], sum(now.get(p) != at for p, at in homes.items())

    found = seat_again(6, room, past, before, len(room.offers))
    assert fits(found, room)
    assert moved(found, [table.before for table in found]) == min(
        moved(tables, numbers)
        for tables in every_seating(list(range(6)), room)
        for numbers in permutations(range(4), len(tables))
    )


@pytest.mark.parametrize("trial", range(6))
def test_settled_tables_have_as_few_rematches_as_any_arrangement(trial):
    _, past = club(Random(trial), 7)
    found = seat_at(((0, 2), (0, 3), (1, 2)), past)
    assert [(table.offer, len(table.players)) for table in found] == [(0, 2), (0, 3), (1, 2)]
    fewest = min(rematches([p[:2], p[2:4], p[4:]], past) for p in permutations(range(7)))
    assert rematches([table.players for table in found], past) == fewest


@pytest.mark.parametrize("players", [20, 40])
def test_a_large_club_finds_the_last_pairings_that_are_left(players):
    """All but two rounds of a round robin have been played, among players in a shuffled order."""
    names = Random(players).sample(range(players), players)
    last = players - 1
    rounds = [
        [(last, n), *(((n + k) % last, (n - k) % last) for k in range(1, players // 2))]
        for n in range(last)
    ]
    met = {tuple(sorted((names[a], names[b]))): 1 for pairs in rounds[2:] for a, b in pairs}
    found = seat(players, Room([OnOffer("x", frozenset({2}))], 50), past := Past(met))
    assert (len(found), rematches([table.players for table in found], past)) == (players // 2, 0)
