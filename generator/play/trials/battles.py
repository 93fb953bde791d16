"""The battles that a scenario's record allows, with each box filled only when it is read."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from random import Random
from typing import TypeVar, assert_never

from ...dice.evaluate import Unknown, Value
from ...dice.odds import chances, effort
from ...dice.ranges import Totals
from ...model.box_kinds import (
    ChoiceBox,
    FormulaBox,
    NumberBox,
    PlayerBox,
    RollBox,
    TextBox,
    YesNoBox,
)
from ...model.box_owner import BoxOwner
from ...model.groups import is_by_team
from ...model.loaded import LoadedScenario
from ...model.scoring import MAX_MEMBERS, Record
from ..budget import Budget
from ..known import blaming
from ..odds.every_roll import Values
from ..odds.joint import JointOdds
from ..scoring.contradictions import breaches
from ..scoring.hands import overdrawn
from ..scoring.scope import BattleScope
from ..steps.per_player import of_any_seat
from ..wording import values_in_words
from .backtracker import Backtracker, at_random

T = TypeVar("T")

_LISTED_IN_FULL = 200
_MODEL_COUNTS = (1, 2, 0, 3, 5, 12)
# Stands for a box that is left for its formula to fill.
_WORKED_OUT = Unknown(("formula",))


class _UnreadError(Exception):
    """A box would have to be filled in."""


@dataclass
class TrialBattles:
    loaded: LoadedScenario
    joint: JointOdds
    # Where a range is too long to list: how far to go in from its ends, and numbers to try too.
    reach: int = 6
    landmarks: frozenset[int] = frozenset()
    # The battles given so far, and whether they were all that there are.
    tried: int = 0
    is_exhausted: bool = False
    _setup_options: dict[tuple[Values, str], list[Value]] = field(default_factory=dict)

    def walk(self, limit: int, *, wander: bool = True) -> Iterator[TrialBattle]:
        """Battles in order from the smallest and, with `wander`, as many again at random."""
        backtracker, luck, is_whole = Backtracker(), Random(0), True
        self.tried, self.is_exhausted = 0, False
        self.joint.budget.allow_one_more()
        while self.tried < limit:
            battle = TrialBattle(self, backtracker.pick)
            self.tried += 1
            yield battle
            is_whole &= battle.is_whole
            if not backtracker.advance():
                self.is_exhausted = is_whole
                return
            if wander:
                self.tried += 1
                yield TrialBattle(self, at_random(luck), is_one_sided=self.tried % 20 == 0)

    def setup_options(self, chosen: Values, name: str) -> list[Value]:
        if (chosen, name) not in self._setup_options:
            chances = self.joint.of([name, *dict(chosen)])
            options = (dict(values)[name] for values in chances if chosen <= values)
            self._setup_options[chosen, name] = list(options)
        return self._setup_options[chosen, name]


class TrialBattle:
    def __init__(
        self, battles: TrialBattles, pick: Callable[[int], int], *, is_one_sided: bool = False
    ) -> None:
        self._battles, self._pick, self._scenario = battles, pick, battles.loaded.scenario
        # What has been read so far, by owner. The battle's own name is "".
        self.boxes: dict[str, dict[str, Value]] = {"": {}}
        # False if some choice was among only a few of its options.
        self.is_whole = True
        self._setup: Values = frozenset()
        self._is_frozen = False
        # In a one-sided battle, the first to have a number box fills them all, and nobody else any.
        self._is_one_sided, self._sweeper = is_one_sided, ""
        self._ownerless = _BudgetedScope(battles.loaded, {}, {}, budget=battles.joint.budget)
        self.root = self._ownerless.seen_by({"battle": self._owner("battle", "", {})})

    def seats(self) -> Sequence[BattleScope]:
        return self.root.present("player")

    def scope(self, groups: Iterable[str]) -> BattleScope | None:
        """One member of each group, chosen like a box; None if a group has none."""
        scope = self.root
        for group in groups:
            if not scope.has(group):
                if not (members := scope.present(group)):
                    return None
                scope = self._choose(members)
        return scope

    def breaks_a_must(self, *, fill: bool) -> bool:
        """Without `fill`, a `must` that reads a box which nothing else has read is let pass."""
        self._is_frozen = not fill
        try:
            for key in self._scenario.must:
                with suppress(_UnreadError):
                    if any(breaches(self.root, key)):
                        return True
            return False
        finally:
            self._is_frozen = False

    def in_words(self) -> str:
        owners = (
            f"{owner and f'{owner}: '}{values_in_words(boxes)}"
            for owner, boxes in sorted(self.boxes.items())
            if boxes
        )
        return "; ".join(owners)

    def _choose(self, options: Sequence[T]) -> T:
        if len(options) > 1 and self._is_frozen:
            raise _UnreadError
        return options[self._pick(len(options))] if len(options) > 1 else options[0]

    def _owner(self, per: str, name: str, above: Mapping[str, BoxOwner]) -> BoxOwner:
        def scope() -> BattleScope:
            return self._ownerless.seen_by({**above, per: owner})

        boxes = _Lazy(lambda box: self._box(scope(), per, box))
        groups: Mapping[str, Sequence[BoxOwner]] = {}
        if per in ("battle", "player"):
            groups = _Lazy(lambda group: self._group(scope(), group))
        owner = BoxOwner(name, boxes, groups)
        return owner

    def _group(self, scope: BattleScope, group: str) -> list[BoxOwner]:
        player = scope.owners.get("player")
        if is_by_team(self._scenario, group):
            return [self._team(key) for key in self._scenario.teams]
        if group == "opponent":
            names = [f"against {rival.owners['player'].name}" for rival in scope.present("rival")]
        else:
            names = [f"{group} {number + 1}" for number in range(self._count(group))]
        whose = f"{player.name}, " if player else ""
        return [self._owner(group, whose + name, scope.owners) for name in names]

    def _team(self, key: str) -> BoxOwner:
        def box(name: str) -> Value:
            if name == "team":
                return key
            seat = next(one for one in self.seats() if one.value("team") == key)
            return self._box(seat, "team", name)

        return BoxOwner(f"team {key}", _Lazy(box))

    def _count(self, group: str) -> int:
        count: Value = Unknown()
        if group == "player":
            count = self.root.value("players")
        elif thing := self._scenario.things.get(group):
            count = self.root.work_out(thing.count, "things", group, "count")
        if isinstance(count, Unknown):
            count, self.is_whole = self._choose(_MODEL_COUNTS), False
        return min(count, MAX_MEMBERS) if isinstance(count, int) else 0

    def _box(self, scope: BattleScope, per: str, key: str) -> Value:
        name, _, in_round = key.partition("@")
        if record := self._scenario.record.get(name):
            scope = scope.in_round(int(in_round)) if in_round else scope
            options = self._options(scope, name, record)
            is_swept = self._is_one_sided and per in ("player", "team")
            if is_swept and isinstance(record.kind, NumberBox):
                self._sweeper = self._sweeper or scope.owner(per).name
                options = options[-1:] if self._sweeper == scope.owner(per).name else options[:1]
            value = self._choose(options)
        elif per == "player" and name in ("role", "team") and self._scenario.symbols(name):
            value = self._choose(self._left_to_deal(name))
        elif per == "player" and name in self._scenario.seat_values:
            value = self._choose(self._own_options(name) or [Unknown()])
        elif per == "battle" and name in self._battles.joint:
            value = self._choose(self._battles.setup_options(self._setup, name) or [Unknown()])
            self._setup |= {(name, value)}
            self.is_whole &= not self._battles.joint.is_sampled(name)
        else:
            raise KeyError(name)
        if value is _WORKED_OUT:
            raise KeyError(name)
        self.boxes.setdefault(scope.owner(per).name, {})[key] = value
        return value

    def _own_options(self, name: str) -> list[Value]:
        """For one player, whatever the others hold, save that no card is dealt twice."""
        scenario, joint = self._scenario, self._battles.joint
        self.is_whole &= not joint.is_sampled(name)
        players = frozenset({("players", len(self.seats()))})
        options = self._battles.setup_options(players | self._setup, of_any_seat(name))
        deck = scenario.setup[name].deck if name in scenario.setup else None
        if deck is None or not scenario.is_shared_deck(deck):
            return options
        hands = [boxes[name] for boxes in self.boxes.values() if name in boxes]
        return [hand for hand in options if overdrawn(scenario, deck, [*hands, hand]) is None]

    def _left_to_deal(self, name: str) -> list[Value]:
        """Each side is taken as often as its count says, or else at least once if it can be."""
        sides = self._scenario.roles if name == "role" else self._scenario.teams
        players = len(self.seats())
        dealt = Counter(boxes[name] for boxes in self.boxes.values() if name in boxes)
        owed = {key: max((side.count or 1) - dealt[key], 0) for key, side in sides.items()}
        if players - dealt.total() <= sum(owed.values()):
            return [key for key in sides if owed[key]]
        return [key for key, side in sides.items() if owed[key] or not side.count]

    def _is_taken(self, scope: BattleScope, name: str, record: Record) -> bool:
        """Whether a `unique` box has been filled in already."""
        whose = f"{scope.owners['player'].name}," if record.unique == "player" else ""
        others = (boxes for owner, boxes in self.boxes.items() if owner.startswith(whose))
        return any(boxes[key] for boxes in others for key in boxes if key.partition("@")[0] == name)

    def _options(self, scope: BattleScope, name: str, record: Record) -> Sequence[Value]:
        empty: list[Value] = [_WORKED_OUT] if record.formula else [None] * (not record.required)
        if record.unique and self._is_taken(scope, name, record):
            return empty or [None]
        battles = self._battles
        match kind := record.kind:
            case RollBox(roll):
                battles.joint.budget.spend(effort(roll.tree))
                with blaming(scope.loaded, "record", name, "roll"):
                    return list(chances(roll.tree, scope))
            case NumberBox(values):
                numbers, is_whole = _numbers(values, battles.reach, battles.landmarks)
                self.is_whole &= is_whole or self._is_frozen
                may_be_empty = record.formula or (record.unique and 0 not in values)
                return [*empty, *numbers] if may_be_empty else numbers
            case YesNoBox():
                return [*empty[: bool(record.formula)], False, True]
            case PlayerBox():
                return [*empty, *range(1, len(self.seats()) + 1)]
            case ChoiceBox(choices):
                return [*choices, *empty]
            case TextBox():
                return ["text", *empty]
            case FormulaBox():
                return [_WORKED_OUT]
        assert_never(kind)


@dataclass(frozen=True)
class _BudgetedScope(BattleScope):
    budget: Budget = field(default_factory=Budget)

    def value(self, name: str) -> Value:
        self.budget.spend(1)
        return super().value(name)

    def present(self, group: str) -> Sequence[BattleScope]:
        members = super().present(group)
        self.budget.spend(len(members) // 2)
        return members


class _Lazy(Mapping[str, T]):
    def __init__(self, make: Callable[[str], T]) -> None:
        self._make = make
        self._made: dict[str, T] = {}
        self._absent: set[str] = set()

    def __getitem__(self, key: str) -> T:
        if key not in self._made and key not in self._absent:
            try:
                self._made[key] = self._make(key)
            except KeyError:
                self._absent.add(key)
        return self._made[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._made)

    def __len__(self) -> int:
        return len(self._made)


@cache
def _numbers(totals: Totals, reach: int, landmarks: frozenset[int]) -> tuple[list[int], bool]:
    """Numbers in the range, nearest to 0 first, and whether that is all of them."""
    every = totals.listed(_LISTED_IN_FULL)
    near = set(every or ())
    if not every:
        near = {end + step for end in (0, *totals.ends) for step in range(-reach, reach + 1)}
        near |= {sign * (n + step) for n in landmarks for step in (-1, 0, 1) for sign in (1, -1)}
        far = 10 * max(map(abs, near))
        near |= {far, -far}
    return sorted((n for n in near if n in totals), key=lambda n: (abs(n), n)), bool(every)
