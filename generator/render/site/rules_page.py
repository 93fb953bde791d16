"""What the rules page has beyond the rule sheet: anchors, and the words of the worksheet."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from markupsafe import escape

from ...model.entry import Marked, Ruling, title_of
from ...model.rebuild import rebuilt, with_fields
from ..edition import BLANK, Edition
from ..markdown import typeset
from ..views.in_play import additions, live
from ..views.marks import Marks
from ..views.passages import Body, Passage, Passages
from ..views.picture import picture
from ..views.rule_sheet import Block, RuleSheet, Title, rule_sheet


def rules_page(edition: Edition) -> RuleSheet:
    edition = edition if edition.as_written else _with_every_ruling(edition)
    sheet = rule_sheet(edition)
    blocks = [*map(_anchored, sheet.blocks, range(1, len(sheet.blocks) + 1))]
    numbered = {mark.reason: mark for mark in sheet.notes}
    houses = (entry.house for _, entry in additions(edition))
    by_reason = {house: numbered[typeset(house)] for house in houses if typeset(house) in numbered}
    passages = Passages(edition, Marks(edition.as_written, by_reason=by_reason))
    for section, heading, entries in (
        ("tally", "tally", _tally),
        ("cutouts", "site_cutouts", _cutouts),
    ):
        if held := list(entries(passages)):
            blocks += [Title(edition.labels(heading), 2, f"section-{section}"), *held]
    return replace(sheet, blocks=blocks)


def _with_every_ruling(edition: Edition) -> Edition:
    """The page has no card, so a ruling that has only a short form is given in that."""

    def in_full(part: Any) -> Any:
        is_short = isinstance(part, Ruling) and not part.text
        return with_fields(part, text=part.card) if is_short else part

    scenario = rebuilt(edition.scenario, in_full)
    return replace(edition, loaded=replace(edition.loaded, scenario=scenario))


def _anchored(block: Block, number: int) -> Block:
    if not isinstance(block, Title) or block.anchor:
        return block
    return replace(block, anchor=f"stage-{block.text.lower().replace(' ', '-')}-{number}")


def _tally(passages: Passages) -> Iterator[Passage]:
    """The things and boxes that have more to them than a name."""
    edition = passages.edition
    for section, name in (("things", edition.words.member), ("record", edition.words.name)):
        for key in live(edition, section):
            entry: Marked = getattr(edition.scenario, section)[key]
            body = passages.body(entry, getattr(entry, "text", ""))
            if body.lead or body.rest or body.rulings or body.mark:
                box = edition.scenario.record[key] if section == "record" else None
                yield Passage(
                    entry=f"{section}.{key}",
                    anchor=edition.anchor(section, key),
                    title=typeset(name(key)),
                    body=body,
                    condition=edition.condition(box) if box and not body.withheld else "",
                )


def _cutouts(passages: Passages) -> Iterator[Passage]:
    edition = passages.edition
    for key in live(edition, "cutouts"):
        yield (shown := passages.passage("cutouts", key))
        if shown.body.withheld:
            continue
        cutout = edition.scenario.cutouts[key]
        for name, item in cutout.items.items():
            if edition.applies(item):
                body = passages.body(item, item.text)
                yield Passage(
                    entry=f"items.{name}",
                    anchor=f"{shown.anchor}-{name}",
                    title=BLANK if body.withheld else typeset(title_of(name, item.title)),
                    body=body,
                    condition=edition.condition(item),
                    picture=None if body.withheld else picture(item.image),
                )
        if cutout.blank:
            line = Body(escape(f"{typeset(cutout.blank)}: {BLANK}"))
            yield Passage(f"items.{key}", "", "", line)
