"""A spreadsheet's CSV: a row for each model, and a column for its player unless there is one."""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from io import StringIO
from itertools import islice

from ...model.names import name_key, near_miss
from ...model.roster import Roster, RosterModel
from .reading import AWAY, GONE, MAX_ROSTERS, RosterReading

_MOST_ROWS = 10_000
_ROWS_ABOVE_THE_HEADINGS = 20
_TICKED = ("yes", "y", "x", "true", "1", "✓", "✔")

_Row = tuple[int, list[str]]


@dataclass
class _Listed:
    line: int
    name: str
    ratings: list[tuple[int, int]] = field(default_factory=list)
    models: list[RosterModel | str] = field(default_factory=list)


def read_csv(reading: RosterReading, text: str) -> list[Roster]:
    rows, headings, columns = _table(reading, text)
    players: dict[str, _Listed] = {}
    name = "" if "player" in columns else re.sub("[-_]+", " ", reading.file.stem)
    for line, cells in rows:
        if _columns(reading, cells) == columns:
            continue
        if any(cells[len(headings) :]):
            message = "This row has more cells than there are headings."
            raise reading.refusal(line, message, 'Put a name that has a comma in "quotes".')
        cell = {key: cells[at] if cells[at:] else "" for key, at in columns.items()}
        is_total = re.fullmatch(r"(?i)(?:grand |sub)?(?:totals?|sum):?", next(filter(None, cells)))
        if is_total or (len(cells) == 1 and headings[1:]):
            reading.skipped(line, f"'{next(filter(None, cells))[:40]}' is not taken for a model.")
            continue
        # A player's name is often written once, beside the first of their models.
        if not (name := cell.get("player") or name):
            raise reading.refusal(line, "This row does not say whose model it is.")
        player = players.setdefault(name_key(name), _Listed(line, name))
        if (rating := reading.number(line, cell.get("rating"), "rating")) is not None:
            player.ratings.append((line, rating))
        if cell["model"]:
            states = [key for key in (*GONE, *AWAY) if cell.get(key, "").lower() in _TICKED]
            states.append(cell.get("status", ""))
            player.models.append(reading.model(line, cell["model"], cell.get("cost"), states))
        elif cell.get("cost"):
            reading.skipped(line, "This row has no model's name, so it is left out.")
    if not players:
        raise reading.refusal(1, "There are no rows under this sheet's headings.")
    _refuse_slips(reading, list(players.values()))
    return [
        reading.roster(one.line, one.name, _rating(reading, one), one.models)
        for one in players.values()
    ]


def _refuse_slips(reading: RosterReading, players: list[_Listed]) -> None:
    """A name that is misspelt in one row would make a further player."""
    if len(players) > MAX_ROSTERS:
        raise reading.refusal(1, f"There can be at most {MAX_ROSTERS} rosters.", code="limit")
    for one in players:
        others = (other.name for other in players if other is not one and other.models)
        if len(one.models) == 1 and (meant := near_miss(one.name, others)):
            hint = "Spell them alike. If they are two, give each a file."
            raise reading.refusal(one.line, f"Is '{one.name}' the same as '{meant}'?", hint)


def _rating(reading: RosterReading, player: _Listed) -> int | None:
    """Without a column of its own, it is what the models cost."""
    for line, rating in player.ratings:
        if rating != player.ratings[0][1]:
            message = f"{player.name} has a rating of {player.ratings[0][1]} above, not {rating}."
            raise reading.refusal(line, message, "If these are the models' costs, head them Cost.")
    costs = [model.cost for model in player.models if isinstance(model, RosterModel)]
    if player.ratings:
        return player.ratings[0][1]
    return sum(filter(None, costs)) if costs and None not in costs else None


def _table(reading: RosterReading, text: str) -> tuple[list[_Row], list[str], dict[str, int]]:
    """The rows under the headings, split at the separator that shows the most of those."""
    found = [
        (len(columns), len(cells), -at, separator)
        for separator in ",;\t|"
        for at, (_, cells) in enumerate(
            islice(_rows(reading, text, separator, strict=False), _ROWS_ABOVE_THE_HEADINGS)
        )
        if "model" in (columns := _columns(reading, cells))
    ]
    if not found:
        hint = "Head one column Name or Model, and another Player unless the file is for one."
        raise reading.refusal(1, "This is not a roster: no column is headed as the models'.", hint)
    *_, above, separator = max(found)
    (_, headings), *rows = islice(_rows(reading, text, separator), -above, _MOST_ROWS + 1)
    if len(rows) - above >= _MOST_ROWS:
        message = f"A roster sheet can have at most {_MOST_ROWS:,} rows."
        raise reading.refusal(rows[-1][0], message, code="limit")
    return rows, headings, _columns(reading, headings)


def _rows(
    reading: RosterReading, text: str, separator: str, *, strict: bool = True
) -> Iterator[_Row]:
    stream, line = StringIO(text, newline=""), 1
    reader = csv.reader(stream, delimiter=separator, skipinitialspace=True, strict=strict)
    try:
        for cells in reader:
            if any(cells := [cell.strip() for cell in cells]):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        if strict:
            hint = 'A cell that starts with " must end with one.'
            raise reading.refusal(line, f"This row cannot be read: {error}.", hint) from None


def _columns(reading: RosterReading, cells: list[str]) -> dict[str, int]:
    """Where each thing is. A game's own word for a player comes before `player`, the person."""
    headings = [" ".join(re.findall(r"[^\W_]+", re.sub(r"\(.*", "", one.lower()))) for one in cells]

    def named(words: frozenset[str], *last: str) -> list[str]:
        ordered = [*sorted(words.difference(last)), *last]
        return [form for one in ordered for form in (f"{one} name", f"{one}name", one, f"{one}s")]

    models = named(reading.model_words)
    spellings = {
        "cost": ["cost", "credits", "points", "pts", "value", "total cost"],
        "status": ["status", "state"],
        **{state: [state] for state in (*GONE, *AWAY)},
        "rating": ["rating", *(f"{word} rating" for word in sorted(reading.player_words))],
        "player": named(reading.player_words, "player"),
        "model": [*(one for one in models if one.endswith("name")), "name", *models],
    }
    found = {
        key: next((headings.index(word) for word in words if word in headings), None)
        for key, words in spellings.items()
    }
    return {key: at for key, at in found.items() if at is not None}
