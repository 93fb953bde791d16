"""Looks through the battles that can happen for one of a certain kind."""

from collections.abc import Callable
from dataclasses import dataclass

from ..dice.tree import Formula, FormulaError
from ..model.findings import InputError
from ..model.loaded import LoadedScenario
from ..model.paths import find_all
from ..play.budget import TooManyError
from ..play.odds.joint import JointOdds
from ..play.trials.battles import TrialBattle, TrialBattles
from ..play.trials.in_play import numbers_in

MAX_BATTLES = 1_000
FEW_BATTLES = 20


@dataclass(frozen=True)
class SearchResult:
    # The battle that was looked for, in words.
    example: str | None
    tried: int
    # No battle was left out, and each gave a clear answer.
    is_exhausted: bool


class BattleSearch:
    def __init__(self, loaded: LoadedScenario) -> None:
        scenario, self.loaded = loaded.scenario, loaded
        self.joint = JointOdds(loaded, scenario.player_counts, settling="sample")
        scoring = (scenario.record, scenario.victory, scenario.rewards)
        landmarks = numbers_in(formula for _, formula in find_all(Formula, scoring))
        self._battles = TrialBattles(loaded, self.joint, landmarks=landmarks)

    def find(
        self,
        is_it: Callable[[TrialBattle], bool | None],
        limit: int = MAX_BATTLES,
        among: TrialBattles | None = None,
        *,
        is_a_fault: bool = False,
    ) -> SearchResult:
        """`is_it` gives None when it cannot tell. A battle with a fault keeps every `must`."""
        battles, unclear, example = among or self._battles, 0, None
        for battle in battles.walk(limit):
            try:
                answer = is_it(battle)
                answer = answer and not battle.breaks_a_must(fill=False)
                answer = answer and not (is_a_fault and battle.breaks_a_must(fill=True))
            except (InputError, FormulaError):
                # The sum that fails is reported where it is written.
                answer = None
            except TooManyError:
                return SearchResult(None, battles.tried - 1, is_exhausted=False)
            unclear += answer is None
            # Most likely it reads a faulty entry, and no battle will do better.
            if unclear >= FEW_BATTLES and unclear == battles.tried:
                break
            if answer:
                example = battle.in_words() or "any battle"
                break
        return SearchResult(example, battles.tried, battles.is_exhausted and not unclear)
