"""From documents to finished files: only those that changed, and only those that pass the proof."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import islice
from pathlib import Path
from urllib.parse import quote

from ...model.findings import Finding, InputError
from .cache.records import BuildCache
from .document import Document
from .imposition import first_sheets
from .job import Fault, Job, JobResult, PangoMissingError, Settings, job_count, jobs_of
from .stylesheet import read_stylesheets
from .webpage import PAGE_END, page_parts, page_start, standalone_html
from .workers.pool import run_jobs
from .workers.process import run_job

_MOST_FINDINGS = 10


@dataclass
class Published:
    written: list[Path] = field(default_factory=list)
    unchanged: list[Path] = field(default_factory=list)
    # Then only HTML was written.
    pango_missing: bool = False


@dataclass(frozen=True)
class _Target:
    document: Document
    settings: Settings
    cache_key: str
    # The way from its HTML to the fonts and pictures of its stylesheets.
    assets_url: str


def publish(
    documents: Iterable[Document], out: Path, on_progress: Callable[[int, int], None]
) -> Published:
    """A document that fails the proof keeps its old files; the others are still written."""
    build_cache, published = BuildCache(out), Published()
    targets, stale = list(_targets(documents, build_cache)), []
    for target in targets:
        if all(build_cache.is_current(file, target.cache_key) for file in target.document.files):
            published.unchanged += target.document.files
        else:
            stale.append(target)

    def write(file: Path, content: bytes, key: str) -> None:
        is_new = build_cache.write(file, content, key)
        (published.written if is_new else published.unchanged).append(file)

    _copy_assets([target for target in targets if target.document.with_html], build_cache)
    findings: list[Finding] = []
    total = sum(job_count(target.document) for target in stale)
    jobs = (job for target in stale for job in jobs_of(target.document, target.settings))
    try:
        with closing(run_jobs(jobs, total)) as results:
            done = _reporting(results, total, on_progress)
            for target in stale:
                try:
                    contents = _assemble(target, islice(done, job_count(target.document)))
                except _ProofError as error:
                    findings += error.findings
                    continue
                for file, content in zip(target.document.files, contents, strict=False):
                    write(file, content, target.cache_key)
    except PangoMissingError:
        published.pango_missing = True
        _copy_assets(stale, build_cache)
        for number, target in enumerate(stale, 1):
            html = standalone_html(target.document, target.assets_url)
            # With no key, as it lacks the classes that a layout would have chosen.
            write(target.document.html, html.encode(), key="")
            on_progress(number, len(stale))
    if findings:
        raise InputError(*sorted(findings))
    return published


class _ProofError(InputError):
    """Unlike a fault in a template, this concerns one document alone."""


def _targets(documents: Iterable[Document], build_cache: BuildCache) -> Iterator[_Target]:
    stylesheet_of = cache(read_stylesheets)
    for document in documents:
        settings = Settings.of(document, stylesheet_of(document.stylesheets, document.folders))
        key = build_cache.key((settings, document.batch_size, *document.inputs))
        assets = Path(os.path.relpath(build_cache.out / "assets", document.stem.parent))
        yield _Target(document, settings, key, quote(assets.as_posix()) + "/")


def _reporting(
    results: Iterable[tuple[Job, JobResult]], total: int, on_progress: Callable[[int, int], None]
) -> Iterator[tuple[Job, JobResult]]:
    on_progress(0, total)
    for done, result in enumerate(results, 1):
        on_progress(done, total)
        yield result


def _assemble(target: _Target, done: Iterable[tuple[Job, JobResult]]) -> tuple[bytes, bytes]:
    """A document's PDF and HTML, from all of its jobs."""
    document, settings = target.document, target.settings
    results, html = [], []
    for job, result in done:
        results.append(result)
        html.append(page_parts(document, job.items, result.classes).encode())
    if document.cover:
        extents = [extent for result in results for extent in result.extents]
        cover = document.cover(first_sheets(extents, duplex=document.duplex))
        results.insert(0, run_job(Job(settings, (replace(cover, own_sheet=True),), offset=0)))
        html.insert(0, page_parts(document, [cover]).encode())
    if document.batch_size is None:
        pdf, faults = results[0].pdf, results[0].faults
    else:
        # pypdf is slow to import, and most documents do without it.
        from .join import join

        pdf, faults = join(results, settings)
    if faults:
        raise _ProofError(*islice(_findings(document, faults), _MOST_FINDINGS))
    start = page_start(document, settings.stylesheet.css(target.assets_url))
    return pdf, b"".join([start.encode(), *html, PAGE_END.encode()])


def _findings(document: Document, faults: Sequence[Fault]) -> Iterable[Finding]:
    """One for each entry and kind of fault, on the first page that shows it."""
    findings: dict[tuple[str, str | None], Finding] = {}
    for fault in sorted(faults, key=lambda fault: fault.side):
        place = document.entries.get(fault.entry or "", document.source)
        where = f"Page {fault.side + 1} of {document.pdf.parent.name}/{document.pdf.name}"
        if fault.entry:
            where += f", in {fault.entry}"
        finding = Finding(place, fault.code, f"{where}: {fault.message}.", fault.hint)
        findings.setdefault((fault.code, fault.entry), finding)
    return findings.values()


def _copy_assets(targets: Sequence[_Target], build_cache: BuildCache) -> None:
    assets = {
        name: path for each in targets for name, path in each.settings.stylesheet.assets.items()
    }
    for name, source in assets.items():
        # The name holds a digest of the content, so it serves as the key.
        build_cache.write(build_cache.out / "assets" / name, source.read_bytes(), key=name)
