"""Writes the site into a folder that may also hold its owner's files, which it leaves alone."""

import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from os.path import lexists
from pathlib import Path

from ..files import OutputError, write_file, writing_to

# Each file that we wrote, with the digests that it may have.
MANIFEST = ".skirmishpress.json"


@dataclass(frozen=True)
class SiteChanges:
    written: list[str]
    removed: list[str]
    # No longer part of the site, but edited since we wrote them.
    spared: list[str]


def write_site(files: Mapping[str, bytes], folder: Path) -> SiteChanges:
    """Raises OutputError, with nothing written, rather than replace a file that is not ours."""
    ours = _read_manifest(folder)
    wanted = {path: sha256(content).hexdigest() for path, content in files.items()}
    with writing_to(folder):
        found = {path: _digest(folder / path) for path in {*wanted, *ours}}
    changed = [path for path in wanted if found[path] != wanted[path]]
    digests_of_ours = {digest for digests in ours.values() for digest in digests}
    if foreign := [path for path in changed if found[path] not in (None, *digests_of_ours)]:
        others = f", and {len(foreign) - 1} more like it," if foreign[1:] else ""
        raise OutputError(
            f"{folder / foreign[0]}{others} was not written by this command, or has been edited "
            "since. Move it, or choose another folder with --out."
        )
    stale = [path for path in ours if path not in wanted and found[path]]
    removed = [path for path in stale if found[path] in ours[path]]
    if changed:
        # Listed before they are written, so that after an interrupted run they still count as ours.
        claimed = {path: [*ours.get(path, []), wanted[path]] for path in changed}
        _write_manifest(folder, ours | claimed)
    _remove(folder, removed)
    # Pages last, so that none is there before what it loads.
    for path in sorted(wanted, key=lambda path: path.endswith(".html")):
        # Where letter case is ignored, a file just removed can be one that is still wanted.
        if path in changed or not (folder / path).is_file():
            write_file(folder / path, files[path])
    if (manifest := {path: [digest] for path, digest in wanted.items()}) != ours or changed:
        _write_manifest(folder, manifest)
    return SiteChanges(changed, removed, [path for path in stale if path not in removed])


def _digest(file: Path) -> str | None:
    if not lexists(file):
        return None
    return sha256(file.read_bytes()).hexdigest() if file.is_file() else "not a file"


def _read_manifest(folder: Path) -> dict[str, list[str]]:
    """Empty if it is missing or damaged, so that no file is taken to be ours."""
    try:
        listed = json.loads((folder / MANIFEST).read_bytes())["files"]
        inside = (p for p in listed if (folder / p).resolve().is_relative_to(folder.resolve()))
        return {path: [str(digest) for digest in listed[path]] for path in inside}
    except (OSError, ValueError, KeyError, TypeError):
        return {}


def _write_manifest(folder: Path, files: Mapping[str, list[str]]) -> None:
    write_file(folder / MANIFEST, json.dumps({"files": files}, indent=0, sort_keys=True) + "\n")


def _remove(folder: Path, paths: Iterable[str]) -> None:
    for path in paths:
        with writing_to(folder / path):
            (folder / path).unlink()
        with suppress(OSError):
            for parent in Path(path).parents[:-1]:
                (folder / parent).rmdir()
