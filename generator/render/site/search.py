"""What the index searches: each passage of a rules page, as plain text with its anchor."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from markupsafe import Markup

from ...load.labels import Labels
from ..jinja import render
from ..views.passages import Passage, TableView
from ..views.rule_sheet import RuleSheet, Title


def searchable_passages(sheet: RuleSheet, labels: Labels) -> Iterator[tuple[str, str, str, str]]:
    """Anchor, title, the heading above it, and text. A block with no anchor has its heading's."""
    yield "main", sheet.heading.title, "", _plain(sheet.pitch, sheet.win, sheet.end, *sheet.differs)
    if sheet.props:
        yield "main", labels("bring_heading"), "", ", ".join(prop.label for prop in sheet.props)
    heading = Title("", 2)
    for index, block in enumerate(sheet.blocks):
        if isinstance(block, Title):
            heading = block
            under = takewhile(lambda one: not isinstance(one, Title), sheet.blocks[index + 1 :])
            titles = (one.title for one in under if isinstance(one, Passage | TableView))
            yield block.anchor, block.text, "", ", ".join(titles)
            continue
        unnumbered = replace(block, number=None) if isinstance(block, Passage) else block
        text = _plain(render("site/block.html.j2", view=unnumbered, t=labels))
        if isinstance(block, Passage | TableView) and block.title:
            yield block.anchor, block.title, heading.text, text.removeprefix(block.title).lstrip()
        else:
            yield heading.anchor, heading.text, "", text


def _plain(*html: str) -> str:
    # Cells and list items that touch in the markup are still separate words.
    return Markup(" ".join(html).replace("</t", " </t").replace("</li", " </li")).striptags()
