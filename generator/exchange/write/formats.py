"""The files that each export format makes of a scenario."""

from collections.abc import Callable
from dataclasses import dataclass, field

from ...model.findings import Finding, InputError, Place
from ...model.loaded import LoadedScenario
from ...play.known import known_values
from ...render.edition import Edition
from .foundry import table_json, unrolled
from .post import post_files
from .sheet import table_csv

FORMATS = ("markdown", "foundry", "csv")


@dataclass(frozen=True)
class Export:
    files: dict[str, bytes]
    warnings: list[Finding] = field(default_factory=list)


def export(loaded: LoadedScenario, kind: str) -> Export:
    edition = Edition(loaded, known_values(loaded, None))
    if kind == "markdown":
        return Export(post_files(edition))
    if not loaded.scenario.tables:
        message = f"{loaded.scenario.title} has no dice tables to export."
        raise InputError(Finding(Place(loaded.files[0]), "export", message, "Try --to markdown."))

    def each_table(write: Callable[[Edition, str], bytes], suffix: str) -> dict[str, bytes]:
        return {f"{key}.{suffix}": write(edition, key) for key in loaded.scenario.tables}

    if kind == "csv":
        return Export(each_table(table_csv, "csv"))
    return Export(each_table(table_json, "json"), list(unrolled(edition)))
