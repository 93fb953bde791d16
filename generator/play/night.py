"""Plans a night: seats everyone, and rolls each table from a seed of its own."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations
from unicodedata import normalize

from ..dice.seeds import table_seed
from ..load.night import NightFile
from ..model.findings import Finding, InputError, did_you_mean
from ..model.loaded import LoadedScenario
from ..model.night import MAX_TABLES, Attendee, Offer
from ..model.paths import KeyPath
from .seating import seat, table_sizes
from .setup import Setup, roll_setup
from .steps.pins import PinError

_WITH_COMMAS = "List every player at the table, with commas between their names."


@dataclass(frozen=True)
class Seated:
    number: int
    loaded: LoadedScenario
    offer: Offer
    players: tuple[Attendee, ...]
    # Where the night file has its table, or the offer that it was seated at.
    path: KeyPath
    seed: str = ""

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.players]


def seat_night(file: NightFile) -> list[Seated]:
    night, tables, number = file.night, [], 0
    rosters = {_key(player.name): player for player in night.players}
    for index, table in enumerate(night.tables):
        number = table.number or number + 1
        players = tuple(
            one if one.models else one.model_copy(update={"models": _models(rosters, one)})
            for one in table.players
        )
        loaded = file.scenarios[table.scenario]
        tables.append(Seated(number, loaded, table, players, ("tables", index), table.seed))
    if findings := [*_misseated(file, tables), *_named_twice(file)]:
        raise InputError(*findings)
    taken = {_key(name) for table in tables for name in table.names}
    waiting = [player for key, player in rosters.items() if key not in taken]
    return tables + (_seat_the_rest(file, waiting, tables) if waiting else [])


def roll_table(file: NightFile, table: Seated, seed: str, *, as_written: bool) -> Setup:
    offer = table.offer
    pins = offer.set | ({"battlefield": offer.battlefield} if offer.battlefield else {})
    try:
        if pins.items() - offer.set.items() and "battlefield" in offer.set:
            raise PinError("battlefield", "This table's battlefield is given twice.")
        return roll_setup(
            table.loaded,
            table.seed or table_seed(seed, table.number),
            len(table.players),
            pins,
            quick=file.night.quick if offer.quick is None else offer.quick,
            as_written=as_written,
        )
    except PinError as error:
        key = ("set", error.name) if error.name in offer.set else (error.name,)
        place = file.places.at((*table.path, *key))
        raise InputError(Finding(place, "pin", error.message, error.hint)) from None


def rematches(file: NightFile, tables: list[Seated]) -> list[tuple[str, str]]:
    met = _met(file)
    pairs = (pair for table in tables for pair in combinations(table.names, 2))
    return [pair for pair in pairs if frozenset(map(_key, pair)) in met]


def strangers(file: NightFile, tables: list[Seated]) -> Iterator[Finding]:
    """A name under `played` may be someone at home, but a near miss is likelier a slip."""
    coming = {_key(name): name for table in tables for name in table.names}
    for index, group in enumerate(file.night.played):
        for position, name in enumerate(group):
            hint = did_you_mean(name, coming.values())
            if _key(name) not in coming and hint.startswith("Did"):
                place = file.places.at(("played", index, position))
                yield Finding(
                    place, "seating", f"'{name}' is not playing tonight.", hint, "warning"
                )


def _key(name: str) -> str:
    return normalize("NFC", name).casefold().replace("’", "'")


def _models(rosters: dict[str, Attendee], player: Attendee) -> tuple[str, ...]:
    return rosters.get(_key(player.name), player).models


def _met(file: NightFile) -> set[frozenset[str]]:
    groups = (map(_key, group) for group in file.night.played)
    return {frozenset(pair) for group in groups for pair in combinations(group, 2)}


def _misseated(file: NightFile, tables: list[Seated]) -> Iterator[Finding]:
    at_table: dict[str, int] = {}
    for index, table in enumerate(tables):
        scenario, count = table.loaded.scenario, len(table.players)
        if count not in scenario.players:
            message = scenario.not_for(count)
            too_many = count > scenario.player_counts[0]
            hint = "Put a name that has a comma in quotes." if too_many else _WITH_COMMAS
            yield Finding(file.places.at((*table.path, "players")), "player-count", message, hint)
        if table.number in (other.number for other in tables[:index]):
            message = f"There are two tables numbered {table.number}."
            yield Finding(file.places.at((*table.path, "number")), "seating", message)
        for position, name in enumerate(table.names):
            if _key(name) in at_table:
                message = f"{name} already has a seat at table {at_table[_key(name)]}."
                yield Finding(
                    file.places.at((*table.path, "players", position)), "seating", message
                )
            at_table.setdefault(_key(name), table.number)


def _named_twice(file: NightFile) -> Iterator[Finding]:
    keys = [_key(player.name) for player in file.night.players]
    for index, player in enumerate(file.night.players):
        if keys[index] in keys[:index]:
            message = f"{player.name} is listed twice."
            yield Finding(file.places.at(("players", index)), "seating", message)


def _seat_the_rest(file: NightFile, waiting: list[Attendee], fixed: list[Seated]) -> list[Seated]:
    night = file.night
    offered = [file.scenarios[offer.scenario] for offer in night.scenarios]
    counts = [loaded.scenario.player_counts for loaded in offered]
    room = min(night.most_tables or MAX_TABLES, MAX_TABLES) - len(fixed)
    sizes = table_sizes(len(waiting), counts, room)
    if sizes is None:
        raise InputError(_no_seats(file, waiting, offered))
    seats = {_key(player.name): index for index, player in enumerate(waiting)}
    met = {frozenset(map(seats.__getitem__, pair)) for pair in _met(file) if pair <= seats.keys()}
    groups = seat([size for _, size in sizes], met)
    first = max((table.number for table in fixed), default=0) + 1
    return [
        Seated(
            number,
            offered[offer],
            night.scenarios[offer],
            tuple(waiting[index] for index in group),
            ("scenarios", offer),
        )
        for number, ((offer, _), group) in enumerate(zip(sizes, groups, strict=True), first)
    ]


def _no_seats(file: NightFile, waiting: list[Attendee], offered: list[LoadedScenario]) -> Finding:
    place, most = file.places.at(("players",)), file.night.most_tables
    if not offered:
        message = f"There is no table for {', '.join(player.name for player in waiting)}."
        return Finding(place, "seating", message, "Seat them, or list the scenarios on offer.")
    takes = "; ".join(
        f"{one.scenario.title} takes {one.scenario.players.written}" for one in offered
    )
    room = f" with at most {most} tables" if most else ""
    message = f"A list of {len(waiting)} cannot all be seated{room}: {takes}."
    return Finding(place, "seating", message, "Offer a scenario for another number of players.")
