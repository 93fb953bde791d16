"""What a table rolls: read from its heading, or worked out from its totals."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import islice, product

from ...codes import Code
from ...dice.evaluate import Known, Value
from ...dice.odds import chances
from ...dice.parse import parse_formula
from ...dice.ranges import Totals
from ...dice.tree import Formula, FormulaError, Name, Operation, walk
from ...load.labels import upper_first
from ...model.entry import title_of
from ...model.scenario import BUILT_INS
from .imported import Fields, ImportedScenario
from .languages import DICE

# Of the dice that players own.
SIDES = (6, 4, 8, 10, 12, 20, 100, 3, 2, 30)

_USUAL = ("D3", "D4", "D6", "D8", "D10", "D12", "D20", "2D3", "2D4", "2D6", "2D8", "2D10", "3D6")
_HIGHEST_TRIED = 12
_MOST_CASES = 200


class NotDiceError(Exception):
    """A table's totals are not a die's, so it stays as text."""

    def __init__(self, why: str, code: Code = "guessed") -> None:
        super().__init__(why)
        self.why, self.code = why, code

    def report(self, draft: ImportedScenario, line: int) -> None:
        hint = "To have it rolled, mend its rows and import it again." * (self.code == "unsound")
        draft.warn(line, self.code, f"This table is kept as text: {self.why}.", hint)


def roll_in(heading: str) -> tuple[Formula, str] | None:
    """The roll in a heading such as "Roll (2D6 + 1)", and the words that are left."""
    if not DICE.search(heading):
        return None
    # In "D6 - Weather" the dash is no minus, and Japanese leaves no space beside the dice.
    heading = re.sub(
        r"(?<=[0-9]) [-–—] (?=[A-Z][a-z]+(?: [a-z]+)*$)", " ", DICE.sub(tidy_dice, heading)
    )
    heading = re.sub(r"(?<=[^\0-\u2fff])(?=[0-9D])|(?<=[0-9])(?=[^\0-\u2fff])", " ", heading)
    words = re.findall(r"[()]|[^\s()]+", heading.translate({ord("（"): "(", ord("）"): ")"}))
    if len(words) > 60:
        return None
    first = next((at for at, word in enumerate(words) if DICE.search(word)), 0)
    for start, end in product(range(first + 1), range(len(words), first, -1)):
        written = re.sub(r"(?<=\() | (?=\))", "", " ".join(words[start:end])).strip(":,.")
        with suppress(FormulaError):
            roll = parse_formula(written)
            with suppress(FormulaError):
                roll = parse_formula(re.sub(r"^\((.*)\)$", r"\1", written))
            return roll, " ".join(words[:start] + words[end:])
    return None


def likely_roll(rows: Sequence[Totals], nearby: str) -> Formula | None:
    """Dice that the text nearby names, or else the usual ones, if they fit the rows exactly."""
    named = [tidy_dice(found) for found in DICE.finditer(nearby)]
    highest = max(end or 0 for row in rows for span in row.spans for end in span)
    is_open = any(row.highest is None for row in rows)
    usual = ["D6", "2D6"] * is_open + [*_USUAL, "D66", "D100", "D2", "D30"]
    for written in (*reversed(named[-5:]), *usual):
        with suppress(FormulaError):
            roll = parse_formula(written)
            totals = possible_totals(roll)
            reached = all(any(total in row for total in totals) for row in rows)
            fits = reached and (is_open or max(totals) == highest)
            if fits and not any(_faults(roll, totals, rows)):
                return roll
    return None


def require_fit(roll: Formula, rows: Sequence[Totals]) -> None:
    """Raises NotDiceError. A last row such as 7+ is left for a modifier that the text may give."""
    if "/" in roll.written and "round_" not in roll.written:
        raise NotDiceError(f"{roll.written} is a choice of rolls")
    try:
        totals = [] if roll.names else possible_totals(roll)
    except FormulaError as error:
        raise NotDiceError(error.message.rstrip(".")) from None
    for fault in _faults(roll, totals, rows):
        raise NotDiceError(fault, "unsound")
    for row in rows if totals else ():
        if None not in (row.lowest, row.highest) and not any(total in row for total in totals):
            raise NotDiceError(f"a {roll.written} cannot roll {row.written}", "unsound")


def account_for(draft: ImportedScenario, line: int, roll: Formula, rows: Sequence[Totals]) -> None:
    """Gives each name in the roll a box, and reports totals that have no row or several."""
    with suppress(FormulaError):
        if roll.names:
            _declare(draft, line, roll, rows)
            return
        for fault in _faults(roll, possible_totals(roll), rows):
            draft.warn(
                line, "unsound", f"{upper_first(fault)}.", "Mend its rows before you build it."
            )


def _faults(roll: Formula, totals: Sequence[int], rows: Sequence[Totals]) -> Iterator[str]:
    distinct = {row.spans: row for row in rows}.values()
    doubled = [total for total in totals if sum(total in row for row in distinct) > 1]
    for fault, count in ((_missed(totals, rows), "no row"), (doubled, "more than one row")):
        if fault:
            listed = ", ".join(map(str, fault[:10])) + (", …" if fault[10:] else "")
            yield f"its {roll.written} has {count} for {listed}"


def _declare(draft: ImportedScenario, line: int, roll: Formula, rows: Sequence[Totals]) -> None:
    choices: dict[str, list[str]] = {}
    flags = set()
    for node in walk(roll.tree):
        match node:
            case Operation("==" | "!=", (Name(name), Name(symbol))):
                choices.setdefault(name, []).append(symbol)
            case Operation("if", (_, Name(name), _)) | Operation("not", (Name(name),)):
                flags.add(name)
    symbols = {symbol for listed in choices.values() for symbol in listed}
    options: dict[str, Sequence[Value]] = {symbol: [symbol] for symbol in symbols}
    options |= {name: [*listed, "other"] for name, listed in choices.items()}
    options |= dict.fromkeys(flags, (False, True))
    numbers = [name for name in roll.names if name not in options]
    fitting = [
        number
        for number in range(_HIGHEST_TRIED + 1)
        if not any(
            _missed(possible_totals(roll, case), rows)
            for case in _cases(options | dict.fromkeys(numbers, (number,)))
        )
    ] or [0]
    span = f"{fitting[0]}+" if fitting[-1] == _HIGHEST_TRIED else f"{fitting[0]}-{fitting[-1]}"
    for name in roll.names:
        if name == "players":
            counts = [count for count in fitting if 2 <= count <= 4] or [2]
            draft.players = draft.players or f"{counts[0]}-{counts[-1]}"
        elif name not in (*symbols, *BUILT_INS):
            box: Fields = draft.record.setdefault(name, {"label": title_of(name)})
            if name in choices:
                box.setdefault("choices", {}).update({k: title_of(str(k)) for k in options[name]})
            else:
                box["values"] = "yes/no" if name in flags else span
            message = f"The roll {roll.written} reads '{name}', which is now a box under record."
            draft.guessed(line, message, "Check the values that it can hold.")


def tidy_dice(found: re.Match[str]) -> str:
    count, sides = int(found[1] or 1), 100 if found[2] in ("%", "00") else int(found[2])
    return f"{'' if count == 1 else count}D{sides}"


def _cases(options: Mapping[str, Sequence[Value]]) -> Iterator[dict[str, Value]]:
    for values in islice(product(*options.values()), _MOST_CASES):
        yield dict(zip(options, values, strict=True))


def possible_totals(roll: Formula, values: Mapping[str, Value] | None = None) -> list[int]:
    return sorted(one for one in chances(roll.tree, Known(values or {})) if isinstance(one, int))


def _missed(totals: Iterable[int], rows: Sequence[Totals]) -> list[int]:
    return [total for total in totals if not any(total in row for row in rows)]
