"""What the readers of every format share: numbers, states, limits and what was skipped."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ...codes import Code
from ...model.findings import Finding, InputError, Place
from ...model.roster import Away, Roster, RosterModel
from ...model.scoring import MAX_MEMBERS

MAX_ROSTER_BYTES = 10_000_000
MAX_ROSTERS = 200
_LONGEST_NAME = 100

GONE = ("dead", "killed", "retired", "enslaved", "sold", "starved")
AWAY: dict[str, Away] = {
    "recovery": "recovery",
    "in recovery": "recovery",
    "recovering": "recovery",
    "captured": "captured",
    "captive": "captured",
}
_FIT = ("", "alive", "active", "ok", "fit", "ready", "available", "-")


@dataclass
class RosterReading:
    file: Path
    # The words that games have for a player and for a model, in lower case.
    player_words: frozenset[str]
    model_words: frozenset[str]
    notes: list[Finding] = field(default_factory=list)

    def refusal(self, line: int, message: str, hint: str = "", code: Code = "roster") -> InputError:
        return InputError(Finding(Place(self.file, line), code, message, hint))

    def skipped(self, line: int, message: str) -> None:
        self.notes.append(Finding(Place(self.file, line), "skipped", message, "", "warning"))

    def too_large(self) -> InputError:
        message = f"A roster can be at most {MAX_ROSTER_BYTES:,} bytes, once unpacked."
        return self.refusal(1, message, code="limit")

    def too_many(self, line: int) -> InputError:
        return self.refusal(line, f"A roster can have at most {MAX_MEMBERS} models.", code="limit")

    def number(self, line: int, given: object, what: str) -> int | None:
        """Whole, perhaps with its thousands parted, a unit, or a fraction that is nothing."""
        if not (text := " ".join(str("" if given is None else given).split()).strip("-–")):
            return None
        if re.fullmatch(r"[0-9]\.[0-9]{1,9}[Ee]\+0?[0-8]", text):
            # As a spreadsheet writes it in its scientific format.
            text = f"{float(text):.2f}"
        pattern = r"[^\w\s.,+-]?(\d{1,3}(?:[., '’]\d{3}){1,2}|\d{1,9})(?:[.,]0{1,2})? ?[^\d.,+-]*"
        if not (found := re.fullmatch(pattern, text, re.ASCII)) or str(given).startswith("-"):
            raise self.refusal(line, f"The {what} '{str(given)[:40]}' is not a whole number.")
        return int(re.sub(r"\D", "", found[1]))

    def name(self, line: int, given: object) -> str:
        name = " ".join(re.sub("[\0-\x1f\x7f-\x9f\ud800-\udfff]", " ", str(given)).split())
        if len(name) > _LONGEST_NAME:
            message = f"A name can have at most {_LONGEST_NAME} characters."
            raise self.refusal(line, message, code="limit")
        return name

    def model(
        self, line: int, name: object, cost: object, states: Iterable[str]
    ) -> RosterModel | str:
        """For one who has left the roster, their name and the cause."""
        called, words = self.name(line, name), [state.strip().lower() for state in states]
        if gone := next((word for word in words if word in GONE), None):
            return f"{called} ({gone})"
        for word in set(words).difference(AWAY, _FIT):
            self.skipped(line, f"{called} is listed, and the state '{word[:40]}' is passed over.")
        away = next((AWAY[word] for word in words if word in AWAY), None)
        return RosterModel(called, self.number(line, cost, "cost"), away, Place(self.file, line))

    def roster(
        self, line: int, name: object, rating: int | None, models: Sequence[RosterModel | str]
    ) -> Roster:
        if not (called := self.name(line, name)):
            raise self.refusal(line, "This roster has no name.", "Name it, and save it again.")
        listed = tuple(model for model in models if not isinstance(model, str))
        if len(listed) > MAX_MEMBERS:
            raise self.too_many(line)
        left_out = tuple(model for model in models if isinstance(model, str))
        return Roster(called, rating, listed, left_out, Place(self.file, line))
