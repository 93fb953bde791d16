"""Values as messages and the odds show them: by their names in the file, not their labels."""

from collections.abc import Mapping

from ..dice.evaluate import Unknown, Value


def value_in_words(value: Value) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, tuple):
        return ",".join(map(value_in_words, value))
    return "empty" if value is None else "unknown" if isinstance(value, Unknown) else str(value)


def values_in_words(values: Mapping[str, Value]) -> str:
    return ", ".join(
        f"{name.replace('@', ' in round ')} = {value_in_words(value)}"
        for name, value in values.items()
    )
