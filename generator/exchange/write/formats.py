"""The files that each export format makes of a scenario."""

from collections.abc import Callable
from dataclasses import dataclass, field

from generator.exchange.write.foundry import table_json, unrolled
from generator.exchange.write.post import post_files
from generator.exchange.write.sheet import table_csv
from generator.model.findings import Finding, InputError, Place
from generator.model.loaded import Loaded
from generator.play.known import known_values
from generator.render.edition import Edition

FORMATS = ("markdown", "foundry", "csv")


@dataclass(frozen=True)
class Export:
    files: dict[str, bytes]
    warnings: list[Finding] = field(default_factory=list)


def export(loaded: Loaded, kind: str) -> Export:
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
