from skirmishpress.load.locate import find_scenarios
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
