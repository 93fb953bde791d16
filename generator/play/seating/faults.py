"""What can be wrong with a night's seats."""

from collections.abc import Iterator, Sequence

from ...load.night import NightFile
from ...model.findings import Finding, did_you_mean
from ...model.names import name_key, near_miss
from ...model.paths import KeyPath
from ..night import Seated

_TOO_FEW = (
    "List every player at the table, with commas between their names."
    " If one has dropped out, leave them here and add the line  absent: NAME"
)
_TOO_MANY = "Put a name that has a comma in quotes. For a latecomer, add the line  late: NAME"


def misseated(file: NightFile, tables: Sequence[Seated]) -> Iterator[Finding]:
    seats: list[tuple[KeyPath, str, str]] = []
    for index, table in enumerate(tables):
        scenario, count = table.loaded.scenario, len(table.players)
        if count not in scenario.players:
            hint = _TOO_MANY if count > scenario.player_counts[0] else _TOO_FEW
            place = file.places.at((*table.path, "players"))
            yield Finding(place, "player-count", scenario.not_for(count), hint)
        if table.number in (other.number for other in tables[:index]):
            message = f"There are two tables numbered {table.number}."
            yield Finding(file.places.at((*table.path, "number")), "seating", message)
        for at, name in enumerate(table.names):
            seats.append(((*table.path, "players", at), name, f"a seat at table {table.number}"))
    seats += ((("byes", at), name, "a bye") for at, name in enumerate(file.night.byes))
    taken: dict[str, str] = {}
    for path, name, what in seats:
        if name_key(name) in taken:
            message = f"{name} already has {taken[name_key(name)]}."
            yield Finding(file.places.at(path), "seating", message)
        taken.setdefault(name_key(name), what)


def door_faults(file: NightFile, expected: list[str], warnings: list[Finding]) -> Iterator[Finding]:
    for at, name in enumerate(file.night.absent):
        # In a campaign, it may be someone who was known to be away before the seating.
        if name_key(name) not in file.rosters:
            hint = did_you_mean(name, [file.rosters[key].name for key in expected])
            message = f"'{name}' was not expected tonight."
            yield Finding(file.places.at(("absent", at)), "seating", message, hint)
    for at, one in enumerate(file.night.late):
        if name_key(one.name) in expected:
            place, message = file.places.at(("late", at)), f"{one.name} is expected already."
            warnings.append(Finding(place, "seating", message, "", "warning"))


def strangers(file: NightFile, coming: Sequence[str]) -> Iterator[Finding]:
    """A name under `played` may be someone at home, but a near miss is likelier a slip."""
    for index, group in enumerate(file.night.played):
        for position, name in enumerate(group):
            if name_key(name) not in file.rosters and (other := near_miss(name, coming)):
                place = file.places.at(("played", index, position))
                message, hint = f"'{name}' is not playing tonight.", f"Did you mean '{other}'?"
                yield Finding(place, "seating", message, hint, "warning")


def no_seats(file: NightFile, waiting: Sequence[str]) -> Finding:
    night, place = file.night, file.places.at(("players",))
    offered = [file.scenarios[offer.scenario].scenario for offer in night.scenarios]
    if not offered:
        message = f"There is no table for {', '.join(waiting) or 'anyone'}."
        hint = "Seat them, list them under 'late', or list the 'scenarios' on offer."
        return Finding(place, "seating", message, hint)
    takes = "; ".join(f"{one.title} takes {one.players.written}" for one in offered)
    room = f" with at most {night.most_tables} tables" if night.most_tables else ""
    room += " on the club's boards" * bool(night.boards)
    message = f"A list of {len(waiting)} cannot all be seated{room}: {takes}."
    hint = "Offer a scenario for another number of players, or list someone under 'byes'."
    return Finding(place, "seating", message, hint)
