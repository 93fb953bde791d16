"""Running a print job, in a worker process or in the main one."""

import gc
import signal
import tempfile
import traceback
from collections.abc import Callable
from contextlib import redirect_stdout, suppress
from io import StringIO
from multiprocessing.connection import Connection

from ...files import TEMPORARY, writing_to
from ..job import Job, JobResult, PangoMissingError


def _load_press() -> Callable[[Job], JobResult]:
    try:
        # Without Pango, WeasyPrint prints a banner of its own before it raises.
        with redirect_stdout(StringIO()):
            from ..press import print_job
    except OSError as error:
        raise PangoMissingError(str(error)) from error
    return print_job


def run_job(job: Job) -> JobResult:
    print_job = _load_press()
    # A layout makes a great many objects that all live to its end.
    gc.disable()
    try:
        # WeasyPrint keeps the fonts in temporary files.
        with writing_to(TEMPORARY):
            return print_job(job)
    finally:
        gc.enable()


# CPython allocates its call stack in 16 kB blocks and frees each as soon as it is empty, which a
# build makes it do some 100,000 times. A frame this large gets one block with room for the rest.
run_job.__code__ = run_job.__code__.replace(co_stacksize=2**16)


def work(parent: Connection, scratch: str) -> None:
    """A worker's whole life: it answers each job with its result or its error."""
    # The parent answers Ctrl-C, and clears away what a killed worker leaves in `scratch`.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    tempfile.tempdir = scratch
    # While the parent makes the first job, which is where any failure to load is reported.
    with suppress(Exception):
        _load_press()
    # These mean that the parent has gone.
    with suppress(EOFError, OSError):
        while job := parent.recv():
            try:
                parent.send(run_job(job))
            except Exception as error:
                error.add_note(traceback.format_exc())
                parent.send(error)
