"""No bundled game or scenario, nor any of a game's nouns, is named in the code or the templates."""

import re

from skirmishpress.folders import CONTENT, TEMPLATES
from skirmishpress.load.locate import bundled_scenarios
from skirmishpress.load.scenario import load_scenario
from skirmishpress.model.game import Nouns

_TEXT = {".py", ".j2", ".js", ".ts", ".css", ".yaml", ".svg", ".html"}
# Objects of one scenario or one game, beside the names that the files themselves give.
_OBJECTS = {"casket", "underhive", "archeotech", "bottle test", "weir", "trinket", "reeve"}


def names():
    found = _OBJECTS | {folder.name for folder in CONTENT.iterdir()}
    for key, file in bundled_scenarios().items():
        loaded = load_scenario(file)
        found |= {key, loaded.scenario.title.removeprefix("The "), loaded.game.title}
        found |= {loaded.scenario.credit.author, *loaded.scenario.battlefields}
        found |= {word for _, noun in loaded.game.nouns for word in (noun.one, noun.plural)}
    return found - {"", "hybrid", *(word for _, n in Nouns() for word in (n.one, n.plural))}


def test_the_code_and_templates_name_no_game():
    spellings = ("[-_ ]?".join(map(re.escape, re.split("[-_ ]", name))) for name in names())
    named = re.compile(rf"(?i)(?<![a-z])(?:{'|'.join(spellings)})s?(?![a-z])")
    assert named.search("def count_gangs()") and named.search("# The Eel Weirs")
    files = [*TEMPLATES.rglob("*"), *(TEMPLATES.parent / "generator").rglob("*")]
    assert [
        (str(file.relative_to(TEMPLATES.parent)), found)
        for file in files
        if file.suffix in _TEXT and (found := named.findall(file.read_text(encoding="utf-8")))
    ] == []
