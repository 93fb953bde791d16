"""Groups a rule sheet's blocks into runs of columns, keeping each heading with what follows it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from generator.render.views.passages import Passage
from generator.render.views.rule_sheet import Block, Title

# A table in the author's text with more columns than this gets the whole width of the page.
_MOST_COLUMNS = 4


@dataclass
class Run:
    wide: bool
    new_page: bool
    blocks: list[Block] = field(default_factory=list)


def runs(blocks: Sequence[Block]) -> list[Run]:
    made: list[Run] = []
    titles: list[Block] = []
    for block in blocks:
        if isinstance(block, Title):
            titles.append(block)
            continue
        wide, new_page = _is_wide(block), getattr(block, "page_break", False)
        if not made or new_page or wide != made[-1].wide:
            made.append(Run(wide, new_page))
        made[-1].blocks += [*titles, block]
        titles = []
    return made


def _is_wide(block: Block) -> bool:
    if not isinstance(block, Passage):
        return False
    heads = re.findall(r"<thead>(.*?)</thead>", block.body.rest, re.DOTALL)
    return any(head.count("<th>") > _MOST_COLUMNS for head in heads)
