"""One thing that the studio has asked for, and what is sent back beside the answer."""

from dataclasses import dataclass, field
from pathlib import Path

from ..load.locate import bundled_scenarios
from ..model.findings import Finding


@dataclass
class Request:
    # The project's folder. No other project's files are anywhere to be read.
    folder: Path
    # Stands for all that the folder held when the request came.
    digest: str
    # The files that came with it.
    added: frozenset[Path]
    findings: list[Finding] = field(default_factory=list)
    # Fonts and pictures that a page loads, or the files of a download.
    attachments: dict[str, bytes] = field(default_factory=dict)

    def scenario_file(self, name: str) -> Path:
        """A file of the project, or else a bundled id."""
        return bundled_scenarios().get(name) or self.folder / name

    def shown(self, file: Path) -> str:
        file = file.resolve()
        is_own = file.is_relative_to(self.folder)
        return file.relative_to(self.folder).as_posix() if is_own else file.name
