"""What a table rolls: read from its heading, or worked out from its totals."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import islice, product

from ...dice.evaluate import Known, Value
from ...dice.odds import chances
from ...dice.parse import parse_formula
from ...dice.ranges import Totals
from ...dice.tree import Formula, FormulaError, Name, Operation, walk
from ...model.entry import title_of
from ...model.scenario import BUILT_INS
from .imported import Fields, ImportedScenario

# W is the die in German rules.
DICE = re.compile(r"(?i)(?<![^\W_])([0-9]{0,2})[dw]([0-9]{1,4}|%)(?![^\Wx])")

_USUAL = ("D3", "D4", "D6", "D8", "D10", "D12", "D20", "2D3", "2D4", "2D6", "2D8", "2D10", "3D6")
_HIGHEST_TRIED = 12
_MOST_CASES = 200


def roll_in(heading: str) -> tuple[Formula, str] | None:
    """The roll in a heading such as "Roll (2D6 + 1)", and the words that are left."""
    words = re.findall(r"[()]|[^\s()]+", DICE.sub(_tidy_dice, heading))
    if not DICE.search(heading) or len(words) > 60:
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
    named = [_tidy_dice(found) for found in DICE.finditer(nearby)]
    highest = max(end or 0 for row in rows for span in row.spans for end in span)
    is_open = any(row.highest is None for row in rows)
    usual = ["D6", "2D6"] * is_open + [*_USUAL, "D66", "D100", f"D{highest}"]
    for written in (*reversed(named[-5:]), *usual):
        with suppress(FormulaError):
            roll = parse_formula(written)
            totals = _totals(roll, {})
            reached = all(any(total in row for total in totals) for row in rows)
            if reached and (is_open or max(totals) == highest) and not _missed(totals, rows):
                return roll
    return None


def account_for(draft: ImportedScenario, line: int, roll: Formula, rows: Sequence[Totals]) -> None:
    """Gives each name in the roll a box, and reports totals that have no row or several."""
    with suppress(FormulaError):
        if roll.names:
            _declare(draft, line, roll, rows)
            return
        totals = _totals(roll, {})
        doubled = [total for total in totals if sum(total in row for row in rows) > 1]
        for fault, count in ((_missed(totals, rows), "no row"), (doubled, "more than one row")):
            if fault:
                listed = ", ".join(map(str, fault[:10])) + (", …" if fault[10:] else "")
                message = f"This {roll.written} table has {count} for {listed}."
                draft.warn(line, "unsound", message, "Mend its rows before you build it.")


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
            _missed(_totals(roll, case), rows)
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


def _tidy_dice(found: re.Match[str]) -> str:
    return f"{'' if found[1] == '1' else found[1]}D{found[2].replace('%', '100')}"


def _cases(options: Mapping[str, Sequence[Value]]) -> Iterator[dict[str, Value]]:
    for values in islice(product(*options.values()), _MOST_CASES):
        yield dict(zip(options, values, strict=True))


def _totals(roll: Formula, values: Mapping[str, Value]) -> list[int]:
    return sorted(one for one in chances(roll.tree, Known(values)) if isinstance(one, int))


def _missed(totals: Iterable[int], rows: Sequence[Totals]) -> list[int]:
    return [total for total in totals if not any(total in row for row in rows)]
