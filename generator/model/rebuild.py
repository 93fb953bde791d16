"""A copy of a model with some of its parts changed, at any depth."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from pydantic import BaseModel

from .paths import keys_of

T = TypeVar("T")
M = TypeVar("M", bound=BaseModel)


def rebuilt(value: T, change: Callable[[Any], Any]) -> T:
    """`change` sees each part before the parts inside it. What is unchanged is shared."""
    part = change(value)
    if keys_of(type(part)):
        filled = {name: old for name in keys_of(type(part)) if (old := getattr(part, name))}
        new = {name: rebuilt(old, change) for name, old in filled.items()}
        if any(new[name] is not old for name, old in filled.items()):
            part = with_fields(part, **new)
    elif isinstance(part, dict | tuple):
        old = list(part.values() if isinstance(part, dict) else part)
        items = [item and rebuilt(item, change) for item in old]
        if any(one is not other for one, other in zip(old, items, strict=True)):
            part = dict(zip(part, items, strict=True)) if isinstance(part, dict) else tuple(items)
    return cast(T, part)


def with_fields(model: M, **fields: Any) -> M:
    """Unlike `model_copy`, this forgets what the model had worked out from its old fields."""
    own = {name: getattr(model, name) for name in keys_of(type(model))}
    return model.model_construct(model.model_fields_set, **own | fields)
