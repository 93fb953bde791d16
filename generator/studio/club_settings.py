"""Writes a campaign's own file: who plays, and what is on offer."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ..dice.parse import fold_name
from ..exchange.night_text import attendee_keys, short_offer
from ..exchange.read.imported import new_id
from ..exchange.starter import campaign_starter
from ..exchange.yaml_text import flow
from ..load.nodes import Keyed
from ..load.our_nouns import read_with_our_nouns
from ..load.rosters.files import SUFFIXES, read_rosters
from ..load.yaml_file import read_yaml
from ..model.campaign import Campaign
from ..model.findings import Finding, InputError, Place
from ..model.names import name_key
from ..model.night import Offer, separated
from ..render.files import write_file
from ..render.links import club_address
from .club import campaign_file, described, overview, season_of
from .request import Request
from .yaml_edit import Block, set_keys

_ROSTERS = "rosters"
# As a list comes from a chat or a word processor.
_BULLET = re.compile(r"^[^\S\n]*(?:[•◦▪·\uf0b7]|(?:[-*–]|\d+[.)])(?=\s))[^\S\n]*", re.MULTILINE)


def start_club(request: Request, settings: dict[str, Any], names: str) -> dict[str, object]:
    [(file, text)] = campaign_starter(request.folder).items()
    write_file(file, text)
    set_keys(file, {"players": None})
    return change_club(request, settings, names)


def change_club(request: Request, settings: dict[str, Any], names: str) -> dict[str, object]:
    """Takes the `settings` that are given, adds the `names`, and counts any dropped rosters."""
    file = campaign_file(request)
    _drop_outdated_rosters(request)
    campaign = read_campaign(file)
    written = campaign.model_dump(include=set(settings), exclude_none=True)
    values = {key: one for key, one in settings.items() if one != written.get(key)}
    if "scenarios" in settings:
        offered = [one for one in campaign.scenarios if one.scenario in settings["scenarios"]]
        known = {one.scenario for one in offered}
        offered += [Offer(scenario=name) for name in settings["scenarios"] if name not in known]
        values["scenarios"] = list(map(short_offer, offered))
    if _roster_files(request) and Path(_ROSTERS) not in map(Path, campaign.rosters):
        elsewhere = [one for one in campaign.rosters if Path(one).parts[:1] != (_ROSTERS,)]
        values["rosters"] = [*elsewhere, _ROSTERS] if elsewhere else _ROSTERS
    set_keys(file, values)
    admit(file, _pasted(file, names))
    season = season_of(request)
    club_address(season.folder.campaign, season.folder.places)
    return described(request, season)


def set_house_rule(request: Request, key: str, title: str, text: str) -> dict[str, object]:
    """Takes out the rule that has this `key`, or else adds one."""
    file = campaign_file(request)
    written = read_yaml(file, []).find("house_rules")
    rules: dict[str, object] = dict(written.items()) if isinstance(written, Keyed) else {}
    rules = {name: rule for name, rule in rules.items() if fold_name(name) != key}
    if not key:
        rules[new_id(title, set(map(fold_name, rules)), "rule")] = {"title": title, "text": text}
    set_keys(file, {"house_rules": Block(f"  {flow(k)}: {flow(v)}" for k, v in rules.items())})
    return overview(request)


def admit(file: Path, names: Sequence[str]) -> None:
    """Adds those who are not listed, and takes back those who have left."""
    if not names:
        return
    keys, listed = set(map(name_key, names)), read_campaign(file).players
    players = [
        attendee_keys(one.model_copy(update={"until": None}) if name_key(one.name) in keys else one)
        for one in listed
    ]
    known = {name_key(one.name) for one in listed}
    write_players(file, [*players, *(name for name in names if name_key(name) not in known)])


def _pasted(file: Path, text: str) -> list[str]:
    lines = [line.strip() for line in _BULLET.sub("", text).splitlines() if line.strip()]
    if lines[1:] and any("\t" in line for line in lines):
        message = "These names are in more than one column."
        raise InputError(Finding(Place(file), "seating", message, "Paste one column alone."))
    return [" ".join(name.split()) for name in separated("\n".join(lines).replace("\t", "\n"))]


def _roster_files(request: Request) -> list[Path]:
    return [one for one in (request.folder / _ROSTERS).glob("*") if one.suffix.lower() in SUFFIXES]


def _drop_outdated_rosters(request: Request) -> None:
    """A player's new file seldom has the name of their last one."""
    files = _roster_files(request)
    if not any(file in request.added for file in files):
        return
    names = {
        file: {name_key(one.name) for one in read_rosters(file, Place(file), (), [])}
        for file in files
    }
    renewed = {name for file in files if file in request.added for name in names[file]}
    for file in files:
        if file not in request.added and names[file] and names[file] <= renewed:
            file.unlink()


def read_campaign(file: Path) -> Campaign:
    return read_with_our_nouns(Campaign, file)[0]


def write_players(file: Path, players: Sequence[object]) -> None:
    set_keys(file, {"players": Block(f"  - {flow(one)}" for one in players)})
