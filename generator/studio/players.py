"""Corrects who is in a campaign: a name, a roster, or someone who leaves or comes back."""

from pathlib import Path

import yaml

from ..exchange.night_text import attendee_keys
from ..exchange.yaml_text import flow
from ..load.campaign import WrittenBattle
from ..load.text_file import read_text
from ..model.campaign import Entrant
from ..model.findings import Finding, InputError, Place
from ..model.names import name_key
from ..render.files import write_file
from .club import campaign_file, overview, season_of
from .club_settings import admit, read_campaign, write_players
from .request import Request
from .seats import Seats
from .yaml_edit import set_keys


def withdraw(request: Request, name: str) -> dict[str, object]:
    """Someone who has been to a night, or has a roster, stays on the list with their last night."""
    season, key = season_of(request), name_key(name)
    nights = [Seats.within(season, night) for night in season.nights]
    listed = _listed(request)
    if any(key in seats.named for seats in nights) or season.folder.rosters[key].place:
        entrant = listed.get(key, Entrant(name=name))
        listed[key] = entrant.model_copy(update={"until": season.last_night})
    else:
        del listed[key]
        for night in season.nights:
            absent = night.file.night.absent
            if len(others := [one for one in absent if name_key(one) != key]) < len(absent):
                set_keys(night.file.path, {"absent": others})
    write_players(season.folder.path, list(map(attendee_keys, listed.values())))
    return overview(request)


def rejoin(request: Request, name: str) -> dict[str, object]:
    admit(campaign_file(request), [name])
    return overview(request)


def rename(request: Request, name: str, to: str) -> dict[str, object]:
    """In every night and battle. Given another player's name, the two become one."""
    season, key, to = season_of(request), name_key(name), " ".join(to.split())
    if season.folder.rosters[key].place:
        message = f"{name} is the name on their roster."
        raise InputError(Finding(Place(season.folder.path), "roster", message, "Remove it first."))
    nights = [Seats.within(season, night) for night in season.nights]
    listed = _listed(request)
    if name_key(to) != key and name_key(to) in season.folder.rosters:
        to = season.folder.rosters[name_key(to)].name
        listed.pop(key, None)
    elif key in listed:
        listed[key] = listed[key].model_copy(update={"name": to})
    write_players(season.folder.path, list(map(attendee_keys, listed.values())))
    for seats in nights:
        seats.rename(name, to)
    for file, written in season.folder.battles.items():
        _rename_in_battle(file, written, name, to)
    return overview(request)


def remove_roster(request: Request, name: str) -> dict[str, object]:
    """Its whole file. Those whom it named stay in the campaign."""
    folder = season_of(request).folder
    files = {one.name: one.place.file for one in folder.rosters.values() if one.place}
    file = files[name]
    names = [one for one in files if files[one] == file]
    listed = _listed(request)
    admit(folder.path, [one for one in names if name_key(one) not in listed])
    file.unlink()
    others = [one for one in folder.campaign.rosters if _holds_any(request.folder / one)]
    if len(others) < len(folder.campaign.rosters):
        set_keys(folder.path, {"rosters": others})
    return overview(request)


def _holds_any(path: Path) -> bool:
    return path.is_file() or any(path.glob("*"))


def _listed(request: Request) -> dict[str, Entrant]:
    return {name_key(one.name): one for one in read_campaign(campaign_file(request)).players}


def _rename_in_battle(file: Path, written: WrittenBattle, name: str, to: str) -> None:
    """A box can hold a player's name too, so it is sought everywhere but in a few keys' values."""
    spellings = {one.name for one in written.battle.players if name_key(one.name) == name_key(name)}
    text, before, spans = read_text(file), "", []
    for token in yaml.scan(text, Loader=yaml.BaseLoader):
        if isinstance(token, yaml.ScalarToken):
            is_other = before in ("scenario", "role", "team") or token.value.isdigit()
            if token.value in spellings and (before == "name" or not is_other):
                spans.append((token.start_mark.index, token.end_mark.index))
            before = token.value
    for start, end in reversed(spans):
        text = text[:start] + flow(to) + text[end:]
    if spans:
        write_file(file, text)
