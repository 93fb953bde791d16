"""A list manager's JSON. A bundled game's rosters.yaml says where each manager keeps what."""

import json
from functools import cache

import yaml

from ...folders import CONTENT
from ...model.roster import Roster
from .reading import AWAY, GONE, RosterReading

# With those who have left the roster, as the text is searched for each one's line.
_MOST_LISTED = 1_000


@cache
def _layouts() -> list[dict[str, str]]:
    files = sorted(CONTENT.glob("*/rosters.yaml"))
    return [one for file in files for one in yaml.load(file.read_bytes(), Loader=yaml.BaseLoader)]


def read_json(reading: RosterReading, text: str) -> list[Roster]:
    try:
        data = json.loads(text, parse_int=str, parse_float=str)
    except json.JSONDecodeError as error:
        message = f"This is not whole JSON: {error.msg}."
        raise reading.refusal(error.lineno, message, "Export it again.") from None
    except RecursionError:
        raise reading.refusal(1, "This is nested too deeply to be a roster.") from None
    for layout in _layouts():
        name, models = _at(data, layout["name"]), _at(data, layout["models"])
        if isinstance(name, str) and isinstance(models, list):
            return [_roster(reading, text, name, _at(data, layout["rating"]), models)]
    managers = " or ".join(layout["manager"] for layout in _layouts())
    hint = "From BattleScribe or New Recruit, export a .ros or .rosz file."
    raise reading.refusal(1, f"This is not a roster as {managers} exports it.", hint)


def _roster(
    reading: RosterReading, text: str, name: str, rating: object, listed: list[object]
) -> Roster:
    def line_of(value: object) -> int:
        spellings = (json.dumps(value, ensure_ascii=escaped) for escaped in (False, True))
        return text.count("\n", 0, max(0, *map(text.find, spellings))) + 1

    if len(listed) > _MOST_LISTED:
        raise reading.too_many(line_of(name))
    models = []
    for number, one in enumerate(listed, 1):
        called = _at(one, "name") or _at(one, "type")
        if not isinstance(called, str) or not called.strip():
            reading.skipped(line_of(name), f"Model {number} has no name, so it is left out.")
            continue
        states = [flag for flag in (*GONE, *AWAY) if _at(one, flag) in (True, "1", "true")]
        states.append(str(_at(one, "status") or ""))
        models.append(reading.model(line_of(called), called, _at(one, "cost"), states))
    return reading.roster(
        line_of(name), name, reading.number(line_of(rating), rating, "rating"), models
    )


def _at(data: object, path: str) -> object:
    for key in path.split("."):
        data = data.get(key) if isinstance(data, dict) else None
    return data
