"""The one rule for every file that a command makes.

It replaces only a file that it wrote, for the same source, and that nobody has changed since.
Any other file is kept, and the new one gets the next free number: `worksheet (2).pdf`.
"""

import json
import os
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from hashlib import file_digest, sha256
from itertools import count
from pathlib import Path
from typing import Literal, NamedTuple

from ..folders import CONTENT
from .files import write_file, writing_to

MANIFEST = ".skirmishpress.json"

# What an output is made from: files, or a word. One in common makes two sources the same.
Sources = Collection[Path | str]


class Kept(NamedTuple):
    file: Path
    cause: Literal["changed", "other source", "not ours"]


@dataclass
class Saved:
    # The name that was asked for, or that name with a number.
    stem: Path
    written: list[Path] = field(default_factory=list)
    unchanged: list[Path] = field(default_factory=list)
    # What stood in the way of the name that was asked for.
    kept: list[Kept] = field(default_factory=list)
    removed: list[Path] = field(default_factory=list)
    # No longer part of a folder, but edited since we wrote them.
    spared: list[Path] = field(default_factory=list)


def numbered(stem: Path) -> Iterator[Path]:
    yield stem
    yield from (stem.with_name(f"{stem.name} ({number})") for number in count(2))


def save(stem: Path, contents: Mapping[str, bytes], sources: Sources, out: Path) -> Saved:
    """Files that belong together, by what follows the stem in their paths: `.pdf` or `/a.csv`."""
    manifest, kept = Manifest(out, sources), list[Kept]()
    for name in numbered(stem):
        files = {Path(f"{name}{ending}"): content for ending, content in contents.items()}
        if not (in_the_way := manifest.in_the_way(files)):
            break
        kept = kept or in_the_way
    return manifest.write(files, Saved(name, kept=kept))


def save_folder(folder: Path, contents: Mapping[str, bytes], sources: Sources) -> Saved:
    """A folder that carries its own manifest, and loses those of our files that are not given."""
    kept = list[Kept]()
    for name in numbered(folder):
        manifest = Manifest(name, sources)
        files = {name / path: content for path, content in contents.items()}
        if not (in_the_way := manifest.in_the_way(files)):
            break
        kept = kept or in_the_way
    saved = Saved(name, kept=kept)
    manifest.remove_all_but(files, saved)
    return manifest.write(files, saved)


def source_id(source: Path | str, folder: Path) -> str:
    """The same when a project moves whole. A manifest may be published, so it holds no path."""
    if isinstance(source, Path):
        source = source.resolve()
        if source.is_relative_to(CONTENT.resolve()):
            source = f"bundled {source.name}"
        else:
            # On Windows, no relative path leads to another drive.
            with suppress(ValueError):
                source = Path(os.path.relpath(source, folder.resolve())).as_posix()
    return sha256(ascii(str(source)).encode()).hexdigest()[:12]


def digest_of(file: Path) -> str | None:
    """None if there is nothing of that name."""
    if not os.path.lexists(file):
        return None
    with suppress(OSError):
        if file.is_file():
            with file.open("rb") as stream:
                return file_digest(stream, "sha256").hexdigest()
    return "unreadable"


class _Claim(NamedTuple):
    # Two while a file is being replaced, so that it is ours wherever a run is cut short.
    digests: list[str]
    # Empty if they were not recorded.
    sources: list[str]


class Manifest:
    """What has been written under a folder, as one run for one source sees it."""

    def __init__(self, folder: Path, sources: Sources) -> None:
        self._folder = folder
        self._sources = sorted({source_id(source, folder) for source in sources})
        # By each file's path within the folder, as text: a Path for each would slow a build.
        self._claims = self._read()

    def in_the_way(self, files: Mapping[Path, bytes | None]) -> list[Kept]:
        """A file that nobody has a claim to, and that holds the new content already, is not."""
        # Where letter case is ignored, a file can have been claimed under another spelling.
        spellings = defaultdict(list)
        for name, claim in self._claims.items():
            spellings[name.casefold()].append(claim)
        kept = []
        for file, content in files.items():
            found, claims = digest_of(file), spellings[self._name(file).casefold()]
            intact = [claim for claim in claims if found in claim.digests]
            if intact and not any(map(self._is_ours, intact)):
                kept.append(Kept(file, "other source"))
            elif found and not intact and (content is None or found != _digest(content)):
                kept.append(Kept(file, "changed" if claims else "not ours"))
        return kept

    def adopt(self, files: Iterable[Path]) -> None:
        """Files that are known by other means to be as a command wrote them."""
        unclaimed = (file for file in files if self._name(file) not in self._claims)
        self._record({file: _Claim([digest_of(file) or ""], []) for file in unclaimed})

    def write(self, files: Mapping[Path, bytes], saved: Saved) -> Saved:
        """Nothing may be in the way."""
        found = {file: digest_of(file) for file in files}
        wanted = {file: _digest(content) for file, content in files.items()}
        # Pages last, so that none is there before what it loads.
        for file in sorted(files, key=lambda file: file.suffix == ".html"):
            (saved.unchanged if found[file] == wanted[file] else saved.written).append(file)
        either = {file: [found[file] or "", wanted[file]] for file in saved.written}
        self._record({file: _Claim(both, self._sources) for file, both in either.items()})
        for file in saved.written:
            write_file(file, files[file])
        self._record({file: _Claim([digest], self._sources) for file, digest in wanted.items()})
        return saved

    def remove_all_but(self, files: Collection[Path], saved: Saved) -> None:
        ours = (name for name, claim in self._claims.items() if self._is_ours(claim))
        stale = {name: file for name in ours if (file := self._folder / name) not in files}
        for name, file in stale.items():
            if not file.resolve().is_relative_to(self._folder.resolve()):
                continue
            if (found := digest_of(file)) in self._claims[name].digests:
                saved.removed.append(file)
                with writing_to(file):
                    file.unlink()
                with suppress(OSError):
                    for parent in file.relative_to(self._folder).parents[:-1]:
                        (self._folder / parent).rmdir()
            elif found:
                saved.spared.append(file)
        self._record({}, without=stale)

    def _is_ours(self, claim: _Claim) -> bool:
        return not claim.sources or not set(claim.sources).isdisjoint(self._sources)

    def _name(self, file: Path) -> str:
        return file.relative_to(self._folder).as_posix()

    def _read(self) -> dict[str, _Claim]:
        """Empty if it is missing or damaged, so that no file is taken to be ours."""
        try:
            listed = json.loads((self._folder / MANIFEST).read_bytes())
            sources = listed.get("sources", {})
            return {
                name: _Claim(list(map(str, digests)), list(map(str, sources.get(path, ()))))
                for path, digests in listed["files"].items()
                if (name := _name_within(path))
            }
        except (OSError, ValueError, KeyError, TypeError, AttributeError):
            return {}

    def _record(self, claims: Mapping[Path, _Claim], without: Collection[str] = ()) -> None:
        named = {self._name(file): claim for file, claim in claims.items()}
        if not without and all(self._claims.get(name) == named[name] for name in named):
            return
        # Read again, as another command may be writing beside this one.
        merged = self._read() | named
        self._claims = {name: claim for name, claim in merged.items() if name not in without}
        listed = {
            "files": {name: claim.digests for name, claim in self._claims.items()},
            "sources": {name: claim.sources for name, claim in self._claims.items()},
        }
        write_file(self._folder / MANIFEST, json.dumps(listed, indent=0, sort_keys=True) + "\n")


@cache
def _name_within(listed: str) -> str:
    """Empty for a path that leads out of the manifest's folder."""
    path = Path(listed)
    return "" if path.anchor or ".." in path.parts else path.as_posix()


def _digest(content: bytes) -> str:
    return sha256(content).hexdigest()
