"""Every battle must give each player a result, and each line of victory and reward must matter."""

from collections.abc import Callable
from itertools import combinations

from ...dice.evaluate import Unknown
from ...model.groups import owners_of
from ...model.paths import KeyPath
from ...model.scoring import Must, Reward
from ...play.scoring.contradictions import breaches
from ...play.trials.battles import TrialBattle
from ..context import CheckContext
from ..reasoning import Case, never
from ..search import FEW_BATTLES, SearchResult


def check(context: CheckContext) -> None:
    checker = _VictoryChecker(context)
    scenario = checker.scenario
    if scenario.victory.results and scenario.victory is context.scenario.victory:
        checker.everyone_has_a_result()
        if not scenario.victory.shared:
            checker.one_side_wins()
        for index in checker.lines_not_soon_seen():
            checker.line_can_apply(index)
    for key, must in scenario.must.items():
        checker.must_can_hold(key, must)
    for key, reward in scenario.rewards.items():
        if reward.condition:
            checker.reward_can_apply(key, reward)


class _VictoryChecker:
    def __init__(self, context: CheckContext) -> None:
        self.context, self.search = context, context.analysis.search
        self.scenario = self.search.loaded.scenario

    def everyone_has_a_result(self) -> None:
        def leaves_one_out(battle: TrialBattle) -> bool | None:
            for number, seat in enumerate(battle.seats(), 1):
                if isinstance(line := seat.deciding_line(), Unknown):
                    return None
                if line is None:
                    left_out.append(number)
                    return True
            return False

        left_out: list[int] = []
        claim = "every player has a result"
        if example := self._refute(claim, lambda case: case.line(0) is None, leaves_one_out):
            message = f"No line gives player {left_out[-1]} a result in this battle: {example}."
            hint = "Add a line for it, or end with one that has no 'if', such as {is: loss}."
            if "= empty" in example:
                hint += " If a box cannot be left empty, give it required: yes."
            self.context.error(("victory", "results"), "no-result", message, hint)

    def one_side_wins(self) -> None:
        results = self.scenario.victory.results
        lines: list[int] = []

        def is_win(line: object) -> bool:
            return isinstance(line, int) and results[line].outcome == "win"

        def both_win(case: Case) -> bool:
            both = case.has_players(2) and is_win(case.line(0)) and is_win(case.line(1))
            return both and not case.are_allies()

        def has_two_winners(battle: TrialBattle) -> bool | None:
            seats = [(seat, seat.deciding_line()) for seat in battle.seats()]
            winners = [(seat, line) for seat, line in seats if is_win(line)]
            for (one, first), (other, second) in combinations(winners, 2):
                if (team := one.value("team")) is None or team != other.value("team"):
                    lines[:] = [line for line in (first, second) if isinstance(line, int)]
                    return True
            return None if any(isinstance(line, Unknown) for _, line in seats) else False

        if example := self._refute("only one side wins", both_win, has_two_winners):
            message = f"Two players win this battle: {example}."
            hint = "Make a tie a draw, with > rather than >=. If both may win, add shared: yes."
            self.context.error(("victory", "results", max(lines)), "two-winners", message, hint)

    def lines_not_soon_seen(self) -> list[int]:
        """Each line's own search would start with the same battles, so they share one."""
        unseen = list(range(len(self.scenario.victory.results)))

        def shows_the_last(battle: TrialBattle) -> bool | None:
            seat = battle.scope(["player"])
            if isinstance(line := seat and seat.deciding_line(), Unknown):
                return None
            if line in unseen and not battle.breaks_a_must(fill=False):
                unseen.remove(line)
            return not unseen

        self.search.find(shows_the_last, 5 * FEW_BATTLES)
        return unseen

    def line_can_apply(self, index: int) -> None:
        def decides(battle: TrialBattle) -> bool | None:
            seat = battle.scope(["player"])
            line = seat and seat.deciding_line()
            return None if isinstance(line, Unknown) else line == index

        def is_shadowed(battle: TrialBattle) -> bool:
            seat = battle.scope(["player"])
            if seat and seat.work_out(condition) is True:
                above.append(seat.deciding_line())
            return bool(above)

        path: KeyPath = ("victory", "results", index)
        if not self._never(path, lambda case: case.line(0) == index, decides):
            return
        condition = self.scenario.victory.results[index].condition
        above: list[object] = []
        example = self.search.find(is_shadowed, 10 * FEW_BATTLES).example
        message, hint = "This line can never apply: its 'if' never holds.", "Mend or remove it."
        if example and isinstance(above[0], int):
            first = self.context.at(("victory", "results", above[0])).line
            message = (
                "This line can never apply: a line above always comes first."
                f" For example, line {first} does in this battle: {example}."
            )
            hint = "Move it up, or remove it."
        self.context.warn(self.context.at(path), "never-applies", message, hint)

    def reward_can_apply(self, key: str, reward: Reward) -> None:
        def is_earned(battle: TrialBattle) -> bool | None:
            scope = battle.scope(("player", *owners_of(self.scenario, reward.per)))
            holds = scope and scope.work_out(reward.condition)
            return None if isinstance(holds, Unknown) else bool(holds)

        path: KeyPath = ("rewards", key, "if")
        if self._never(path, lambda case: case.holds(reward.condition), is_earned):
            message = "Nobody can ever earn this reward: its 'if' holds in no battle."
            hint = "Compare it with the boxes' values and the victory lines."
            self.context.warn(self.context.at(path), "never-applies", message, hint)

    def must_can_hold(self, key: str, must: Must) -> None:
        def is_kept(battle: TrialBattle) -> bool:
            return not any(breaches(battle.root, key))

        path: KeyPath = ("must", key, "holds")
        if self._never(path, lambda case: case.holds(must.holds), is_kept):
            message = "No battle can keep to this, so none could be scored."
            self.context.error(path, "contradiction", message, "Mend or remove it.")

    def _refute(
        self,
        claim: str,
        in_case: Callable[[Case], bool],
        in_battle: Callable[[TrialBattle], bool | None],
    ) -> str | None:
        """A battle in which the claim fails, if one is found."""
        if self._is_proved_never(in_case):
            return None
        searched = self.search.find(in_battle, is_a_fault=True)
        self._note_unproved(searched, f"victory: {claim} in each of {searched.tried:,} battles")
        return searched.example

    def _never(
        self,
        path: KeyPath,
        in_case: Callable[[Case], bool],
        in_battle: Callable[[TrialBattle], bool | None],
    ) -> bool:
        """True only if it is proved, or every battle was tried."""
        searched = self.search.find(in_battle, 5 * FEW_BATTLES)
        if not (searched.example or searched.is_exhausted):
            if self._is_proved_never(in_case):
                return True
            searched = self.search.find(in_battle)
            where = f"line {self.context.at(path).line} of {self.context.at(path).file.name}"
            self._note_unproved(
                searched, f"{path[0]}: {where} applies in none of {searched.tried:,} battles"
            )
        return searched.is_exhausted

    def _is_proved_never(self, in_case: Callable[[Case], bool]) -> bool:
        return never(self.scenario, self.context.analysis.types, self.search.joint.budget, in_case)

    def _note_unproved(self, searched: SearchResult, finding: str) -> None:
        if not (searched.example or searched.is_exhausted):
            self.context.unproved.append(f"{finding} that were tried; there are more.")
