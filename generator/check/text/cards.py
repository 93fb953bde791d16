"""A card is a short form of its rule, so each figure on it should be in the rule too."""

import re
from collections.abc import Iterator
from itertools import chain

from ...dice.ranges import Totals
from ...dice.tree import Formula
from ...model.entry import Marked, Ruling
from ...model.paths import KeyPath, find_all
from ...model.references import REFERENCE, VALUE, resolve, targets_in
from ...model.scenario import Scenario
from ...model.table import Table
from ..context import CheckContext

_FIGURE = re.compile(
    r"(?P<dice>(?<![a-z0-9])[0-9]*d(?:[0-9]+|%))"
    r"|(?P<sign>(?<![^\s(])[-+−–])?(?P<number>[0-9]+(?:\.[0-9]+)?½?|½)"
    r"""(?P<unit>["″”]|''|[ -]?(?:inch|cm\b))?""",
    re.IGNORECASE,
)
_LIST_MARK = re.compile(r"(?m)^ *[0-9]+\. ")
_IN_WORDS = (
    "zero|no|none|nothing",
    "one|once|first|single",
    "two|twice|second|double|both|pair",
    "three|third|triple",
    "four|fourth",
    "five|fifth",
    "six|sixth",
    "seven|seventh",
    "eight|eighth",
    "nine|ninth",
    "ten|tenth",
    "eleven",
    "twelve|dozen",
)
_NUMBER_WORDS = {word: str(n) for n, words in enumerate(_IN_WORDS) for word in words.split("|")}
_NUMBER_WORDS["half"] = "½"


def check(context: CheckContext) -> None:
    # By an entry's identity: many rules can refer to one long one.
    stated: dict[int, set[str]] = {}
    for path, entry in context.every(Marked):
        if context.is_faulty(*path) or any(
            lost[: len(path)] == path for lost in context.partial.lost
        ):
            continue
        for key, short in (("", entry), *entry.rulings.items()):
            if card := getattr(short, "card", ""):
                where = (*path, "rulings", key, "card") if key else (*path, "card")
                _compare(context, where, card, entry, stated)


def _compare(
    context: CheckContext, path: KeyPath, card: str, entry: Marked, stated: dict[int, set[str]]
) -> None:
    on_card = list(_FIGURE.finditer(_LIST_MARK.sub("", VALUE.sub("", REFERENCE.sub("", card)))))
    # An entry that is only a card line has nothing to disagree with.
    if not on_card or not (getattr(entry, "text", "") or getattr(entry, "stats", ())):
        return
    sources = {id(one): one for one in (entry, *_referred_to(context.scenario, entry))}
    stated |= {key: _figures(one) for key, one in sources.items() if key not in stated}
    for found in on_card:
        form = next(_forms(found))
        if not any(form in stated[key] for key in sources):
            message = f"The card says {found[0]}, which is not in its rule."
            hint = "Make the two agree, as players will trust whichever they read."
            context.warn(context.at(path, word=found[0]), "card-differs", message, hint)


def _figures(entry: Marked) -> set[str]:
    rule = " \n ".join(_statements(entry))
    figures = {form for found in _FIGURE.finditer(rule) for form in _forms(found)}
    for word, unit in re.findall(r"([a-z]+)(?=([ -]inch)?)", rule.lower()):
        if number := _NUMBER_WORDS.get(word):
            figures |= {number, f"+{number}", f"-{number}", f"{number}″" if unit else number}
    return figures


def _forms(found: re.Match[str]) -> Iterator[str]:
    """A figure as it is, then as what else it bears out."""
    if dice := found["dice"]:
        yield re.sub(r"^1?d", "d", dice.lower().replace("%", "100"))
        return
    number, sign = found["number"], re.sub("[−–]", "-", found["sign"] or "")
    if found["unit"]:
        yield number + ("cm" if "cm" in found["unit"].lower() else "″")
    yield sign + number
    # "Subtract 1" bears out -1, but +1 does not.
    yield from (number,) if sign else (f"+{number}", f"-{number}")


def _statements(entry: Marked | Ruling) -> Iterator[str]:
    """All that an entry states, but for its card."""
    for key, value in entry:
        if key in ("card", "house", "rows") or not value:
            continue
        if key == "rulings":
            for ruling in value.values():
                yield from _statements(ruling)
        elif key == "stats":
            yield from (f"{heading} {stat}" for line in value for heading, stat in line.items())
        elif isinstance(value, str):
            yield value
        else:
            yield from (one.written for _, one in find_all(Formula, value))
            yield from (one.written for _, one in find_all(Totals, value))
    if isinstance(entry, Table):
        for totals, row in entry.rows.items():
            yield totals.written
            yield from _statements(row)


def _referred_to(scenario: Scenario, entry: Marked) -> Iterator[Marked]:
    for key, text in chain(entry, *entry.rulings.values()):
        if isinstance(text, str) and key not in ("card", "house"):
            names = [f"tables.{text}"] if key in ("table", "then") else []
            for name in (*names, *targets_in(text)):
                if target := resolve(scenario, name):
                    yield getattr(scenario, target[0])[target[1]]
