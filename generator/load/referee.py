"""Parts a scenario into what the players see and the whole, which only the referee does.

Every output for players is made from a scenario that has none of the referee's entries in it.
"""

from collections.abc import Iterator
from typing import Any

from ..model.base import Prose
from ..model.deck import DeckCard
from ..model.entry import Marked
from ..model.paths import KeyPath, find_all
from ..model.rebuild import rebuilt, with_fields
from ..model.references import resolve, targets_in
from ..model.scenario import Scenario
from ..model.table import Row

_SECTION_NAMED_BY = {"table_id": "tables", "table": "tables", "then": "tables", "deck": "decks"}


def referee_entries(scenario: Scenario) -> list[KeyPath]:
    return [path for path, entry in find_all(Marked, scenario) if entry.audience == "referee"]


def with_implied_entries(scenario: Scenario, marked: list[KeyPath]) -> Scenario:
    """A table, deck or term that only the referee's entries use is the referee's too."""
    links = list(_links(scenario))

    def is_marked(path: KeyPath) -> bool:
        return any(path[: len(one)] == one for one in marked)

    hidden = _reached([to for source, to in links if is_marked(source)], links)
    unmarked = [(source, to) for source, to in links if not is_marked(source)]
    hidden -= _reached([to for source, to in unmarked if source[:2] not in hidden], unmarked)
    things = {path[1] for path in marked if path[0] == "things"}
    hidden |= {("record", key) for key, box in scenario.record.items() if box.per in things}
    sections = {str(path[0]): dict(getattr(scenario, str(path[0]))) for path in hidden}
    for section, key in hidden:
        entries = sections[str(section)]
        entries[key] = with_fields(entries[key], audience="referee")
    return with_fields(scenario, **sections)


def for_players(scenario: Scenario) -> Scenario:
    """Rows and cards stay, as the others' chances would change; `check` refuses such marks."""

    def is_hidden(entry: object) -> bool:
        is_marked = isinstance(entry, Marked) and entry.audience == "referee"
        return is_marked and not isinstance(entry, Row | DeckCard)

    def without(part: Any) -> Any:
        if isinstance(part, dict) and any(map(is_hidden, part.values())):
            return {key: entry for key, entry in part.items() if not is_hidden(entry)}
        return part

    public = rebuilt(scenario, without)
    gone = {*scenario.names} - {*public.names}
    musts = {key: one for key, one in public.must.items() if gone.isdisjoint(one.holds.names)}
    return public if musts == public.must else with_fields(public, must=musts)


def _reached(entries: list[KeyPath], links: list[tuple[KeyPath, KeyPath]]) -> set[KeyPath]:
    """These entries, and all that they lead on to."""
    for entry in entries:
        entries += {to for source, to in links if source[:2] == entry}.difference(entries)
    return set(entries)


def _links(scenario: Scenario) -> Iterator[tuple[KeyPath, KeyPath]]:
    """From each place that names a table, deck or term, to that entry."""
    for path, text in find_all(Prose, scenario):
        for target in filter(None, (resolve(scenario, one) for one in targets_in(text))):
            if target[0] in ("tables", "decks", "terms"):
                yield path, target
    for path, entry in find_all(Marked, scenario):
        for key, section in _SECTION_NAMED_BY.items():
            if (named := getattr(entry, key, None)) in getattr(scenario, section):
                yield path, (section, str(named))
