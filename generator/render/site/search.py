"""What the index searches: each passage of a rules page, as plain text with its anchor."""

from collections.abc import Iterator
from dataclasses import replace

from markupsafe import Markup

from ...load.labels import Labels
from ..jinja import render
from ..views.passages import Passage, TableView
from ..views.rule_sheet import RuleSheet, Title


def searchable_passages(sheet: RuleSheet, labels: Labels) -> Iterator[tuple[str, str, str]]:
    """Anchor, title and text. A block with no anchor of its own goes by its section's."""
    yield "main", sheet.heading.title, _plain(sheet.pitch, sheet.win, sheet.end, *sheet.differs)
    section = Title("", 2)
    for block in sheet.blocks:
        if isinstance(block, Title):
            section = block if block.anchor else section
            continue
        unnumbered = replace(block, number=None) if isinstance(block, Passage) else block
        text = _plain(render("site/block.html.j2", view=unnumbered, t=labels))
        if isinstance(block, Passage | TableView):
            yield block.anchor, block.title or section.text, text.removeprefix(block.title).lstrip()
        else:
            yield section.anchor, section.text, text


def _plain(*html: str) -> str:
    # Cells and list items that touch in the markup are still separate words.
    return Markup(" ".join(html).replace("</t", " </t").replace("</li", " </li")).striptags()
