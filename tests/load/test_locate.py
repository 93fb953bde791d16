from skirmishpress.load.locate import find_scenarios
from skirmishpress.load.scenario import load_scenario
from tests.command import run
from tests.drafts import write


def test_a_clubs_folder_gives_its_scenarios_and_not_its_nights_or_battles(tmp_path):
    files = {
        "raid.yaml": "title: Raid\nrules: {aim: Win.}",
        "mistyped.yaml": "scenario: Raid\nrules: {aim: Win.}",
        "unreadable.yaml": "title: [",
        "seated.yaml": "tables: [{scenario: raid, players: [A, B]}]",
        "open.yaml": "players: [A, B]\nScenarios: [raid]",
        "fought.yaml": "scenario: raid\nplayers: [A, B]",
    }
    for name, text in files.items():
        write(tmp_path, text, name)
    found = find_scenarios([str(tmp_path)])
    assert [file.stem for file in found] == ["mistyped", "raid", "unreadable"]


def test_a_users_own_scenario_is_never_hidden_by_a_bundled_id(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(tmp_path, "title: Mine\nextends: looting", "looting.yaml")
    write(tmp_path, "title: In a folder\nrules: {aim: Win.}", "monty/one.yaml")
    write(tmp_path, "scenario: transport\nplayers: [A, B]", "transport.yaml")
    (tmp_path / "crucible").mkdir()
    found = find_scenarios(["Looting", "monty", "transport", "crucible"])
    titles = [load_scenario(file).scenario.title for file in found]
    assert titles == ["Mine", "In a folder", "The Transport", "The Crucible"]
    write(tmp_path, "tables: [{scenario: looting, players: [A, B]}]", "eve.yaml")
    assert "Mine" in run("night", "eve.yaml", "--no-rules").stdout
