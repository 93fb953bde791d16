"""Makes a scenario of Markdown notes: headings become rules, and dice tables become tables."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from generator.dice.parse import fold_name
from generator.dice.ranges import parse_totals
from generator.exchange.markup import HEADINGS, as_scenario_text, plain_text, to_markdown
from generator.exchange.read.dice_table import FoundTable, add_table
from generator.exchange.read.document import Block, blocks_of
from generator.exchange.read.draft import Draft, Fields, new_id
from generator.exchange.read.marks import labelled, with_marks, without_credit, without_lines
from generator.exchange.read.notes_table import table_in
from generator.exchange.yaml_text import COMMENT
from generator.model.base import MAX_PLAYERS

_SECTIONS = {
    "ending": r"ending(?: the \w+)?|end of (?:the )?(?:battle|game)|(?:game|battle) (?:end|length)",
    "victory": r"victory(?: \w+)?|winning(?: the \w+)?|who wins|how to win|scoring",
    "rewards": r"rewards?|experience|aftermath",
}
# The rule sheet prints such headings itself.
_OWN_HEADING = re.compile(
    rf"(?i)(?:special |scenario )?rules|tables|{'|'.join(_SECTIONS.values())}"
)


@dataclass
class _Section:
    line: int
    level: int = 0
    title: str = ""
    blocks: list[Block] = field(default_factory=list)


def read_notes(draft: Draft, text: str) -> None:
    opening, *sections = _sections(blocks_of(draft, text))
    if not sections and not opening.blocks:
        raise draft.refusal(1, "There is nothing in this file to import.")
    is_title = sections and all(other.level > sections[0].level for other in sections[1:])
    if is_title and (draft.title in ("", sections[0].title) or sections[0].level == 1):
        if draft.title not in ("", sections[0].title):
            draft.tagline = f"{sections[0].title} {draft.tagline}".strip()
        draft.title = draft.title or sections[0].title
        opening.blocks += sections.pop(0).blocks
    draft.title = draft.title or draft.title_from_file()
    _add_opening(draft, opening, is_all=not sections)
    parents: list[tuple[int, str]] = []
    comment = ""
    for section in sections:
        parents = [parent for parent in parents if parent[0] < section.level]
        named = (key for key, words in _SECTIONS.items() if re.fullmatch(words, _key(section)))
        kind = next(named, parents[-1][1] if parents else "")
        parents.append((section.level, kind))
        if not section.blocks and _OWN_HEADING.fullmatch(_key(section)):
            draft.skipped(
                section.line, f"The rule sheet has its own heading for '{section.title}'."
            )
            comment = f"{comment} {section.title}".strip()
            continue
        if rule := _rule(draft, section):
            if kind:
                draft.guessed(section.line, f"'{section.title}' is printed under {kind}.")
            key = new_id(section.title, draft.rules, "rule")
            draft.rules[key] = {COMMENT: comment, "title": section.title, "section": kind, **rule}
            comment = ""
    _link(draft)


def _key(section: _Section) -> str:
    return section.title.lower().strip("0123456789.:?) ")


def _sections(blocks: list[Block]) -> list[_Section]:
    # A word processor's headings are often only paragraphs in bold.
    has_headings = sum(block.element.tag in HEADINGS for block in blocks) > 1
    sections = [_Section(1)]
    for block, after in zip(blocks, [*blocks[1:], None], strict=False):
        element, words = block.element, plain_text(block.element)
        if element.tag in HEADINGS and words:
            sections.append(_Section(block.line, int(element.tag[1]), _without_anchor(words)))
        elif not has_headings and _is_bold(element) and after and after.element.tag != "table":
            sections.append(_Section(block.line, 7 if sections[1:] else 1, words.rstrip(":")))
        elif element.tag != "hr" and (words or element.find(".//img") is not None):
            sections[-1].blocks.append(block)
    return sections


def _without_anchor(heading: str) -> str:
    return re.sub(r" \{#[^{}]*\}$", "", heading)


def _is_bold(element: Element) -> bool:
    words = plain_text(element)
    bold = [plain_text(child) for child in element if child.tag in ("strong", "b")]
    return element.tag == "p" and bold == [words] and len(words) <= 60 and words[-1:] not in ".!"


def _add_opening(draft: Draft, opening: _Section, *, is_all: bool) -> None:
    def take_players(found: re.Match[str]) -> str:
        with suppress(ValueError):
            counts = parse_totals(found[2].strip())
            if 1 <= (counts.lowest or 0) <= (counts.highest or 0) <= MAX_PLAYERS:
                draft.players = counts.written
                return ""
        return found[0]

    opening.title = draft.title if is_all else ""
    rule = _rule(draft, opening)
    if not rule:
        return
    text = without_lines(labelled("players").sub(take_players, without_credit(draft, rule["text"])))
    rule["text"] = text
    if not is_all and [key for key, value in rule.items() if value] == ["text"]:
        draft.guessed(opening.blocks[0].line, "The text before the first heading is the pitch.")
        draft.pitch = text
    elif any(rule.values()):
        draft.rules[new_id(draft.title, (), "rule")] = {"title": draft.title, **rule}


def _rule(draft: Draft, section: _Section) -> Fields | None:
    """Adds the section's tables. There is no rule if it has nothing else to say."""
    body, image = Element("div"), None
    tables: list[FoundTable] = []
    is_alone = sum(block.element.tag == "table" for block in section.blocks) == 1
    for block in section.blocks:
        image = _image(draft, block, image)
        caption = body[-1] if len(body) and _is_bold(body[-1]) else None
        title = "" if caption is None else re.sub(r"^Table ?[-–—:] *", "", plain_text(caption))
        title = title or section.title * is_alone
        nearby = " ".join(map(plain_text, body[-2:])) if block.element.tag == "table" else ""
        if table := table_in(draft, block, title.rstrip(":"), nearby):
            table.title = table.title or section.title or draft.title
            tables.append(table)
            if caption is not None:
                body.remove(caption)
        else:
            body.append(block.element)
    text = to_markdown(body, as_scenario_text)
    marked = with_marks(text)
    if len(tables) == 1 and tables[0].title == section.title and marked["text"] != text:
        # Under a table's own heading, the marks of a house rule are the table's.
        tables[0].text, text = text, ""
    keys = [add_table(draft, table) for table in tables]
    if keys and not text and not image and all(section.title in one.title for one in tables):
        return None
    if keys[1:]:
        text = "\n\n".join(filter(None, (text, ", ".join(f"[[tables.{key}]]" for key in keys))))
    return {**with_marks(text), "table": "".join(keys[:1]), "image": image}


def _image(draft: Draft, block: Block, image: Fields | None) -> Fields | None:
    """A rule has room for one picture, from its own folder."""
    for element in block.element.iter("img"):
        name = unquote(element.get("src", ""))
        is_inside = re.fullmatch(r"(?i)(?!/|.*\.\.)[^:\0]{1,60}\.(?:png|jpe?g|svg)", name)
        if image is None and is_inside and (draft.file.parent / name).is_file():
            image = {"file": name, "caption": " ".join(element.attrib.pop("alt", "").split())}
            draft.guessed(block.line, f"The scenario will be saved where it can find {name}.")
        else:
            hint = "Put it beside the scenario and add image: its name to a rule."
            draft.skipped(block.line, f"The picture '{name[:60]}' is left out.", hint)
    return image


def _link(draft: Draft) -> None:
    """A wiki's [[Heading]] becomes a reference, where there is such a heading."""
    entries = (*draft.tables.items(), *draft.rules.items())
    keys = {fold_name(entry["title"]): key for key, entry in entries}

    def linked(text: str) -> str:
        def reference(found: re.Match[str]) -> str:
            key = keys.get(fold_name(found[1]))
            return f"[[{key}{found[2] or ''}]]" if key else found[0]

        return re.sub(r"\\\[\\\[#?([^\[\]|\n]{1,100})(\|[^\[\]\n]{1,200})?\]\]", reference, text)

    draft.pitch = linked(draft.pitch)
    for rule in draft.rules.values():
        rule["text"] = linked(rule["text"])
