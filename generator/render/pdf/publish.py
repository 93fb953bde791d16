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
from ..files import write_file
from ..ownership import Manifest, Saved, Sources, numbered, save
from .cache.records import BuildCache
from .document import Document, Part
from .imposition import first_sheets
from .job import Job, JobResult, JobSettings, PageFault, PangoMissingError, job_count, jobs_of
from .stylesheet import read_stylesheets
from .webpage import page_end, page_parts, page_start, standalone_html
from .workers.pool import run_jobs
from .workers.process import run_job

_MOST_FINDINGS = 10


@dataclass
class Published:
    # By each document's stem.
    saved: dict[Path, Saved] = field(default_factory=dict)
    # Why Pango could not be loaded. Then only HTML was written.
    pango_missing: str = ""
    # The earlier PDFs that could then not be made again.
    outdated: list[Path] = field(default_factory=list)

    @property
    def written(self) -> list[Path]:
        return [file for one in self.saved.values() for file in one.written]

    @property
    def unchanged(self) -> list[Path]:
        return [file for one in self.saved.values() for file in one.unchanged]

    def pdf(self, document: Document) -> Path:
        return replace(document, stem=self.saved[document.stem].stem).pdf


@dataclass(frozen=True)
class _Target:
    document: Document
    settings: JobSettings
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
        if current := _current(target, build_cache):
            published.saved[target.document.stem] = current
        else:
            stale.append(target)

    def write(document: Document, contents: dict[str, bytes], key: str) -> None:
        saved = save(document.stem, contents, _sources(document), out)
        published.saved[document.stem] = saved
        for ending, content in contents.items():
            build_cache.remember(Path(f"{saved.stem}{ending}"), content, key)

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
                endings = (file.suffix for file in target.document.files)
                write(target.document, dict(zip(endings, contents, strict=False)), target.cache_key)
    except PangoMissingError as error:
        published.pango_missing = str(error) or "no cause was given"
        _copy_assets(stale, build_cache)
        for number, target in enumerate(stale, 1):
            html = standalone_html(target.document, target.assets_url)
            # An earlier PDF keeps the HTML that matches it.
            names = (replace(target.document, stem=name) for name in numbered(target.document.stem))
            document = next(one for one in names if not one.pdf.exists())
            # With no key, as it lacks the classes that a layout would have chosen.
            write(document, {".html": html.encode()}, key="")
            if document.stem != target.document.stem:
                published.outdated.append(target.document.pdf)
            on_progress(number, len(stale))
    if findings:
        raise InputError(*sorted(findings))
    return published


class _ProofError(InputError):
    """Unlike a fault in a template, this concerns one document alone."""


def _targets(documents: Iterable[Document], build_cache: BuildCache) -> Iterator[_Target]:
    stylesheet_of = cache(read_stylesheets)
    for document in documents:
        settings = JobSettings.of(document, stylesheet_of(document.stylesheets, document.folders))
        key = build_cache.key((settings, document.batch_size, *document.inputs))
        assets = Path(os.path.relpath(build_cache.out / "assets", document.stem.parent))
        yield _Target(document, settings, key, quote(assets.as_posix()) + "/")


def _sources(document: Document) -> Sources:
    return document.owners or (document.source.file,)


def _current(target: _Target, build_cache: BuildCache) -> Saved | None:
    """The document's files, if they are up to date under the name that they would be given."""
    document = target.document
    manifest = Manifest(build_cache.out, _sources(document))
    if build_cache.are_as_first_released(document.stem, document.files):
        manifest.adopt(document.files)
    kept = manifest.in_the_way(dict.fromkeys(document.files))
    names = (replace(document, stem=name) for name in numbered(document.stem))
    free = next(one for one in names if not manifest.in_the_way(dict.fromkeys(one.files)))
    if all(build_cache.is_current(file, target.cache_key) for file in free.files):
        return Saved(free.stem, unchanged=free.files, kept=kept)
    return None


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
    extents = [extent for result in results for extent in result.extents]
    starts = first_sheets(extents, duplex=document.duplex)
    if document.cover:
        cover, printed, starts = _cover(document.cover, settings, starts)
        results.insert(0, printed)
        html.insert(0, page_parts(document, [cover]).encode())
    if document.batch_size is None:
        pdf, faults = results[0].pdf, results[0].faults
    else:
        # pypdf is slow to import, and most documents do without it.
        from .join import join

        stamps = document.stamps and run_job(Job(settings, (document.stamps(starts),), offset=0))
        pdf, faults = join(results, settings, stamps or None)
    if faults:
        raise _ProofError(*islice(_findings(document, faults), _MOST_FINDINGS))
    start = page_start(document, settings.stylesheet, target.assets_url)
    return pdf, b"".join([start.encode(), *html, page_end().encode()])


def _cover(
    make: Callable[[list[int]], Part], settings: JobSettings, after: list[int]
) -> tuple[Part, JobResult, list[int]]:
    """Also where the parts start. The cover gives their sheets, which depend on its own length."""
    sheets = 1
    while True:
        starts = [sheets + start for start in after]
        cover = replace(make(starts), own_sheet=True)
        printed = run_job(Job(settings, (cover,), offset=0))
        taken = first_sheets(printed.extents, duplex=settings.duplex)[-1]
        if taken <= sheets:
            return cover, printed, starts
        sheets = taken


def _findings(document: Document, faults: Sequence[PageFault]) -> Iterable[Finding]:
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
        # The name holds a digest of the content, so a file that has it never needs replacing.
        if not os.path.lexists(copy := build_cache.out / "assets" / name):
            write_file(copy, source.read_bytes())
