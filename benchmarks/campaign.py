"""What `next` and `standings` cost for 100 players over 20 nights, each seated by `next` itself."""

import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import yaml

from skirmishpress.load.locate import bundled_scenarios
from skirmishpress.load.scenario import load_scenario

COMMAND = Path(sys.executable).with_name("skirmishpress")
PLAYERS, NIGHTS = 100, 20


def cost_of(*arguments: object) -> tuple[float, float, int]:
    """Seconds on the clock and of processor time, and the most megabytes that it held."""
    start, quiet = time.perf_counter(), subprocess.DEVNULL
    process = subprocess.Popen([COMMAND, *map(str, arguments)], stdout=quiet, stderr=quiet)
    _, status, used = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"This failed: {arguments}")
    return time.perf_counter() - start, used.ru_utime + used.ru_stime, used.ru_maxrss // 1024


def offered() -> list[str]:
    """The four largest bundled scenarios that can be won on points and are not variants."""
    files = sorted(bundled_scenarios().values(), key=lambda file: -file.stat().st_size)
    return [one.id for one in map(load_scenario, files) if one.scenario.victory.points][:4]


def with_stubs(file: Path, chance: random.Random) -> None:
    night = yaml.safe_load(file.read_bytes())
    for table in night["tables"]:
        winner = chance.choice(table["players"])
        table["results"] = {
            name: {
                "result": "win" if name == winner else "loss",
                "points": chance.randint(2, 3) if name == winner else chance.randint(0, 1),
                "xp": chance.randint(0, 12),
            }
            for name in table["players"]
        }
    file.write_text(yaml.safe_dump({k: v for k, v in night.items() if v}), encoding="utf-8")


def with_battles(file: Path, scenario: str) -> None:
    """Every table as a battle file with ten models a side."""
    night = yaml.safe_load(file.read_bytes())
    models = [{"name": f"Model {n}", "record": {"played": "yes"}} for n in range(10)]
    for number, table in enumerate(night["tables"], 1):
        players = [{"name": name, "models": models} for name in table["players"]]
        battle = {"scenario": scenario, "night": file.stem, "table": number, "players": players}
        path = file.parents[1] / "battles" / f"{file.stem}-{number}.yaml"
        path.parent.mkdir(exist_ok=True)
        path.write_text(yaml.safe_dump(battle), encoding="utf-8")
        night["tables"][number - 1] = {"scenario": scenario, "players": table["players"]}
    file.write_text(yaml.safe_dump(night), encoding="utf-8")


def report(what: str, runs: list[tuple[float, float, int]]) -> None:
    clock, processor, megabytes = map(max, zip(*runs, strict=True))
    print(f"{what}: {clock:.1f} s, {processor:.1f} s of processor time, {megabytes} MB")


def main(folder: Path) -> None:
    chance, names = random.Random(0), [f"Company {number}" for number in range(1, PLAYERS + 1)]
    campaign = {"title": "Large", "players": names, "scenarios": offered()}
    (folder / "campaign.yaml").write_text(yaml.safe_dump(campaign), encoding="utf-8")
    runs = []
    for night in range(1, NIGHTS + 1):
        runs.append(cost_of("next", folder))
        with_stubs(folder / "nights" / f"{night}.yaml", chance)
    report(f"next, the worst of {NIGHTS}", runs)
    report("standings, with its PDF", [cost_of("standings", folder, "--out", folder / "build")])
    for night in range(1, NIGHTS + 1):
        with_battles(folder / "nights" / f"{night}.yaml", "looting")
    report("standings --json, every table a battle file", [cost_of("standings", folder, "--json")])


if __name__ == "__main__":
    if sys.argv[1:]:
        main(Path(sys.argv[1]))
    else:
        with tempfile.TemporaryDirectory() as scratch:
            main(Path(scratch))
