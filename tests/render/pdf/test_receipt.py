import gc
import shutil
from dataclasses import replace

import pytest
from PIL import Image

from skirmishpress.cli import build_verb
from skirmishpress.folders import TEMPLATES
from skirmishpress.render.pdf import receipt, workers
from skirmishpress.render.pdf.document import Part
from skirmishpress.render.pdf.publish import publish
from tests.command import run
from tests.drafts import write
from tests.render.pdf.support import document, first_words


def collect_earlier_fonts():
    """Collected mid-run, they would clear a temporary folder, which a receipt takes for an input.

    A real command starts in a new process, with no earlier fonts.
    """
    gc.collect()


class Command:
    """Prints a text file and whatever is in a folder beside it, as a verb would a scenario."""

    def __init__(self, folder):
        self.folder, self.source = folder, folder / "mine" / "text.txt"
        (folder / "mine" / "library").mkdir(parents=True)
        self.source.write_text("First")
        self.template = document(folder, [])
        self.pdf = self.template.stem.with_suffix(".pdf")
        self.during = lambda receipt: None

    def loads(self, request="a4"):
        """Runs, and tells whether that took reading the inputs."""
        collect_earlier_fonts()
        started, kept = [], receipt.Receipt(self.folder / "out", request)

        def documents():
            started.append(True)
            text = self.source.read_text() + str(
                len(list(self.source.with_name("library").iterdir()))
            )
            self.during(kept)
            yield replace(self.template, parts=lambda: [Part(text)])

        published = publish(documents(), self.folder / "out", lambda done, total: None, kept)
        assert self.pdf in [*published.written, *published.unchanged]
        return bool(started)


@pytest.fixture
def command(tmp_path, monkeypatch):
    monkeypatch.setattr(workers, "usable_cores", lambda: 1)
    monkeypatch.setattr(receipt, "TEMPLATES", shutil.copytree(TEMPLATES / "labels", tmp_path / "t"))
    command = Command(tmp_path)
    assert command.loads()
    assert not command.loads()
    return command


CHANGES = {
    "input": lambda command: command.source.write_text("Other"),
    "new file in a listed folder": lambda command: (command.source.parent / "library/a").touch(),
    "new neighbour": lambda command: command.source.with_name("base.txt").touch(),
    "stylesheet": lambda command: document(command.folder, [], css="p { color: green }"),
    "bundled file": lambda command: (command.folder / "t" / "new.yaml").touch(),
    "output": lambda command: command.pdf.write_text("Harmed"),
    "asset": lambda command: next(command.folder.glob("out/assets/*")).unlink(),
    "receipt": lambda command: next(command.folder.glob("out/*/command-*")).write_text("[1,2,3]"),
}


@pytest.mark.parametrize("change", CHANGES.values(), ids=CHANGES)
def test_any_change_is_noticed_once(command, change):
    change(command)
    assert command.loads()
    assert not command.loads()


def test_another_request_or_version_is_noticed(command, monkeypatch):
    assert command.loads("letter")
    monkeypatch.setattr(receipt, "toolchain", lambda: "newer")
    assert command.loads()


def test_a_save_during_the_run_is_not_missed(command):
    command.source.write_text("Second")
    command.during = lambda _: command.source.write_text("Third")
    command.loads()
    assert first_words(command.pdf) == ["Second0"]
    command.loads()
    assert first_words(command.pdf) == ["Third0"]


def test_a_run_with_a_warning_is_repeated(command):
    command.source.write_text("Doubtful")
    command.during = lambda kept: setattr(kept, "is_void", True)
    assert command.loads()
    assert command.loads()


def test_build_notices_each_kind_of_input_and_repeats_its_warnings(tmp_path, monkeypatch):
    monkeypatch.setattr(workers, "usable_cores", lambda: 1)
    loads, load = [], build_verb.scenarios_and_warnings
    monkeypatch.setattr(
        build_verb, "scenarios_and_warnings", lambda names: loads.append(names) or load(names)
    )
    base = """
        title: Base
        game: ../game
        rules:
          flood: {title: Flood, text: 'The water rises. See [[wade]].', image: map.png}
    """
    mine, game = tmp_path / "mine", tmp_path / "game"
    write(game, "title: Marsh", "game.yaml")
    write(game, "terms: {wade: {title: Wade, text: Move slowly.}}", "library/terms.yaml")
    write(mine, base, "base.yaml")
    write(mine, "title: Variant\nextends: base.yaml", "variant.yaml")
    Image.new("L", (9, 9), 0).save(mine / "map.png")
    template = (TEMPLATES / "print" / "rules.html.j2").read_text(encoding="utf-8")
    own = write(tmp_path, template, "own/rules.html.j2")
    rules = tmp_path / "out" / "handouts" / "variant" / "rules.pdf"
    options = ["--out", tmp_path / "out", "--template", f"rules={own}"]

    def build(status=0):
        collect_earlier_fonts()
        return run("build", mine / "variant.yaml", *options, status=status).output

    changes = [
        lambda: write(mine, "title: Other\nextends: base.yaml", "variant.yaml"),
        lambda: write(mine, base.replace("rises", "falls"), "base.yaml"),
        lambda: write(game, "terms: {wade: {title: Wade, text: Crawl.}}", "library/terms.yaml"),
        lambda: Image.new("L", (9, 9), 99).save(mine / "map.png"),
        lambda: own.write_text(template + "<p>Mine</p>", encoding="utf-8"),
        lambda: options.extend(["--paper", "letter"]),
    ]
    build()
    for change in changes:
        before, count = rules.read_bytes(), len(loads)
        assert "4 already up to date" in build()
        assert len(loads) == count
        change()
        build()
        assert rules.read_bytes() != before

    added = write(game, "terms: {wade: {title: Again, text: Twice.}}", "library/more.yaml")
    assert "duplicate-key" in build(status=1)
    added.unlink()
    write(
        mine,
        base + "    tables: {lost: {title: Lost, roll: D2, rows: {1: A., 2: B., 3: C.}}}",
        "base.yaml",
    )
    assert "warning[" in build()
    assert "warning[" in build()
