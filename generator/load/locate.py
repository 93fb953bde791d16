"""Finds scenarios and games, by path or among the bundled ones."""

# ruff: noqa: PTH112, PTH113
from collections.abc import Collection, Sequence
from os.path import isdir, isfile  # Unlike Path, these say no to a name that is too long.
from pathlib import Path
from typing import Literal

from ..dice.parse import fold_name
from ..folders import CONTENT
from ..model.findings import Finding, InputError, Place, did_you_mean
from .nodes import Items, Keyed
from .yaml_file import read_yaml

SUFFIXES = (".yaml", ".yml")

FileKind = Literal["scenario", "night", "battle", "campaign"]
# The folders of a campaign.
NIGHTS, BATTLES = "nights", "battles"


def yaml_files(folder: Path) -> list[Path]:
    files = folder.iterdir() if folder.is_dir() else ()
    return sorted(
        (file for file in files if file.suffix.lower() in SUFFIXES and file.name[0] != "."),
        key=lambda file: file.stem,
    )


def _file_called(stem: str, folder: Path) -> Path | None:
    return next((file for file in yaml_files(folder) if file.stem.lower() == stem), None)


def find_campaign(path: Path) -> Path | None:
    """Its campaign.yaml, given that file or its folder."""
    file = _file_called("campaign", path) if isdir(path) else path
    return file if file and isfile(file) and kind_of(file) == "campaign" else None


def campaign_around(file: Path) -> Path | None:
    """The campaign.yaml that a night or battle file belongs to, if any."""
    folder = file.absolute().parent
    if folder.name.lower() not in (NIGHTS, BATTLES):
        return None
    return find_campaign(file.parent.parent if file.parent.name else Path(".."))


def bundled_scenarios() -> dict[str, Path]:
    """The game with the most scenarios comes first."""
    folders = sorted(CONTENT.glob("*/scenarios"), key=lambda one: (-len(yaml_files(one)), one))
    return {file.stem: file for folder in folders for file in yaml_files(folder)}


def find_scenario(
    name: str,
    *,
    named_at: Place | None = None,
    besides: Collection[Path] = (),
    campaign: Path | None = None,
) -> Path:
    """A file, relative to the one that names it, or else a bundled scenario.

    A variant may have the name of its bundled base, so those on the way to it are `besides`.
    A file of a `campaign` can also name those of that folder.
    """
    folder = named_at.file.parent if named_at else Path()
    folders = [folder, *([campaign, campaign / "scenarios"] if campaign else [])]
    paths = [path_in(one, name) for one in folders]
    if path := next(filter(isfile, paths), None):
        return path
    beside, bundled = [file for one in folders for file in yaml_files(one)], bundled_scenarios()
    own = [one for one in beside if fold_name(name) in (fold_name(one.stem), fold_name(one.name))]
    ours = [file for key, file in bundled.items() if fold_name(key) == fold_name(name)]
    if ours:
        own = [file for file in own if file.resolve() not in map(Path.resolve, besides)]
    if found := [*(file for file in own if kind_of(file) == "scenario"), *ours]:
        return found[0]
    hint = did_you_mean(name, [*bundled, *(file.name for file in beside)])
    message = f"There is no scenario called '{name}'."
    raise InputError(Finding(named_at or Place(paths[0]), "unknown-scenario", message, hint))


def find_scenarios(names: Sequence[str]) -> list[Path]:
    """Files, folders of them or bundled ids; with none, every bundled scenario."""
    if not names:
        return list(bundled_scenarios().values())
    found: dict[Path, Path] = {}
    for name in names:
        files = files_in(Path(name), "scenario") if isdir(name) else None
        if files == [] and name not in bundled_scenarios():
            raise InputError(Finding(Place(Path(name)), "file", "This folder holds no scenarios."))
        for file in files or [find_scenario(name)]:
            found.setdefault(file.resolve(), file)
    return list(found.values())


def find_game(name: str, named_at: Place) -> Path:
    path = path_in(named_at.file.parent, name)
    if file := path if isfile(path) else isdir(path) and _file_called("game", path):
        return file
    bundled = {file.parent.name: file for file in sorted(CONTENT.glob("*/game.yaml"))}
    for key, bundled_file in bundled.items():
        if fold_name(key) == fold_name(name):
            return bundled_file
    message = f"There is no game called '{name}', and no such folder with a game.yaml in it."
    raise InputError(Finding(named_at, "unknown-game", message, did_you_mean(name, bundled)))


def files_in(folder: Path, *kinds: FileKind) -> list[Path]:
    files = [file for file in yaml_files(folder) if file.stem.lower() != "game"]
    return [file for file in files + yaml_files(folder / "scenarios") if kind_of(file) in kinds]


def kind_of(file: Path) -> FileKind:
    """By its keys, as a club keeps them all in one folder."""
    try:
        root = read_yaml(file, [])
    except InputError:
        return "campaign" if file.stem.lower() == "campaign" else "scenario"
    tables = root.find("tables")
    if root.find("rules"):
        return "scenario"
    if file.stem.lower() == "campaign" and not any(map(root.find, ("tables", "extends", "setup"))):
        return "campaign"
    if root.find("scenarios") or (
        isinstance(tables, Items)
        and any(isinstance(table, Keyed) and table.find("scenario") for table in tables)
    ):
        return "night"
    return "battle" if root.find("scenario") else "scenario"


def path_in(folder: Path, name: str) -> Path:
    return folder / name.strip().replace("\\", "/")
