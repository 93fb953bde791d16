"""Seats a campaign's nights, changes their seats, and takes their results."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from ..dice.parse import fold_name
from ..exchange.night_text import (
    TableLines,
    attendee_keys,
    night_text,
    offer_keys,
    short_offer,
    tables_text,
)
from ..load.campaign import read_battles
from ..load.locate import BATTLES
from ..load.night import attendees_of
from ..model.battle import Typed
from ..model.findings import Finding, InputError, Place
from ..model.names import name_key
from ..model.night import Attendee, Offer
from ..play.campaign.season import CampaignNight, Season
from ..play.night import roll_table
from ..render.files import write_file
from .club import campaign_file, described, season_of
from .club_settings import admit, read_campaign
from .request import Request
from .yaml_edit import Block, set_keys


def seat_next(request: Request, absent: list[str]) -> dict[str, object]:
    file, plan = season_of(request).next_night(absent)
    write_file(file.path, night_text(file, plan, absent))
    assert file.number
    return _checked(request, file.number)


def at_the_door(request: Request, night: int, name: str, is_here: bool) -> dict[str, object]:
    """As few others as can be are moved, and nobody once a table has been played."""
    if is_here:
        admit(campaign_file(request), [name])
    seats = Seats.of(request, night)
    absent = [one for one in seats.night.file.night.absent if name_key(one) != name_key(name)]
    changes: dict[str, object] = {"absent": absent if is_here else [*absent, name]}
    if is_here and name_key(name) in seats.present:
        raise InputError(seats.fault(f"{name} is here already."))
    if not seats.night.results:
        changes["late"] = [name] * is_here
    elif is_here:
        seats.byes.append(name)
    else:
        seats.leave(name)
    seats.save()
    set_keys(seats.night.file.path, changes)
    Seats.of(request, night).save()
    return _checked(request, night)


def move(request: Request, night: int, name: str, table: int, swap: str) -> dict[str, object]:
    """To the seat of `swap`, or else to a further seat at `table`. Table 0 is to sit out."""
    seats = Seats.of(request, night)
    places = {0: seats.byes} | {one.number: one.names for one in seats.tables}
    left = next(names for names in places.values() if name in names)
    seats.refuse_if_played(table, *(one.number for one in seats.tables if one.names is left))
    if swap:
        mine, theirs = left.index(name), places[table].index(swap)
        left[mine], places[table][theirs] = swap, name
    else:
        seats.leave(name)
        (places[table] if table else seats.byes).append(name)
    seats.save()
    return _checked(request, night)


def seat_the_rest(request: Request, night: int) -> dict[str, object]:
    """At further tables, for those who have no game."""
    _take_settings(request, night)
    seats = Seats.of(request, night)
    waiting, seats.byes = seats.byes, []
    seats.save(waiting)
    after = Seats.of(request, night)
    if len(after.byes) == len(waiting):
        message = "There is no table, board or scenario for them."
        raise InputError(seats.fault(message, "Check the room and the scenarios under Settings."))
    after.save()
    return _checked(request, night)


def change_scenario(request: Request, night: int, table: int, offer: str) -> dict[str, object]:
    seats = Seats.of(request, night)
    seats.refuse_if_played(table)
    offered = (one for one in seats.night.file.night.scenarios if one.scenario == offer)
    keys = offer_keys(next(offered, Offer(scenario=offer)))
    seats.tables = [replace(one, keys=keys) if one.number == table else one for one in seats.tables]
    seats.save()
    return _checked(request, night)


def enter_results(
    request: Request, night: int, table: int, results: dict[str, dict[str, str]]
) -> dict[str, object]:
    """By name, a `result`, the `points` or both. With none at all, the table is unplayed again."""
    seats = Seats.of(request, night)
    own = next(one for one in seats.tables if one.number == table)
    if (played := seats.night.results.get(table)) and played.is_scored:
        played.players[0].place.file.unlink()
        own.keys.pop("battle", None)
    for name in own.names:
        earlier = seats.results.pop(name_key(name), "")
        stub = earlier if isinstance(earlier, dict) else {"result": earlier}
        stub = {fold_name(key): value for key, value in stub.items()} | results.get(name, {})
        stub = {key: value for key, value in stub.items() if value != ""}
        if results:
            seats.results[name_key(name)] = stub["result"] if list(stub) == ["result"] else stub
    seats.save()
    return _checked(request, night)


def take_battle(request: Request, dropped: str, night: int, table: int) -> dict[str, object]:
    """A file that does not say where it was played needs the `table` that it was dropped on."""
    file = request.folder / dropped
    if not (read := read_battles([file], [])):
        message = "This is not a battle file as the club's site saves one."
        raise InputError(Finding(Place(file), "file", message))
    battle = read[file.resolve()].battle
    if not (battle.table or table):
        message = "This battle does not say where it was played."
        raise InputError(Finding(Place(file), "result", message, "Add it at its own table."))
    played = battle.night or night, battle.table or table
    if table and played != (night, table):
        message = "This is the battle of night {}, table {}.".format(*played)
        raise InputError(Finding(Place(file), "result", message))
    night, table = played
    if not (battle.night and battle.table):
        set_keys(file, {"night": night, "table": table})
    # A corrected file takes the place of the one before.
    write_file(request.folder / BATTLES / f"night-{night}-table-{table}.yaml", file.read_bytes())
    file.unlink()
    season = season_of(request)
    if not any(table in one.results for one in season.nights if one.number == night):
        raise InputError(Finding(Place(file), "result", "Nothing is filled in for this battle."))
    return described(request, season)


def _take_settings(request: Request, night: int) -> None:
    """A night keeps the offers and the room that it was seated with, until it is given these."""
    seats = Seats.of(request, night)
    seats.save()
    campaign = read_campaign(campaign_file(request))
    room = {"most_tables": campaign.most_tables, "boards": campaign.boards}
    set_keys(seats.night.file.path, {"scenarios": [*map(short_offer, campaign.scenarios)], **room})


def _checked(request: Request, number: int) -> dict[str, object]:
    season = season_of(request)
    night = next(one for one in season.nights if one.number == number)
    for table in night.plan.tables:
        roll_table(night.file, table, night.file.night.seed, as_written=False)
    return described(request, season)


@dataclass
class Seats:
    """A night as it now stands, after any changes at the door, to edit and to spell out."""

    night: CampaignNight
    tables: list[TableLines]
    byes: list[str]
    # As they were typed, by `name_key`.
    results: dict[str, Typed]
    # Those with more than a name typed, such as their models, which follow them to any table.
    detailed: list[Attendee]

    @classmethod
    def of(cls, request: Request, number: int) -> Self:
        season = season_of(request)
        return cls.within(season, next(one for one in season.nights if one.number == number))

    @classmethod
    def within(cls, season: Season, night: CampaignNight) -> Self:
        own, plan = night.file.night, night.plan
        # They would otherwise be in the campaign only as this night's latecomers.
        listed = {name_key(one.name) for one in season.folder.campaign.players}
        admit(
            season.folder.path, [one.name for one in own.late if name_key(one.name) not in listed]
        )
        typed = [*(table.results for table in own.tables), own.results]
        results = {name_key(name): one for some in typed for name, one in some.items() if one}
        battles = {at.number: one.battle for at, one in zip(plan.before, own.tables, strict=False)}
        tables = []
        for table in plan.tables:
            further = {"seed": table.seed, "battle": battles.get(table.number)}
            keys = offer_keys(table.offer, table.board) | {k: v for k, v in further.items() if v}
            tables.append(TableLines(table.number, keys, table.names))
        detailed = [one for _, one in attendees_of(own) if one.models or one.rating is not None]
        return cls(night, tables, [roster.name for roster in plan.byes], results, detailed)

    @property
    def present(self) -> set[str]:
        seated = (name for table in self.tables for name in table.names)
        return set(map(name_key, (*seated, *self.byes)))

    @property
    def named(self) -> set[str]:
        """With any who were given a seat, and then dropped out."""
        return {name_key(one.name) for _, one in attendees_of(self.night.file.night)} | self.present

    def rename(self, name: str, to: str) -> None:
        key, own = name_key(name), self.night.file.night
        if key not in self.named | set(map(name_key, own.absent)):
            return
        if key != name_key(to) and {key, name_key(to)} <= self.present:
            raise InputError(self.fault(f"{to} is someone else, on night {self.night.number}."))

        def spelt(one: str) -> str:
            return to if name_key(one) == key else one

        for names in (self.byes, *(table.names for table in self.tables)):
            names[:] = map(spelt, names)
        self.results = {name_key(spelt(one)): result for one, result in self.results.items()}
        self.detailed = [one.model_copy(update={"name": spelt(one.name)}) for one in self.detailed]
        self.save()
        absent = [one for one in map(spelt, own.absent) if name_key(one) not in self.present]
        played = [list(map(spelt, group)) for group in own.played]
        set_keys(self.night.file.path, {"absent": list(dict.fromkeys(absent)), "played": played})

    def leave(self, name: str) -> None:
        """Any who are then too few for their scenario have no game."""
        self.byes = [one for one in self.byes if one != name]
        for table, seated in zip(self.tables, self.night.plan.tables, strict=True):
            if name in table.names:
                self.refuse_if_played(table.number)
                table.names.remove(name)
                if len(table.names) not in seated.loaded.scenario.players:
                    self.byes += table.names
                    table.names.clear()

    def refuse_if_played(self, *numbers: int) -> None:
        if played := [number for number in numbers if number in self.night.results]:
            message = f"Table {played[0]} has been played."
            raise InputError(self.fault(message, "Clear its results first."))

    def save(self, waiting: Sequence[str] = ()) -> None:
        """Those who are `waiting` are left for the seating to place."""
        here = self.present | set(map(name_key, waiting))
        detailed: dict[str, object] = {name_key(name): name for name in waiting}
        detailed |= {
            name_key(one.name): attendee_keys(one)
            for one in self.detailed
            if name_key(one.name) in here
        }
        if not (tables := [one for one in self.tables if one.names]):
            raise InputError(self.fault("That would leave no game at all."))
        values = {"tables": Block(tables_text(tables, self.results)), "byes": self.byes}
        rest = {"players": list(detailed.values()), "late": None, "results": None}
        set_keys(self.night.file.path, values | rest)

    def fault(self, message: str, hint: str = "") -> Finding:
        return Finding(self.night.file.places.at(("tables",)), "seating", message, hint)
