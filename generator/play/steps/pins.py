"""A setup value that the user has set, in place of a roll or a decision."""

from collections.abc import Mapping
from contextlib import suppress

from ...dice.evaluate import Unknown, Value
from ...dice.parse import fold_name
from ...model.base import read_whole
from ...model.findings import did_you_mean

Pin = int | str | tuple[Value, ...]


class PinError(Exception):
    """A pin that cannot hold. The caller knows where it was typed."""

    def __init__(self, name: str, message: str, hint: str = "") -> None:
        super().__init__(name, message, hint)
        self.name, self.message, self.hint = name, message, hint


def write_pin(pin: Pin) -> str:
    """Commas between seats or cards, and + between the cards of one seat."""

    def written(value: Value, between: str) -> str:
        if isinstance(value, tuple):
            return between.join(written(item, "+") for item in value)
        if isinstance(value, bool):
            return "yes" if value else "no"
        return "none" if value is None or isinstance(value, Unknown) else str(value)

    return written(pin, ",")


def read_number_or_id(name: str, written: str, symbols: Mapping[str, str]) -> int | str:
    with suppress(ValueError):
        return read_whole(written)
    return read_id(name, written, symbols)


def read_id(name: str, written: str, symbols: Mapping[str, str]) -> str:
    """By its id or its label."""
    by_label = {fold_name(label): key for key, label in symbols.items() if label}
    folded = fold_name(written)
    if folded in symbols or folded in by_label:
        return folded if folded in symbols else by_label[folded]
    hint = did_you_mean(folded, symbols) or "Give a number."
    raise PinError(name, f"'{name}' cannot be '{written}'.", hint)
