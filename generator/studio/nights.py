"""Seats a campaign's nights, changes their seats, and takes their results."""

from dataclasses import replace

from ..dice.parse import fold_name
from ..exchange.night_text import night_text, offer_keys, short_offer
from ..load.campaign import read_battles
from ..load.locate import BATTLES
from ..model.findings import Finding, InputError, Place
from ..model.names import name_key
from ..model.night import Offer
from ..play.night import roll_table
from ..render.files import write_file
from .club import campaign_file, described, season_of
from .club_settings import admit, read_campaign
from .request import Request
from .seats import Seats
from .yaml_edit import set_keys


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
