"""How many play each scenario on a lone night. Stored seeds roll by it, so it must not change."""

from collections.abc import Sequence

# A scenario that nobody plays counts for more than any table's size.
_UNPLAYED = 1000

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
