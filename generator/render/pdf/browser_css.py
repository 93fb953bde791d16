"""A stylesheet for paper, put into terms that a browser knows.

Browsers lack running strings and page references, and Firefox has no margin boxes. The script in
templates/browser/ makes each page an element, and gives it the attributes that are named here.
"""

import re
from typing import Any

import tinycss2

_COUNTERPARTS = {
    r"target-counter\(\s*attr\(href\)\s*,\s*page\s*\)": "attr(data-target-page)",
    r"\bleader\([^()]*\)": '" "',
}
_IN_MARGINS = {
    r"\bstring\(\s*([\w-]+)[^()]*\)": r"attr(data-\1)",
    r"\bcounter\(\s*(pages?)\s*\)": r"attr(data-\1)",
}
# What is measured on screen must be what is printed. No device is of the type `tty`.
_MEDIA = {r"\bprint\b": "all", r"\bscreen\b": "tty"}


def browser_css(css: str) -> str:
    return _replaced(_rules(tinycss2.parse_stylesheet(css)), _COUNTERPARTS)


def _rules(rules: list[Any]) -> str:
    text = ""
    for rule in rules:
        keyword = rule.lower_at_keyword if rule.type == "at-rule" and rule.content else None
        if keyword == "media":
            media = _replaced(tinycss2.serialize(rule.prelude), _MEDIA)
            text += f"@media {media}{{{_rules(tinycss2.parse_rule_list(rule.content))}}}"
        elif rule.type != "error":
            # Without script, the browser's own pages take their margins from the rule itself.
            text += rule.serialize() + (_page_element(rule) if keyword == "page" else "")
    return text


def _page_element(rule: Any) -> str:
    name = tinycss2.serialize(rule.prelude).strip()
    if not re.fullmatch(r"[\w-]*", name):
        return ""
    page = f'.printed-page[data-page-name="{name}"]' if name else ".printed-page"
    text = ""
    for item in tinycss2.parse_blocks_contents(rule.content):
        if item.type == "at-rule" and item.content:
            style = _replaced(tinycss2.serialize(item.content), _IN_MARGINS)
            text += f"\n{page} .printed-{item.at_keyword}::before {{{style}}}"
        elif item.type == "declaration":
            inner = {"margin": " > .printed-area", "background": ""}
            selector = page + inner.get(item.lower_name.partition("-")[0], " .printed-margin")
            text += f"\n{selector} {{{item.serialize()}}}"
    return text


def _replaced(text: str, replacements: dict[str, str]) -> str:
    for pattern, replacement in replacements.items():
        text = re.sub(pattern, replacement, text, flags=re.IGNORECASE)
    return text
