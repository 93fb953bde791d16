"""One record for each output file: a digest of its inputs, and one of the file as written."""

import json
from collections.abc import Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from ...files import write_file
from ...ownership import digest_of
from .inputs import Inputs, inputs_digest, program_inputs


class OutputRecord(NamedTuple):
    inputs: str
    written: str


class BuildCache:
    def __init__(self, out: Path) -> None:
        self.out = out
        self.folder = out / ".made-from"
        self._program = inputs_digest(program_inputs())

    def key(self, inputs: Inputs) -> str:
        """Take it before the inputs are used, so that the next run sees a file saved meanwhile."""
        return inputs_digest((self._program, *inputs))

    def is_current(self, file: Path, key: str) -> bool:
        """Whether the file was made from these inputs, and is still as it was written."""
        return self.record(file) == (key, digest_of(file))

    def record(self, file: Path) -> OutputRecord | None:
        try:
            return OutputRecord(**json.loads(self._record_path(file).read_bytes()))
        except (OSError, ValueError, TypeError):
            return None

    def remember(self, file: Path, content: bytes, key: str) -> None:
        record = OutputRecord(key, sha256(content).hexdigest())
        if self.record(file) != record:
            write_file(self._record_path(file), json.dumps(record._asdict()))

    def are_as_first_released(self, stem: Path, files: Sequence[Path]) -> bool:
        """Release 0.1.0 kept one record for a document, which ends in a digest of all its files."""
        with suppress(OSError, ValueError, TypeError, LookupError):
            written = json.loads(self._record_path(stem).read_bytes())[3]
            digests = b"".join(sha256(file.read_bytes()).digest() for file in files)
            return bool(written == sha256(digests).hexdigest())
        return False

    def _record_path(self, file: Path) -> Path:
        name = sha256(ascii(file.relative_to(self.out).as_posix()).encode()).hexdigest()[:16]
        return self.folder / f"{name}.json"
