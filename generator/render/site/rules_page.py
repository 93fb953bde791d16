"""What the rules page has beyond the rule sheet: an anchor for each heading, and the cut-outs."""

from collections.abc import Iterator
from dataclasses import replace

from ...model.entry import title_of
from ..edition import Edition
from ..markdown import typeset
from ..views.in_play import additions, live
from ..views.marks import Marks
from ..views.passages import Passage, Passages
from ..views.picture import picture
from ..views.rule_sheet import Block, RuleSheet, Title, rule_sheet


def rules_page(edition: Edition) -> RuleSheet:
    sheet = rule_sheet(edition)
    blocks = [*map(_anchored, sheet.blocks, range(1, len(sheet.blocks) + 1))]
    return replace(sheet, blocks=[*blocks, *_cutouts(edition, sheet)])


def _anchored(block: Block, number: int) -> Block:
    if not isinstance(block, Title) or block.anchor:
        return block
    return replace(block, anchor=f"stage-{block.text.lower().replace(' ', '-')}-{number}")


def _cutouts(edition: Edition, sheet: RuleSheet) -> Iterator[Block]:
    numbered = {mark.reason: mark for mark in sheet.notes}
    houses = (entry.house for _, entry in additions(edition))
    by_reason = {house: numbered[typeset(house)] for house in houses if typeset(house) in numbered}
    passages = Passages(edition, Marks(edition.as_written, by_reason=by_reason))
    for index, key in enumerate(live(edition, "cutouts")):
        if index == 0:
            yield Title(edition.labels("site_cutouts"), 2, "section-cutouts")
        yield (cutout := passages.passage("cutouts", key))
        for name, item in edition.scenario.cutouts[key].items.items():
            if not cutout.body.withheld and edition.applies(item) and (item.text or item.image):
                body = passages.body(item, item.text)
                yield Passage(
                    entry=f"items.{name}",
                    anchor=f"{cutout.anchor}-{name}",
                    title=typeset(title_of(name, item.title)),
                    body=body,
                    condition=edition.condition(item),
                    picture=None if body.withheld else picture(item.image),
                )
