"""Walks a model by the keys that its author wrote, so that anything found has a place."""

from collections.abc import Iterator
from typing import TypeVar

from pydantic import BaseModel

from ..dice.ranges import Totals

KeyPath = tuple[str | int, ...]
T = TypeVar("T")


def find_all(kind: type[T], within: object, path: KeyPath = ()) -> Iterator[tuple[KeyPath, T]]:
    if isinstance(within, kind):
        yield path, within
    if isinstance(within, BaseModel):
        for name, field in type(within).model_fields.items():
            if value := getattr(within, name):
                yield from find_all(kind, value, (*path, field.alias or name))
    elif isinstance(within, dict):
        for key, value in within.items():
            written = key.written if isinstance(key, Totals) else key
            yield from find_all(kind, value, (*path, written))
    elif isinstance(within, tuple):
        for index, value in enumerate(within):
            yield from find_all(kind, value, (*path, index))
