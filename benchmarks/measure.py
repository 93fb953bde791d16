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
    # The most that the command and its workers held together, sampled every 50 ms. Linux only.
    megabytes: float


def skirmishpress(*arguments: str | Path) -> Run:
    peak = 0
    start = time.perf_counter()
    command = [COMMAND, *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as process:
        while process.returncode is None:
            peak = max(peak, sum(_kilobytes(str(process.pid))))
            with suppress(subprocess.TimeoutExpired):
                said, _ = process.communicate(timeout=0.05)
    seconds = time.perf_counter() - start
    if process.returncode:
        sys.exit(said.decode())
    return Run(seconds, peak / 1024)


def launch(playwright: Playwright) -> Browser:
    return playwright.chromium.launch(executable_path=shutil.which("chromium"))


def chromium(playwright: Playwright, pages: Sequence[Path], out: Path) -> float:
    """Seconds from Chromium's start to its last PDF. Playwright's own start is not counted."""
    start = time.perf_counter()
    browser = launch(playwright)
    # With the page's script, the peer's time would include our own fitting and imposition.
    tab = browser.new_page(java_script_enabled=False)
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


def _kilobytes(pid: str) -> Iterator[int]:
    with suppress(OSError):
        for line in Path(f"/proc/{pid}/status").read_text().splitlines():
            if line.startswith("VmRSS:"):
                yield int(line.split()[1])
        for children in Path(f"/proc/{pid}/task").glob("*/children"):
            for child in children.read_text().split():
                yield from _kilobytes(child)
