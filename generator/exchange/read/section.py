"""The text under one heading of the notes, as rules, each with at most one table."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element

from ..markup import HEADINGS, as_scenario_text, plain_text, to_markdown
from .dice_table import FoundTable, add_table
from .document import DocumentBlock, attach
from .hidden import FOR_REFEREE
from .imported import Fields, ImportedScenario
from .marks import with_marks
from .notes_table import tables_in

_LONGEST_HEADING = 60


@dataclass
class Section:
    line: int
    level: int = 0
    title: str = ""
    blocks: list[DocumentBlock] = field(default_factory=list)


@dataclass
class _LeadUp:
    """Text that leads up to a table."""

    blocks: list[DocumentBlock] = field(default_factory=list)
    table: FoundTable | None = None


def sections_of(draft: ImportedScenario, blocks: list[DocumentBlock]) -> list[Section]:
    """The first is whatever comes before any heading."""
    blocks = list(_for_players(draft, blocks))
    # A word processor's headings are often only paragraphs in bold.
    has_headings = sum(block.element.tag in HEADINGS for block in blocks) > 1
    sections = [Section(1)]
    for block, after in zip(blocks, [*blocks[1:], None], strict=False):
        attach(draft, block)
        element, words = block.element, plain_text(block.element)
        if element.tag in HEADINGS and words:
            sections.append(Section(block.line, int(element.tag[1]), words))
        elif not has_headings and _is_bold(element) and after and after.element.tag != "table":
            sections.append(Section(block.line, 7 if sections[1:] else 1, words.rstrip(":")))
        elif element.tag != "hr" and (words or element.find(".//img[@data-file]") is not None):
            sections[-1].blocks.append(block)
    return sections


def _for_players(draft: ImportedScenario, blocks: list[DocumentBlock]) -> Iterator[DocumentBlock]:
    """Leaves out what stands under a heading such as "GM notes", unless that heads the file."""
    levels = [
        int(one.element.tag[1]) if one.element.tag in HEADINGS else 7 + (not _is_bold(one.element))
        for one in blocks
    ]
    hidden_below = 0
    for at, (block, level) in enumerate(zip(blocks, levels, strict=True)):
        # A line in bold may head more such lines, so only a true heading ends what it hides.
        if hidden_below and level > min(hidden_below, 6):
            continue
        words, hidden_below = plain_text(block.element), 0
        is_title = at == 0 and all(other > level for other in levels[1:])
        is_heading = level < 8 or block.element.tag == "p"
        if is_heading and not is_title and len(words) <= 100 and FOR_REFEREE.fullmatch(words):
            hint = "If the players may read it, give it another heading and import it again."
            draft.skipped(
                block.line, f"The section '{words}' is for the referee, so it is left out.", hint
            )
            hidden_below = level
        else:
            yield block


def rules_of(draft: ImportedScenario, section: Section) -> Iterator[Fields]:
    """Adds the tables to the draft. One that has no text to go with it needs no rule."""
    for index, run in enumerate(_runs(draft, section)):
        body, table = Element("div"), run.table
        body.extend(block.element for block in run.blocks)
        text, title = to_markdown(body, as_scenario_text), section.title or draft.title
        if table and table.title == title and with_marks(text)["text"] != text:
            # Under a table's own heading, the marks of a house rule are the table's.
            table.text, text = text, ""
        key = add_table(draft, table) if table else ""
        title = draft.tables[key]["title"] if index else title
        if text or not table or not (index or section.title in table.title):
            yield {"title": title, **with_marks(text), "table": key}


def _runs(draft: ImportedScenario, section: Section) -> list[_LeadUp]:
    are_tables = [block.element.tag == "table" for block in section.blocks]
    heading = section.title if sum(are_tables) == 1 or all(are_tables) else ""
    runs = [_LeadUp()]
    for block in section.blocks:
        before = [one.element for one in runs[-1].blocks[-2:]]
        has_caption = bool(before) and _is_bold(before[-1])
        caption = re.sub(r"^Table ?[-–—:] *|:$", "", plain_text(before[-1])) if has_caption else ""
        nearby = " ".join(map(plain_text, before))
        if not (tables := tables_in(draft, block, caption or heading, nearby)):
            runs[-1].blocks.append(block)
        elif has_caption and caption in tables[0].title:
            del runs[-1].blocks[-1]
        for table in tables:
            table.title = table.title or section.title or draft.title
            runs[-1].table = table
            runs.append(_LeadUp())
    if runs[1:]:
        closing = runs.pop()
        runs[-1].blocks += closing.blocks
    return runs


def _is_bold(element: Element) -> bool:
    words = plain_text(element)
    bold = [plain_text(child) for child in element if child.tag in ("strong", "b")]
    is_short = len(words) <= _LONGEST_HEADING and words[-1:] not in ".!"
    return element.tag == "p" and bold == [words] and is_short
