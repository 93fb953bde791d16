"""What `check` and `odds` cost: as bundled, at ten times the size, and past each limit."""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from skirmishpress.check.run import check_file
from skirmishpress.dice.parse import parse_formula
from skirmishpress.load.locate import bundled_scenarios
from skirmishpress.load.scenario import load_scenario
from skirmishpress.model.scenario import Library
from skirmishpress.play.odds.tables import table_odds
from skirmishpress.play.odds.values import SetupOdds

COMMAND = Path(sys.executable).with_name("skirmishpress")
NAMING_KEYS = {"if", "roll", "formula", "amount", "each", "count", "table", "then", "by", "per"}
PAST_A_LIMIT = {
    "file size": "pitch: " + "word " * 2_000_000,
    "nesting": "pitch: " + "[" * 500_000,
    "alias expansion": "a0: &a0 [x]\n"
    + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(25)),
    "dice count": "tables: {t: {roll: 999999999D6, rows: {1+: Any.}}}",
    "dice sides": "tables: {t: {roll: D999999999, rows: {1+: Any.}}}",
    "dice combinations": "tables: {t: {roll: D1000 x D1000 x D1000, rows: {1+: Any.}}}",
    "formulas in all": "let:\n" + "".join(f"  n{n}: {'1 + ' * 50}{n}\n" for n in range(2_000)),
    "hard conditions": "record: {a: {values: 0+}, b: {values: 0+}}\nrewards:\n"
    + "".join(f"  r{n}: {{text: Go., if: a*a == {4 * n + 2} + 4*b}}\n" for n in range(1_900)),
}


def enlarged(file: Path, times: int) -> str:
    """The scenario, with every entry that many times over under new names."""
    loaded = load_scenario(file)
    plain = json.loads(json.dumps(loaded.places.root))  # type: ignore[attr-defined]
    sections = [section for section in Library.model_fields if section in plain]
    rolled = loaded.scenario.lets.keys() - loaded.scenario.let.keys()
    ids = {key for section in sections for key in plain[section]} | rolled
    ids -= {"battlefield", *(s for name in ids for s in loaded.scenario.symbols(name))}

    def renamed(node: Any, copy: int, key: str = "", within: str = "") -> Any:
        def new(word: str) -> str:
            return f"{word}_{copy}" if word in ids else word

        if isinstance(node, dict):
            rename = new if key in (*sections, "let") and within in ("", "rows") else str
            inside = within if within == "rows" else key
            return {
                rename(k): renamed(v, copy, k, "let" if key == "let" else inside)
                for k, v in node.items()
            }
        if isinstance(node, list):
            return [renamed(item, copy, key, within) for item in node]
        is_formula = key in NAMING_KEYS or within == "let"
        return re.sub(r"\w+" if is_formula else r"(?<=\$|\[)\w+", lambda word: new(word[0]), node)

    copies = [renamed({key: plain[key] for key in sections}, copy) for copy in range(1, times)]
    for section in sections:
        for copy in copies:
            plain[section] |= {k: v for k, v in copy[section].items() if k not in plain[section]}
    return json.dumps(plain, indent=1, ensure_ascii=False)


def least_time(work: Callable[[], object]) -> float:
    def once() -> float:
        parse_formula.cache_clear()
        start = time.process_time()
        work()
        return time.process_time() - start

    return min(once() for _ in range(3))


def cost_of(*arguments: object) -> str:
    quiet = subprocess.DEVNULL
    process = subprocess.Popen([COMMAND, *map(str, arguments)], stdout=quiet, stderr=quiet)
    _, status, used = os.wait4(process.pid, 0)
    seconds, code = used.ru_utime + used.ru_stime, os.waitstatus_to_exitcode(status)
    return f"{seconds:.2f} s, {used.ru_maxrss // 1024} MB, exit status {code}"


def times_of(file: Path) -> tuple[float, float]:
    report = check_file(file)
    loaded = report.loaded
    assert loaded and not report.unproved, report

    def odds() -> object:
        setup = SetupOdds(loaded, loaded.scenario.player_counts[-1], {})
        return setup.values(), table_odds(setup)

    return least_time(lambda: check_file(file)), least_time(odds)


def main(folder: Path) -> None:
    print("check --strict, all bundled scenarios:", cost_of("check", "--strict"))
    file = folder / "scenario.yaml"
    for name, text in PAST_A_LIMIT.items():
        file.write_text(f"title: Too much\n{text}", encoding="utf-8")
        print(f"refusing {name}:", cost_of("check", file))
    largest = max(bundled_scenarios().values(), key=lambda file: file.stat().st_size)
    print("refusing --count:", cost_of("setup", largest, "--count", 10**9))
    measured = []
    for times in (1, 10):
        file.write_text(enlarged(largest, times), encoding="utf-8")
        measured.append((file.stat().st_size, *times_of(file)))
    size, check, odds = (large / small for small, large in zip(*measured, strict=True))
    print(f"{largest.stem} at {size:.1f} times the size: check {check:.1f}x, odds {odds:.1f}x")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
