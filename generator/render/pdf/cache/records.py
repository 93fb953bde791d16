"""One record for each output file: a digest of its inputs, and one of the file as written."""

import json
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from ...files import write_file
from .inputs import Inputs, content_digest, inputs_digest, program_inputs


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
        return self.record(file) == (key, content_digest(file))

    def record(self, file: Path) -> OutputRecord | None:
        try:
            return OutputRecord(**json.loads(self._record_path(file).read_bytes()))
        except (OSError, ValueError, TypeError):
            return None

    def write(self, file: Path, content: bytes, key: str) -> bool:
        """Says whether the file changed. One that holds the content already is left alone."""
        record = OutputRecord(key, sha256(content).hexdigest())
        if is_new := content_digest(file) != record.written:
            write_file(file, content)
        if self.record(file) != record:
            write_file(self._record_path(file), json.dumps(record._asdict()))
        return is_new

    def _record_path(self, file: Path) -> Path:
        name = sha256(ascii(file.relative_to(self.out).as_posix()).encode()).hexdigest()[:16]
        return self.folder / f"{name}.json"
