"""A copy of a model with some of its parts changed, at any depth."""

from collections.abc import Callable
from typing import Any, TypeVar

from pydantic import BaseModel

T = TypeVar("T")


def rebuilt(value: T, change: Callable[[Any], Any]) -> T:
    """`change` sees each part before the parts inside it. What is unchanged is shared."""
    part = change(value)
    if isinstance(part, BaseModel):
        fields = {name: getattr(part, name) for name in type(part).model_fields}
        new = {name: old and rebuilt(old, change) for name, old in fields.items()}
        if any(new[name] is not old for name, old in fields.items()):
            part = part.model_construct(part.model_fields_set, **new)
    elif isinstance(part, dict | tuple):
        old = list(part.values() if isinstance(part, dict) else part)
        items = [item and rebuilt(item, change) for item in old]
        if any(one is not other for one, other in zip(old, items, strict=True)):
            part = dict(zip(part, items, strict=True)) if isinstance(part, dict) else tuple(items)
    changed: T = part
    return changed


def with_fields(model: T, **fields: Any) -> T:
    """Unlike `model_copy`, this forgets what the model had worked out from its old fields."""
    assert isinstance(model, BaseModel)
    own = {name: getattr(model, name) for name in type(model).model_fields}
    copy: Any = model.model_construct(model.model_fields_set, **own | fields)
    changed: T = copy
    return changed
