"""Watches folders for saved files, taking on more as the scenarios come to need them."""

from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from pathlib import Path
from threading import Event, Thread

from watchfiles import Change, watch

_SUFFIXES = {".yaml", ".yml", ".css", ".j2", ".js", ".png", ".jpg", ".jpeg", ".svg"}
_SUFFIXES |= {".ttf", ".otf", ".woff", ".woff2"}
# An editor saves in several steps; this much quiet means that it has finished.
_QUIET_MS = 20


class Watcher:
    """Never looks below a folder, as a scenario may sit at the top of a whole disk."""

    def __init__(self, on_save: Callable[[set[Path]], None], also: Collection[Path]) -> None:
        """`also` are files that count whatever their suffix."""
        self._on_save, self._also = on_save, also
        self._folders: set[Path] = set()
        self._threads: list[Thread] = []
        self._stop = Event()

    def add(self, folders: Iterable[Path]) -> None:
        """Returns once they are being watched."""
        fresh = {_nearest(folder.resolve()) for folder in set(folders)} - self._folders
        if fresh:
            self._folders |= fresh
            is_live = Event()
            self._threads.append(Thread(target=self._run, args=(fresh, is_live), daemon=True))
            self._threads[-1].start()
            is_live.wait(timeout=2)

    def close(self) -> None:
        self._stop.set()
        for thread in self._threads:
            thread.join()

    def _run(self, folders: set[Path], is_live: Event) -> None:
        batches = watch(
            *folders,
            watch_filter=self._matters,
            recursive=False,
            step=_QUIET_MS,
            rust_timeout=_QUIET_MS,
            yield_on_timeout=True,
            stop_event=self._stop,
            ignore_permission_denied=True,
        )
        for changes in batches:
            is_live.set()
            if saved := {Path(name) for _, name in changes}:
                # A folder that is made anew has to be watched anew.
                self._folders -= saved
                self._on_save(saved)

    def _matters(self, change: Change, name: str) -> bool:
        path = Path(name)
        if path in self._also or (path.suffix.lower() in _SUFFIXES and path.name[0] != "."):
            return True
        with suppress(OSError):
            return change == Change.added and path.is_dir()
        return False


def _nearest(folder: Path) -> Path:
    """The folder or, until it is made, the one that will hold it."""
    return next(path for path in (folder, *folder.parents) if path.is_dir())
