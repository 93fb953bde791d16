"""Types a file's nodes by its model, and rewords what goes wrong for people who do not program."""

from collections.abc import Iterator
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from generator.dice.tree import FormulaError
from generator.load.nodes import Keyed, NodePlaces
from generator.model.findings import Finding, InputError, did_you_mean
from generator.model.paths import KeyPath

M = TypeVar("M", bound=BaseModel)

_SHAPES = {
    "dict_type": "This should be 'key: value' lines, indented below it.",
    "model_type": "This should be 'key: value' lines, indented below it.",
    "tuple_type": "This should be a list, with a dash before each item.",
    "too_short": "This cannot be empty.",
    "too_long": "This can have at most {max_length} items.",
    "greater_than_equal": "This should be {ge} or more.",
    "less_than_equal": "This should be {le} or less.",
    "string_pattern_mismatch": "This is not written in a form that is known.",
}


def validate(model: type[M], root: Keyed) -> M:
    try:
        return model.model_validate(root)
    except ValidationError as failure:
        places = NodePlaces(root)
        raise InputError(*(_finding(model, places, error) for error in failure.errors())) from None


def _finding(model: type[BaseModel], places: NodePlaces, error: ErrorDetails) -> Finding:
    path = tuple(part for part in error["loc"] if part != "[key]")
    kind, context = error["type"], error.get("ctx", {})
    place = places.at(path, key="[key]" in error["loc"] or kind == "extra_forbidden")
    if kind == "extra_forbidden":
        hint = did_you_mean(str(path[-1]), _keys_at(model, path[:-1]))
        return Finding(place, "unknown-key", f"'{path[-1]}' is not a key that can go here.", hint)
    if kind == "missing":
        return Finding(place, "missing-key", f"'{path[-1]}' is missing.", f"Add {path[-1]}: …")
    if kind == "literal_error":
        options = context["expected"].replace("'", "").replace(" or ", ", ").split(", ")
        hint = did_you_mean(str(error["input"]), options)
        return Finding(place, "value", f"'{error['input']}' is not one of the options here.", hint)
    cause = context.get("error")
    if isinstance(cause, FormulaError):
        return Finding(place, cause.code, cause.message, cause.hint)
    message = _SHAPES[kind].format(**context) if kind in _SHAPES else str(cause or error["msg"])
    return Finding(place, "value", message)


def _keys_at(model: type[BaseModel], path: KeyPath) -> list[str]:
    # Ids and list positions in the path match no field, and are stepped over.
    parts = iter(path)
    for part in parts:
        fields = {field.alias or name: field for name, field in model.model_fields.items()}
        if field := fields.get(str(part)):
            model, depth = next(_models_in(field.annotation), (model, 0))
            for _ in range(depth):
                next(parts, None)
    return [field.alias or name for name, field in model.model_fields.items()]


def _models_in(annotation: Any, depth: int = 0) -> Iterator[tuple[type[BaseModel], int]]:
    """Each model in a type, and how many dicts and tuples it is inside."""
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation, depth
    inside = getattr(annotation, "__origin__", None) in (dict, tuple)
    for argument in get_args(annotation):
        yield from _models_in(argument, depth + inside)
