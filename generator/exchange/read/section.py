"""The text under one heading of the notes, as rules, each with at most one table and picture."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from ..markup import HEADINGS, as_scenario_text, plain_text, to_markdown
from .dice_table import FoundTable, add_table
from .document import Block
from .imported import Fields, ImportedScenario
from .marks import with_marks
from .notes_table import table_in

_LONGEST_HEADING = 60


@dataclass
class Section:
    line: int
    level: int = 0
    title: str = ""
    blocks: list[Block] = field(default_factory=list)


@dataclass
class _LeadUp:
    """Text that leads up to a table."""

    blocks: list[Block] = field(default_factory=list)
    table: FoundTable | None = None


def sections_of(blocks: list[Block]) -> list[Section]:
    """The first is whatever comes before any heading."""
    # A word processor's headings are often only paragraphs in bold.
    has_headings = sum(block.element.tag in HEADINGS for block in blocks) > 1
    sections = [Section(1)]
    for block, after in zip(blocks, [*blocks[1:], None], strict=False):
        element, words = block.element, plain_text(block.element)
        if element.tag in HEADINGS and words:
            title = re.sub(r" \{#[^{}]*\}$", "", words)
            sections.append(Section(block.line, int(element.tag[1]), title))
        elif not has_headings and _is_bold(element) and after and after.element.tag != "table":
            sections.append(Section(block.line, 7 if sections[1:] else 1, words.rstrip(":")))
        elif element.tag != "hr" and (words or element.find(".//img") is not None):
            sections[-1].blocks.append(block)
    return sections


def rules_of(draft: ImportedScenario, section: Section) -> Iterator[Fields]:
    """Adds the tables to the draft. One that has no text to go with it needs no rule."""
    for index, run in enumerate(_runs(draft, section)):
        image, body, table = _image(draft, run.blocks), Element("div"), run.table
        body.extend(block.element for block in run.blocks)
        text, title = to_markdown(body, as_scenario_text), section.title or draft.title
        if table and table.title == title and with_marks(text)["text"] != text:
            # Under a table's own heading, the marks of a house rule are the table's.
            table.text, text = text, ""
        key = add_table(draft, table) if table else ""
        title = draft.tables[key]["title"] if index else title
        if text or image or not table or not (index or section.title in table.title):
            yield {"title": title, **with_marks(text), "table": key, "image": image}


def _runs(draft: ImportedScenario, section: Section) -> list[_LeadUp]:
    are_tables = [block.element.tag == "table" for block in section.blocks]
    heading = section.title if sum(are_tables) == 1 or all(are_tables) else ""
    runs = [_LeadUp()]
    for block in section.blocks:
        before = [one.element for one in runs[-1].blocks[-2:]]
        has_caption = bool(before) and _is_bold(before[-1])
        caption = re.sub(r"^Table ?[-–—:] *|:$", "", plain_text(before[-1])) if has_caption else ""
        if table := table_in(draft, block, caption or heading, " ".join(map(plain_text, before))):
            table.title = table.title or section.title or draft.title
            runs[-1].table = table
            del runs[-1].blocks[len(runs[-1].blocks) - has_caption :]
            runs.append(_LeadUp())
            continue
        runs[-1].blocks.append(block)
        if any(element.tag in ("s", "del") for element in block.element.iter()):
            message = "A handout cannot strike text out, so it is left between ~~ marks."
            draft.guessed(block.line, message, "Delete it if it no longer applies.")
    if runs[1:]:
        closing = runs.pop()
        runs[-1].blocks += closing.blocks
    return runs


def _is_bold(element: Element) -> bool:
    words = plain_text(element)
    bold = [plain_text(child) for child in element if child.tag in ("strong", "b")]
    is_short = len(words) <= _LONGEST_HEADING and words[-1:] not in ".!"
    return element.tag == "p" and bold == [words] and is_short


def _image(draft: ImportedScenario, blocks: list[Block]) -> Fields:
    image: Fields = {}
    for line, element in ((one.line, img) for one in blocks for img in one.element.iter("img")):
        name = unquote(element.get("src", ""))
        is_inside = re.fullmatch(r"(?i)(?!/|.*\.\.)[^:\0]{1,60}\.(?:png|jpe?g|svg)", name)
        if not image and is_inside and (draft.file.parent / name).is_file():
            image = {"file": name, "caption": " ".join(element.attrib.pop("alt", "").split())}
            draft.guessed(line, f"The scenario will be saved where it can find {name}.")
        else:
            hint = "Put it beside the scenario and add image: its name to a rule."
            draft.skipped(line, f"The picture '{name[:60]}' is left out.", hint)
    return image
