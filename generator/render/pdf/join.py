"""Joining the chunks of a long document, each proved already, into one PDF."""

from collections.abc import Iterator, Sequence
from io import BytesIO

from pypdf import PdfReader, PdfWriter
from pypdf.annotations import Link
from pypdf.generic import BooleanObject, DictionaryObject, Fit, NameObject, TextStringObject

from .imposition import first_sides
from .job import JobResult, JobSettings, LinkEnd, PageFault


def join(
    chunks: Sequence[JobResult], settings: JobSettings, stamps: JobResult | None
) -> tuple[bytes, list[PageFault]]:
    """The whole PDF, and the chunks' faults with the numbers of its sides."""
    writer = PdfWriter()
    writer.pdf_header = "%PDF-1.7"
    faults: list[PageFault] = []
    links: list[LinkEnd] = []
    anchors: dict[str, LinkEnd] = {}
    for chunk, sides in zip(chunks, _final_sides(chunks), strict=True):
        before = len(writer.pages)
        reader = PdfReader(BytesIO(chunk.pdf))
        writer.append(reader)
        # Or else the writer would hold every chunk, parsed, until the end.
        writer.reset_translation(reader)
        reader.close()
        for side in sides:
            if side > before:
                box = writer.pages[before - 1].mediabox
                writer.insert_blank_page(box.width, box.height, before)
            before = side + 1
        faults += [fault._replace(side=sides[fault.side]) for fault in chunk.faults]
        links += [link._replace(side=sides[link.side]) for link in chunk.links]
        for anchor in chunk.anchors:
            anchors.setdefault(anchor.name, anchor._replace(side=sides[anchor.side]))

    if stamps:
        faults += stamps.faults
        fronts = writer.pages[:: 1 + settings.duplex]
        for front, stamp in zip(fronts, PdfReader(BytesIO(stamps.pdf)).pages, strict=False):
            # By their top right corners, as a sheet of cards lies on its side.
            own, other = front.mediabox, stamp.mediabox
            front.merge_translated_page(stamp, own.width - other.width, own.height - other.height)
            front.compress_content_streams()
    for link in links:
        if target := anchors.get(link.name):
            fit = Fit.xyz(*target.area[:2])
            annotation = Link(rect=link.area, target_page_index=target.side, fit=fit)
            writer.add_annotation(link.side, annotation)
    writer.add_metadata({"/Title": settings.title, "/Author": settings.author})
    writer.root_object[NameObject("/Lang")] = TextStringObject(settings.language)
    writer.root_object[NameObject("/ViewerPreferences")] = DictionaryObject(
        {
            NameObject(name): BooleanObject(True) if value == "true" else NameObject(value)
            for name, value in settings.preferences.items()
        }
    )
    writer.write(joined := BytesIO())
    return joined.getvalue(), faults


def _final_sides(chunks: Sequence[JobResult]) -> Iterator[list[int]]:
    """For each chunk, where its sides end up once the blank ones are put in."""
    starts = iter(first_sides(extent for chunk in chunks for extent in chunk.extents))
    for chunk in chunks:
        yield [
            start + side
            for extent, start in zip(chunk.extents, starts, strict=False)
            for side in range(extent.sides)
        ]
