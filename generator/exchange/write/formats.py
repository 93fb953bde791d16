"""The files that each export format makes of a scenario."""

import re
from dataclasses import dataclass, field

from ...model.findings import Finding, InputError, Place
from ...model.loaded import LoadedScenario
from ...play.known import known_values
from ...render.edition import Edition
from ..markup import as_forum_text, as_markdown
from .foundry import foundry_formula, table_json
from .post import post_files
from .sheet import table_csv
from .table import ExportedTable, exported_deck, exported_table
from .wording import Wording

FORMATS = ("markdown", "foundry", "csv")


@dataclass(frozen=True)
class Export:
    files: dict[str, bytes]
    warnings: list[Finding] = field(default_factory=list)


def _file_stem(key: str) -> str:
    """Windows keeps names such as aux and con for devices, whatever their suffix."""
    return f"{key}_" if re.fullmatch(r"con|prn|aux|nul|(?:com|lpt)[0-9]", key) else key


def export(loaded: LoadedScenario, kind: str, *, as_written: bool = False) -> Export:
    edition = Edition(loaded, known_values(loaded, None), as_written)
    tables = loaded.scenario.tables
    if kind == "markdown":
        return Export(post_files(edition))
    keys = [key for key, table in tables.items() if not edition.withheld(table)]
    decks = [
        key
        for key, deck in loaded.scenario.decks.items()
        if edition.applies(deck) and not edition.withheld(deck)
    ]

    def exported(wording: Wording) -> dict[str, ExportedTable]:
        rolled = {_file_stem(key): exported_table(wording, key) for key in keys}
        return rolled | {f"{_file_stem(key)}.deck": exported_deck(wording, key) for key in decks}

    if not (keys or decks):
        message = (
            f"{loaded.scenario.title} has no dice tables{' of its own' * bool(tables)} to export."
        )
        raise InputError(Finding(Place(loaded.files[0]), "export", message, "Try --to markdown."))

    def warning(key: str, part: str, message: str) -> Finding:
        return Finding(loaded.places.at(("tables", key, part)), "export", message, "", "warning")

    message = "This table is a house rule, so it is left out."
    warnings = [warning(key, "house", message) for key in tables if key not in keys]
    if kind == "csv":
        pictures: dict[str, bytes] = {}
        wording = Wording(edition, as_markdown, pictures)
        files = {
            f"{key}.csv": table_csv(one, edition.labels) for key, one in exported(wording).items()
        }
        return Export(files | pictures, warnings)
    wording = Wording(edition, as_forum_text, None)
    files = {f"{key}.json": table_json(edition, one) for key, one in exported(wording).items()}
    message = (
        "Foundry cannot make this roll, so drawing from the table says how to make it by hand."
    )
    by_hand = (key for key in keys if not foundry_formula(edition, tables[key].roll))
    return Export(files, [*warnings, *(warning(key, "roll", message) for key in by_hand)])
