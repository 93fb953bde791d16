"""One document on its way to paper: read once, cut into jobs, and written when they are done."""

import os
import pickle
from collections.abc import Iterator, Sequence
from hashlib import sha256
from itertools import chain, islice
from pathlib import Path
from typing import IO
from urllib.parse import quote

from ...model.findings import Finding, InputError
from ..files import TEMPORARY, replacing, write_file, writing_to
from . import record
from .document import Deck, Document, Part
from .job import Fault, Job, Printed, Settings
from .stylesheet import Stylesheet
from .webpage import webpage

# Parts to a chunk. It does not depend on the cores, so that the bytes do not either.
CHUNK = 10
_MOST_FINDINGS = 10


class Draft:
    def __init__(self, document: Document, out: Path, stylesheet: Stylesheet, spool: IO[bytes]):
        """The parts wait in `spool`, which all drafts share, until they are needed."""
        self.document = document
        self.pdf, self.html = (Path(f"{document.stem}.{suffix}") for suffix in ("pdf", "html"))
        self.files = [self.pdf, self.html] if document.with_html else [self.pdf]
        self.settings = Settings(
            document.title,
            document.author,
            document.language,
            document.paper,
            stylesheet,
            # Tags follow the order of the sheets, which in a booklet is not that of reading.
            document.tagged and not document.booklet,
            document.duplex,
            document.booklet,
        )
        self.in_one_piece = document.tagged or document.booklet
        self.characters = 0
        self.has_started = False
        self._record_path = record.record_path(document.stem, out)
        self.earlier = record.read_record(self._record_path, self.files)
        self._assets_url = quote(Path(os.path.relpath(out / "assets", self.pdf.parent)).as_posix())
        self._digest = sha256()
        self._spool = spool
        self._chunks: list[int] = []

    def read(self) -> Iterator[int]:
        """Takes the parts in, yielding the size of each chunk."""
        options = self.settings, self.in_one_piece, self.document.cover is None
        self._digest.update(ascii((record.toolchain(), options)).encode())
        items = iter(self.document.parts())
        while chunk := tuple(islice(items, CHUNK)):
            self._digest.update(text := repr(chunk).encode())
            with writing_to(TEMPORARY):
                self._chunks.append(self._spool.seek(0, os.SEEK_END))
                pickle.dump(chunk, self._spool)
                self._spool.flush()
            self.characters += len(text)
            yield len(text)
        self.in_one_piece = self.in_one_piece or len(self._chunks) < 2

    @property
    def is_unchanged(self) -> bool:
        if self.earlier is None or self.earlier.key != self._digest.hexdigest():
            return False
        return self.earlier.cover == self._cover_digest(self.earlier.sheets)

    @property
    def can_be_sent(self) -> bool:
        """A cover is a function, which cannot go to a worker with the pages that it counts."""
        return not (self.in_one_piece and self.document.cover)

    @property
    def job_count(self) -> int:
        return 1 if self.in_one_piece else len(self._chunks)

    def jobs(self) -> Iterator[Job]:
        if self.in_one_piece:
            yield Job(self.settings, tuple(self._items()))
            return
        for number, position in enumerate(self._chunks):
            yield Job(self.settings, self._chunk(position), offset=1 + number * CHUNK)

    def write_pdf(self, results: Sequence[Printed]) -> None:
        if self.in_one_piece:
            self._refuse(results[0].faults)
            write_file(self.pdf, results[0].pdf)
            return
        # pypdf is slow to import, and most documents do without it.
        from .join import join, joined_faults

        self._refuse(joined_faults(results))
        with replacing(self.pdf) as file:
            join(results, self.settings, file)

    def write_html(self, sheets: list[int], tightened: Sequence[str] = ()) -> None:
        cover = self._cover(sheets)
        css = self.settings.stylesheet.css(self._assets_url + "/")
        classes = chain([""] * len(cover), tightened)
        with replacing(self.html) as file:
            for piece in webpage(self.document, chain(cover, self._items()), css, classes):
                file.write(piece.encode())

    def write_record(self, sheets: list[int]) -> None:
        sheets = sheets if self.document.cover else []
        with writing_to(self._record_path):
            files = record.files_digest(self.files)
        made = record.Record(self._digest.hexdigest(), sheets, self._cover_digest(sheets), files)
        record.write_record(self._record_path, made)

    def _cover_digest(self, sheets: list[int]) -> str:
        return sha256(repr(self._cover(sheets)).encode()).hexdigest()

    def _cover(self, sheets: list[int]) -> list[Part]:
        return [self.document.cover(sheets)] if self.document.cover else []

    def _items(self) -> Iterator[Part | Deck]:
        for position in self._chunks:
            yield from self._chunk(position)

    def _chunk(self, position: int) -> tuple[Part | Deck, ...]:
        self._spool.seek(position)
        return tuple(pickle.load(self._spool))

    def _refuse(self, faults: Sequence[Fault]) -> None:
        """One finding for each entry and kind of fault, on the first page that shows it."""
        findings: dict[tuple[str, str | None], Finding] = {}
        for fault in sorted(faults, key=lambda fault: fault.side):
            place = self.document.entries.get(fault.entry or "", self.document.source)
            where = f"Page {fault.side + 1} of {self.pdf.parent.name}/{self.pdf.name}"
            if fault.entry:
                where += f", in {fault.entry}"
            finding = Finding(place, fault.code, f"{where}: {fault.message}.", fault.hint)
            findings.setdefault((fault.code, fault.entry), finding)
        if findings:
            raise InputError(*islice(findings.values(), _MOST_FINDINGS))
