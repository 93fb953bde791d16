"""Reads a Foundry VTT RollTable, as exported in JSON or unpacked as YAML."""

import json
import re
from contextlib import suppress
from itertools import pairwise
from typing import Any

from pydantic import BaseModel, ValidationError

from ...dice.parse import parse_formula, with_german_dice
from ...dice.ranges import Totals, parse_totals
from ...dice.tree import Formula, FormulaError
from ...load.yaml_file import read_yaml
from ..columns import FLAGS, ROW_KEYS
from ..markup import as_scenario_text, cell_text
from .dice_table import FoundRow, FoundTable, add_table, check_size, row_key
from .foundry_text import foundry_text, plain_formula
from .imported import ImportedScenario

_MOST_DRAWN = 20


class _FoundryResult(BaseModel, coerce_numbers_to_str=True):
    range: tuple[int, int]
    type: str = "text"
    name: str | None = None
    description: str | None = None
    # Where the words were before Foundry 13.
    text: str | None = None
    flags: dict[str, Any] = {}


class _RollTable(BaseModel, coerce_numbers_to_str=True):
    name: str = ""
    description: str | None = None
    formula: str | None = None
    replacement: bool = True
    results: list[_FoundryResult]
    flags: dict[str, Any] = {}


def read_foundry(draft: ImportedScenario, text: str) -> None:
    source = _parsed(draft, text)
    check_size(draft, 1, len(source.results))
    lines = _lines_with(text, "range") + [1] * len(source.results)
    results = zip(lines, source.results, strict=False)
    rows = [_row(draft, *pair) for pair in results if not _own(pair[1].flags, "by_hand")]
    line = [*_lines_with(text, "formula"), 1][0]
    roll = _roll(draft, line, source)
    if not source.replacement:
        message = "In Foundry each result comes up only once; here it can come up again."
        draft.skipped(line, message, "Say so in the table's text if it matters.")
    if re.search(r"\bimg\"?: *[\"']?(?!null|icons/svg/)\w", text):
        draft.skipped(1, "Foundry's pictures are left out.")
    draft.title = " ".join(source.name.split()) or draft.title_from_file()
    notes = foundry_text(draft, 1, source.description)
    rows = _untangled(draft, rows)
    add_table(draft, FoundTable(line, roll, rows, draft.title, notes, id=_own(source.flags, "id")))


def _parsed(draft: ImportedScenario, text: str) -> _RollTable:
    hint = "In Foundry, right-click a table and choose Export Data."
    try:
        is_json = draft.file.suffix.lower() == ".json" or text.lstrip().startswith("{")
        data = json.loads(text) if is_json else _nulled(read_yaml(draft.file, []))
        source = _RollTable.model_validate(data)
    except json.JSONDecodeError as error:
        raise draft.refusal(error.lineno, f"This is not valid JSON: {error.msg}.") from None
    except ValidationError as failure:
        fault = failure.errors()[0]
        where = ".".join(map(str, fault["loc"])) or "the file"
        message = f"This is not one Foundry RollTable ({where}: {fault['msg'].lower()})."
        raise draft.refusal(1, message, hint) from None
    except ValueError:
        raise draft.refusal(1, "This file holds a number that is too long.") from None
    if all(_own(result.flags, "by_hand") for result in source.results):
        raise draft.refusal(1, "This RollTable has no results.", hint)
    return source


def _nulled(node: object) -> object:
    """Our YAML reader gives only text, and Foundry writes null for nothing."""
    if isinstance(node, dict):
        return {str(key): _nulled(one) for key, one in node.items() if one not in ("null", "~", "")}
    return list(map(_nulled, node)) if isinstance(node, list) else str(node)


def _lines_with(text: str, key: str) -> list[int]:
    pattern = re.compile(rf'(?:(?:^[- ]*|[{{,] *){key}|"{key}" *):')
    return [n for n, line in enumerate(text.splitlines(), 1) for _ in pattern.finditer(line)]


def _own(flags: dict[str, Any], key: str) -> str:
    """What `export` left in the flags for us."""
    ours = flags.get(FLAGS)
    return str(ours.get(key, "")) if isinstance(ours, dict) else ""


def _roll(draft: ImportedScenario, line: int, source: _RollTable) -> Formula:
    formula = (source.formula or "").strip()
    with suppress(FormulaError):
        # The flags count only while nobody has changed the formula in Foundry.
        if formula and _own(source.flags, "formula") == formula:
            own = parse_formula(_own(source.flags, "roll"))
            return Formula(own.written, with_german_dice(own.tree))
    if not formula:
        formula = f"d{max(result.range[1] for result in source.results)}"
        draft.guessed(line, f"This table has no formula, so it rolls a {formula.upper()}.")
    typed = re.sub(r"@([\w.]+)", lambda name: name[1].replace(".", "_"), plain_formula(formula))
    typed = re.sub(r"^\(?(?:D6 ?\* ?10|10 ?\* ?D6)\)? ?\+ ?D6", "D66", typed)
    try:
        return parse_formula(typed.replace("floor(", "round_down(").replace("ceil(", "round_up("))
    except FormulaError:
        hint = "Change it to plain dice and sums, such as 2d6 + 1, and import the table again."
        raise draft.refusal(line, f"The formula '{formula}' has no equal here.", hint) from None


def _row(draft: ImportedScenario, line: int, result: _FoundryResult) -> FoundRow:
    try:
        totals = parse_totals("{} to {}".format(*result.range))
    except FormulaError as error:
        raise draft.refusal(line, error.message, error.hint) from None
    if _own(result.flags, "range") == str(list(result.range)):
        with suppress(FormulaError):
            totals = parse_totals(_own(result.flags, "totals"))
    title = " ".join((result.name or "").split())
    text = foundry_text(draft, line, result.description or result.text)
    keys = {key: _own(result.flags, key) for key in ROW_KEYS}
    keys["card"] = cell_text(keys["card"])
    if result.type not in ("text", "0"):
        draft.skipped(line, f"The link to '{title or text}' is left out; its name is kept.")
    return FoundRow(line, totals, text, title, keys)


def _untangled(draft: ImportedScenario, rows: list[FoundRow]) -> list[FoundRow]:
    """Foundry draws every result whose range holds the total; a handout has one row for it."""
    # A row of several spans was exported as one result for each.
    rows = list({(row.totals.spans, row.title, row.text): row for row in rows}.values())
    spans = sorted((span for row in rows for span in row.totals.spans), key=lambda s: s[0] or 0)
    if any(None in span for span in spans) or all(
        (one[1] or 0) < (other[0] or 0) for one, other in pairwise(spans)
    ):
        return rows
    cuts = sorted({cut for low, high in spans for cut in (low or 0, (high or 0) + 1)})
    merged = []
    for low, beyond in pairwise(cuts):
        if drawn := [row for row in rows if low in row.totals]:
            first, *others = drawn
            if len(drawn) > _MOST_DRAWN:
                message = f"At most {_MOST_DRAWN} results can share a total; {low} has more."
                raise draft.refusal(drawn[-1].line, message, "Normalize the table in Foundry.")
            totals = Totals(row_key([(low, beyond - 1)]), ((low, beyond - 1),))
            parts = [part for row in others for part in (as_scenario_text(row.title), row.text)]
            text = "\n\n".join(filter(None, (first.text, *parts)))
            merged.append(FoundRow(first.line, totals, text, first.title))
            if others:
                message = f"Foundry draws {len(drawn)} results for {totals.written}"
                draft.guessed(others[0].line, f"{message}; they now share a row.")
    return merged
