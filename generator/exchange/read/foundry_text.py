"""Foundry's text as its players see it: no secrets, and its buttons and links as words."""

import re

from ..markup import as_scenario_text, parse_html, to_markdown
from .hidden import drop_comments, drop_hidden
from .imported import ImportedScenario
from .languages import DICE
from .pictures import place_picture, set_aside
from .rolls import tidy_dice
from .source import SourceText

_BRACKETED = r"(?:[^\[\]]|\[(?:[^\[\]]|\[[^\[\]]*\])*\]){1,300}"
# [[/r 1d8]], @UUID[…] and &Reference[…], each with or without a {label}.
_ENRICHER = re.compile(
    rf"(?:\[\[(?:/(?P<verb>\w+) ?)?(?P<roll>{_BRACKETED})?\]\]"
    rf"|(?:@|&amp;|&)(?P<kind>[A-Zr]\w{{1,20}})\[(?P<link>{_BRACKETED})\])"
    r"(?:\{(?P<label>[^{}]{1,200})\})?"
)
_ROLLS = re.compile("|r|(?:gm|b|s|p)r|(?:gm|blind|self|public|private|b)?roll")
_TESTS = {"save": "save", "concentration": "concentration save"}
_TESTS |= dict.fromkeys(("check", "skill", "tool"), "check")
# They say how a button looks or behaves, and nothing of the rule.
_BUTTON_OPTIONS = {"format", "average", "extended", "apply", "activity", "rules", "hidedc"}
_BUTTON_OPTIONS |= {"long", "short", "traits", "name", "showdc", "options"}
_HEALING = {"temphp": "temporary hit points", "temp": "temporary hit points"}


def foundry_text(draft: ImportedScenario, line: int, html: str | None) -> str:
    def in_words(found: re.Match[str]) -> str:
        words = _words(found)
        if words != found[0]:
            draft.guessed(line, f"Foundry's {found[0]} is written as '{words}'.")
        return words

    text = set_aside(draft, html or "")
    source = SourceText(draft, text, [line] * (text.count("\n") + 1))
    drop_comments(source, is_markdown=False)
    body = parse_html(source.text)
    drop_hidden(draft, body, line)
    for element in body.iter():
        element.text, element.tail = (
            _ENRICHER.sub(in_words, one or "") for one in (element.text, element.tail)
        )
        if element.tag == "img":
            place_picture(draft, element, line)
    return to_markdown(body, as_scenario_text)


def plain_formula(formula: str) -> str:
    """Without what Foundry only shows beside a roll: 1d6[loot] and 1d6 # Loot."""
    return DICE.sub(tidy_dice, re.sub(r"\[[^\[\]]*\]", "", formula.partition("#")[0])).strip()


def _words(found: re.Match[str]) -> str:
    label, verb, inside = found["label"], (found["verb"] or "").lower(), found["roll"] or ""
    if found["kind"] in ("Check", "Damage"):
        # Pathfinder's form of the same buttons.
        verb, inside = found["kind"].lower(), found["link"].replace("|", " ").replace(":", "=")
    elif found["kind"]:
        return label or re.sub(r"^\w+=| \w+=\S+", "", found["link"])
    elif not verb and not DICE.search(inside):
        return found[0]
    inside = re.sub(r"\[([^\[\]]*)\]", r" \1", inside.partition("#")[0])
    words = " ".join(DICE.sub(tidy_dice, _said(verb, inside, found)).split())
    if label and "".join(words.casefold().split()) in "".join(
        DICE.sub(tidy_dice, label).casefold().split()
    ):
        return DICE.sub(tidy_dice, label)
    return f"{label} ({words})" if label and words else label or words


def _said(verb: str, inside: str, found: re.Match[str]) -> str:
    if _ROLLS.fullmatch(verb):
        return inside
    options = [
        (key.lower(), value.strip('"'))
        for key, value in re.findall(r'(?:(\w+)=)?("[^"]*"|\S+)', inside)
        if (key or value).lower() not in _BUTTON_OPTIONS
    ]
    values = [value for _, value in options]
    if verb in _TESTS:
        levels = [value for key, value in options if key == "dc" or (not key and value.isdigit())]
        names = [value.capitalize().replace("/", " or ") for value in values if value not in levels]
        words, noun = [*(f"DC {level}" for level in levels), *names], _TESTS[verb]
    elif verb in ("heal", "healing"):
        kinds = [_HEALING[value] for value in values if value in _HEALING]
        words = [value for value in values if value not in (*_HEALING, "healing")]
        noun = kinds[0] if kinds else "hit points"
    else:
        words, noun = values, verb * (verb in ("damage", "attack") or not values)
    # The author may have written the noun after the button.
    after = found.string[found.end() :].lstrip().lower()
    is_said = after.startswith((noun[:3], "hit points", "hp")) or bool(found["label"])
    return " ".join([*words, "" if is_said and words else noun])
