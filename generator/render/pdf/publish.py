"""From documents to finished files: only those that changed, and only those that pass the proof."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import nullcontext, suppress
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from tempfile import SpooledTemporaryFile
from typing import IO

from ...model.findings import Finding, InputError
from ..files import write_file
from .document import Document
from .draft import Draft
from .imposition import first_sheets
from .job import Job, PangoMissingError, Printed
from .receipt import Receipt
from .stylesheet import read_stylesheets
from .workers import WORTH_A_POOL, Workers, run_job

_SPOOL_IN_MEMORY = 4_000_000


@dataclass
class Published:
    written: list[Path] = field(default_factory=list)
    unchanged: list[Path] = field(default_factory=list)
    # Then only HTML was written.
    pango_missing: bool = False


def publish(
    documents: Iterable[Document],
    out: Path,
    on_progress: Callable[[int, int], None],
    receipt: Receipt | None = None,
) -> Published:
    """A document that fails the proof keeps its old files; the others are still written.

    With a `receipt`, `documents` must be a generator that reads no input until it is started. If
    the receipt still holds, it never is.
    """
    if receipt and (files := receipt.unchanged_files()):
        return Published(unchanged=files)
    published = Published()
    findings: list[Finding] = []
    with Workers() as workers, SpooledTemporaryFile(_SPOOL_IN_MEMORY) as spool:
        if receipt:
            # They load WeasyPrint while this process loads the scenarios.
            workers.expect(jobs=2, characters=WORTH_A_POOL)
        with receipt.watching() if receipt else nullcontext():
            drafts = list(_read(documents, out, spool, workers))
        stale = []
        for draft in drafts:
            if draft.is_unchanged:
                published.unchanged += draft.files
            else:
                stale.append(draft)
        _copy_assets([draft for draft in drafts if draft.document.with_html], out)
        try:
            for draft, results in _print(stale, workers, on_progress):
                try:
                    _write(draft, results, workers)
                except InputError as error:
                    findings += error.findings
        except PangoMissingError:
            published.pango_missing = True
            _copy_assets(stale, out)
            for done, draft in enumerate(stale, 1):
                draft.write_html([])
                on_progress(done, len(stale))
    if findings:
        raise InputError(*sorted(findings))
    for draft in stale:
        published.written += [draft.html] if published.pango_missing else draft.files
    if receipt and not published.pango_missing:
        receipt.keep(file for draft in drafts for file in draft.files)
    return published


def _read(
    documents: Iterable[Document], out: Path, spool: IO[bytes], workers: Workers
) -> Iterator[Draft]:
    stylesheet_of = cache(read_stylesheets)
    for document in documents:
        draft = Draft(document, out, stylesheet_of(document.stylesheets, document.folders), spool)
        # With no earlier files to keep, every chunk is sure to be a job.
        is_certain = draft.earlier is None and not draft.in_one_piece
        for characters in draft.read():
            if is_certain:
                workers.expect(1, characters)
        if not (is_certain or draft.is_unchanged):
            workers.expect(draft.job_count, draft.characters)
        if draft.in_one_piece and draft.can_be_sent and not draft.is_unchanged:
            draft.has_started = workers.offer((draft, 0), next(draft.jobs()))
        yield draft


def _print(
    drafts: Sequence[Draft], workers: Workers, on_progress: Callable[[int, int], None]
) -> Iterator[tuple[Draft, list[Printed]]]:
    """Yields each draft, with the results of its jobs in order, as soon as they are all in."""
    done, total = 0, sum(draft.job_count for draft in drafts)
    on_progress(done, total)
    kept_here = [draft for draft in drafts if not draft.can_be_sent]
    # The longest go first, so that no core is left with one at the end.
    waiting = [draft for draft in drafts if draft.can_be_sent and not draft.has_started]
    waiting.sort(key=lambda draft: -draft.characters)
    jobs = (((draft, index), job) for draft in waiting for index, job in enumerate(draft.jobs()))
    results: dict[Draft, dict[int, Printed]] = {draft: {} for draft in drafts}
    for (draft, index), printed in workers.run(jobs):
        results[draft][index] = printed
        if len(results[draft]) == draft.job_count:
            yield draft, [result for _, result in sorted(results.pop(draft).items())]
        on_progress(done := done + 1, total)
    for draft in kept_here:
        yield draft, [run_job(job, draft.document.cover) for job in draft.jobs()]
        on_progress(done := done + 1, total)


def _write(draft: Draft, results: list[Printed], workers: Workers) -> None:
    document = draft.document
    extents = [extent for result in results for extent in result.extents]
    sheets = first_sheets(extents, duplex=document.duplex)
    tightened = [classes for result in results for classes in result.classes]
    if document.cover and not draft.in_one_piece:
        cover = Job(draft.settings, (replace(document.cover(sheets), own_sheet=True),), offset=0)
        results = [*(printed for _, printed in workers.run([(draft, cover)])), *results]
    draft.write_pdf(results)
    if document.with_html:
        draft.write_html(sheets, tightened)
    draft.write_record(sheets)


def _copy_assets(drafts: Sequence[Draft], out: Path) -> None:
    assets = {
        name: path for each in drafts for name, path in each.settings.stylesheet.assets.items()
    }
    for name, source in assets.items():
        content, copy = source.read_bytes(), out / "assets" / name
        with suppress(OSError):
            if copy.read_bytes() == content:
                continue
        write_file(copy, content)
