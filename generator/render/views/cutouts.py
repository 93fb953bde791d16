"""Slips, tokens, cards and logs."""

from dataclasses import dataclass

from generator.model.entry import title_of
from generator.model.kit import Cutout
from generator.render.edition import Edition
from generator.render.markdown import typeset
from generator.render.views.counts import greatest
from generator.render.views.in_play import live
from generator.render.views.marks import Marks
from generator.render.views.passages import Body, Passages

_USUAL_COUNT = 6


@dataclass(frozen=True)
class CutoutView:
    entry: str
    kind: str
    title: str
    condition: str
    body: Body
    items: list[tuple[str, Body]]
    blank: str
    count: int
    copies: int

    @property
    def has_marks(self) -> bool:
        bodies = [self.body, *(body for _, body in self.items)]
        bodies += [ruling for body in bodies for ruling in body.rulings]
        return any(body.mark and not body.withheld for body in bodies)


def cutouts(edition: Edition) -> list[CutoutView]:
    passages = Passages(edition, Marks(edition.as_written), links=False)
    scenario = edition.scenario
    return [_cutout(passages, key, scenario.cutouts[key]) for key in live(edition, "cutouts")]


def _cutout(passages: Passages, key: str, cutout: Cutout) -> CutoutView:
    edition, body = passages.edition, passages.body(cutout, cutout.text)
    count = greatest(edition, cutout.count) if cutout.count else None
    copies = greatest(edition, cutout.copies) if cutout.copies else None
    return CutoutView(
        entry=f"cutouts.{key}",
        kind=cutout.kind,
        title=edition.title("cutouts", key),
        condition=edition.condition(cutout),
        body=body,
        items=[
            (typeset(title_of(name, item.title)), passages.body(item, item.text))
            for name, item in cutout.items.items()
            if edition.applies(item)
        ],
        blank=typeset(cutout.blank),
        count=_USUAL_COUNT if count is None else count,
        copies=0 if body.withheld else 1 if copies is None else copies,
    )
