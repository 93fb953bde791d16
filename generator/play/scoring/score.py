"""Scores a finished battle from its boxes. It never rolls, and never guesses."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import partial
from itertools import combinations
from typing import TypeVar

from ...dice.evaluate import Unknown, Value, evaluate, exact
from ...dice.tree import Across, Formula, FormulaError, Name, Node, terms_of, walk
from ...model.as_written import WITHHELD, scoring_as_written
from ...model.box_owner import BoxOwner
from ...model.findings import Finding, InputError
from ...model.loaded import LoadedScenario, Places
from ...model.scoring import RESULT_ID
from ..known import known_values
from .contradictions import contradictions
from .copied import miscopied_boxes, miscopied_totals
from .result import Earned, PlayerScore
from .scope import BattleScope
from .setups import PossibleSetups
from .unknowns import AgreedAnswers, request_for

T = TypeVar("T")


def score(
    loaded: LoadedScenario, battle: BoxOwner, places: Places, *, as_written: bool = False
) -> list[PlayerScore]:
    """`places` are the battle file's, for a box that is missing or cannot be right."""
    if as_written:
        loaded = replace(loaded, scenario=scoring_as_written(loaded.scenario))
    players, setups = battle.groups["player"], PossibleSetups(loaded, battle)
    _refuse(setups.impossible(places))
    _refuse(one for seat in enumerate(players) for one in setups.impossible_for(*seat, places))
    known = known_values(loaded, len(players)) | setups.worked_out
    scope = BattleScope(loaded, {"battle": battle}, known)
    _refuse(contradictions(scope, places))
    scorer = _Scorer(AgreedAnswers(setups), places)
    scores = [scorer.player(seat) for seat in scope.present("player")]
    _refuse(request_for(loaded.scenario, need, places) for need in scorer.needs)
    _refuse([*scorer.without_result, *_rival_winners(loaded, scores, places)])
    _refuse([*miscopied_boxes(scope, places), *miscopied_totals(scores, places)])
    return scores


def _refuse(findings: Iterable[Finding]) -> None:
    if found := list(findings):
        raise InputError(*found)


@dataclass
class _Scorer:
    answers: AgreedAnswers
    places: Places
    needs: dict[Hashable, None] = field(default_factory=dict)
    without_result: list[Finding] = field(default_factory=list)

    def player(self, seat: BattleScope) -> PlayerScore:
        player, scenario, blank = seat.owners["player"], seat.loaded.scenario, list[str]()

        def ask(key: str, question: Callable[[BattleScope], T | Unknown]) -> T | None:
            answer = self.answers.answer(seat, question)
            if not isinstance(answer, Unknown):
                return answer
            self.needs |= dict.fromkeys(need for need in answer.needs if need != WITHHELD)
            blank.append(key)
            return None

        points = ask("points", _points) if scenario.victory.points else None
        line = ask("result", BattleScope.deciding_line)
        if scenario.victory.results and line is None and "result" not in blank:
            message = f"No line of the victory rules holds for {player.name}."
            place = self.places.at(player.path)
            self.without_result.append(Finding(place, "no-result", message, "Is a box empty?"))
        earned = [one for key in scenario.rewards for one in ask(key, partial(_earned, key)) or ()]
        result = None if line is None else scenario.victory.results[line]
        parts = _parts(seat, scenario.victory.points)
        return PlayerScore(player, result, points, tuple(earned), tuple(blank), parts)


def _points(seat: BattleScope) -> int | Unknown:
    return _number(seat.value("points"))


def _earned(key: str, seat: BattleScope) -> list[Earned] | Unknown:
    reward, lines, needs = seat.loaded.scenario.rewards[key], list[Earned](), list[Hashable]()
    formula = reward.amount or reward.each
    scopes = [seat] if seat.has(reward.per) else seat.members(reward.per)
    if isinstance(scopes, Unknown):
        return scopes
    for scope in scopes:
        holds = scope.work_out(reward.condition, "rewards", key, "if")
        if isinstance(holds, Unknown):
            needs += () if _is_nothing(scope, formula) else holds.needs
        elif holds:
            amount = _number(scope.work_out(formula, "rewards", key))
            if isinstance(amount, Unknown):
                needs += amount.needs
            elif amount > 0 or (amount and reward.gain):
                member = None if seat.has(reward.per) else scope.owner(reward.per)
                lines.append(Earned(key, reward.gain, amount, member, _inputs(scope, formula)))
    return Unknown(tuple(dict.fromkeys(needs))) if needs else lines


def _is_nothing(scope: BattleScope, formula: Formula | None) -> bool:
    try:
        return not scope.work_out(formula)
    except InputError:
        # The condition, once it is known, may be what guards it.
        return False


def _number(value: Value) -> int | Unknown:
    return value if isinstance(value, Unknown) else int(value) if isinstance(value, int) else 0


def _inputs(scope: BattleScope, formula: Formula | None) -> dict[Node, Value]:
    inputs: dict[Node, Value] = {}
    for node in walk(formula.tree, into_groups=False) if formula else ():
        if isinstance(node, Name | Across) and node not in (Name("me"), Name(RESULT_ID)):
            # A branch that was not taken need not be known, nor even possible.
            with suppress(FormulaError, InputError):
                if not isinstance(value := evaluate(node, scope), Unknown):
                    inputs[node] = value
    return inputs


def _parts(seat: BattleScope, points: Formula | None) -> dict[Node, int]:
    values = ((term, exact(term, seat)) for term in (terms_of(points.tree) if points else ()))
    return {
        term: int(value)
        for term, value in values
        if value and isinstance(value, int | Fraction) and value == int(value)
    }


def _rival_winners(
    loaded: LoadedScenario, scores: Sequence[PlayerScore], places: Places
) -> Iterator[Finding]:
    winners = [one.player for one in scores if one.line and one.line.outcome == "win"]
    for one, other in combinations(() if loaded.scenario.victory.shared else winners, 2):
        if one.boxes.get("team") is None or one.boxes["team"] != other.boxes["team"]:
            message = f"By the scenario's victory lines, both {one.name} and {other.name} win."
            hint = "Check the boxes. If they are right, the scenario needs a line for a tie."
            yield Finding(places.at(other.path), "two-winners", message, hint)
            return
