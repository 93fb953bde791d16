"""Sets of totals as authors write them: 3, 1-2, 1 or 2, 7+, 2 or less, 97-00."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from unicodedata import normalize

from .tree import FormulaError

Span = tuple[int | None, int | None]

_SPELLINGS = str.maketrans(dict.fromkeys("−–—‒‑‐ー~〜", "-") | {"≥": ">=", "≤": "<=", "、": ","})
# German, Spanish, French, Russian and Japanese, each word as its English.
_TRANSLATIONS = {
    r"^(?:zwischen|entre) (.+) (?:und|y|et) ": r"\1 to ",
    r"^(?:von|de|del|desde|от) (?=-?[0-9]\S* \D)": "",
    r"^(?:mindestens|al menos|como mínimo|au moins) ": "at least ",
    r"^(?:höchstens|como máximo|au plus) ": "at most ",
    r"^(?:bis(?: zu)?|hasta|jusqu['’]à|до) ": "up to ",
    r"^(?:ab|desde|a partir de|à partir de|от) ([0-9]\S*)$": r"\1+",
    r" (?:bis|a|al|à|hasta|до) |から": " to ",
    r" (?:oder|und|o|ó|u|y|ou|et|или|и) ": " or ",
    r"\b(?:mehr|höher|más|mas|plus|больше|более|выше)$": "more",
    r"\b(?:weniger|niedriger|menos|moins|меньше|менее|ниже)$": "less",
    r" ?以上$": " or more",
    r" ?以下$": " or less",
}
_NUMBER = r"([-+]?[0-9]{1,9})"
_UPWARD = r"(?:more|better|higher|greater|above|over|up)"
_DOWNWARD = r"(?:less|fewer|lower|worse|below|under)"
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_DATE = (
    rf"[0-9]+[-/. ]+{_MONTH}.*|{_MONTH}[-/. ]+[0-9]+.*|[0-9]+([-/.])[0-9]+\1[0-9]+|[0-9]+/[0-9]+"
)
_EXAMPLES = "Write totals like 3, 1-2, 1 or 2, 7+ or 2 or less."


@dataclass(frozen=True)
class Totals:
    written: str
    # In rising order. Both ends count; None is an open end.
    spans: tuple[Span, ...]

    def __contains__(self, total: int) -> bool:
        for low, high in self.spans:
            if high is None or total <= high:
                return low is None or low <= total
        return False

    @property
    def lowest(self) -> int | None:
        return self.spans[0][0]

    @property
    def highest(self) -> int | None:
        return self.spans[-1][1]

    @property
    def ends(self) -> list[int]:
        return [end for span in self.spans for end in span if end is not None]

    def listed(self, most: int) -> list[int] | None:
        """Every total, unless there are more than `most` from the lowest to the highest."""
        low, high = self.lowest, self.highest
        if low is None or high is None or high - low >= most:
            return None
        return [total for total in range(low, high + 1) if total in self]


def parse_totals(written: str) -> Totals:
    if len(written) > 200:
        raise FormulaError("limit", "A range can have at most 200 characters.")
    # Japanese has wide digits and signs.
    plain = re.sub("[！-～]", lambda wide: normalize("NFKC", wide[0]), written)
    text = " ".join(normalize("NFC", plain).translate(_SPELLINGS).lower().split())
    text = text if re.fullmatch("[0-9]+-?[0-9]*", text) else range_in_english(text)
    if re.fullmatch(_DATE, text):
        message = f"'{written}' looks like a date; a spreadsheet may have made it from a range."
        raise FormulaError("range", message, "Type the range again, such as 1-2, as text.")
    parts = re.split(rf", ?or |,|;| (?:or|and) (?!{_UPWARD}|{_DOWNWARD})", text)
    return Totals(written, merged_spans([_span(part.strip(), written) for part in parts]))


def range_in_english(text: str) -> str:
    """`text` is in small letters, with single spaces."""
    for foreign, english in _TRANSLATIONS.items():
        text = re.sub(foreign, english, text)
    return text


def _span(part: str, written: str) -> Span:
    if found := re.fullmatch(_NUMBER, part):
        return _total(found[1]), _total(found[1])
    if found := re.fullmatch(rf"{_NUMBER} ?(?:-|to|\.\.) ?{_NUMBER}", part):
        low, high = int(found[1]), _total(found[2])
        if low > high:
            raise FormulaError("range", f"'{written}' runs backwards.", f"Write {high} to {low}.")
        return low, high
    if found := re.fullmatch(rf"{_NUMBER} ?(?:\+|(?:or|and) {_UPWARD})", part):
        return _total(found[1]), None
    if found := re.fullmatch(rf"{_NUMBER} (?:or|and) {_DOWNWARD}", part):
        return None, _total(found[1])
    if found := re.fullmatch(rf"(>=?|<=?|up to|at least|at most) ?{_NUMBER}", part):
        edge = _total(found[2]) + {">": 1, "<": -1}.get(found[1], 0)
        return (edge, None) if found[1] in (">", ">=", "at least") else (None, edge)
    if found := re.fullmatch(rf"{_NUMBER} ?-", part):
        edge = int(found[1])
        message = f"'{part}' could mean {edge} or less, {edge} or more, or a range with no end."
        raise FormulaError("range", message, f"Write {edge} or less, {edge}+, or both ends.")
    raise FormulaError("range", f"'{written}' is not a total or a range of totals.", _EXAMPLES)


def _total(digits: str) -> int:
    # Percentile dice show 100 as 00, and a D1000 shows 1000 as 000.
    return int(f"1{digits}") if digits in ("00", "000") else int(digits)


def merged_spans(spans: Iterable[Span]) -> tuple[Span, ...]:
    merged: list[Span] = []
    for low, high in sorted(spans, key=lambda span: (span[0] is not None, span[0] or 0)):
        if merged and (merged[-1][1] is None or low is None or low <= merged[-1][1] + 1):
            start, end = merged.pop()
            merged.append((start, None if end is None or high is None else max(end, high)))
        else:
            merged.append((low, high))
    return tuple(merged)


def spans_in_words(spans: Iterable[Span]) -> list[str]:
    """As an author would write each one."""
    words = []
    for low, high in spans:
        if low is None or high is None:
            words.append(f"{high} or less" if low is None else f"{low}+")
        else:
            words.append(str(low) if low == high else f"{low}{' to ' if low < 0 else '-'}{high}")
    return words
