"""Runs jobs on every core, and gives their results in order."""

import multiprocessing
import os
import signal
from collections.abc import Generator, Iterator
from contextlib import ExitStack, contextmanager
from multiprocessing import connection, resource_tracker
from tempfile import TemporaryDirectory
from typing import Any

from ...files import TEMPORARY, OutputError, writing_to
from ..job import Job, JobResult
from .process import run_job, work

# Each worker takes about 100 MB.
MOST_WORKERS = 8
# For each worker.
_JOBS_AHEAD = 3


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def run_jobs(jobs: Iterator[Job], count: int) -> Generator[tuple[Job, JobResult], None, None]:
    """Few jobs are taken ahead, to keep memory flat. Closing this ends the workers."""
    size = min(count, usable_cores(), MOST_WORKERS)
    if size < 2:
        yield from ((job, run_job(job)) for job in jobs)
        return
    with _workers(size) as idle:
        busy: dict[Any, tuple[int, Job]] = {}
        finished: dict[int, tuple[Job, JobResult]] = {}
        numbered = enumerate(jobs)
        upcoming = next(numbered, None)
        for due in range(count):
            # Or else the others would run to the end of the batch while one is held up.
            last = due + _JOBS_AHEAD * size
            while (can_start := idle and upcoming and upcoming[0] < last) or due not in finished:
                if can_start and upcoming:
                    worker = idle.pop()
                    busy[worker] = upcoming
                    worker.send(upcoming[1])
                    upcoming = next(numbered, None)
                    continue
                ready: list[Any] = connection.wait(busy)
                idle.append(worker := ready[0])
                if isinstance(result := worker.recv(), Exception):
                    raise result
                number, job = busy.pop(worker)
                finished[number] = job, result
            if due < count - 1:
                yield finished.pop(due)
    # The workers' memory is free by the time that the last document is joined.
    yield finished.pop(count - 1)


@contextmanager
def _workers(size: int) -> Iterator[list[Any]]:
    """A pipe to each. The library's pools can hang when a worker is killed as it sends a result."""
    # Spawning works alike on every system, and is safe in a program with threads.
    context, pipes = multiprocessing.get_context("spawn"), []
    with ExitStack() as stack:
        with writing_to(TEMPORARY):
            scratch = stack.enter_context(TemporaryDirectory(ignore_cleanup_errors=True))
        for _ in range(size):
            ours, theirs = context.Pipe()
            process = context.Process(target=work, args=(theirs, scratch), daemon=True)
            with theirs, _ctrl_c_blocked():
                process.start()
                stack.callback(process.join)
                stack.callback(process.kill)
            pipes.append(stack.enter_context(ours))
        try:
            yield pipes
        except (EOFError, ConnectionError) as error:
            raise OutputError(
                "A process that was making pages was stopped, perhaps for lack of memory. "
                "No file was left half written. Close other programs and try again."
            ) from error


@contextmanager
def _ctrl_c_blocked() -> Iterator[None]:
    """A new worker inherits this, and so prints no traceback if it is interrupted as it starts."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    # Starting this helper of multiprocessing would lift the block.
    resource_tracker.ensure_running()
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
