"""Runs jobs on every core, or in this process when starting others would cost more."""

import gc
import multiprocessing
import os
import pickle
import signal
import tempfile
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, redirect_stdout, suppress
from io import StringIO
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar

from ..files import TEMPORARY, OutputError, writing_to
from .document import Part
from .job import Job, PangoMissingError, Printed

Label = TypeVar("Label")
Cover = Callable[[list[int]], Part]

# Each worker takes about 100 MB.
MOST_WORKERS = 8
# Below this many characters of HTML, the work takes less time than a worker does to start.
WORTH_A_POOL = 20_000


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def run_job(job: Job, cover: Cover | None = None) -> Printed:
    print_job = _load_press()
    # A layout makes a great many objects that all live to its end.
    gc.disable()
    try:
        # WeasyPrint keeps the fonts in temporary files.
        with writing_to(TEMPORARY):
            return print_job(job, cover)
    finally:
        gc.enable()


class Workers:
    """Leaving the block ends the processes at once, whatever they are doing."""

    def __init__(self) -> None:
        self._size = min(usable_cores(), MOST_WORKERS)
        self._pool: ProcessPoolExecutor | None = None
        self._early: dict[Future[str], Any] = {}
        self._jobs = self._characters = self._started = 0

    def __enter__(self) -> "Workers":
        return self

    def __exit__(self, *_: object) -> None:
        if self._pool:
            for process in self._pool._processes.values():
                process.kill()
            self._pool.shutdown(cancel_futures=True)
            self._scratch.cleanup()

    def expect(self, jobs: int, characters: int) -> None:
        """Word of work to come, so that workers can load WeasyPrint while it is prepared."""
        self._jobs += jobs
        self._characters += characters
        wanted = min(self._jobs, self._size)
        if wanted < 2 or self._characters < WORTH_A_POOL:
            return
        if not self._pool:
            # Spawning works alike on every system, and is safe in a program with threads.
            context = multiprocessing.get_context("spawn")
            with writing_to(TEMPORARY):
                self._scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
                self._pool = ProcessPoolExecutor(
                    self._size, context, _start_worker, (self._scratch.name,)
                )
        # The pool starts a process for each task that finds none idle.
        for _ in range(self._started, wanted):
            with suppress(BrokenProcessPool), _ctrl_c_held_back():
                self._pool.submit(os.getpid)
        self._started = wanted

    def offer(self, label: object, job: Job) -> bool:
        """Starts a job now if a worker would otherwise wait. The next `run` gives its result."""
        if self._pool and sum(not each.done() for each in self._early) <= self._size:
            with suppress(BrokenProcessPool):
                self._early[self._pool.submit(_run_stored, _store(job, self._scratch.name))] = label
                return True
        return False

    def run(self, jobs: Iterable[tuple[Label, Job]]) -> Iterator[tuple[Label, Printed]]:
        """Yields results as they come. Only a few jobs are taken ahead, to keep memory flat."""
        if not self._pool:
            yield from ((label, run_job(job)) for label, job in jobs)
            return
        waiting = iter(jobs)
        running, self._early = self._early, {}
        try:
            while True:
                for label, job in islice(waiting, max(0, 2 * self._size - len(running))):
                    running[self._pool.submit(_run_stored, _store(job, self._scratch.name))] = label
                if not running:
                    return
                # The time-out lets Ctrl-C through on Windows.
                for future in wait(running, 0.25, FIRST_COMPLETED).done:
                    yield running.pop(future), _take(future.result())
        except BrokenProcessPool as error:
            raise OutputError(
                "A process that was making pages was stopped, perhaps for lack of memory. "
                "No file was left half written. Close other programs and try again."
            ) from error


def _store(value: Job | Printed, folder: str | None = None) -> str:
    """The pool hangs if a worker is killed half way through a long message, so none is long."""
    with writing_to(TEMPORARY):
        handle, path = tempfile.mkstemp(dir=folder)
        with os.fdopen(handle, "wb") as file:
            pickle.dump(value, file)
    return path


def _take(path: str) -> Any:
    value = pickle.loads(Path(path).read_bytes())
    Path(path).unlink()
    return value


def _run_stored(path: str) -> str:
    return _store(run_job(_take(path)))


def _load_press() -> Callable[[Job, Cover | None], Printed]:
    try:
        # Without Pango, WeasyPrint prints a banner of its own before it raises.
        with redirect_stdout(StringIO()):
            from .press import print_job
    except OSError as error:
        raise PangoMissingError(str(error)) from error
    return print_job


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """A new worker inherits this, and so prints no traceback if it is interrupted as it starts."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker(scratch: str) -> None:
    # The parent answers Ctrl-C, and clears away what a killed worker leaves in `scratch`.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    tempfile.tempdir = scratch
    threading.Thread(target=_follow_parent, daemon=True).start()
    gc.disable()
    with suppress(PangoMissingError):
        _load_press()
    gc.freeze()


def _follow_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
