"""From a save to the refreshed page, against a cold build: python benchmarks/preview.py"""

import re
import subprocess
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from measure import COMMAND, launch, skirmishpress
from playwright.sync_api import Page, sync_playwright

from generator.load.locate import find_scenario

SCENARIOS = ("looting", "monty", "archeo-rush")
PAGES = ("handouts/{}/rules.html", "handouts/{}/setup.html", "site/{}/index.html")
RUNS = 5


def refresh_seconds(tab: Page, file: Path, title: str) -> float:
    text = re.sub("(?m)^title: .*", f"title: {title}", file.read_text(encoding="utf-8"))
    start = time.perf_counter()
    with tab.expect_event("load"):
        file.write_text(text, encoding="utf-8")
    seconds = time.perf_counter() - start
    if title not in tab.title():
        raise RuntimeError(f"The page was loaded again without the title {title}.")
    return seconds


def compare(tab: Page, name: str, folder: Path) -> None:
    file = folder / "source" / f"{name}.yaml"
    file.parent.mkdir()
    file.write_bytes(find_scenario(name).read_bytes())
    builds = (skirmishpress("build", file, "--out", folder / str(run)) for run in range(RUNS))
    cold = median(build.seconds for build in builds)
    command = [COMMAND, "serve", str(file), "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            address = server.stdout.readline().split()[2]
            for number, page in enumerate(page.format(name) for page in PAGES):
                tab.goto(address + page)
                titles = (f"Draft {number}.{run}" for run in range(RUNS))
                seconds = median(refresh_seconds(tab, file, title) for title in titles)
                print(f"{page:34} {seconds:5.2f} s of {cold:5.2f} s = {seconds / cold:4.0%}")
        finally:
            server.terminate()


if __name__ == "__main__":
    with sync_playwright() as playwright:
        tab = launch(playwright).new_page()
        for name in SCENARIOS:
            with TemporaryDirectory() as folder:
                compare(tab, name, Path(folder))
