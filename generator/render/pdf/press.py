"""From parts to one proved PDF, within one process."""

from collections.abc import Callable
from typing import Any

from weasyprint import Document
from weasyprint.pdf.metadata import DocumentMetadata

from generator.render.pdf import imposition
from generator.render.pdf.document import Deck, Part
from generator.render.pdf.imposition import Side, Slot
from generator.render.pdf.job import Job, Printed
from generator.render.pdf.layout import Flow, Typesetter
from generator.render.pdf.paper import Size, face_size, page_size
from generator.render.pdf.sheets import sheets

_typesetters: dict[str, Typesetter] = {}


def print_job(job: Job, cover: Callable[[list[int]], Part] | None = None) -> Printed:
    s = job.settings
    if s.stylesheet.text not in _typesetters:
        _typesetters[s.stylesheet.text] = Typesetter(s.stylesheet)
    setter = _typesetters[s.stylesheet.text]
    size = page_size(s.paper, booklet=s.booklet)
    faces: dict[str, Flow] = {}

    def sides_of(item: Part | Deck) -> list[Side[Any]]:
        if isinstance(item, Part):
            for classes in ("", *item.tighter):
                flow = setter.lay_out(item.body, size, s.language, classes)
                if not item.one_side or len(flow.pages) == 1:
                    break
            return [Side(Size(p.width, p.height), (Slot(p),)) for p in flow.pages]
        cards = []
        for card in item.cards:
            for face in (card.front, card.back):
                if face not in faces:
                    faces[face] = setter.lay_out(
                        face,
                        face_size(s.paper, item.layout),
                        s.language,
                        f"card-{item.layout.size}",
                    )
            cards += imposition.pair_faces(faces[card.front].pages, faces[card.back].pages)
        return imposition.impose_cards(cards, item.layout, s.paper, duplex=s.duplex)

    runs = [sides_of(item) for item in job.items]
    extents = [
        imposition.extent(i, len(r), duplex=s.duplex) for i, r in zip(job.items, runs, strict=True)
    ]
    if cover:
        runs.insert(0, sides_of(cover(imposition.first_sheets(extents, duplex=s.duplex))))
        extents.insert(0, imposition.Extent(len(runs[0]), True, s.duplex))
    sides: list[Side[Any]] = []
    for run, start in zip(runs, imposition.first_sides(extents), strict=False):
        sides += [Side(size)] * (start - len(sides)) + run
    if s.booklet:
        sides = imposition.impose_booklet(
            [x.slots[0].page if x.slots else None for x in sides], s.paper
        )
    metadata = DocumentMetadata(title=s.title, authors=[s.author], lang=s.language)
    document = Document(sheets(sides), metadata, setter.fetcher, setter.fonts, {}, None)
    return Printed(document.write_pdf(pdf_tags=s.tagged and not s.booklet), extents, [])
