"""Seats a night: its own tables, then whoever is left, then any changes at the door."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations, permutations
from typing import NamedTuple

from ...load.night import NightFile
from ...model.findings import Finding, InputError
from ...model.names import name_key
from ...model.night import MAX_TABLES
from ...model.roster import Roster
from ..night import Seated
from .boards import battlefields_of, on_boards
from .faults import door_faults, misseated, no_seats, strangers
from .history import History, pairs_of
from .seats import OnOffer, Pairing, Room, seat, seat_again, seat_at
from .sizes import table_sizes


class DrawnTable(NamedTuple):
    """A table that was seated for the organiser, as plain data that can be kept."""

    number: int
    # Its place among the `scenarios`, and how it is named there.
    offer: int
    scenario: str
    board: str
    names: Sequence[str]


@dataclass(frozen=True)
class NightPlan:
    tables: list[Seated]
    byes: list[Roster]
    # The tables before anyone dropped out or came late, and those of them that were drawn.
    before: list[Seated]
    drawn: list[DrawnTable]
    warnings: list[Finding] = field(default_factory=list)

    @property
    def rematches(self) -> list[tuple[str, str]]:
        return [
            (table.names[one], table.names[other])
            for table in self.tables
            for one, other in combinations(range(len(table.players)), 2)
            if table.met.get((one, other))
        ]


def plan_night(
    file: NightFile,
    seed: str,
    history: History | None = None,
    drawn: Sequence[DrawnTable] | None = None,
) -> NightPlan:
    """Given the tables as they were `drawn` for a pack, it changes those as little as it can."""
    planner = _Planner(file, seed, _with_played(file, history or History()))
    night, warnings = file.night, list[Finding]()
    fixed = list(planner.own_tables())
    if findings := list(misseated(file, fixed)):
        raise InputError(*findings)
    fixed = on_boards(file, fixed, warnings)
    placed = {*_keys_at(fixed), *map(name_key, night.byes)}
    waiting = [key for one in night.players if (key := name_key(one.name)) not in placed]
    expected = [*_keys_at(fixed), *map(name_key, night.byes), *waiting]
    if findings := list(door_faults(file, expected, warnings)):
        raise InputError(*findings)
    further = planner.draw(waiting, fixed) if drawn is None else planner.as_drawn(drawn, fixed)
    absent = set(map(name_key, night.absent))
    late = [name_key(one.name) for one in night.late]
    present = [key for key in dict.fromkeys([*expected, *late]) if key not in absent]
    tables = before = fixed + further
    has_changed = drawn is not None and sorted(_keys_at(further)) != sorted(waiting)
    if has_changed or set(present) != set(expected):
        tables = planner.mend(before, present)
    if not tables:
        raise InputError(no_seats(file, [file.rosters[key].name for key in present]))
    seated = set(_keys_at(tables))
    return NightPlan(
        [planner.with_meetings(table) for table in tables],
        [file.rosters[key] for key in present if key not in seated],
        before,
        [DrawnTable(t.number, int(t.path[1]), t.offer.scenario, t.board, t.names) for t in further],
        [*warnings, *strangers(file, [file.rosters[key].name for key in present])],
    )


def _keys_at(tables: Iterable[Seated]) -> list[str]:
    return [name_key(name) for table in tables for name in table.names]


def _with_played(file: NightFile, history: History) -> History:
    pairs = {pair for group in file.night.played for pair in pairs_of(map(name_key, group))}
    if not pairs:
        return history
    return replace(
        history, meetings=history.meetings | Counter(pairs), fought=history.fought | pairs
    )


@dataclass(frozen=True)
class _Planner:
    file: NightFile
    seed: str
    history: History

    def own_tables(self) -> Iterator[Seated]:
        number, file = 0, self.file
        for index, table in enumerate(file.night.tables):
            number = table.number or number + 1
            players = tuple(file.rosters[name_key(one.name)] for one in table.players)
            if file.number is None:
                players = tuple(
                    replace(roster, name=one.name)
                    for roster, one in zip(players, table.players, strict=True)
                )
            loaded = file.scenarios[table.scenario]
            yield Seated(number, loaded, table, players, ("tables", index), table.seed)

    def draw(self, waiting: list[str], fixed: list[Seated]) -> list[Seated]:
        if not waiting:
            return []
        order, offered = self.history.in_order(waiting, self.seed), self._offered()
        room, past = self._room(offered, besides=fixed), self.history.numbered(order)
        is_alone = self.file.number is None
        if is_alone and room.boards is None:
            counts = [sorted(offer.sizes) for offer in room.offers]
            sizes = table_sizes(len(order), counts, room.tables)
            pairings = seat_at(sizes, past) if sizes else []
        else:
            pairings = seat(len(order), room, past)
        # Only a campaign gives byes unasked.
        if not offered or (is_alone and sum(len(one.players) for one in pairings) < len(order)):
            raise InputError(no_seats(self.file, [self.file.rosters[one].name for one in waiting]))
        first = max((table.number for table in fixed), default=0) + 1
        return [
            self._filled(
                offered[one.offer], number, one.battlefield, (order[p] for p in one.players)
            )
            for number, one in enumerate(pairings, first)
        ]

    def as_drawn(self, drawn: Sequence[DrawnTable], fixed: list[Seated]) -> list[Seated]:
        """Without any that the file now has among its own, or no longer offers."""
        tables, offered, taken = [], self._offered(), {table.number for table in fixed}
        for one in drawn:
            alike = [at for at, offer in enumerate(offered) if offer.offer.scenario == one.scenario]
            if alike and one.number not in taken:
                offer = offered[one.offer if one.offer in alike else alike[0]]
                players = tuple(self.file.rosters.get(name_key(n), Roster(n)) for n in one.names)
                tables.append(replace(offer, number=one.number, players=players, board=one.board))
        return tables

    def mend(self, before: list[Seated], present: list[str]) -> list[Seated]:
        # Not by rank, which a late result could change after the night has been played.
        seated = [key for key in dict.fromkeys(_keys_at(before)) if key in present]
        order = seated + History().in_order(set(present).difference(seated), self.seed)
        offered = self._offered() or [
            replace(one, seed="", board="", offer=one.offer.model_copy(update={"set": {}}))
            for one in before
        ]
        offers = [*offered, *before]
        room, numbers = self._room(offers), {key: at for at, key in enumerate(order)}
        counted = room.boards is not None
        earlier = [
            Pairing(
                # A player who is at two tables stays at the first, which is the file's own.
                tuple(numbers.pop(key, len(order)) for key in _keys_at([table])),
                len(offered) + at,
                "".join(battlefields_of(table)[:1]) if counted else "",
            )
            for at, table in enumerate(before)
        ]
        past = self.history.numbered(order)
        # Those who had tonight's bye can keep it, whatever they have had before.
        past = replace(past, byes={p: n for p, n in past.byes.items() if order[p] not in self._out})
        tables, last = [], max((table.number for table in before), default=0)
        for one in seat_again(len(order), room, past, earlier, len(offered)):
            keys, offer = [order[player] for player in one.players], offers[one.offer]
            if one.before is None:
                tables.append(self._filled(offer, last := last + 1, one.battlefield, keys))
                continue
            was = before[one.before]
            if set(keys) != set(seats := _keys_at([was])) or offer is not was:
                was = self._filled(offer, was.number, one.battlefield, _in_seats(seats, keys))
            tables.append(was)
        return sorted(tables, key=lambda table: table.number)

    def with_meetings(self, table: Seated) -> Seated:
        keys = _keys_at([table])
        met = {
            (one, other): answer
            for one, other in permutations(range(len(keys)), 2)
            if (answer := self.history.have_met(keys[one], keys[other])) is not None
        }
        return replace(table, met=met, night=self.file.number)

    @property
    def _out(self) -> set[str]:
        return set(map(name_key, self.file.night.byes))

    def _offered(self) -> list[Seated]:
        """As tables with nobody at them."""
        return [
            Seated(0, self.file.scenarios[offer.scenario], offer, (), ("scenarios", index))
            for index, offer in enumerate(self.file.night.scenarios)
        ]

    def _room(self, offers: Sequence[Seated], besides: Sequence[Seated] = ()) -> Room:
        night = self.file.night
        used = Counter(kind for table in besides for kind in battlefields_of(table)[:1])
        return Room(
            [
                OnOffer(
                    one.loaded.id,
                    frozenset(one.loaded.scenario.player_counts),
                    battlefields_of(one),
                )
                for one in offers
            ],
            max(min(night.most_tables or MAX_TABLES, MAX_TABLES) - len(besides), 0),
            Counter(night.boards) - used if night.boards else None,
        )

    def _filled(self, offer: Seated, number: int, board: str, keys: Iterable[str]) -> Seated:
        players = tuple(self.file.rosters[key] for key in keys)
        return replace(offer, number=number, players=players, board=board)


def _in_seats(before: list[str], now: list[str]) -> list[str]:
    """Whoever joins a table takes the seat of someone who has left it."""
    joining = [key for key in now if key not in before]
    seats = [key if key in now else joining.pop(0) if joining else "" for key in before]
    return [*filter(None, seats), *joining]
