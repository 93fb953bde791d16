"""Joining the chunks of a long document, each proved already, into one PDF."""

from collections.abc import Iterator, Sequence
from io import BytesIO
from typing import BinaryIO

from pypdf import PdfReader, PdfWriter
from pypdf.annotations import Link
from pypdf.generic import BooleanObject, DictionaryObject, Fit, NameObject, TextStringObject

from .imposition import first_sides
from .job import Fault, Printed, Settings, Spot


def joined_faults(chunks: Sequence[Printed]) -> list[Fault]:
    return [
        fault._replace(side=sides[fault.side])
        for chunk, sides in zip(chunks, _final_sides(chunks), strict=True)
        for fault in chunk.faults
    ]


def join(chunks: Sequence[Printed], settings: Settings, file: BinaryIO) -> None:
    writer = PdfWriter()
    writer.pdf_header = "%PDF-1.7"
    links: list[Spot] = []
    anchors: dict[str, Spot] = {}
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
        links += [link._replace(side=sides[link.side]) for link in chunk.links]
        for anchor in chunk.anchors:
            anchors.setdefault(anchor.name, anchor._replace(side=sides[anchor.side]))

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
    writer.write(file)


def _final_sides(chunks: Sequence[Printed]) -> Iterator[list[int]]:
    """For each chunk, where its sides end up once the blank ones are put in."""
    starts = iter(first_sides(extent for chunk in chunks for extent in chunk.extents))
    for chunk in chunks:
        yield [
            start + side
            for extent, start in zip(chunk.extents, starts, strict=False)
            for side in range(extent.sides)
        ]
