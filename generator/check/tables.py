"""Every total that can come up needs exactly one row, and every repeated roll must stop."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field

from generator.check.kinds import Kinds
from generator.check.search import Search, numbers_in
from generator.check.subject import Subject
from generator.check.sums import may_fail
from generator.dice.evaluate import Unknown, Value
from generator.dice.ranges import Span, merged_spans, spans_in_words
from generator.model.paths import KeyPath
from generator.model.step import MAX_REPEATS
from generator.model.table import Table
from generator.play.odds.battles import Battle, Battles, value_in_words
from generator.play.odds.rolls import Roll, groups_read, rolls_of
from generator.play.odds.step import Seen, StepWalk, TooManyError, formulas_of

_MAX_REACH = 300


def check_overlaps(subject: Subject) -> None:
    for key, table in subject.scenario.tables.items():
        spans = [(span, totals) for totals in table.rows for span in totals.spans]
        spans.sort(key=lambda pair: (pair[0][0] is not None, pair[0][0] or 0))
        (_, end), widest = spans[0]
        for (low, high), totals in spans[1:]:
            reaches_on = end is not None and (high is None or high > end)
            if low is None or end is None or low <= end:
                shared = spans_in_words([(low, end if reaches_on else high)])[0]
                rows = (("tables", key, "rows", one.written) for one in (totals, widest))
                places = sorted((subject.at(row, key=True) for row in rows), reverse=True)
                message = f"The rows '{widest.written}' and '{totals.written}' both cover {shared}."
                hint = "Give each total to one row."
                place = subject.outermost(*places)
                subject.error(("tables", key), "table-overlap", message, hint, place=place)
            if reaches_on:
                end, widest = high, totals


def check(subject: Subject, kinds: Kinds, search: Search) -> None:
    scenario, reach = search.loaded.scenario, _Reach(subject, kinds, search)
    for roll in rolls_of(scenario):
        if roll.step.has_value or roll.step.condition:
            reach.follow(roll)
    for key, table in scenario.tables.items():
        if not subject.is_spoiled("tables", key):
            reach.judge(key, table)
    for path, seen in reach.faults.items():
        assert seen.fault
        message, hint = seen.fault.message + _example(seen.given), seen.fault.hint
        if seen.fault.code == "endless-repeat":
            hint = (
                f"Add limit: the most rolls, or make a row with stop certain within {MAX_REPEATS}."
            )
        subject.error(path, seen.fault.code, message, hint)


@dataclass
class _Reach:
    subject: Subject
    kinds: Kinds
    search: Search
    # For each table, each total and the first values that were seen to give it.
    totals: dict[str, dict[int, Mapping[str, Value]]] = field(
        default_factory=lambda: defaultdict(dict)
    )
    faults: dict[KeyPath, Seen] = field(default_factory=dict)
    # Tables that may have totals besides those, and how far the search went.
    unfinished: dict[str, str] = field(default_factory=dict)

    def follow(self, roll: Roll) -> None:
        tables = self.search.loaded.scenario.tables_from(roll.step.table_id)
        try:
            extent = self._in_play(roll, tables) if roll.in_play else self._in_setup(roll)
        except TooManyError:
            extent = "the rolls before it, which can fall in too many ways, were not all tried"
            if not tables:
                self.subject.coverage.append(f"setup.{roll.key}: {extent}.")
        if extent:
            self.unfinished |= dict.fromkeys(tables, extent)

    def _in_setup(self, roll: Roll) -> str:
        return "" if self._note(self.search.joint.seen_in(roll.name)) else "it reads a faulty value"

    def _in_play(self, roll: Roll, tables: list[str]) -> str:
        search, scenario = self.search, self.search.loaded.scenario
        groups, formulas = groups_read(scenario, roll.step), list(formulas_of(scenario, roll.step))
        is_safe = not roll.step.repeat and not any(
            may_fail(formula.tree, self.kinds, is_open=True) for formula in formulas
        )
        is_safe &= all(self._is_covered(scenario.tables[key]) for key in tables)

        def settles_it(battle: Battle) -> bool | None:
            scope = battle.scope(groups)
            if scope is None or not self._is_due(roll, battle):
                return False
            budget = search.joint.budget
            walk = StepWalk(scenario, roll.name, roll.step, scope, frozenset(), budget)
            if not self._note(walk.sightings()):
                return None
            return is_safe and not any(self._unseen(key, scenario.tables[key]) for key in tables)

        ends = [end for key in tables for end in _ends(scenario.tables[key])]
        landmarks = numbers_in(formulas) | {abs(end) for end in ends[:50]}
        reach = min(max(landmarks, default=0) + 12, _MAX_REACH)
        searched = search.find(
            settles_it, among=Battles(search.loaded, search.joint, reach, landmarks)
        )
        is_finished = searched.is_exhausted
        return "" if is_finished else f"{searched.tried:,} sets of values were tried, but not all"

    def _is_due(self, roll: Roll, battle: Battle) -> bool:
        """A box called `round` only takes the rounds in which the rule is due."""
        record = self.search.loaded.scenario.record.get("round")
        if roll.rounds is None or record is None or record.per != "battle":
            return True
        formulas = formulas_of(self.search.loaded.scenario, roll.step)
        if not any("round" in formula.names for formula in formulas):
            return True
        number = battle.standing.value("round")
        return not isinstance(number, int) or number in roll.rounds

    def _note(self, sightings: list[Seen]) -> bool:
        """False if some roll could not be followed to its end."""
        is_clear = True
        for seen in sightings:
            # A rule's own condition is checked with the other sums.
            if seen.fault and seen.path[1]:
                self.faults.setdefault(seen.path, seen)
            is_clear &= not seen.fault and not any(isinstance(n, Unknown) for n in seen.results)
            if seen.path[0] == "tables" and len(seen.path) == 3:
                key = str(seen.path[1])
                table = self.search.loaded.scenario.tables[key]
                for total in seen.results:
                    if isinstance(total, int) and total not in self.totals[key]:
                        self.totals[key][total] = seen.given
                        is_clear &= table.key_for(total) is not None
        return is_clear

    def _unseen(self, key: str, table: Table) -> list[str]:
        seen = self.totals[key]
        return [row.written for row in table.rows if not any(total in row for total in seen)]

    def _is_covered(self, table: Table) -> bool:
        least, most = self.kinds.of(table.roll.tree).bounds
        return any(
            (low is None or low <= least) and (high is None or high >= most)
            for low, high in merged_spans(span for row in table.rows for span in row.spans)
        )

    def judge(self, key: str, table: Table) -> None:
        subject, totals = self.subject, self.totals[key]
        within, extent = self.kinds.of(table.roll.tree).bounds, self.unfinished.get(key)
        if gaps := sorted(total for total in totals if table.key_for(total) is None):
            self._report_gaps(key, table, gaps)
        elif extent and not self._is_covered(table):
            subject.coverage.append(f"tables.{key} has no gap that was found: {extent}.")
        unseen = self._unseen(key, table)
        for row in (row for row in table.rows if row.written in unseen):
            if not within.meets(row) or (totals and not extent):
                message = f"The row '{row.written}' can never come up on {table.roll.written}."
                hint = "Remove the row, or change the roll."
                if totals and not extent:
                    hint = f"It gives {_listed(merged_spans((n, n) for n in totals))}. {hint}"
                place = subject.at(("tables", key, "rows", row.written), key=True)
                subject.warn(place, "dead-row", message, hint)
            elif extent and not gaps:
                subject.coverage.append(f"tables.{key} did not come to '{row.written}': {extent}.")

    def _report_gaps(self, key: str, table: Table, gaps: list[int]) -> None:
        subject, ends = self.subject, _ends(table)
        least, most = self.kinds.of(table.roll.tree).bounds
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
        removed = [at for path, at in subject.draft.removed.items() if path[:2] == ("tables", key)]
        parts = (subject.at(("tables", key, part), key=True) for part in ("rows", "roll"))
        hint = "Add a row, or widen one, as in 7+ or 2 or less."
        place = subject.outermost(*parts, *removed)
        subject.error(
            ("tables", key), "table-gap", message + _example(given, first), hint, place=place
        )


def _ends(table: Table) -> list[int]:
    return [end for row in table.rows for span in row.spans for end in span if end is not None]


def _listed(spans: tuple[Span, ...]) -> str:
    return ", ".join(spans_in_words(spans[:8])) + (" and more" if spans[8:] else "")


def _example(given: Mapping[str, Value], total: int | None = None) -> str:
    values = ", ".join(f"{name} = {value_in_words(value)}" for name, value in given.items())
    result = "" if total is None else f" {total}, with"
    return f" For example:{result} {values}." if values else ""
