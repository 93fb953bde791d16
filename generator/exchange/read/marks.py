"""Lines such as "House rule: why" and "Author: name", turned back into the keys they stand for."""

import re

from ...load.labels import in_every_language
from ...render.markdown import to_html
from ..markup import parse_html, plain_text
from .imported import Fields, ImportedScenario
from .languages import CREDIT


def _as_exported(label: str, paragraph: str) -> re.Match[str] | None:
    """An author's own "House rule: …" states a rule, not a reason, and does not match."""
    patterns = (
        re.sub(r"\\{\w+\\}", "(.+)", re.escape(text)).replace("\u00a0", r"\s")
        for text in in_every_language(label)
    )
    return next(filter(None, (re.fullmatch(one, paragraph) for one in patterns)), None)


def with_marks(text: str) -> Fields:
    """An entry's `text`, `house` and `rulings`."""
    kept, house = [], ""
    rulings: Fields = {}
    for paragraph in text.split("\n\n"):
        if found := _as_exported("export_house", paragraph):
            house = _unmarked(found[1])
        elif found := _as_exported("export_ruling", paragraph):
            rulings[f"ruling_{len(rulings) + 1}"] = {"text": found[1], "house": _unmarked(found[2])}
        else:
            kept.append(paragraph)
    return {"text": "\n\n".join(kept), "house": house, "rulings": rulings}


def without_credit(draft: ImportedScenario, text: str) -> str:
    """Moves the lines that give an author, a licence or a source to the draft's credit."""

    def take(found: re.Match[str]) -> str:
        key, value = CREDIT[found[1].lower()], _unmarked(found[2])
        return "" if draft.credit.setdefault(key, value) == value else found[0]

    return without_lines(labelled(*CREDIT).sub(take, text))


def labelled(*labels: str) -> re.Pattern[str]:
    colon = r"(?:[ \u00a0]?:(?:\*\*)?|\*\*[ \u00a0]?:)"
    return re.compile(rf"(?im)^(?:- )?(?:\*\*)?({'|'.join(labels)}){colon} (.+)\n?")


def without_lines(text: str) -> str:
    """Closes up the gaps that removed lines have left."""
    return re.sub(r" *\n{2,}", "\n\n", text).strip("\n").rstrip()


def _unmarked(text: str) -> str:
    """Scenario text as plain words, keeping the address of a link."""
    body = parse_html(to_html(text.replace("$$", "$")))
    for link in body.iter("a"):
        if (address := link.get("href")) and address != link.text:
            link.tail = f" ({address}){link.tail or ''}"
    return plain_text(body)
