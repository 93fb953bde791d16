"""Makes a scenario of Markdown notes: headings become rules, and dice tables become tables."""

import re
from contextlib import suppress

from ...dice.parse import fold_name
from ...dice.ranges import parse_totals
from ...model.base import MAX_PLAYERS
from ..markup import plain_text
from ..yaml_text import COMMENT
from .document import blocks_of, markdown_source
from .imported import ImportedScenario
from .languages import PLAYERS
from .links import resolve_links
from .marks import labelled, without_credit, without_lines
from .section import Section, rules_of, sections_of
from .source import SourceText

_SECTIONS = {
    "ending": r"ending(?: the \w+)?|end of (?:the )?(?:battle|game)|(?:game|battle) (?:end|length)",
    "victory": r"victory(?: \w+)?|winning(?: the \w+)?|who wins|how to win|scoring",
    "rewards": r"rewards?|experience|aftermath",
}
# The rule sheet prints such headings itself.
_OWN_HEADINGS = (r"(?:special |scenario )?rules|tables", *_SECTIONS.values())
_STEP = r"set(?:ting)?[- ]?up|deploy(?:ment)?"


def read_notes(draft: ImportedScenario, text: str) -> None:
    read_source(markdown_source(draft, text))


def read_source(source: SourceText) -> None:
    draft = source.draft
    opening, *sections = sections_of(draft, blocks_of(source))
    if not sections and not opening.blocks:
        raise draft.refusal(1, "There is nothing in this file to import.")
    if sections and _is_title(draft, *sections):
        if draft.title not in ("", sections[0].title):
            draft.tagline = f"{sections[0].title} {draft.tagline}".strip()
        draft.title = draft.title or sections[0].title
        opening.blocks += sections.pop(0).blocks
    draft.title = draft.title or draft.title_from_file()
    _add_opening(draft, opening, is_all=not sections)
    _add_sections(draft, sections)
    resolve_links(draft)


def _is_title(draft: ImportedScenario, first: Section, *others: Section) -> bool:
    if draft.title not in ("", first.title) and first.level > 1:
        return False
    # A word processor may give the title the same rank as the headings.
    is_named = fold_name(first.title) in map(fold_name, (draft.title, draft.file.stem))
    is_bare = not first.blocks and any(other.level == first.level for other in others[:1])
    return is_named or is_bare or all(other.level > first.level for other in others)


def _add_opening(draft: ImportedScenario, opening: Section, *, is_all: bool) -> None:
    def take_players(found: re.Match[str]) -> str:
        with suppress(ValueError):
            counts = parse_totals(found[2].strip())
            if 1 <= (counts.lowest or 0) <= (counts.highest or 0) <= MAX_PLAYERS:
                draft.players = counts.written
                return ""
        return found[0]

    if not is_all and not draft.tagline and opening.blocks:
        first = opening.blocks[0]
        words = plain_text(first.element)
        if [words] == [*map(plain_text, first.element.findall("em"))] and len(words) <= 100:
            draft.guessed(first.line, "This line in italics is the tagline.")
            draft.tagline = words
            del opening.blocks[0]
    for rule in rules_of(draft, opening) if opening.blocks else ():
        text = labelled(*PLAYERS).sub(take_players, without_credit(draft, rule["text"]))
        rule["text"] = without_lines(text)
        filled = [key for key, value in rule.items() if value and key != "title"]
        if filled == ["text"] and not is_all:
            draft.guessed(opening.blocks[0].line, "The text before the first heading is the pitch.")
            draft.pitch = rule["text"]
        elif filled:
            draft.add_rule(rule)


def _add_sections(draft: ImportedScenario, sections: list[Section]) -> None:
    parents: list[tuple[int, str]] = []
    comment = ""
    for section in sections:
        line, title = section.line, section.title
        words = title.lower().strip("0123456789.:?) ")
        parents = [parent for parent in parents if parent[0] < section.level]
        named = (key for key, pattern in _SECTIONS.items() if re.fullmatch(pattern, words))
        kind = next(named, parents[-1][1] if parents else "")
        parents.append((section.level, kind))
        if not section.blocks and re.fullmatch("|".join(_OWN_HEADINGS), words):
            draft.skipped(line, f"The rule sheet has its own heading for '{title}'.")
            comment = f"{comment} {title}".strip()
            continue
        for rule in rules_of(draft, section):
            draft.add_rule({COMMENT: comment, "title": "", "section": kind} | rule)
            comment = ""
            if kind:
                draft.guessed(line, f"'{rule['title']}' is printed under {kind}.")
        if re.fullmatch(_STEP, words):
            hint = "To have it on the setup sheet, move it from rules: to a new section, setup:."
            draft.guessed(line, f"'{title}' is a rule, like the other headings.", hint)
