"""The rules that a club or a variant has added, in short, for the head of a sheet."""

import re

from markupsafe import Markup

from ..edition import Edition
from .in_play import live

# A longer rule is left to its own place on the rule sheet.
_MOST_LETTERS = 300


def added_rules(edition: Edition, *, elsewhere: str = "") -> list[Markup]:
    """A line for each. `elsewhere` stands in for a rule that has no short form."""
    lines = []
    for key in filter(edition.loaded.added_rules.__contains__, live(edition, "rules")):
        rule = edition.scenario.rules[key]
        if edition.withheld(rule):
            continue
        forms = (edition.inline(text, links=False) for text in (rule.text, rule.card) if text)
        condition = edition.condition(rule)
        parts = (
            Markup("<b>{}</b>").format(edition.title("rules", key)),
            "◆" * bool(rule.house),
            condition and Markup("<i>({})</i>").format(condition),
            next(filter(_is_one_line, forms), elsewhere),
        )
        lines.append(Markup(" ").join(filter(None, parts)))
    return lines


def _is_one_line(html: Markup) -> bool:
    has_blocks = re.search(r"<(p|li|tr|img|pre|h\d)\b", html)
    return len(html.striptags()) <= _MOST_LETTERS and not has_blocks
