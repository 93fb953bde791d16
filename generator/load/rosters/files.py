"""Finds roster files, and reads each by what it holds."""

from collections.abc import Iterable
from functools import cache
from os.path import isdir
from pathlib import Path

from ...folders import CONTENT
from ...model.findings import Finding, InputError, Place
from ...model.game import Game
from ...model.roster import Roster
from ..text_file import decode, missing_hint
from ..validate import read_model
from .battlescribe import read_ros, unzipped
from .json_export import read_json
from .reading import MAX_ROSTER_BYTES, MAX_ROSTERS, RosterReading
from .spreadsheet import read_csv

SUFFIXES = (".json", ".ros", ".rosz", ".csv", ".tsv")
_PLAYER_WORDS = ("player", "team", "warband", "crew", "roster")
_MODEL_WORDS = ("model", "unit", "operative", "warrior", "character")


def read_rosters(
    path: Path, named_at: Place, games: Iterable[Game], findings: list[Finding]
) -> list[Roster]:
    """Of a file or a folder. Faults, and whatever is skipped, are added to `findings`."""
    nouns = [game.nouns for game in (*games, *_bundled_games())]
    players = frozenset([*_PLAYER_WORDS, *(one.player.one.lower() for one in nouns)])
    models = frozenset([*_MODEL_WORDS, *(one.model.one.lower() for one in nouns)])
    rosters: list[Roster] = []
    for file in _files(path, findings):
        reading = RosterReading(file, players, models)
        try:
            rosters += _read(reading, named_at)
        except InputError as error:
            findings += error.findings
        findings += reading.notes
        if len(rosters) > MAX_ROSTERS:
            message = f"There can be at most {MAX_ROSTERS} rosters."
            raise InputError(Finding(named_at, "limit", message))
    return rosters


@cache
def _bundled_games() -> list[Game]:
    return [read_model(Game, file)[0] for file in sorted(CONTENT.glob("*/game.yaml"))]


def _files(path: Path, findings: list[Finding]) -> list[Path]:
    if not isdir(path):  # noqa: PTH112
        return [path]
    files = sorted(file for file in path.iterdir() if not file.name.startswith((".", "~$")))
    message = f"This is passed over, as a roster is one of {', '.join(SUFFIXES)}."
    others = [file for file in files if file.suffix.lower() not in SUFFIXES]
    findings += (Finding(Place(file), "skipped", message, "", "warning") for file in others)
    return [file for file in files if file not in others]


def _read(reading: RosterReading, named_at: Place) -> list[Roster]:
    try:
        with reading.file.open("rb") as stream:
            data = stream.read(MAX_ROSTER_BYTES + 1)
    except (OSError, ValueError):
        message = f"There is no roster '{reading.file.name}' to read."
        finding = Finding(named_at, "missing-file", message, missing_hint(reading.file))
        raise InputError(finding) from None
    if len(data) > MAX_ROSTER_BYTES:
        raise reading.too_large()
    if data.startswith(b"PK\x03\x04"):
        return read_ros(reading, unzipped(reading, data))
    if (suffix := reading.file.suffix.lower()) in (".ros", ".rosz"):
        return read_ros(reading, data)
    return (read_json if suffix == ".json" else read_csv)(reading, decode(reading.file, data))
