"""Walks a model by the keys that its author wrote, so that anything found has a place."""

from typing import TypeVar

from pydantic import BaseModel

from ..dice.ranges import Totals

KeyPath = tuple[str | int, ...]
T = TypeVar("T")
_KEYS: dict[type, dict[str, str]] = {}


def find_all(kind: type[T], within: object, path: KeyPath = ()) -> list[tuple[KeyPath, T]]:
    found: list[tuple[KeyPath, T]] = []

    def visit(part: object, path: KeyPath) -> None:
        if isinstance(part, kind):
            found.append((path, part))
        if isinstance(part, dict):
            for key, value in part.items():
                visit(value, (*path, key.written if isinstance(key, Totals) else key))
        elif isinstance(part, tuple):
            for index, value in enumerate(part):
                visit(value, (*path, index))
        else:
            for name, key in keys_of(type(part)).items():
                if value := getattr(part, name):
                    visit(value, (*path, key))

    visit(within, path)
    return found


def keys_of(kind: type) -> dict[str, str]:
    """The key that an author writes for each field of a model; none for any other type."""
    if kind not in _KEYS:
        fields = kind.model_fields if issubclass(kind, BaseModel) else {}
        _KEYS[kind] = {name: field.alias or name for name, field in fields.items()}
    return _KEYS[kind]
