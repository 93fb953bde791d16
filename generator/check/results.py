"""Refuses results that a table's scenario is proved never to give."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import combinations

from ..dice.parse import parse_formula
from ..load.scenario import PartialScenario
from ..model.findings import Finding
from ..model.sides import deal_sides
from ..play.budget import Budget
from ..play.campaign.results import PlayerResult, TableResult
from ..play.night import Seated
from .context import Analysis
from .formulas.value_types import ValueTypes
from .quarantine import FaultyEntries
from .reasoning import Case, never

# A result, its title and its points.
_Claim = tuple[str, str, int | None]


@dataclass
class ResultChecker:
    """Keeps its proofs, as a campaign's tables have much the same results over and over."""

    _types: dict[str, ValueTypes] = field(default_factory=dict)
    _impossible: dict[tuple[str, int, tuple[_Claim, ...]], bool] = field(default_factory=dict)

    def check(self, table: Seated, result: TableResult) -> Iterator[Finding]:
        """The first fault, as the others tend to follow from it."""
        scenario = table.loaded.scenario
        named = list(zip(table.names, result.players, strict=True))
        winners = [(name, one) for name, one in named if one.outcome == "win"]
        sides = Counter(deal_sides(scenario.teams, len(named)))
        # Where teams have no counts, the players may have split otherwise than evenly.
        most = len(named) - len(sides) + 1 if sides else 1
        if result.is_scored:
            return
        if winners[most:] and not scenario.victory.shared:
            who = " and ".join(name for name, _ in winners)
            message = f"{who} cannot {'all' if winners[2:] else 'both'} win {scenario.title}."
            yield Finding(winners[-1][1].place, "result", message)
            return
        for some in (*combinations(named, 1), *combinations(named, 2)):
            if scenario.victory.results and self._never(table, [one for _, one in some]):
                what = " and ".join(f"{_in_words(one)} for {name}" for name, one in some)
                message = f"{scenario.title} cannot end in {what}."
                yield Finding(some[-1][1].place, "result", message, "Check the slips.")
                return

    def _never(self, table: Seated, results: list[PlayerResult]) -> bool:
        loaded, count = table.loaded, len(table.players)
        claims = tuple((one.outcome, one.title, one.points) for one in results)
        lines = loaded.scenario.victory.results

        def happens(case: Case) -> bool:
            if not case.has_players(count) or case.has_players(count + 1):
                return False
            for seat, (outcome, title, points) in enumerate(claims):
                if points is not None and not case.holds(
                    parse_formula(f"points == {points}"), seat
                ):
                    return False
                line = case.line(seat)
                if line is None or lines[line].outcome != outcome:
                    return False
                if title and title != lines[line].title:
                    return False
            return True

        if (key := (loaded.digest, count, claims)) not in self._impossible:
            if loaded.digest not in self._types:
                analysis = Analysis(PartialScenario(loaded), FaultyEntries(frozenset()))
                self._types[loaded.digest] = analysis.types
            self._impossible[key] = never(
                loaded.scenario, self._types[loaded.digest], Budget(), happens
            )
        return self._impossible[key]


def _in_words(result: PlayerResult) -> str:
    points = "" if result.points is None else f" with {result.points}"
    return f"a {result.title or result.outcome}{points}"
