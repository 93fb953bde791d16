"""Finds the cheapest seating: exactly for a few players, and by improving on one for more."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations, product
from random import Random
from typing import NamedTuple

# Up to this many players, no seating is cheaper than the one that is found.
EXACT = 12
# Beyond that, work is counted in steps, so that every computer finds the same seats.
_WALK_STEPS = 15_000
_WINDOW_STEPS = 60_000
_WINDOW_PLAYERS = 8

Group = tuple[int, ...]


class Venue(NamedTuple):
    """A kind of table."""

    # It takes one of each of these from the stock.
    needs: tuple[Hashable, ...]
    sizes: frozenset[int]


class TakenTable(NamedTuple):
    venue: int
    # In rising order.
    group: Group


# The first venue of every puzzle. It must cost more than any way to play.
SITTING_OUT = Venue((), frozenset({1}))


@dataclass(frozen=True)
class SeatingPuzzle:
    venues: Sequence[Venue]
    # What is not listed has no limit.
    stock: Mapping[Hashable, int]
    cost: Callable[[int, Group], int]
    # The costs of the faults that are worth a long search, the gravest first.
    faults: Sequence[int]


def cheapest(puzzle: SeatingPuzzle, start: Sequence[TakenTable]) -> list[TakenTable]:
    """`start` seats every player, within the stock."""
    search = _SeatSearch(puzzle, list(start))
    players = sum(len(table.group) for table in start)
    search.swap_while_cheaper()
    if players <= EXACT:
        search.seat_again(range(len(start)))
    else:
        for fault in puzzle.faults:
            search.walk(fault)
        search.swap_while_cheaper()
        search.seat_windows_again()
        search.swap_while_cheaper()
    return sorted(search.tables, key=lambda table: table.group)


class _SeatSearch:
    def __init__(self, puzzle: SeatingPuzzle, tables: list[TakenTable]) -> None:
        self.puzzle, self.tables = puzzle, tables
        self.cost = cache(puzzle.cost)
        # Only `random` is promised to give the same numbers in every version of Python.
        self._random = Random(0).random
        self.steps = 0

    def swap_while_cheaper(self) -> None:
        is_improving = True
        while is_improving:
            is_improving = False
            for one, other in combinations(range(len(self.tables)), 2):
                sizes = len(self.tables[one].group), len(self.tables[other].group)
                for seats in product(*map(range, sizes)):
                    is_improving |= self._swap(one, other, seats, unit=1, allow=-1) < 0

    def walk(self, fault: int) -> None:
        """Hands a fault on from table to table until it finds one where it goes away."""
        best, faulty = list(self.tables), self._faulty(fault)
        for _ in range(_WALK_STEPS):
            if not faulty:
                break
            one, other = faulty[self._below(len(faulty))], self._below(len(self.tables))
            sizes = len(self.tables[one].group), len(self.tables[other].group)
            seats = self._below(sizes[0]), self._below(sizes[1])
            if one != other and (change := self._swap(one, other, seats, fault, allow=0)) <= 0:
                best, faulty = list(self.tables) if change else best, self._faulty(fault)
        self.tables = best

    def seat_windows_again(self) -> None:
        """Unlike a swap, this can change the tables' sizes, their number and their venues."""
        for table in [one for one in self.tables if one.venue]:
            if table in self.tables and (waiting := self._sitting_out()[:4]):
                self._seat_window([self.tables.index(table), *waiting])
        self.steps = 0
        while self.steps < _WINDOW_STEPS:
            self.steps += 20
            self.tables.sort(key=lambda table: table.group)
            count = len(self.tables)
            sample = (self._below(count) for _ in range(3))
            first = max(sample, key=lambda at: self.cost(*self.tables[at]))
            reach = 7 if self._below(2) else count
            others = [(first + self._below(reach) - reach // 2) % count for _ in range(5)]
            self._seat_window([first, *self._sitting_out()[: self._below(3)], *others])

    def seat_again(self, window: Sequence[int]) -> None:
        """The players of these tables, as cheaply as can be."""
        inside = [self.tables[at] for at in window]
        outside = [table for at, table in enumerate(self.tables) if at not in window]
        taken = Counter(need for one in outside for need in self.puzzle.venues[one.venue].needs)
        players = sorted(player for table in inside for player in table.group)
        left = {need: count - taken[need] for need, count in self.puzzle.stock.items()}
        # What cannot run out is not counted, so that more of the search's states are alike.
        scarce = [need for need, count in left.items() if count < len(players)]
        choices = list(self._choices(players, left, scarce))
        self.steps += len(choices)
        bound = sum(self.cost(*table) for table in inside)
        stock = tuple(left[need] for need in scarce)
        most_out = sum(not table.venue for table in inside)
        if better := _exact(choices, len(players), stock, bound, most_out):
            self.tables = outside + better

    def _seat_window(self, wanted: Sequence[int]) -> None:
        window, players = list[int](), 0
        for at in dict.fromkeys(wanted):
            size = len(self.tables[at].group)
            if players + size <= (_WINDOW_PLAYERS if window[1:] else EXACT + 1):
                window.append(at)
                players += size
        self.seat_again(window)

    def _choices(
        self, players: Sequence[int], left: Mapping[Hashable, int], scarce: Sequence[Hashable]
    ) -> Iterator["_Choice"]:
        bits = {player: 1 << at for at, player in enumerate(players)}
        for number, venue in enumerate(self.puzzle.venues):
            if all(left.get(need, 1) > 0 for need in venue.needs):
                needs = tuple(at for at, need in enumerate(scarce) if need in venue.needs)
                for size in venue.sizes:
                    for group in combinations(players, size):
                        mask = sum(map(bits.__getitem__, group))
                        yield _Choice(
                            self.cost(number, group), TakenTable(number, group), mask, needs
                        )

    def _swap(self, one: int, other: int, seats: Sequence[int], unit: int, allow: int) -> int:
        """The change in cost, counted in whole units. It is made if it is `allow` or less."""
        (venue, ours), (their_venue, theirs) = self.tables[one], self.tables[other]
        here, there = seats
        new = tuple(sorted((*ours[:here], *ours[here + 1 :], theirs[there])))
        their_new = tuple(sorted((*theirs[:there], *theirs[there + 1 :], ours[here])))
        change = self.cost(venue, new) // unit + self.cost(their_venue, their_new) // unit
        change -= self.cost(venue, ours) // unit + self.cost(their_venue, theirs) // unit
        if change <= allow:
            self.tables[one], self.tables[other] = (
                TakenTable(venue, new),
                TakenTable(their_venue, their_new),
            )
        return change

    def _faulty(self, fault: int) -> list[int]:
        return [at for at, one in enumerate(self.tables) if one.venue and self.cost(*one) >= fault]

    def _sitting_out(self) -> list[int]:
        return [at for at, table in enumerate(self.tables) if not table.venue]

    def _below(self, limit: int) -> int:
        return int(self._random() * limit)


class _Choice(NamedTuple):
    cost: int
    table: TakenTable
    # A bit for each of its players, and the places in the stock of what it needs.
    mask: int
    needs: tuple[int, ...]


def _exact(
    choices: Sequence[_Choice], players: int, stock: tuple[int, ...], bound: int, most_out: int
) -> list[TakenTable] | None:
    """Branch and bound, on who sits with the first player left. None if nothing beats `bound`."""
    # No player can cost less than their share of their cheapest table, so that is taken off all.
    shares = [
        min(one.cost // len(one.table.group) for one in choices if one.mask >> player & 1)
        for player in range(players)
    ]
    by_first: dict[int, list[tuple[int, _Choice]]] = {1 << at: [] for at in range(players)}
    for one in choices:
        extra = one.cost - sum(share for at, share in enumerate(shares) if one.mask >> at & 1)
        by_first[one.mask & -one.mask].append((extra, one))
    for listed in by_first.values():
        listed.sort()
    bound -= sum(shares)
    best: list[TakenTable] | None = None
    # For each state that has been searched, the least that the rest can cost.
    floors: dict[tuple[int, tuple[int, ...]], int] = {}

    seated = [one for one in choices if one.table.venue]
    largest = max((len(one.table.group) for one in seated), default=0)
    for_all = [at for at in range(len(stock)) if all(at in one.needs for one in seated)]

    def search(waiting: int, left: tuple[int, ...], spent: int, tables: list[TakenTable]) -> None:
        nonlocal best, bound
        if not waiting:
            best, bound = tables, spent
            return
        room = largest * min((left[at] for at in for_all), default=players)
        if waiting.bit_count() > room + most_out:
            return
        if spent + floors.get((waiting, left), 0) < bound:
            for extra, (_, table, mask, needs) in by_first[waiting & -waiting]:
                if spent + extra >= bound:
                    break
                if mask & waiting == mask and all(left[at] for at in needs):
                    less = tuple(count - (at in needs) for at, count in enumerate(left))
                    search(waiting ^ mask, less, spent + extra, [*tables, table])
            floors[waiting, left] = bound - spent

    search(2**players - 1, stock, 0, [])
    return best
