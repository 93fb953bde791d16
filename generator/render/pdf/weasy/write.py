"""Writes imposed sides as a PDF, with links that work across parts that were laid out apart."""

import zlib
from collections.abc import Sequence
from typing import Any, NamedTuple

import pydyf
from weasyprint import Document
from weasyprint.pdf.metadata import DocumentMetadata

from ..imposition import SheetSide
from ..job import Job, LinkEnd
from ..paper import PT, Rectangle
from ..proof.laid_out import FontFaults
from .flow import Flow
from .imposed_page import ImposedPage, imposed_pages
from .layout import Typesetter


class WrittenPdf(NamedTuple):
    pdf: bytes
    fonts: FontFaults
    # Of a chunk.
    links: list[LinkEnd]
    anchors: list[LinkEnd]


def write_pdf(
    job: Job, sides: Sequence[SheetSide[Any]], flows: Sequence[Flow], typesetter: Typesetter
) -> WrittenPdf:
    settings, scope = job.settings, str(job.offset or 0)
    for number, flow in enumerate(flows):
        _scope_links(flow, f"{scope}-{number}")
    pages = imposed_pages(sides, scope)
    links, anchors = ([], []) if job.offset is None else _take_links(pages)
    linked = {target for page in pages for _, target, *_ in page.links}
    for page in pages:
        page.anchors = {name: area for name, area in page.anchors.items() if name in linked}
        if settings.booklet:
            # They would come in the order of the sheets, and a booklet is only for paper.
            page.bookmarks = []

    def finish(_: Any, pdf: Any) -> None:
        # A screen reader would otherwise read out the name of a link's target.
        for *_, box in (link for page in pages for link in page.links):
            if "Contents" in (annotation := getattr(box, "link_annotation", None) or {}):
                words = box.element.get("title") or "".join(box.element.itertext()).strip()
                annotation["Contents"] = pydyf.String(words or box.element.get("href", ""))
        preferences = {name[1:]: value for name, value in settings.preferences.items()}
        pdf.catalog["ViewerPreferences"] = pydyf.Dictionary(preferences)
        for each in pdf.objects:
            if isinstance(each, pydyf.Stream) and each.compress:
                _deflate(each)

    metadata = DocumentMetadata(
        title=settings.title, authors=[settings.author], lang=settings.language
    )
    document = Document(pages, metadata, typesetter.fetcher, typesetter.fonts, {}, None)
    pdf = document.write_pdf(pdf_tags=settings.tagged, finisher=finish)
    return WrittenPdf(pdf, typesetter.font_faults(document.fonts.values()), links, anchors)


def _deflate(stream: Any) -> None:
    """At zlib's usual level. pydyf's is the highest, which is far slower and saves 1%."""
    stream.stream = [zlib.compress(b"\n".join(map(pydyf._to_bytes, stream.stream)))]
    stream.extra["Filter"], stream.compress = "/FlateDecode", False


def _scope_links(flow: Flow, scope: str) -> None:
    """A link goes to the id in its own part, and failing that to the first part that has it."""
    own = {name for page in flow.pages for name in page.anchors}
    for page in flow.pages:
        scoped = {f"{scope} {name}": area for name, area in page.anchors.items()}
        page.anchors = page.anchors | scoped
        page.links = [
            (kind, f"{scope} {target}" if kind == "internal" and target in own else target, *rest)
            for kind, target, *rest in page.links
        ]


def _take_links(pages: Sequence[ImposedPage]) -> tuple[list[LinkEnd], list[LinkEnd]]:
    """Removes the internal links and the anchors, and returns them for the join to make."""
    links, anchors = [], []
    for side, page in enumerate(pages):
        for kind, target, area, _ in page.links:
            if kind == "internal":
                links.append(LinkEnd(target, side, _in_points(area, page)))
        anchors += [LinkEnd(name, side, _in_points(at, page)) for name, at in page.anchors.items()]
        page.links = [link for link in page.links if link[0] != "internal"]
        page.anchors = {}
    return links, anchors


def _in_points(area: Rectangle, page: ImposedPage) -> Rectangle:
    left, top, right, bottom = area
    return left / PT, (page.height - top) / PT, right / PT, (page.height - bottom) / PT
