"""The setups that agree with the values in a battle file."""

from collections.abc import Iterator
from functools import cached_property

from ...dice.evaluate import BySeat, Unknown, Value
from ...model.box_owner import BoxOwner
from ...model.findings import Finding, did_you_mean
from ...model.loaded import LoadedScenario, Places
from ...model.scenario import Scenario
from ..budget import OverworkedError, TooManyError
from ..odds.joint import JointOdds
from ..steps.per_player import of_any_seat
from ..steps.pins import Pin


class PossibleSetups:
    def __init__(self, loaded: LoadedScenario, battle: BoxOwner) -> None:
        counts, pins = [len(battle.groups["player"])], _entered_numbers(loaded.scenario, battle)
        self._joint = joint = JointOdds(loaded, counts, pins, settling="all")
        single = (name for name, value in battle.boxes.items() if not isinstance(value, tuple))
        names = [name for name in single if name in joint]
        names.sort(key=lambda name: (joint.position(name), name not in loaded.scenario.setup))
        self._given = {name: battle.boxes[name] for name in names}
        self._found: dict[str, list[Value] | None] = {}

    def options(self, name: str) -> list[Value] | None:
        """What a value that is not given can be; None if that cannot be listed."""
        if name not in self._found:
            asked = of_any_seat(name) if name in self._joint.scenario.seat_values else name
            self._found[name] = self._options(asked, self._given)
        return self._found[name]

    @cached_property
    def worked_out(self) -> dict[str, Value]:
        """The values that are not given, but follow from the others with no dice."""
        values = {}
        for name, step in self._joint.scenario.setup.items():
            is_sum = step.roll and not step.roll.has_dice and name not in self._given
            if is_sum and len(options := self._options(name, self._given) or []) == 1:
                values[name] = options[0]
        return values

    def impossible(self, places: Places) -> Iterator[Finding]:
        """The first value that cannot come up, alone or together with those before it."""
        earlier: dict[str, Value] = {}
        for name, value in self._given.items():
            options = self._options(name, earlier)
            if options is not None and not any(_is_same(value, one) for one in options):
                alone = value in (self._options(name, {}) or ())
                where = "with the other setup values here" if alone else "in this scenario"
                listed = sorted(set(options) - {None}, key=lambda one: (isinstance(one, str), one))
                hint = did_you_mean("", map(str, listed))
                message = f"'{name}' cannot be {'none' if value is None else value} {where}."
                yield Finding(places.at(("setup", name)), "value", message, hint)
                return
            earlier[name] = value

    def impossible_for(self, seat: int, player: BoxOwner, places: Places) -> Iterator[Finding]:
        """A value of the player's own that cannot come up. Hands are left to `misdealt`."""
        for name in sorted(self._joint.scenario.seat_values & player.boxes.keys()):
            if isinstance(value := player.boxes[name], tuple):
                continue
            options = self.options(name)
            if isinstance(by_seat := self.worked_out.get(name), BySeat):
                options = [by_seat[seat]]
            if options and not any(_is_same(value, one) for one in options):
                path = player.path_to(name) if name in player.keys else ("setup", name)
                message = f"'{name}' cannot be {value} for {player.name}."
                yield Finding(places.at(path), "value", message)

    def _options(self, name: str, given: dict[str, Value]) -> list[Value] | None:
        if name not in self._joint:
            return None
        try:
            self._joint.budget.allow_one_more()
            setups = [dict(values) for values in self._joint.of([*given, name])]
        except (TooManyError, OverworkedError):
            return None
        agreeing = (one for one in setups if all(_is_same(given[n], one[n]) for n in given))
        options = list(dict.fromkeys(setup[name] for setup in agreeing))
        return None if any(isinstance(one, Unknown) for one in options) else options


def _entered_numbers(scenario: Scenario, battle: BoxOwner) -> dict[str, Pin]:
    """Their ranges can be too long to follow, so they are taken as given."""
    pins: dict[str, Pin] = {}
    for name, step in scenario.setup.items():
        owners = battle.groups["player"] if step.is_per_player else [battle]
        numbers = [one for owner in owners if isinstance(one := owner.boxes.get(name), int)]
        if step.values and len(numbers) == len(owners):
            pins[name] = BySeat(numbers) if step.is_per_player else numbers[0]
    return pins


def _is_same(given: Value, rolled: Value) -> bool:
    """A value that is not in this battle counts as 0."""
    return isinstance(rolled, Unknown) or (given or 0) == (rolled or 0)
