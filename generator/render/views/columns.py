"""Groups a rule sheet's blocks into runs of columns, keeping each heading with what follows it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from .passages import Body, Passage, TableView
from .rewards import RewardGroup
from .rule_sheet import Block, Title

# A table in the author's text with more columns than this gets the whole width of the page.
_MOST_COLUMNS = 4


@dataclass
class ColumnRun:
    wide: bool
    new_page: bool
    blocks: list[Block] = field(default_factory=list)


def runs(blocks: Sequence[Block]) -> list[ColumnRun]:
    made: list[ColumnRun] = []
    titles: list[Block] = []
    for block in blocks:
        if isinstance(block, Title):
            titles.append(block)
            continue
        wide, new_page = _is_wide(block), getattr(block, "page_break", False)
        if not made or new_page or wide != made[-1].wide:
            made.append(ColumnRun(wide, new_page))
        made[-1].blocks += [*titles, block]
        titles = []
    # Even a sheet with no rules may have a picture or reasons to print.
    return made or [ColumnRun(wide=False, new_page=False)]


def _is_wide(block: Block) -> bool:
    html = "".join(body.rest for body in _bodies(block))
    heads = re.findall(r"<thead>(.*?)</thead>", html, re.DOTALL)
    return any(head.count("<th>") > _MOST_COLUMNS for head in heads)


def _bodies(block: Block) -> Iterator[Body]:
    if isinstance(block, RewardGroup):
        yield from (line.body for line in block.lines)
    elif not isinstance(block, Title):
        yield block.body
    if isinstance(block, TableView):
        yield from (row.body for row in block.rows)
    for table in block.tables if isinstance(block, Passage) else ():
        yield from _bodies(table)
