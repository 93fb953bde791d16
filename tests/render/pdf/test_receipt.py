import shutil
from dataclasses import replace

import pytest

from generator.folders import TEMPLATES
from generator.render.pdf import receipt, workers
from generator.render.pdf.document import Part
from generator.render.pdf.publish import publish
from tests.render.pdf.support import document, first_words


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
