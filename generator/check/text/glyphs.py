"""Each character must be in a font that the handouts have.

In a scenario it is a warning, since the site, the exports and scoring need no font, and
`--stylesheet` can add one.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from html import unescape
from itertools import islice
from pathlib import Path

from ...load.fonts import fonts_with, in_words, is_ordinary, lacking
from ...model.base import Prose
from ...model.battle import Battle
from ...model.findings import Finding, Place
from ...model.loaded import LoadedScenario, Places
from ...model.night import Club
from ...model.paths import KeyPath, find_all
from ...model.roster import Roster
from ..context import CheckContext

# A whole scenario in a script that the fonts lack has one fault, not hundreds.
_MOST = 10
_FILE_KEYS = ("scenario", "game", "extends", "battle")


def check(context: CheckContext) -> None:
    loaded = context.loaded
    stylesheets = [loaded.game.style.stylesheet]
    for part, places in ((loaded.scenario, loaded.places), (loaded.game, loaded.game_places)):
        context.add(*_missing(part, places, stylesheets))


def club_glyphs(
    club: Club,
    places: Places,
    scenarios: Iterable[LoadedScenario],
    rosters: Iterable[Roster],
    stylesheet: Path | None = None,
) -> list[Finding]:
    """Errors, as a night is only ever printed. `stylesheet` is one given for this run."""
    stylesheets = [stylesheet, *(loaded.game.style.stylesheet for loaded in scenarios)]
    findings = _missing(club, places, stylesheets)
    for roster in rosters:
        names = [(roster.name, roster.place), *((one.name, one.place) for one in roster.models)]
        unusual = [(name, place) for name, place in names if place and not is_ordinary(name)]
        lacks = ((place, lacking(name, fonts_with(stylesheets))) for name, place in unusual)
        findings += islice((_lack(place, missing) for place, missing in lacks if missing), _MOST)
    return [replace(finding, severity="error") for finding in findings]


def battle_glyphs(battle: Battle, places: Places, loaded: LoadedScenario) -> list[Finding]:
    """Warnings: scoring needs no font, though a night with these names would."""
    return _missing(battle, places, [loaded.game.style.stylesheet])


def _lack(place: Place, missing: Sequence[str]) -> Finding:
    message = f"No font of the handouts has {in_words(missing)}."
    hint = "Use another character, or add a font that has it to the game's stylesheet."
    return Finding(place, "glyph", message, hint, "warning")


def _missing(model: object, places: Places, stylesheets: Iterable[Path | None]) -> list[Finding]:
    """In any text of a scenario, a game or a night, with the fonts that the stylesheets add."""
    texts: list[tuple[KeyPath, str, bool]] = []
    for path, part in find_all(object, model):
        if isinstance(part, str):
            texts.append((path, unescape(part) if isinstance(part, Prose) else part, False))
        elif isinstance(part, dict):
            # A profile's headings are keys, and a title may be made from an id.
            texts += (((*path, key), key, True) for key in part if isinstance(key, str))
    unusual = [
        (path, text, is_key)
        for path, text, is_key in texts
        if not is_ordinary(text) and path[-1] not in _FILE_KEYS and path[0] != "rosters"
    ]
    fonts = fonts_with(stylesheets) if unusual else []
    findings: dict[object, Finding] = {}
    # A line's one finding is at its text, rather than its key.
    for path, text, is_key in sorted(unusual, key=lambda one: one[2]):
        for line in text.split("\n"):
            if missing := lacking(line, fonts):
                place = places.at(path, key=is_key, word="" if is_key else _around(line, missing))
                findings.setdefault((place.file, place.line), _lack(place, missing))
    return sorted(findings.values())[:_MOST]


def _around(line: str, missing: Sequence[str]) -> str:
    return next(word for word in line.split(" ") if missing[0] in word)
