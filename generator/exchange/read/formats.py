"""Chooses the reader for a file."""

from pathlib import Path

from ...load.text_file import read_text
from .foundry import read_foundry
from .imported import ImportedScenario
from .notes import read_notes, read_source
from .sheet import read_sheet
from .word import word_source

_TEXT_READERS = {"markdown": read_notes, "csv": read_sheet, "foundry": read_foundry}
FORMATS = (*_TEXT_READERS, "word")

_BY_SUFFIX = {
    **dict.fromkeys((".md", ".markdown", ".txt"), "markdown"),
    **dict.fromkeys((".csv", ".tsv", ".tab"), "csv"),
    **dict.fromkeys((".json", ".yaml", ".yml"), "foundry"),
    ".docx": "word",
}
_HINTS = {
    **dict.fromkeys((".doc", ".odt", ".rtf", ".pages"), "Save it as a Word file, .docx."),
    ".pdf": "Copy its text into a .txt file.",
    **dict.fromkeys((".xlsx", ".xls", ".ods", ".numbers"), "Save the sheet as CSV UTF-8."),
}


def read_file(
    file: Path, kind: str | None = None, destination: Path | None = None
) -> ImportedScenario:
    draft, suffix = ImportedScenario(file, destination), file.suffix.lower()
    kind = kind or _BY_SUFFIX.get(suffix)
    if kind is None:
        hint = _HINTS.get(suffix, f"If it is one of those, add --from {'|'.join(FORMATS)}.")
        message = "Only Markdown, text, Word, CSV, TSV and Foundry RollTables can be imported."
        raise draft.refusal(1, message, hint)
    try:
        if kind == "word":
            read_source(word_source(draft))
        else:
            _TEXT_READERS[kind](draft, read_text(file))
    except RecursionError:
        raise draft.refusal(1, "This file is nested too deeply.") from None
    return draft
