"""Chooses the reader for a file."""

from pathlib import Path

from ...load.text_file import read_text
from .foundry import read_foundry
from .imported import ImportedScenario
from .notes import read_notes
from .sheet import read_sheet

READERS = {"markdown": read_notes, "csv": read_sheet, "foundry": read_foundry}

_BY_SUFFIX = {
    **dict.fromkeys((".md", ".markdown", ".txt"), "markdown"),
    **dict.fromkeys((".csv", ".tsv", ".tab"), "csv"),
    **dict.fromkeys((".json", ".yaml", ".yml"), "foundry"),
}
_HINTS = {
    **dict.fromkeys((".docx", ".doc", ".odt", ".rtf", ".pdf"), "Save or download it as Markdown."),
    **dict.fromkeys((".xlsx", ".xls", ".ods", ".numbers"), "Save the sheet as CSV UTF-8."),
}


def read_file(file: Path, kind: str | None = None) -> ImportedScenario:
    draft, suffix = ImportedScenario(file), file.suffix.lower()
    kind = kind or _BY_SUFFIX.get(suffix)
    if kind is None:
        hint = _HINTS.get(suffix, f"If it is one of those, add --from {'|'.join(READERS)}.")
        message = "Only Markdown, CSV, TSV and Foundry RollTables can be imported."
        raise draft.refusal(1, message, hint)
    try:
        READERS[kind](draft, read_text(file))
    except RecursionError:
        raise draft.refusal(1, "This file is nested too deeply.") from None
    return draft
