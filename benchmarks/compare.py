"""Measures skirmishpress beside Chromium printing the same HTML: python benchmarks/compare.py

Every figure is a ratio of two timings from the same round, with the proof on. The median round is
shown with the range of all rounds.
"""

import shutil
import subprocess
import time
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import click
from measure import COMMAND, Run, chromium, imports_weasyprint, launch, skirmishpress
from playwright.sync_api import Playwright, sync_playwright

from skirmishpress.load.locate import bundled_scenarios
from skirmishpress.load.scenario import load_scenario

ROOT = Path(__file__).resolve().parent.parent
GAME = ROOT / "content" / "necromunda"
SCENARIO = "looting"


class Ratio(NamedTuple):
    work: str
    ours: float
    other: float
    target: float
    unit: str = "s"

    @property
    def value(self) -> float:
        return self.ours / self.other


def builds(playwright: Playwright, out: Path, names: list[str]) -> Iterator[Ratio]:
    cold = skirmishpress("build", *names, "--out", out).seconds
    pages = sorted(out.glob("handouts/*/*.html"))
    peer = chromium(playwright, pages, out / "chromium")
    yield Ratio(f"Cold `build` of {len(pages)} handouts / Chromium", cold, peer, 1.15)
    unchanged = skirmishpress("build", *names, "--out", out).seconds
    yield Ratio("`build` with nothing changed / cold", unchanged, cold, 0.15)


def setup_sheets(out: Path, name: str, count: int) -> Run:
    """For the most players that the scenario allows, which makes the fullest sheets."""
    players = load_scenario(bundled_scenarios()[name]).scenario.player_counts[-1]
    options = f"--seed=bench+referee:bench --players={players} --count={count}".split()
    return skirmishpress("setup", name, *options, "--out", out)


def batch(playwright: Playwright, out: Path, name: str, count: int) -> Ratio:
    ours = setup_sheets(out, name, count).seconds
    peer = chromium(playwright, list(out.glob("setups/*.html")), out / "chromium")
    return Ratio(f"`setup {name} --count {count}` / Chromium", ours, peer, 1.5)


def growth(out: Path, count: int) -> Iterator[Ratio]:
    few, many = (setup_sheets(out / str(each), SCENARIO, each) for each in (count, 10 * count))
    work = f"`setup --count {10 * count}` / {count}"
    yield Ratio(f"{work}, time", many.seconds, few.seconds, 11)
    if few.megabytes:
        yield Ratio(f"{work}, peak memory", many.megabytes, few.megabytes, 1.5, "MB")


def preview(playwright: Playwright, out: Path) -> Iterator[Ratio]:
    """From saving a new title to a browser showing it."""
    file = shutil.copytree(GAME, out / "game") / "scenarios" / f"{SCENARIO}.yaml"
    cold = skirmishpress("build", file, "--out", out).seconds
    command = [COMMAND, "serve", str(file), "--port", "0", "--out", str(out)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            address = next(word for word in server.stdout.readline().split() if "://" in word)
            with launch(playwright) as browser:
                tab = browser.new_page()
                tab.goto(address)
                # Time for the page to start listening, as an author's has long been.
                tab.wait_for_timeout(1000)
                text = file.read_text(encoding="utf-8")
                start = time.perf_counter()
                file.write_text(text.replace("title: ", "title: Saved ", 1), encoding="utf-8")
                tab.wait_for_function(
                    "document.readyState == 'complete' && /Saved/.test(document.title)"
                )
                seconds = time.perf_counter() - start
        finally:
            server.terminate()
    yield Ratio("A save in `serve` / cold `build` of that scenario", seconds, cold, 0.25)


def light_verbs() -> str:
    battle = min((ROOT / "tests" / "content" / "battles").glob("*.yaml"))
    verbs = (["--help"], ["list"], ["check", SCENARIO], ["odds", SCENARIO], ["score", str(battle)])
    heavy = [verb[0] for verb in verbs if imports_weasyprint(*verb)]
    work = f"WeasyPrint imported by {', '.join(f'`{verb[0]}`' for verb in verbs)}"
    return f"| {work} | {', '.join(heavy) or 'none'} | | none | {'MISSED' if heavy else 'met'} |"


def median_round(rounds: list[Ratio]) -> Ratio:
    return sorted(rounds, key=lambda ratio: ratio.value)[len(rounds) // 2]


def row(rounds: list[Ratio]) -> str:
    values, middle = [ratio.value for ratio in rounds], median_round(rounds)
    digits = 2 if middle.unit == "s" else 0
    return (
        f"| {middle.work} | {middle.ours:.{digits}f} / {middle.other:.{digits}f} {middle.unit} "
        f"| {middle.value:.2f} ({min(values):.2f} to {max(values):.2f}) | {middle.target:g} "
        f"| {'met' if middle.value <= middle.target else 'MISSED'} |"
    )


@click.command(help=__doc__)
@click.option("--rounds", type=click.IntRange(1), default=3, show_default=True)
@click.option("--quick", is_flag=True, help="One small round; the targets are not set for it.")
def main(rounds: int, quick: bool) -> None:
    results: defaultdict[str, list[Ratio]] = defaultdict(list)
    names, count = ([SCENARIO], 12) if quick else (list(bundled_scenarios()), 100)
    with sync_playwright() as playwright:
        # Neither side should pay for a first read from the disk.
        launch(playwright).close()
        verbs = light_verbs()
        for _ in range(1 if quick else rounds):
            with TemporaryDirectory() as folder:
                out = Path(folder)
                for ratio in (
                    *builds(playwright, out / "build", names),
                    *(batch(playwright, out / name, name, count) for name in names),
                    *growth(out / "growth", count),
                    *preview(playwright, out / "serve"),
                ):
                    results[ratio.work].append(ratio)
    click.echo("| Work | Measured | Ratio | Target, at most | |\n|---|---|---|---|---|")
    click.echo("\n".join([*map(row, results.values()), verbs]))
    batches = [median_round(each) for work, each in results.items() if work.startswith("`setup ")]
    worst = max((each for each in batches if "Chromium" in each.work), key=lambda each: each.value)
    click.echo(f"\nThe worst batch is {worst.work}, at {worst.value:.2f}.")


if __name__ == "__main__":
    main()
