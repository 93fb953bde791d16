"""Which entries an edition prints, once what cannot apply is left out."""

from collections.abc import Iterator

from ...model.base import Prose
from ...model.entry import Conditional, Marked, Ruling, title_of
from ...model.paths import KeyPath, find_all
from ...model.references import resolve, targets_in
from ..edition import Edition
from ..markdown import typeset


def live(edition: Edition, section: str) -> list[str]:
    entries = getattr(edition.scenario, section)
    return [key for key, entry in entries.items() if edition.prints(entry)]


def numbered_steps(edition: Edition) -> Iterator[tuple[str, int, str]]:
    """Each step's id and number, and the heading of any stage that it opens."""
    stage, number = "", 0
    for key, step in edition.scenario.setup.items():
        stage = step.stage or stage
        if edition.prints(step):
            number += 1
            yield key, number, typeset(stage)
            stage = ""


def loose_tables(edition: Edition) -> list[str]:
    """Tables that no step or rule brings with it."""
    scenario = edition.scenario
    named = [step.table_id for step in scenario.setup.values()]
    named += [rule.table for rule in scenario.rules.values()]
    brought = {key for table in named for key in scenario.tables_from(table)}
    return [key for key in live(edition, "tables") if key not in brought]


def loose_decks(edition: Edition) -> list[str]:
    """Decks that no step or rule brings with it."""
    named = {step.deck for step in edition.scenario.setup.values()}
    named |= {rule.deck for rule in edition.scenario.rules.values()}
    return [key for key in live(edition, "decks") if key not in named]


def phases(edition: Edition) -> dict[str, str]:
    """The game's phases in order, then any others that the rules name."""
    named = [rule.phase for rule in edition.scenario.rules.values() if rule.phase]
    known = edition.game.phases
    return {key: title_of(key, known.get(key, "")) for key in (*known, *named)}


def terms_by_kind(edition: Edition) -> list[tuple[str, list[str]]]:
    """Each heading, with its terms in alphabetical order."""
    kinds = edition.game.terms
    by_kind: dict[str | None, list[str]] = {kind: [] for kind in kinds}
    for key in _live_terms(edition):
        by_kind.setdefault(edition.scenario.terms[key].kind, []).append(key)
    return [
        (title_of(kind, kinds.get(kind, "")) if kind else edition.labels("terms"), keys)
        for kind, keys in by_kind.items()
    ]


def additions(edition: Edition) -> list[tuple[KeyPath, Marked | Ruling]]:
    """The house rules and rulings that can apply."""
    entries = _markable(edition)
    out = [path for path, entry in entries if _is_ruled_out(edition, entry)]
    return [(path, entry) for path, entry in entries if entry.house and not _within(path, out)]


def _markable(edition: Edition) -> list[tuple[KeyPath, Marked | Ruling]]:
    return [*find_all(Marked, edition.scenario), *find_all(Ruling, edition.scenario)]


def _is_ruled_out(edition: Edition, entry: Marked | Ruling) -> bool:
    return isinstance(entry, Conditional | Ruling) and not edition.applies(entry)


def _within(path: KeyPath, outer: list[KeyPath]) -> bool:
    return any(path[: len(one)] == one for one in outer)


def _live_terms(edition: Edition) -> list[str]:
    """Every term, but for those that only text which is left out refers to."""
    scenario = edition.scenario
    if not scenario.terms:
        return []
    hidden = [
        path
        for path, entry in _markable(edition)
        if _is_ruled_out(edition, entry) or edition.withheld(entry)
    ]
    mentions = [
        (path, term) for path, text in find_all(Prose, scenario) for term in _terms(edition, text)
    ]
    mentioned = {term for path, term in mentions if path[:2] != ("terms", term)}
    used = [key for key in scenario.terms if key not in mentioned]
    shown = [(at, term) for at, term in mentions if not _within(at, hidden)]
    used += [term for path, term in shown if path[0] != "terms"]
    for key in used:
        used += {term for path, term in shown if path[:2] == ("terms", key)} - set(used)
    return sorted(
        (key for key in live(edition, "terms") if key in used),
        key=lambda key: edition.title("terms", key).casefold(),
    )


def _terms(edition: Edition, text: str) -> Iterator[str]:
    for target in targets_in(text):
        if (found := resolve(edition.scenario, target)) and found[0] == "terms":
            yield found[1]
