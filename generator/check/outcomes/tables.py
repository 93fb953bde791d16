"""Every total that can come up needs exactly one row, and every repeated roll must stop."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field

from ...dice.evaluate import Unknown, Value
from ...dice.ranges import Span, Totals, merged_spans, spans_in_words
from ...model.paths import KeyPath
from ...model.step import MAX_REPEATS
from ...model.table import Table
from ...play.budget import TooManyError
from ...play.odds.every_roll import Evaluation
from ...play.rolls import Roll, rolls_of
from ...play.trials.battles import TrialBattle
from ...play.trials.in_play import InPlay
from ...play.wording import values_in_words
from ..context import CheckContext
from ..formulas.arithmetic import may_fail
from ..formulas.value_types import ValueTypes
from ..search import Search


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
                context.error(("tables", key), "table-overlap", message, hint, place=place)
            if reaches_on:
                end, widest = high, totals


def check(context: CheckContext) -> None:
    types, search = context.analysis.types, context.analysis.search
    scenario, totals = search.loaded.scenario, _Totals(context, types, search)
    for roll in rolls_of(scenario):
        if roll.step.has_value or roll.step.condition:
            totals.follow(roll)
    for key, table in scenario.tables.items():
        if not context.is_faulty("tables", key):
            totals.report(key, table)
    for path, evaluation in totals.faults.items():
        assert evaluation.fault
        message, hint = evaluation.fault.message + _example(evaluation.given), evaluation.fault.hint
        if evaluation.fault.code == "endless-repeat":
            hint = (
                f"Add limit: the most rolls, or make a row with stop certain within {MAX_REPEATS}."
            )
        context.error(path, evaluation.fault.code, message, hint)


@dataclass
class _Totals:
    context: CheckContext
    types: ValueTypes
    search: Search
    # For each table, each total and the first values that were seen to give it.
    totals: dict[str, dict[int, Mapping[str, Value]]] = field(
        default_factory=lambda: defaultdict(dict)
    )
    # The rows that those come to; None for a gap.
    rows: dict[str, set[Totals | None]] = field(default_factory=lambda: defaultdict(set))
    faults: dict[KeyPath, Evaluation] = field(default_factory=dict)
    # Tables that may have totals besides those, and how far the search went.
    unfinished: dict[str, str] = field(default_factory=dict)

    def follow(self, roll: Roll) -> None:
        tables = self.search.loaded.scenario.tables_from(roll.step.table_id)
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
        return (
            "only some entered numbers were tried"
            if self.search.joint.is_sampled(roll.name)
            else ""
        )

    def _in_play(self, roll: Roll, keys: list[str]) -> str:
        played = InPlay(self.search.loaded, self.search.joint, roll)
        tables = {key: self.search.loaded.scenario.tables[key] for key in keys}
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
                self.faults.setdefault(evaluation.path, evaluation)
            is_clear &= not evaluation.fault and not any(
                isinstance(n, Unknown) for n in evaluation.results
            )
            if key := evaluation.table:
                table = self.search.loaded.scenario.tables[key]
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
                    hint = f"It gives {_listed(merged_spans((n, n) for n in totals))}. {hint}"
                place = context.at(("tables", key, "rows", row.written), key=True)
                context.warn(place, "dead-row", message, hint)
            elif extent and not gaps:
                undecided.append(row)
        if undecided:
            rows = _listed(merged_spans(span for row in undecided for span in row.spans))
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
        given = self.totals[key][first]
        message = (
            f"No row covers {_listed(merged_spans(spans))}, which {table.roll.written} can give."
        )
        removed = [
            at for path, at in context.partial.removed.items() if path[:2] == ("tables", key)
        ]
        parts = (context.at(("tables", key, part), key=True) for part in ("rows", "roll"))
        hint = "Add a row, or widen one, as in 7+ or 2 or less."
        place = context.outermost(*parts, *removed)
        context.error(
            ("tables", key), "table-gap", message + _example(given, first), hint, place=place
        )


def _listed(spans: tuple[Span, ...]) -> str:
    return ", ".join(spans_in_words(spans[:8])) + (" and more" if spans[8:] else "")


def _example(given: Mapping[str, Value], total: int | None = None) -> str:
    result = "" if total is None else f" {total}, with"
    return f" For example:{result} {values_in_words(given)}." if given else ""
