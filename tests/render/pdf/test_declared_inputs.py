"""Each verb declares all that its pages are made from, and nothing that varies from run to run."""

import os
import subprocess

import pytest
from PIL import Image

from skirmishpress.cli import build_verb
from skirmishpress.render.pdf.workers import pool
from tests.command import COMMAND, run
from tests.drafts import write

BASE = """
    title: Base
    game: game
    players: 2-3
    battlefields: {marsh: Marsh, moor: Moor}
    setup:
      battlefield: {title: Battlefield, choices: {marsh: Marsh, moor: Moor}}
      depth: {timing: ahead, roll: D100}
    rules: {flood: 'The water rises. See [[wade]].'}
"""
NIGHT = "{title: Club, seed: s, tables: [{scenario: mine.yaml, players: [Ann, Bob]}]}"


@pytest.fixture(autouse=True)
def club(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(tmp_path, "{title: Marsh, style: {logo: logo.png}}", "game/game.yaml")
    write(tmp_path, "terms: {wade: {title: Wade, text: Move slowly.}}", "game/library/terms.yaml")
    Image.new("L", (9, 9), 0).save(tmp_path / "game/logo.png")
    write(tmp_path, BASE, "base.yaml")
    write(tmp_path, "{title: Mine, extends: base.yaml}", "mine.yaml")
    write(tmp_path, NIGHT, "night.yaml")


def calls_of(monkeypatch, module, name):
    calls, function = [], getattr(module, name)
    monkeypatch.setattr(module, name, lambda given: calls.append(given) or function(given))
    return calls


@pytest.mark.parametrize(
    ("command", "changes"),
    [
        ("build mine.yaml", ["--seed=a", "--players=3", "--battlefield=moor", "--odds"]),
        ("setup mine.yaml --seed=s", ["--seed=a", "--players=3", "--count=2", "--set=depth=1"]),
        ("setup mine.yaml --seed=s", ["--quick", "--as-written"]),
        ("book mine.yaml", ["--title=Tales", "base.yaml"]),
        ("night night.yaml", ["--seed=a", "--no-rules", "--card-size=a6", "--table=1"]),
    ],
)
def test_a_new_option_is_laid_out_once(monkeypatch, command, changes):
    jobs = calls_of(monkeypatch, pool, "run_job")
    for count in range(len(changes) + 1):
        for is_new in (True, False):
            jobs.clear()
            run(*command.split(), *changes[:count])
            assert bool(jobs) == is_new, changes[:count]


def test_what_only_a_nights_cover_or_logo_shows_is_noticed(tmp_path):
    run("night", "night.yaml")
    write(tmp_path, NIGHT.replace("Club", "League"), "night.yaml")
    assert "Made" in run("night", "night.yaml").stdout
    Image.new("L", (9, 9), 99).save(tmp_path / "game/logo.png")
    assert "Made" in run("night", "night.yaml").stdout


def test_a_picture_that_a_drawing_links_to_is_noticed(tmp_path):
    drawing = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9">'
    write(tmp_path, f'{drawing}<image href="floor.png" width="9" height="9"/></svg>', "plan.svg")
    write(tmp_path, "{title: Mine, extends: base.yaml, image: plan.svg}", "mine.yaml")
    printed = set()
    for shade in (0, 99):
        Image.new("L", (9, 9), shade).save(tmp_path / "floor.png")
        run("build", "mine.yaml", "--out", "out")
        printed.add((tmp_path / "out/handouts/mine/rules.pdf").read_bytes())
    assert len(printed) == 2


def test_another_process_finds_the_same_inputs():
    """The order of a set, or an object's address, must never get into a key."""
    for verb in (["build", "looting"], ["night", "night.yaml"]):
        run(*verb)
        environment = os.environ | {"PYTHONHASHSEED": "1"}
        again = subprocess.run([*COMMAND, *verb], env=environment, capture_output=True, check=True)
        assert b"Printing" not in again.stderr


def test_build_skips_its_checks_only_while_they_would_find_nothing(tmp_path, monkeypatch):
    checks = calls_of(monkeypatch, build_verb, "scenarios_and_warnings")
    for _ in range(2):
        run("build", "mine.yaml")
    assert len(checks) == 1

    added = write(tmp_path, "terms: {wade: {title: Again, text: Twice.}}", "game/library/more.yaml")
    assert "duplicate-key" in run("build", "mine.yaml", status=1).stderr
    added.unlink()
    (logo := tmp_path / "game/logo.png").rename("elsewhere.png")
    assert "missing-file" in run("build", "mine.yaml", status=1).stderr
    (tmp_path / "elsewhere.png").rename(logo)
    write(tmp_path, BASE + "    tables: {t: {roll: D2, rows: {1: A., 2: B., 3: C.}}}", "base.yaml")
    for _ in range(2):
        assert "warning[" in run("build", "mine.yaml").stderr
