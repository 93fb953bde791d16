"""Links to a heading of the notes, which become references once every entry has its id."""

import re
from xml.etree.ElementTree import Element

from ...dice.parse import fold_name
from ...render.markdown import WEB_ADDRESS
from .imported import Fields, ImportedScenario

# Unicode sets these aside for a program's own use.
_LINK = re.compile("\ufde0([0-9]+)\ufde1")


def heading_link(draft: ImportedScenario, heading: str, words: str) -> str:
    """Stands in for the link until `resolve_links`."""
    draft.links.append((heading, words))
    return f"\ufde0{len(draft.links) - 1}\ufde1"


def link_words(draft: ImportedScenario, text: str) -> str:
    return _LINK.sub(lambda at: draft.links[int(at[1])][1] or draft.links[int(at[1])][0], text)


def report_link(draft: ImportedScenario, link: Element, line: int) -> None:
    address = link.get("href", "")
    if address and not WEB_ADDRESS.match(address):
        draft.skipped(line, f"The link to '{address[:60]}' is left out; its words are kept.")
    if title := link.get("title"):
        link.tail = f" ({title}){link.tail or ''}"


def resolve_links(draft: ImportedScenario) -> None:
    entries = (*draft.tables.items(), *draft.rules.items())
    keys = {fold_name(link_words(draft, entry["title"])): key for key, entry in entries}

    def reference(found: re.Match[str]) -> str:
        heading, words = draft.links[int(found[1])]
        if key := keys.get(fold_name(heading)):
            return f"[[{key}|{words}]]" if words else f"[[{key}]]"
        return (words or heading).replace("$", "$$")

    def resolve(fields: Fields, *, are_rows: bool = False) -> None:
        for key, value in fields.items():
            if isinstance(value, dict):
                resolve(value, are_rows=key == "rows")
            elif key == "text" or are_rows:
                fields[key] = _LINK.sub(reference, value)
            else:
                fields[key] = link_words(draft, value)

    for fields in (*draft.rules.values(), *draft.tables.values(), draft.credit):
        resolve(fields)
    draft.pitch = _LINK.sub(reference, draft.pitch)
    draft.title, draft.tagline = link_words(draft, draft.title), link_words(draft, draft.tagline)
