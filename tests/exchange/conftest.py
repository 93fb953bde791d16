"""Runs the verbs in an empty folder, as a user would."""

from dataclasses import dataclass
from pathlib import Path

import pytest

from skirmishpress.check.run import check
from skirmishpress.load.scenario import load_scenario
from skirmishpress.render.edition import Edition
from tests.command import invoke


@dataclass
class Imported:
    yaml: str
    report: str

    def __post_init__(self):
        Path("imported.yaml").write_text(self.yaml, encoding="utf-8")
        self.loaded = load_scenario(Path("imported.yaml"))
        self.scenario = self.loaded.scenario

    @property
    def errors(self):
        return [finding.message for finding in check(self.loaded) if finding.severity == "error"]

    @property
    def table(self):
        (table,) = self.scenario.tables.values()
        return table

    @property
    def rows(self):
        return {totals.written: self.printed(row.text) for totals, row in self.table.rows.items()}

    def printed(self, text):
        return Edition(self.loaded, {}).plain(text)


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return invoke


@pytest.fixture
def imported(run):
    def read(name, content=None):
        if content is not None:
            Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
        result = run("import", name)
        assert result.exit_code == 0, result.stderr
        return Imported(result.stdout, result.stderr)

    return read


@pytest.fixture
def refused(run):
    def read(name, content):
        Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
        result = run("import", name)
        assert (result.exit_code, result.stdout) == (1, "")
        return result.stderr

    return read
