"""What makes one seating better than another: for a whole night, and after a change at the door."""

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations, count
from typing import NamedTuple

from .search import SITTING_OUT, Group, SeatingPuzzle, TakenTable, Venue, cheapest
from .sizes import Sizes

# Each outweighs any number of those after it.
(
    _BYE,
    _EARLIER_BYE,
    _MOVED,
    _OTHER_SCENARIO,
    _REMATCH,
    _REPEAT,
    _REPRINT,
    _OFTEN,
    _BYE_FOR_A_LEADER,
    _DISTANCE,
) = (1 << (20 * power) for power in reversed(range(10)))
_TABLE = "a table"


class OnOffer(NamedTuple):
    scenario: Hashable
    sizes: frozenset[int]
    # Empty if it has no use for one of the club's boards.
    battlefields: tuple[str, ...] = ()


@dataclass(frozen=True)
class Room:
    offers: Sequence[OnOffer]
    tables: int
    # By battlefield; None if they are not counted.
    boards: Mapping[str, int] | None = None

    def battlefields_of(self, offer: int) -> Sequence[str]:
        return [""] if self.boards is None else self.offers[offer].battlefields or [""]


@dataclass(frozen=True)
class Past:
    """How often each thing has happened."""

    # By the two players, the lower number first.
    meetings: Mapping[tuple[int, int], int] = field(default_factory=dict)
    plays: Mapping[tuple[int, Hashable], int] = field(default_factory=dict)
    byes: Mapping[int, int] = field(default_factory=dict)


class Pairing(NamedTuple):
    players: Group
    offer: int
    # Empty if it is left to the players.
    battlefield: str = ""
    # Which of the tables that were seated before it is, if any.
    before: int | None = None


def seat(players: int, room: Room, past: Past) -> list[Pairing]:
    """Whoever is at none of the tables has a bye."""
    seating = _Seating(players, room, past)
    return seating.games(cheapest(seating.puzzle(), seating.first_try()))


def seat_at(sizes: Sizes, past: Past) -> list[Pairing]:
    """At tables whose scenarios and sizes are settled, in their order."""
    counts = Counter(size for _, size in sizes)
    venues = [SITTING_OUT, *(Venue((size,), frozenset({size})) for size in counts)]

    def cost(venue: int, group: Group) -> int:
        return _together(group, past) if venue else _BYE

    players = count()
    start = [
        TakenTable(1 + list(counts).index(size), tuple(next(players) for _ in range(size)))
        for _, size in sizes
    ]
    stock: dict[Hashable, int] = {size: counts[size] for size in counts}
    tables = cheapest(SeatingPuzzle(venues, stock, cost, [_REMATCH]), start)
    groups = {size: [one.group for one in tables if len(one.group) == size] for size in counts}
    return [Pairing(groups[size].pop(0), offer) for offer, size in sizes]


def seat_again(
    players: int, room: Room, past: Past, before: Sequence[Pairing], open_offers: int
) -> list[Pairing]:
    """`before` also holds those who have left, as numbers from `players` up.

    Only the first `open_offers` of the room's offers can be played at a further table.
    """
    seating = _Seating(players, room, past, before, open_offers)
    start, seated = [], set[int]()
    for at, game in enumerate(before):
        staying = tuple(sorted(player for player in game.players if player < players))
        if len(staying) in room.offers[game.offer].sizes:
            start.append(TakenTable(seating.places.index((game.battlefield, at)), staying))
            seated.update(staying)
    start += [TakenTable(0, (player,)) for player in range(players) if player not in seated]
    return seating.games(cheapest(seating.puzzle(), start))


def _together(group: Group, past: Past) -> int:
    cost = 0
    for pair in combinations(group, 2):
        met = past.meetings.get(pair, 0)
        cost += (met and _REMATCH + met * _OFTEN) + (pair[1] - pair[0]) * _DISTANCE
    return cost


class _Seating:
    def __init__(
        self,
        players: int,
        room: Room,
        past: Past,
        before: Sequence[Pairing] = (),
        open_offers: int | None = None,
    ) -> None:
        self.players, self.room, self.past, self.before = players, room, past, before
        self.homes = {player: at for at, game in enumerate(before) for player in game.players}
        offers = range(len(room.offers))[:open_offers]
        kinds = dict.fromkeys(kind for offer in offers for kind in room.battlefields_of(offer))
        # For each venue: its battlefield, which earlier table it is, and what can be played there.
        self.places: list[tuple[str, int | None]] = [("", None), *((one, None) for one in kinds)]
        self.offers_at = [[], *([o for o in offers if k in room.battlefields_of(o)] for k in kinds)]
        for at, game in enumerate(before):
            self.places.append((game.battlefield, at))
            others = (one for one in offers if game.battlefield in room.battlefields_of(one))
            self.offers_at.append([game.offer, *others])
        self.repeats = [
            [
                (plays := past.plays.get((player, offer.scenario), 0)) and _REPEAT + plays * _OFTEN
                for player in range(players)
            ]
            for offer in room.offers
        ]

    def puzzle(self) -> SeatingPuzzle:
        venues = [SITTING_OUT]
        for (battlefield, at), offers in list(zip(self.places, self.offers_at, strict=True))[1:]:
            sizes = frozenset(size for one in offers for size in self.room.offers[one].sizes)
            venues.append(Venue((_TABLE, battlefield, at), sizes))
        # Tables that are there already stay, even if they are more than the club is said to have.
        used = Counter(game.battlefield for game in self.before)
        stock: dict[Hashable, int] = {_TABLE: max(self.room.tables, len(self.before))}
        for battlefield, at in self.places:
            if battlefield and self.room.boards is not None:
                stock[battlefield] = max(self.room.boards.get(battlefield, 0), used[battlefield])
            if at is not None:
                stock[at] = 1
        return SeatingPuzzle(venues, stock, self._cost, [_REMATCH, _REPEAT])

    def first_try(self) -> list[TakenTable]:
        """As many as can be seated, at the smallest tables, with neighbours together."""
        puzzle = self.puzzle()
        # By (players seated, tables used): a measure of the tables' sizes, and the tables.
        best: dict[tuple[int, int], tuple[int, Sizes]] = {(0, 0): (0, ())}
        for venue, (battlefield, _) in list(enumerate(self.places))[1:]:
            latest = best.copy()
            for _ in range(puzzle.stock.get(battlefield, self.room.tables)):
                further: dict[tuple[int, int], tuple[int, Sizes]] = {}
                for (seated, tables), (measure, sizes) in latest.items():
                    for size in puzzle.venues[venue].sizes:
                        state = seated + size, tables + 1
                        if state[0] > self.players or state[1] > self.room.tables:
                            continue
                        if state not in best or measure + size**2 < best[state][0]:
                            best[state] = further[state] = (
                                measure + size**2,
                                (*sizes, (venue, size)),
                            )
                latest = further
        _, _, sizes = min((-seated, *option) for (seated, _), option in best.items())
        by_claim = sorted(range(self.players), key=lambda player: self._cost(0, (player,)))
        byes = by_claim[: self.players - sum(size for _, size in sizes)]
        waiting = (player for player in range(self.players) if player not in byes)
        tables_seated = [TakenTable(at, tuple(next(waiting) for _ in range(n))) for at, n in sizes]
        return tables_seated + [TakenTable(0, (player,)) for player in byes]

    def games(self, tables: Sequence[TakenTable]) -> list[Pairing]:
        """Where several scenarios suit a table equally, it plays the one least played tonight."""
        games, played = [], Counter[int]()
        choices = {table: self._offers(*table) for table in tables if table.venue}
        for table in sorted(choices, key=lambda table: len(choices[table])):
            offer = min(choices[table], key=lambda one: (choices[table][one], played[one]))
            played[offer] += 1
            games.append(Pairing(table.group, offer, *self.places[table.venue]))
        return sorted(games)

    def _offers(self, venue: int, group: Group) -> dict[int, int]:
        """What each scenario that they can play there would cost."""
        at = self.places[venue][1]
        return {
            offer: sum(map(self.repeats[offer].__getitem__, group))
            + _OTHER_SCENARIO * (at is not None and offer != self.before[at].offer)
            for offer in self.offers_at[venue]
            if len(group) in self.room.offers[offer].sizes
        }

    def _cost(self, venue: int, group: Group) -> int:
        at = self.places[venue][1]
        moves = _MOVED * sum(self.homes.get(player, at) != at for player in group)
        if not venue:
            earlier, from_last = self.past.byes.get(group[0], 0), self.players - group[0]
            return _BYE + earlier * _EARLIER_BYE + moves + from_last * _BYE_FOR_A_LEADER
        is_new = bool(self.before) and (at is None or set(group) != set(self.before[at].players))
        playing = min(self._offers(venue, group).values())
        return moves + is_new * _REPRINT + _together(group, self.past) + playing
