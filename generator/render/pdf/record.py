"""What an earlier run made a document's files from, so that unchanged ones can be skipped."""

import json
from collections.abc import Iterable
from functools import cache
from hashlib import file_digest, sha256
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

from ..files import write_file

FOLDER = ".made-from"
_PACKAGES = (
    *("skirmishpress", "weasyprint", "pydyf", "tinycss2", "tinyhtml5", "cssselect2"),
    *("fonttools", "pillow", "pypdf", "pypdfium2"),
)


class Record(NamedTuple):
    # A digest of everything that went in but the cover.
    key: str
    # What the cover was told, as that cannot be known again without laying the parts out.
    sheets: list[int]
    cover: str
    # A digest of everything that came out.
    files: str


@cache
def toolchain() -> str:
    """Our code is taken in beside its version, as a checkout changes between releases."""
    code = files_digest(sorted(Path(__file__).parent.rglob("*.py")))
    return " ".join([code, *(version(package) for package in _PACKAGES)])


def record_path(stem: Path, out: Path) -> Path:
    name = sha256(ascii(stem.relative_to(out).as_posix()).encode()).hexdigest()[:16]
    return out / FOLDER / f"{name}.json"


def read_record(path: Path, files: Iterable[Path]) -> Record | None:
    """Nothing, unless the files are still as they were written."""
    try:
        record = Record(*json.loads(path.read_bytes()))
        return record if record.files == files_digest(files) else None
    except (OSError, ValueError, TypeError):
        return None


def write_record(path: Path, record: Record) -> None:
    write_file(path, json.dumps(record))


def files_digest(paths: Iterable[Path]) -> str:
    digest = sha256()
    for path in paths:
        with path.open("rb") as file:
            digest.update(file_digest(file, "sha256").digest())
    return digest.hexdigest()
