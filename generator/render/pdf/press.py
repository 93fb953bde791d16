"""From parts to one proved PDF, within one process."""

import zlib
from collections.abc import Callable
from typing import Any

import pydyf
from weasyprint import Document
from weasyprint.pdf.metadata import DocumentMetadata

from . import imposition, links
from .compose import Composer
from .document import Part
from .imposition import Extent, Side
from .job import Fault, Job, Printed
from .patches import patched_weasyprint
from .proof.problems import BLANK
from .proof.prove import prove
from .sheets import sheets


@patched_weasyprint()
def print_job(job: Job, cover: Callable[[list[int]], Part] | None = None) -> Printed:
    settings, is_chunk = job.settings, job.offset is not None
    composer = Composer(settings)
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

    scope = str(job.offset or 0)
    for number, flow in enumerate(composer.flows):
        links.scope_links(flow, f"{scope}-{number}")
    imposed = sheets(sides, scope)
    spots = links.take_links(imposed) if is_chunk else ([], [])
    links.drop_unused_anchors(imposed)
    if settings.booklet:
        # They would come in the order of the sheets, and a booklet is only for paper.
        for sheet in imposed:
            sheet.bookmarks = []

    def finish(_: Any, pdf: Any) -> None:
        _compress(pdf)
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


def _padded(runs: list[list[Side[Any]]], extents: list[Extent]) -> list[Side[Any]]:
    sides: list[Side[Any]] = []
    for run, start in zip(runs, imposition.first_sides(extents), strict=False):
        if start > len(sides):
            sides.append(Side(sides[-1].size))
        sides += run
    return sides


def _compress(pdf: Any) -> None:
    """pydyf would use zlib's highest level, which takes three times as long and saves little."""
    for each in pdf.objects:
        if isinstance(each, pydyf.Stream) and each.compress:
            content = b"\n".join(map(pydyf._to_bytes, each.stream))
            each.stream, each.compress = [zlib.compress(content, 5)], False
            each.extra = pydyf.Dictionary({**each.extra, "Filter": "/FlateDecode"})
