"""Scores a finished battle from its boxes. It never rolls."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass

from ..dice.evaluate import Unknown, Value
from ..dice.odds import chances
from ..model.box_owner import BoxOwner
from ..model.findings import Finding, InputError, did_you_mean
from ..model.loaded import LoadedScenario, Places
from ..model.scoring import Record, Result
from .battle_scope import BattleScope
from .budget import TooManyError
from .known import blaming, known_values
from .odds.joint import Joint


@dataclass(frozen=True)
class Earned:
    """One reward line that applied. Without a gain, `amount` is how often to follow it."""

    reward: str
    gain: str | None
    amount: int
    # The model, opponent or thing that it was worked out for, if any.
    member: BoxOwner | None
    inputs: Mapping[str, Value]


@dataclass(frozen=True)
class PlayerScore:
    player: BoxOwner
    line: Result | None
    points: int | None
    earned: tuple[Earned, ...]

    def gains(self, model: BoxOwner | None = None) -> dict[str, int]:
        """One model's gains or, with none given, those that go to no model."""
        models = self.player.groups.get("model", ())
        return _added(
            line
            for line in self.earned
            if (line.member if line.member in models else None) is model
        )

    @property
    def totals(self) -> dict[str, int]:
        return _added(self.earned)


def score(loaded: LoadedScenario, battle: BoxOwner, places: Places) -> list[PlayerScore]:
    """`places` are the battle file's, for a box that is missing or cannot be right."""
    known = known_values(loaded, len(battle.groups["player"]))
    # With too many ways to follow, the values are taken on trust.
    with suppress(TooManyError):
        _require_possible_setup(loaded, battle, places)
    standing = BattleScope(loaded, {"battle": battle}, known)
    misfits = [
        finding
        for name, record in loaded.scenario.record.items()
        for finding in _misfits(standing, name, record, places)
    ]
    if misfits:
        raise InputError(*misfits)
    return [_score_player(seat, places) for seat in standing.members("player")]


def _require_possible_setup(loaded: LoadedScenario, battle: BoxOwner, places: Places) -> None:
    """Each value must be able to come up, together with those before it."""
    joint = Joint(loaded, [len(battle.groups["player"])], every_way=True)
    given = [name for name, value in battle.boxes.items() if name in joint and value is not None]
    earlier: dict[str, Value] = {}
    for name in sorted(
        given, key=lambda name: (joint.position(name), name in loaded.scenario.lets)
    ):
        value = battle.boxes[name]
        setups = [dict(values) for values in joint.of([*earlier, name])]
        possible = {setup[name] for setup in setups if earlier.items() <= setup.items()}
        if value not in possible and not any(isinstance(one, Unknown) for one in possible):
            alone = value in {setup[name] for setup in setups}
            where = "with the other setup values here" if alone else "in this scenario"
            options = sorted(possible - {None}, key=lambda one: (isinstance(one, str), one))
            hint = did_you_mean("", map(str, options))
            message = f"'{name}' cannot be {value} {where}."
            raise InputError(Finding(places.at(("setup", name)), "value", message, hint))
        earlier[name] = value


def _score_player(seat: BattleScope, places: Places) -> PlayerScore:
    player, victory = seat.owners["player"], seat.loaded.scenario.victory
    points = _needed(seat.value("points"), seat, places) if victory.points else None
    _needed(seat.value("result"), seat, places)
    line = seat.deciding_line()
    if victory.results and line is None:
        message = f"No line of the victory rules holds for {player.name}."
        raise InputError(Finding(places.at(player.path), "no-result", message, "Is a box empty?"))
    return PlayerScore(
        player,
        victory.results[line] if isinstance(line, int) else None,
        points,
        tuple(_earned(seat, places)),
    )


def _earned(seat: BattleScope, places: Places) -> Iterator[Earned]:
    for key, reward in seat.loaded.scenario.rewards.items():
        formula = reward.amount or reward.each
        for scope in [seat] if reward.per == "player" else seat.members(reward.per):
            if not _needed(scope.work_out(reward.condition, "rewards", key, "if"), scope, places):
                continue
            if amount := _needed(scope.work_out(formula, "rewards", key), scope, places):
                member = None if reward.per == "player" else scope.owners[reward.per]
                record = seat.loaded.scenario.record
                inputs = {
                    name: scope.value(name)
                    for name in (formula.names if formula else ())
                    if name not in record or record[name].per in scope.owners
                }
                yield Earned(key, reward.gain, amount, member, inputs)


def _needed(value: Value, scope: BattleScope, places: Places) -> int:
    if isinstance(value, Unknown):
        raise InputError(*(_unfilled(name, scope, places) for name in value.needs))
    return int(value) if isinstance(value, int) else int(bool(value))


def _unfilled(name: str, scope: BattleScope, places: Places) -> Finding:
    record = scope.loaded.scenario.record.get(name)
    if record is None:
        message = f"Scoring needs the setup value '{name}'."
        return Finding(places.at(("setup",)), "unfilled", message, f"Add setup: {{{name}: …}}")
    owner = scope.owners.get(record.per) or scope.owners["player"]
    whose = f" for {owner.name}" if owner.name else ""
    hint = f"Roll {record.roll.written} and add {name}: the result." if record.roll else ""
    message = f"'{name}' is needed{whose} but is not filled in."
    return Finding(places.at(owner.path), "unfilled", message, hint or f"Add {name}: …")


def _misfits(battle: BattleScope, name: str, record: Record, places: Places) -> Iterator[Finding]:
    filled = 0
    for scope in battle.members(record.per):
        owner = scope.owners[record.per]
        value = owner.boxes.get(name)
        if value is None or (not value and not record.roll):
            continue
        place = places.at((*owner.path, name))
        filled += 1
        if not scope.work_out(record.condition, "record", name, "if"):
            assert record.condition
            message = f"'{name}' is filled in, but applies only if {record.condition.written}."
            yield Finding(place, "value", message, "Remove it, or mend the boxes it depends on.")
        elif record.unique and filled > 1:
            yield Finding(place, "value", f"Only one '{name}' can be filled in, in a battle.")
        elif record.roll:
            with blaming(scope.loaded, "record", name, "roll"):
                possible = chances(record.roll.tree, scope)
            if value not in possible and not any(isinstance(one, Unknown) for one in possible):
                message = f"{value} cannot come up on {record.roll.written}."
                yield Finding(place, "value", message, "Give the final value, after any sums.")


def _added(lines: Iterable[Earned]) -> dict[str, int]:
    totals: Counter[str] = Counter()
    for line in lines:
        if line.gain:
            totals[line.gain] += line.amount
    return {gain: amount for gain, amount in totals.items() if amount}
