"""From parts to one proved PDF, within one process."""

from . import imposition
from .compose import Composer
from .job import Job, JobResult, PageFault
from .proof.problems import BLANK
from .proof.prove import prove
from .weasy.patches import patched_weasyprint
from .weasy.read_layout import read_layout
from .weasy.write import write_pdf


@patched_weasyprint()
def print_job(job: Job) -> JobResult:
    settings, composer = job.settings, Composer(job.settings)
    composed = [composer.compose(item) for item in job.items]
    runs, classes = [run for run, _ in composed], [tighter for _, tighter in composed]
    extents = [
        imposition.extent(item, len(run), duplex=settings.duplex)
        for item, run in zip(job.items, runs, strict=True)
    ]
    # The blank sides of duplex printing depend on earlier chunks, so the join adds them.
    sides = [side for run in runs for side in run]
    if not sides:
        return JobResult(b"", [PageFault(0, BLANK.code, "there is nothing to print", "")], [], [])
    if settings.booklet:
        pages = [side.slots[0].page if side.slots else None for side in sides]
        sides = imposition.impose_booklet(pages, settings.paper)
    written = write_pdf(job, sides, composer.flows, composer.typesetter)
    faults = prove(
        written.pdf, sides, [read_layout(flow) for flow in composer.flows], written.fonts
    )
    return JobResult(written.pdf, list(faults), extents, classes, written.links, written.anchors)
