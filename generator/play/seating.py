"""Seats players at tables. It uses no seed, so the same list always gets the same seats."""

from collections.abc import Collection, Sequence
from itertools import combinations
from random import Random

# A scenario that nobody plays counts for more than any table's size.
_UNPLAYED = 1000
_SWAPS = 30_000

# For each table: which of the scenarios on offer, and how many play it.
Sizes = tuple[tuple[int, int], ...]


def table_sizes(players: int, counts: Sequence[Sequence[int]], most: int) -> Sizes | None:
    """Plays as many of the scenarios as it can, at tables that are small and evenly shared."""
    # The cheapest tables so far, by (players seated, tables used).
    best: dict[tuple[int, int], tuple[int, Sizes]] = {(0, 0): (0, ())}
    for offer, allowed in enumerate(counts):
        latest = best
        best = {state: (cost + _UNPLAYED, sizes) for state, (cost, sizes) in best.items()}
        for repeat in range(most):
            further: dict[tuple[int, int], tuple[int, Sizes]] = {}
            for (seated, tables), (cost, sizes) in latest.items():
                for size in allowed:
                    state = seated + size, tables + 1
                    option = cost + 4 * (size - 2) ** 2 + repeat, (*sizes, (offer, size))
                    if state[0] <= players and state[1] <= most:
                        further[state] = min(option, further.get(state, option))
            latest = further
            best |= {
                state: min(option, best.get(state, option)) for state, option in latest.items()
            }
    whole = [option for (seated, _), option in best.items() if seated == players]
    return min(whole)[1] if whole else None


def seat(sizes: Sequence[int], met: Collection[frozenset[int]]) -> list[list[int]]:
    """Shares players 0, 1, 2 … among the tables, with as few pairs from `met` as it can find."""
    players = iter(range(sum(sizes)))
    tables = [[next(players) for _ in range(size)] for size in sizes]

    def rematches(*these: list[int]) -> int:
        return sum(frozenset(pair) in met for table in these for pair in combinations(table, 2))

    now = fewest = rematches(*tables)
    best, chance = [sorted(table) for table in tables], Random(0)
    for _ in range(_SWAPS if tables[1:] else 0):
        if fewest == 0:
            break
        one, other = chance.sample(tables, 2)
        here, there = chance.randrange(len(one)), chance.randrange(len(other))
        before = rematches(one, other)
        one[here], other[there] = other[there], one[here]
        change = rematches(one, other) - before
        # Now and then a worse swap is kept, to get out of a dead end.
        if change > 0 and chance.random() > 0.02**change:
            one[here], other[there] = other[there], one[here]
        elif (now := now + change) < fewest:
            fewest, best = now, [sorted(table) for table in tables]
    return best
