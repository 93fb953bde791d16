"""Slips, tokens, cards and logs."""

from collections.abc import Iterator
from dataclasses import dataclass

from ...model.deck import CardDeck
from ...model.entry import Entry, title_of
from ...model.kit import Cutout
from ..edition import BLANK, Edition
from ..markdown import typeset
from .boxes import thing_count
from .counts import greatest, seat_count
from .in_play import live, loose_decks
from .passages import Body, Passages
from .picture import Picture, picture

_USUAL_COUNT = 6


@dataclass(frozen=True)
class CutoutItem:
    title: str
    condition: str
    body: Body
    picture: Picture | None


@dataclass(frozen=True)
class CutoutView:
    entry: str
    kind: str
    title: str
    condition: str
    body: Body
    picture: Picture | None
    page_break: bool
    items: list[CutoutItem]
    blank: str
    count: int
    copies: int

    @property
    def is_cut_out(self) -> bool:
        """A log stays on the tracker."""
        return self.kind != "log" and self.copies > 0

    @property
    def has_marks(self) -> bool:
        bodies = [self.body, *(item.body for item in self.items)]
        bodies += [ruling for body in bodies for ruling in body.rulings]
        return any(body.mark and not body.withheld for body in bodies)


def cutouts(edition: Edition, *, draws_by_hand: bool = False) -> list[CutoutView]:
    """`draws_by_hand` says that no setup sheet makes the draws that could be made ahead."""
    passages = Passages.unlinked(edition)
    scenario = edition.scenario
    own = [_cutout(passages, key, scenario.cutouts[key]) for key in live(edition, "cutouts")]
    return own + list(_decks(passages, draws_by_hand))


def _decks(passages: Passages, draws_by_hand: bool) -> Iterator[CutoutView]:
    """What is drawn from at the table, and not on the setup sheet."""
    edition, scenario = passages.edition, passages.edition.scenario
    steps = [scenario.setup[key] for key in live(edition, "setup")]
    drawn = [step.deck for step in steps if draws_by_hand or step.timing != "ahead"]
    drawn += [scenario.rules[key].deck for key in live(edition, "rules")] + [*loose_decks(edition)]
    for key in dict.fromkeys(filter(None, drawn)):
        source = scenario.decks.get(key) or scenario.things[key]
        if isinstance(source, CardDeck):
            title, body = edition.title("decks", key), passages.body(source, source.text)
            items = [_item(passages, name, source.cards[name]) for name in source.pile]
        else:
            title, body, items = edition.words.member(key), passages.body(source, ""), []
        yield CutoutView(
            entry=f"decks.{key}",
            kind="cards" if items else "numbers",
            title=title,
            condition="",
            body=body,
            picture=None,
            page_break=False,
            items=[] if body.withheld else items,
            blank="",
            count=0 if items else thing_count(edition, key),
            copies=0 if body.withheld else seat_count(edition) if source.per == "player" else 1,
        )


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
        picture=None if body.withheld else picture(cutout.image),
        page_break=cutout.page_break,
        items=[
            _item(passages, name, item)
            for name, item in cutout.items.items()
            if edition.applies(item) and not body.withheld
        ],
        blank="" if body.withheld else typeset(cutout.blank),
        count=_USUAL_COUNT if count is None else count,
        copies=0 if body.withheld else 1 if copies is None else copies,
    )


def _item(passages: Passages, key: str, item: Entry) -> CutoutItem:
    body = passages.body(item, item.text)
    if body.withheld:
        return CutoutItem(BLANK, "", body, None)
    title = typeset(title_of(key, item.title))
    return CutoutItem(title, passages.edition.condition(item), body, picture(item.image))
