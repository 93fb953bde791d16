"""From parts to one proved PDF, within one process."""

from collections.abc import Callable
from typing import Any

import pydyf
from weasyprint import Document
from weasyprint.pdf.metadata import DocumentMetadata

from generator.render.pdf import imposition, links
from generator.render.pdf.document import Deck, Part
from generator.render.pdf.fields import finish_fields
from generator.render.pdf.imposition import Extent, Side, Slot
from generator.render.pdf.job import Fault, Job, Printed, Settings
from generator.render.pdf.layout import Flow, typesetter_for
from generator.render.pdf.paper import Size, face_size, page_size
from generator.render.pdf.proof.problems import BLANK
from generator.render.pdf.proof.prove import prove
from generator.render.pdf.sheets import sheets


def print_job(job: Job, cover: Callable[[list[int]], Part] | None = None) -> Printed:
    settings, is_chunk = job.settings, job.offset is not None
    composer = _Composer(settings)
    composed = [composer.compose(item) for item in job.items]
    runs = [sides for sides, _ in composed]
    extents = [
        imposition.extent(item, len(run), duplex=settings.duplex)
        for item, run in zip(job.items, runs, strict=True)
    ]
    if is_chunk:
        # Which sides stay blank depends on the chunks before this one.
        sides = [side for run in runs for side in run]
    elif cover:
        first, _ = composer.compose(cover(imposition.first_sheets(extents, duplex=settings.duplex)))
        own = Extent(len(first), starts_sheet=True, ends_sheet=settings.duplex)
        sides = _padded([first, *runs], [own, *extents])
    else:
        sides = _padded(runs, extents)
    if not sides:
        return Printed(b"", [Fault(0, BLANK.code, "there is nothing to print", "")], [], [])
    if settings.booklet:
        pages = [side.slots[0].page if side.slots else None for side in sides]
        sides = imposition.impose_booklet(pages, settings.paper)

    for number, flow in enumerate(composer.flows):
        links.scope_links(flow, f"{job.offset or 0}-{number}")
    imposed = sheets(sides)
    spots = links.take_links(imposed) if is_chunk else ([], [])
    links.drop_unused_anchors(imposed)
    if settings.booklet:
        # They would come in the order of the sheets, and a booklet is only for paper.
        for sheet in imposed:
            sheet.bookmarks = []

    def finish(_: Any, pdf: Any) -> None:
        finish_fields(pdf, f"part-{job.offset}-" if is_chunk else "")
        preferences = {name[1:]: value for name, value in settings.preferences.items()}
        pdf.catalog["ViewerPreferences"] = pydyf.Dictionary(preferences)

    typesetter = composer.typesetter
    metadata = DocumentMetadata(
        title=settings.title, authors=[settings.author], lang=settings.language
    )
    document = Document(imposed, metadata, typesetter.fetcher, typesetter.fonts, {}, None)
    pdf = document.write_pdf(pdf_tags=settings.tagged, finisher=finish)
    faults = prove(pdf, sides, composer.flows, document.fonts.values(), typesetter)
    return Printed(pdf, list(faults), extents, [classes for _, classes in composed], *spots)


class _Composer:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.typesetter = typesetter_for(settings.stylesheet)
        self.flows: list[Flow] = []
        self._faces: dict[tuple[str, str], list[Any]] = {}

    def compose(self, item: Part | Deck) -> tuple[list[Side[Any]], str]:
        """The item's sides, and the classes that it took to fit them."""
        if isinstance(item, Deck):
            return self._deck(item), ""
        flow, tighter = self._fitted(item)
        self.flows.append(flow)
        return [Side(Size(page.width, page.height), (Slot(page),)) for page in flow.pages], tighter

    def _fitted(self, part: Part) -> tuple[Flow, str]:
        settings, tried = self.settings, []
        size = page_size(settings.paper, booklet=settings.booklet)
        for tighter in ("", *part.tighter) if part.one_side else ("",):
            classes = f"booklet {tighter}" if settings.booklet else tighter
            flow = self.typesetter.lay_out(part.body, size, settings.language, classes)
            tried.append((flow, tighter))
            if len(flow.pages) == 1:
                break
        return min(tried, key=lambda each: len(each[0].pages))

    def _deck(self, deck: Deck) -> list[Side[Any]]:
        cards = []
        for card in deck.cards:
            front, back = self._face(card.front, deck), self._face(card.back, deck)
            cards += imposition.pair_faces(front, back)
        paper, duplex = self.settings.paper, self.settings.duplex
        return imposition.impose_cards(cards, deck.layout, paper, duplex=duplex)

    def _face(self, body: str, deck: Deck) -> list[Any]:
        if not body.strip():
            return []
        key = body, deck.layout.size
        if key not in self._faces:
            size, classes = face_size(self.settings.paper, deck.layout), f"card-{deck.layout.size}"
            flow = self.typesetter.lay_out(
                body, size, self.settings.language, classes, is_card=True
            )
            self.flows.append(flow)
            self._faces[key] = flow.pages
        return self._faces[key]


def _padded(runs: list[list[Side[Any]]], extents: list[Extent]) -> list[Side[Any]]:
    sides: list[Side[Any]] = []
    for run, start in zip(runs, imposition.first_sides(extents), strict=False):
        if start > len(sides):
            sides.append(Side(sides[-1].size))
        sides += run
    return sides
