"""The scenarios being previewed: what is wrong with each now, and its last good version."""

from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from ...check.run import check_file
from ...load.locate import find_scenarios
from ...load.pictures.files import files_of
from ...load.scenario import load_scenario
from ...model.findings import Finding, InputError, Place
from ...model.loaded import LoadedScenario


@dataclass
class Source:
    file: Path
    good: LoadedScenario | None = None
    findings: Sequence[Finding] = ()
    is_current: bool = False


@dataclass
class Sources:
    """A scenario is read again only when it is saved or asked for, so a save costs one, not all."""

    names: Sequence[str]
    watch: Callable[[Iterable[Path]], None]
    report: Callable[[Sequence[Finding]], None]
    by_id: dict[str, Source] = field(default_factory=dict)
    clashes: list[Finding] = field(default_factory=list)

    def find(self) -> None:
        """Raises InputError if a name leads nowhere."""
        files = find_scenarios(self.names)
        folders = [Path(name) for name in self.names if Path(name).is_dir()]
        self.watch([*folders, *(file.parent for file in files)])
        earlier = {source.file: source for source in self.by_id.values()}
        self.by_id, self.clashes = {}, []
        for file in files:
            first = self.by_id.setdefault(file.stem, earlier.get(file) or Source(file))
            if first.file != file:
                message = f"{first.file} has the same id, so this file is not shown."
                self.clashes.append(Finding(Place(file), "file", message, "Rename one of them."))

    def outdate(self, saved: Collection[Path]) -> None:
        # A file that has gone stays in the list, and says so itself.
        with suppress(InputError):
            self.find()
        for key, source in self.by_id.items():
            source.is_current = False
            if source.file.resolve() in saved:
                self.current(key)

    def current(self, key: str) -> Source:
        source = self.by_id[key]
        if source.is_current:
            return source
        report = check_file(source.file)
        findings, source.good = report.findings, report.loaded or source.good
        self.watch(finding.place.file.parent for finding in findings)
        # A picture that is missing is a fault, and its folder has to be watched for it.
        with suppress(InputError):
            self.watch(_folders(report.loaded or load_scenario(source.file)))
        if findings != source.findings:
            self.report(findings)
        source.findings, source.is_current = findings, True
        return source


def _folders(loaded: LoadedScenario) -> list[Path]:
    return [path.parent for path in (*loaded.files, *files_of(loaded))]
