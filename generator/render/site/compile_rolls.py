"""The rolls that an entry's words call for, so that the phone can offer each one beside them."""

import re
from collections.abc import Iterator
from contextlib import suppress

from ...dice.parse import parse_formula
from ...dice.tree import Formula, FormulaError
from ...model.entry import Marked
from ...model.references import resolve, targets_in
from ..edition import Edition

# Such as D3, 2D6 or D6 × 5, but not the "- 1" of "D6 - 1-2".
_DICE = r"\b([0-9]{0,2})(?:[Dd]|%s)([0-9]{1,3}\b(?: ?[-+−×x] ?[0-9]+\b(?![-–]))?)"


def tables_called_for(edition: Edition, entry: Marked) -> list[str]:
    """Its own, those that it refers to, and those of the rules and terms that it refers to."""
    scenario, tables = edition.scenario, [getattr(entry, "table", None)]
    for section, key in _references(edition, entry):
        if section == "tables":
            tables.append(key)
        elif section == "rules" and not edition.withheld(scenario.rules[key]):
            tables.append(scenario.rules[key].table)
        elif section == "terms":
            tables += [
                one for at, one in _references(edition, scenario.terms[key]) if at == "tables"
            ]
    return list(dict.fromkeys(filter(None, tables)))


def dice_called_for(edition: Edition, entry: Marked) -> list[Formula]:
    """None where a table, a roll or a test of its own already stands for them."""
    if any(getattr(entry, key, None) for key in ("table", "roll", "repeat", "test")):
        return []
    # Only the language's own letter: in English, W3 is more likely a profile's figure.
    found, pattern = {}, _DICE % re.escape(edition.labels("die_letter"))
    for count, rest in re.findall(pattern, "\n".join(_texts(edition, entry))):
        with suppress(FormulaError):
            dice = parse_formula(f"{count}D{rest}")
            found[dice.tree] = dice
    return list(found.values())


def _texts(edition: Edition, entry: Marked) -> list[str]:
    rulings = (ruling.text for ruling in entry.rulings.values() if not edition.withheld(ruling))
    return [] if edition.withheld(entry) else [getattr(entry, "text", ""), *rulings]


def _references(edition: Edition, entry: Marked) -> Iterator[tuple[str, str]]:
    targets = (target for text in _texts(edition, entry) for target in targets_in(text))
    return filter(None, (resolve(edition.scenario, target) for target in targets))
