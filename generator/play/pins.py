"""Reads what a user typed for a setup value."""

import re

from ..dice.parse import fold_name
from ..model.base import read_whole
from ..model.findings import did_you_mean
from ..model.scenario import Scenario
from ..model.step import Step


class PinError(Exception):
    """A pin that cannot hold. The caller knows where it was typed."""

    def __init__(self, name: str, message: str, hint: str = "") -> None:
        super().__init__(name, message, hint)
        self.name, self.message, self.hint = name, message, hint


Pin = int | str | tuple[int, ...] | tuple[str, ...]


def read_pin(scenario: Scenario, name: str, written: str, players: int) -> Pin:
    """Whether the dice allow it is only known once the earlier steps are rolled."""
    step = scenario.setup.get(name)
    settable = [key for key, other in scenario.setup.items() if other.has_value]
    settable += scenario.row_lets
    if name not in settable:
        message = f"{scenario.title} has no setup value called '{name}'."
        raise PinError(name, message, did_you_mean(name, settable))
    if step and not step.is_public:
        raise PinError(name, f"'{name}' is {step.timing}, so it is never set beforehand.")
    if step and (step.order or step.pick):
        between = r"[\s,;]+" if step.order else r"\s*[,;]\s*"
        return _by_seat(scenario, name, step, re.split(between, written.strip()), players)
    if re.fullmatch(r"[-+−]?[0-9]{1,9}", written.strip()):
        return read_whole(written)
    return _symbol(scenario, name, written)


def write_pin(pin: Pin) -> str:
    return ",".join(map(str, pin)) if isinstance(pin, tuple) else str(pin)


def _symbol(scenario: Scenario, name: str, written: str) -> str:
    symbols = scenario.symbols(name)
    by_label = {fold_name(label): key for key, label in symbols.items() if label}
    folded = fold_name(written)
    if folded in symbols or folded in by_label:
        return folded if folded in symbols else by_label[folded]
    hint = did_you_mean(folded, symbols) or "Give a number."
    raise PinError(name, f"'{name}' cannot be '{written}'.", hint)


def _by_seat(scenario: Scenario, name: str, step: Step, parts: list[str], players: int) -> Pin:
    if step.order:
        seats = [str(seat) for seat in range(1, players + 1)]
        if sorted(parts) != sorted(seats):
            hint = f"For example, {name}={','.join(reversed(seats))}"
            raise PinError(name, f"'{name}' must list each seat from 1 to {players} once.", hint)
        return tuple(map(int, parts))
    options = list(scenario.symbols(name))
    picked = tuple(_symbol(scenario, name, part) for part in parts)
    if len(picked) != players or len(set(picked)) != min(players, len(options)):
        hint = f"For example, {name}={','.join(deal(step, options, players))}"
        raise PinError(name, f"'{name}' must share out its options, one for each seat.", hint)
    if step.pick == "edges" and players == 2 and set(picked) not in _FACING:
        raise PinError(name, "Two players take facing edges.", f"Try {name}=north,south")
    return picked


_FACING = ({"north", "south"}, {"east", "west"})


def deal(step: Step, options: list[str], players: int) -> tuple[str, ...]:
    """Gives the options out in order, round and round; two players get facing edges."""
    if step.pick == "edges" and players == 2:
        (facing,) = next(pair for pair in _FACING if options[0] in pair) - {options[0]}
        return options[0], facing
    return tuple(options[seat % len(options)] for seat in range(players))
