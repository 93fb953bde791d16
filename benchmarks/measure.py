"""Timing one run of skirmishpress, or of Chromium printing the same HTML."""

import shutil
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser, Playwright

COMMAND = str(Path(sys.executable).with_name("skirmishpress"))


class Run(NamedTuple):
    seconds: float
    # The peaks of the command and of each of its workers, added up. Linux only.
    megabytes: float


def skirmishpress(*arguments: str | Path) -> Run:
    peaks: dict[str, int] = {}
    start = time.perf_counter()
    with subprocess.Popen([COMMAND, *arguments], stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            peaks.update(_peaks(str(process.pid)))
            time.sleep(0.01)
    seconds = time.perf_counter() - start
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, process.args)
    return Run(seconds, sum(peaks.values()) / 1024)


def launch(playwright: Playwright) -> Browser:
    return playwright.chromium.launch(executable_path=shutil.which("chromium"))


def chromium(playwright: Playwright, pages: Sequence[Path], out: Path) -> float:
    """Seconds from Chromium's start to its last PDF. Playwright's own start is not counted."""
    start = time.perf_counter()
    browser = launch(playwright)
    tab = browser.new_page()
    for number, page in enumerate(pages):
        tab.goto(page.as_uri())
        tab.pdf(path=out / f"{number}.pdf", prefer_css_page_size=True, print_background=True)
    seconds = time.perf_counter() - start
    browser.close()
    return seconds


def imports_weasyprint(*arguments: str | Path) -> bool:
    command = [sys.executable, "-X", "importtime", COMMAND, *arguments]
    return (
        "weasyprint" in subprocess.run(command, capture_output=True, text=True, check=True).stderr
    )


def _peaks(pid: str) -> Iterator[tuple[str, int]]:
    with suppress(OSError):
        for line in Path(f"/proc/{pid}/status").read_text().splitlines():
            if line.startswith("VmHWM:"):
                yield pid, int(line.split()[1])
        for children in Path(f"/proc/{pid}/task").glob("*/children"):
            for child in children.read_text().split():
                yield from _peaks(child)
