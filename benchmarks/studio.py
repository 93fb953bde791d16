"""Measures the studio that scripts/studio has built: python benchmarks/studio.py

Each keystroke is timed beside a save in `serve`, in the same round.
"""

import gzip
import shutil
import threading
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import click
from compare import GAME, ROOT, SCENARIO, preview
from playwright.sync_api import Page, sync_playwright

STUDIO = ROOT / "build" / "studio"
ROUNDS = 5
IS_SHOWN = """(words) => !document.querySelector("[aria-busy=true]")
  && document.querySelector("iframe.shown")?.title.includes(words)"""

sent: list[Path] = []


class Host(SimpleHTTPRequestHandler):
    """Notes each file that it sends, and not those that a browser is told it has already."""

    def log_request(self, code: int | str = "-", size: int | str = "-") -> None:
        if code == 200:
            file = Path(self.translate_path(self.path))
            sent.append(file / "index.html" if file.is_dir() else file)


def seconds_until(tab: Page, selector: str, start: float) -> float:
    tab.wait_for_selector(selector, state="attached")
    return time.perf_counter() - start


def keystroke(tab: Page, title: str) -> float:
    """From the title's last letter to new findings and sheets."""
    start = time.perf_counter()
    tab.keyboard.type(title[-1])
    tab.wait_for_function(IS_SHOWN, arg=title)
    return time.perf_counter() - start


def main() -> None:
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Host, directory=STUDIO))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    with sync_playwright() as playwright, TemporaryDirectory() as folder:
        # With a profile of its own, as a private window keeps no large file in its cache.
        out, program = Path(folder), shutil.which("chromium")
        browser = playwright.chromium.launch_persistent_context(out / "me", executable_path=program)
        tab = browser.new_page()
        start = time.perf_counter()
        tab.goto(f"http://127.0.0.1:{server.server_port}/")
        first = seconds_until(tab, ".ways", start)
        ready = seconds_until(tab, "#engine[data-state=ready]", start)
        tab.wait_for_selector("#offline:not(:empty)")
        size = sum(len(gzip.compress(file.read_bytes(), 6)) for file in sent) / 1e6
        tab.get_by_role("link", name="Files", exact=True).click()
        tab.get_by_label("Open files").set_input_files(shutil.make_archive(f"{out}/g", "zip", GAME))
        tab.get_by_label("File", exact=True).select_option(f"scenarios/{SCENARIO}.yaml")
        tab.locator(".cm-line", has_text="title: The Looting").first.click()
        tab.keyboard.press("End")
        title, pairs = "The Looting", []
        tab.wait_for_function(IS_SHOWN, arg=title)
        for number in range(ROUNDS):
            ours = keystroke(tab, title := f"{title}s")
            pairs.append((ours, next(preview(playwright, out / str(number))).ours))
        browser.close()
    ratios = sorted(ours / other for ours, other in pairs)
    click.echo(f"A first visit, with gzip: {size:.1f} MB (at most 15)")
    click.echo(f"The first screen: {first:.2f} s. The engine: {ready:.1f} s")
    ours, other = (median(each) for each in zip(*pairs, strict=True))
    click.echo(
        f"A keystroke / a save in `serve`: {ours:.2f} / {other:.2f} s, "
        f"ratio {median(ratios):.2f}, worst {ratios[-1]:.2f} (at most 3)"
    )


if __name__ == "__main__":
    main()
