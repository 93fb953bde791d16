"""The example files and entry names in the pages on battles and scenarios are real ones."""

import re
from pathlib import Path

import pytest

from skirmishpress.check.run import require_sound
from skirmishpress.load.battle import filled_boxes, load_battle
from skirmishpress.load.locate import find_scenario
from skirmishpress.load.scenario import load_scenario
from skirmishpress.play.scoring.score import score
from tests.drafts import bundled, sound, write

DOCS = Path(__file__).parents[2] / "docs"


def examples(page):
    return re.findall(r"```yaml\n(.*?)```", (DOCS / page).read_text(encoding="utf-8"), re.DOTALL)


def test_the_example_battle_scores(tmp_path):
    file = load_battle(write(tmp_path, examples("battles.md")[0]))
    widows, kings = score(file.loaded, filled_boxes(file), file.places)
    assert (widows.points, widows.totals) == (2, {"xp": 6, "reputation": 5})
    assert (kings.line.outcome, kings.totals) == ("loss", {"xp": 3})


@pytest.mark.parametrize("text", examples("scenarios.md"), ids=["crucible", "archeo-rush"])
def test_the_example_variants_are_sound(tmp_path, text):
    assert not require_sound(load_scenario(write(tmp_path, text)))


def test_every_listed_stand_in_is_marked_as_a_house_rule():
    page = (DOCS / "scenarios.md").read_text(encoding="utf-8")
    ids = {title: name for name, title in re.findall(r"(?m)^\| `([\w-]+)` \| (.+?) \|", page)}
    rows = re.findall(r"(?m)^\| ([^|]+) \| [^|]+ \| (`\w+\.[^|]+) \|$", page)
    assert rows
    for titles, entries in rows:
        for title in titles.split(", "):
            scenario = load_scenario(find_scenario(ids[title])).scenario
            for target in re.findall(r"`(.+?)`", entries):
                entry = scenario
                for key in target.split("."):
                    entry = entry[key] if isinstance(entry, dict) else getattr(entry, key)
                assert entry.house, target


def test_a_house_ruling_on_a_library_term_is_replaced_by_a_small_variant(tmp_path):
    ours = "{text: Cover gives -1., house: Our club's modifiers.}"
    text = f"extends: archeo-rush\nreplace: {{terms.detect.rulings.modifiers: {ours}}}"
    detect = sound(tmp_path, text).scenario.terms["detect"]
    assert detect.rulings["modifiers"].text == "Cover gives -1."
    assert detect.text == bundled("archeo-rush").scenario.terms["detect"].text
