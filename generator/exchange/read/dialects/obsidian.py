"""Obsidian's callouts, highlights, links, footnotes and block ids. Other tools share several."""

import re
from urllib.parse import quote

from ....dice.parse import fold_name
from ..links import heading_link
from ..source import SourceText

_WIKI_LINK = r"(?<!\\)(!?)\[\[(?!/)([^\[\]|\n]{1,200}?)(?:\\?\|([^\[\]\n]{0,200}))?\]\]"


def rewrite(source: SourceText) -> None:
    source.skip(r"^```(?:dataview\w*|query|tasks|base|button) *\n(?s:.*?)^```", "A plug-in's block")
    source.skip(r"`(?:dice(?:-mod)?: *\[|\$?= ?(?:this|dv)\.)[^`\n]*`", "A plug-in's button")
    source.rewrite(r"`dice(?:-mod)?: *([^`|\n]+)[^`\n]*`", r"\1")
    source.rewrite(r"(?<=\|) *dice: *(?=[0-9]*d[0-9%])", " ")
    source.rewrite(r"^\^[A-Za-z0-9-]+ *$\n?| \^(?=[0-9-]*[A-Za-z])[A-Za-z0-9-]+ *$", "")
    source.rewrite(r"^([> ]*> *)\[!([\w-]+)(?:\|[^\]\n]*)?\][-+]? *(.*)", _callout)
    source.rewrite(r"(?<![=\w])==(?=[^\s=])([^=\n]*(?:\n[^=\n]+)?[^\s=])==(?![=\w])", r"<b>\1</b>")
    source.rewrite(r"^([> ]*(?:[-*+]|[0-9]+\.) +)\[([ xX])\](?= )", _tick_box)
    _footnotes(source)
    _links(source)


def _callout(found: re.Match[str], _: int) -> str:
    title = found[3].strip() or found[2].capitalize()
    return f"{found[1]}<b>{title}</b>\n{found[1]}"


def _tick_box(found: re.Match[str], _: int) -> str:
    return found[1] + ("☐" if found[2] == " " else "☑")


def _footnotes(source: SourceText) -> None:
    """A handout has no foot of the page for them, so each goes in brackets where it is cited."""
    notes: dict[str, str] = {}
    cited = set(re.findall(r"\[\^([^\[\]\s]{1,50})\](?!:)", source.text))

    def take(found: re.Match[str], _: int) -> str:
        if found[1] not in cited or found[1] in notes:
            return found[0]
        notes[found[1]] = " ".join(found[2].split()).replace("|", "&#124;")
        return ""

    def cite(found: re.Match[str], line: int) -> str:
        if not (note := found[2] or notes.get(found[1])):
            return found[0]
        source.draft.guessed(line, "This footnote is now in brackets, where it was cited.")
        return f" ({note})"

    source.rewrite(r"^\[\^([^\[\]\s]{1,50})\]:(.*(?:\n(?:\n* {4}|\n*\t)?(?!\[\^|#)\S.*)*)", take)
    if sum(map(len, notes.values())) * source.text.count("[^") > 5_000_000:
        raise source.draft.refusal(1, "These notes have too many long footnotes.")
    source.rewrite(r"\[\^([^\[\]\s]{1,50})\](?!:)|(?<!\\)\^\[([^\[\]\n]{1,1000})\]", cite)


def _links(source: SourceText) -> None:
    draft = source.draft
    headings = [fold_name(one.strip()) for one in re.findall(r"(?m)^#{1,6} (.+)", source.text)]

    def link(found: re.Match[str], line: int) -> str:
        note, _, heading = found[2].partition("#")
        heading = heading.rpartition("#")[2]
        if found[1] and re.search(r"\.\w{3,4}$", note):
            # What follows the bar is a size or a caption.
            caption = re.sub(r"(?:^|\\?\|)[0-9]+(?:x[0-9]+)?$", "", found[3] or "")
            return f"![{caption}]({quote(note)})"
        is_here = not heading or fold_name(note) in ("", fold_name(draft.file.stem), *headings[:1])
        if is_here and fold_name(heading or note) in headings:
            return heading_link(draft, heading or note, found[3] or "")
        what = "The text of" if found[1] else "The link to"
        draft.skipped(line, f"{what} '{found[2]}' is left out; its name is kept.")
        return found[3] or ", ".join(filter(None, (note, heading.removeprefix("^"))))

    source.rewrite(_WIKI_LINK, link)
