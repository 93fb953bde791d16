"""Every total that can come up needs exactly one row, and every repeated roll must stop."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from ...dice.evaluate import Unknown, Value
from ...dice.ranges import Span, Totals, merged_spans, spans_in_words
from ...dice.tree import FormulaError
from ...model.paths import KeyPath
from ...model.step import MAX_REPEATS
from ...model.table import Table
from ...play.budget import TooManyError
from ...play.odds.every_roll import Evaluation
from ...play.rolls import Roll, rolls_of
from ...play.trials.battles import TrialBattle
from ...play.trials.in_play import RollInPlay
from ...play.wording import values_in_words
from ..context import CheckContext
from ..formulas.arithmetic import may_fail

_ENDLESS_HINT = f"Add limit: the most rolls, or make a row with stop certain within {MAX_REPEATS}."


def check_overlaps(context: CheckContext) -> None:
    for key, table in context.scenario.tables.items():
        spans = [(span, totals) for totals in table.rows for span in totals.spans]
        spans.sort(key=lambda pair: (pair[0][0] is not None, pair[0][0] or 0))
        (_, end), widest = spans[0]
        for (low, high), totals in spans[1:]:
            reaches_on = end is not None and (high is None or high > end)
            if low is None or end is None or low <= end:
                shared = spans_in_words([(low, end if reaches_on else high)])[0]
                rows = (("tables", key, "rows", one.written) for one in (totals, widest))
                places = sorted((context.at(row, key=True) for row in rows), reverse=True)
                message = f"The rows '{widest.written}' and '{totals.written}' both cover {shared}."
                hint = "Give each total to one row."
                place = context.outermost(*places)
                context.error_at(place, ("tables", key), "table-overlap", message, hint)
            if reaches_on:
                end, widest = high, totals


def check(context: CheckContext) -> None:
    checker = _TableChecker(context)
    for roll in rolls_of(checker.scenario):
        if roll.step.has_value or roll.step.condition:
            checker.follow(roll)
    for key, table in checker.scenario.tables.items():
        if not context.is_faulty("tables", key):
            checker.report(key, table)
    for path, (fault, given) in checker.faults.items():
        hint = _ENDLESS_HINT if fault.code == "endless-repeat" else fault.hint
        context.error(path, fault.code, fault.message + _example(given), hint)


class _TableChecker:
    def __init__(self, context: CheckContext) -> None:
        self.context = context
        self.types, self.search = context.analysis.types, context.analysis.search
        self.scenario = self.search.loaded.scenario
        # For each table, each total and the first values that were seen to give it.
        self.totals: dict[str, dict[int, Mapping[str, Value]]] = defaultdict(dict)
        # The rows that those come to; None for a gap.
        self.rows: dict[str, set[Totals | None]] = defaultdict(set)
        self.faults: dict[KeyPath, tuple[FormulaError, Mapping[str, Value]]] = {}
        # Tables that may have totals besides those, and how far the search went.
        self.unfinished: dict[str, str] = {}

    def follow(self, roll: Roll) -> None:
        tables = self.scenario.tables_from(roll.step.table_id)
        try:
            extent = self._in_play(roll, tables) if roll.in_play else self._in_setup(roll)
        except TooManyError:
            extent = "its rolls can fall in too many ways to try them all"
            if not tables:
                self.context.unproved.append(f"setup.{roll.key}: {extent}.")
        if extent:
            self.unfinished |= dict.fromkeys(tables, extent)

    def _in_setup(self, roll: Roll) -> str:
        if not self._note(self.search.joint.evaluations_in(roll.name)):
            return "it waits for play"
        is_sampled = self.search.joint.is_sampled(roll.name)
        return "only some entered numbers were tried" if is_sampled else ""

    def _in_play(self, roll: Roll, keys: list[str]) -> str:
        played = RollInPlay(self.search.loaded, self.search.joint, roll)
        tables = {key: self.scenario.tables[key] for key in keys}
        may_go_wrong = (
            roll.step.repeat
            or any(may_fail(formula.tree, self.types, is_open=True) for formula in played.formulas)
            or not all(map(self._is_covered, tables.values()))
        )

        def settles_it(battle: TrialBattle) -> bool | None:
            if not self._note(played.evaluations_in(battle)):
                return None
            return not may_go_wrong and all(
                len(self.rows[key]) == len(table.rows) for key, table in tables.items()
            )

        searched = self.search.find(settles_it, among=played.battles)
        tried = f"{searched.tried:,} sets of values were tried, but not all"
        return "" if searched.is_exhausted else tried

    def _note(self, evaluations: list[Evaluation]) -> bool:
        """False if some roll could not be followed to its end."""
        is_clear = True
        for evaluation in evaluations:
            # A rule's own condition is checked with the other sums.
            if evaluation.fault and evaluation.path[1]:
                self.faults.setdefault(evaluation.path, (evaluation.fault, evaluation.given))
            if evaluation.fault or any(isinstance(n, Unknown) for n in evaluation.results):
                is_clear = False
            if key := evaluation.table:
                table = self.scenario.tables[key]
                for total in evaluation.results:
                    if isinstance(total, int) and total not in self.totals[key]:
                        self.totals[key][total] = evaluation.given
                        self.rows[key].add(table.key_for(total))
                is_clear &= None not in self.rows[key]
        return is_clear

    def _is_covered(self, table: Table) -> bool:
        least, most = self.types.of(table.roll.tree).bounds
        return any(
            (low is None or low <= least) and (high is None or high >= most)
            for low, high in merged_spans(span for row in table.rows for span in row.spans)
        )

    def report(self, key: str, table: Table) -> None:
        context, totals = self.context, self.totals[key]
        within, extent = self.types.of(table.roll.tree).bounds, self.unfinished.get(key)
        if gaps := sorted(total for total in totals if table.key_for(total) is None):
            self._report_gaps(key, table, gaps)
        elif extent and not self._is_covered(table):
            context.unproved.append(f"tables.{key} has no gap that was found: {extent}.")
        undecided = []
        for row in (row for row in table.rows if row not in self.rows[key]):
            if not within.meets(row) or (totals and not extent):
                message = f"The row '{row.written}' can never come up on {table.roll.written}."
                hint = "Remove the row, or change the roll."
                if totals and not extent:
                    hint = f"It gives {_listed((n, n) for n in totals)}. {hint}"
                place = context.at(("tables", key, "rows", row.written), key=True)
                context.warn(place, "dead-row", message, hint)
            elif extent and not gaps:
                undecided.append(row)
        if undecided:
            rows = _listed(span for row in undecided for span in row.spans)
            context.unproved.append(f"tables.{key} was not seen to give {rows}: {extent}.")

    def _report_gaps(self, key: str, table: Table, gaps: list[int]) -> None:
        context, ends = self.context, table.ends
        least, most = self.types.of(table.roll.tree).bounds
        spans: list[Span] = [(total, total) for total in gaps]
        # An open range was only followed so far; it goes on.
        if key in self.unfinished and isinstance(most, float) and gaps[-1] > max(ends):
            spans.append((min(total for total in gaps if total > max(ends)), None))
        if key in self.unfinished and isinstance(least, float) and gaps[0] < min(ends):
            spans.append((None, max(total for total in gaps if total < min(ends))))
        first = next(total for total in self.totals[key] if table.key_for(total) is None)
        message = f"No row covers {_listed(spans)}, which {table.roll.written} can give."
        message += _example(self.totals[key][first], first)
        removed = [
            at for path, at in context.partial.removed.items() if path[:2] == ("tables", key)
        ]
        parts = (context.at(("tables", key, part), key=True) for part in ("rows", "roll"))
        hint = "Add a row, or widen one, as in 7+ or 2 or less."
        place = context.outermost(*parts, *removed)
        context.error_at(place, ("tables", key), "table-gap", message, hint)


def _listed(unmerged: Iterable[Span]) -> str:
    spans = merged_spans(unmerged)
    return ", ".join(spans_in_words(spans[:8])) + (" and more" if spans[8:] else "")


def _example(given: Mapping[str, Value], total: int | None = None) -> str:
    result = "" if total is None else f" {total}, with"
    return f" For example:{result} {values_in_words(given)}." if given else ""
