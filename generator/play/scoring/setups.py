"""The setups that agree with the values in a battle file."""

from collections.abc import Iterator

from ...dice.evaluate import Unknown, Value
from ...model.box_owner import BoxOwner
from ...model.findings import Finding, did_you_mean
from ...model.loaded import LoadedScenario, Places
from ..budget import OverworkedError, TooManyError
from ..odds.joint import Joint


class PossibleSetups:
    def __init__(self, loaded: LoadedScenario, battle: BoxOwner) -> None:
        self._joint = joint = Joint(loaded, [len(battle.groups["player"])], every_way=True)
        names = [name for name in battle.boxes if name in joint]
        names.sort(key=lambda name: (joint.position(name), name not in loaded.scenario.setup))
        self._given = {name: battle.boxes[name] for name in names}

    def options(self, name: str) -> list[Value] | None:
        """What a value that is not given can be; None if that cannot be listed."""
        return self._options(name, self._given)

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


def _is_same(given: Value, rolled: Value) -> bool:
    """A value that is not in this battle counts as 0."""
    return isinstance(rolled, Unknown) or (given or 0) == (rolled or 0)
