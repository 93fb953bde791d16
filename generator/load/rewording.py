"""Rewords the model's complaints for people who do not program."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from typing import Any, get_args

from pydantic import BaseModel
from pydantic_core import ErrorDetails

from ..dice.tree import FormulaError
from ..model.findings import Finding, did_you_mean
from ..model.paths import KeyPath, keys_of
from .nodes import Items, Keyed, Node, NodePlaces, Scalar
from .yaml_syntax import QUOTE_IT

_KEYED = "This should be 'key: value' lines, indented below it."
_SHAPES = {
    "dict_type": _KEYED,
    "model_type": _KEYED,
    "tuple_type": "This should be a list, with a dash before each item.",
    "too_short": "This cannot be empty.",
    "too_long": "This can have at most {max_length} items.",
    "greater_than": "This should be more than {gt}.",
    "greater_than_equal": "This should be {ge} or more.",
    "less_than_equal": "This should be {le} or less.",
    "string_pattern_mismatch": "This is not written in a form that is known.",
}


def path_of(error: ErrorDetails) -> KeyPath:
    return tuple(part for part in error["loc"] if part != "[key]")


def finding_for(model: type[BaseModel], places: NodePlaces, error: ErrorDetails) -> Finding:
    path, kind, context = path_of(error), error["type"], error.get("ctx", {})
    place = places.at(path, key="[key]" in error["loc"] or kind == "extra_forbidden")
    if kind == "extra_forbidden":
        return _unknown_key(model, places, path)
    if kind == "missing":
        return Finding(place, "missing-key", f"'{path[-1]}' is missing.", f"Add {path[-1]}: …")
    if misread := _misread_text(error["input"], kind):
        return Finding(place, "yaml", misread, QUOTE_IT)
    if kind == "literal_error":
        options = context["expected"].replace("'", "").replace(" or ", ", ").split(", ")
        given = f"'{error['input']}'" if isinstance(error["input"], str) else "This"
        hint = did_you_mean(str(error["input"])[:60], options)
        return Finding(place, "value", f"{given} is not one of the options here.", hint)
    # A list can be typed as one text too, but is then not as long as that text.
    typed = error["input"]
    if kind == "too_long" and isinstance(typed, str) and context["actual_length"] == len(typed):
        return Finding(place, "value", f"This can have at most {context['max_length']} characters.")
    cause = context.get("error")
    if isinstance(cause, FormulaError):
        return Finding(place, cause.code, cause.message, cause.hint)
    message = _SHAPES[kind].format(**context) if kind in _SHAPES else str(cause or error["msg"])
    return Finding(place, "value", message)


def intended_key(model: type[BaseModel], places: NodePlaces, error: ErrorDetails) -> str | None:
    """The key that an unknown one is all but certainly a slip for."""
    *parent, written = path_of(error)
    beside = places.nearest(tuple(parent))[1]
    free = [
        key
        for key in _keys_at(model, tuple(parent))
        if isinstance(beside, Keyed) and beside.key(key) is None
    ]
    return next(iter(get_close_matches(str(written), free, n=1, cutoff=0.7)), None)


def _unknown_key(model: type[BaseModel], places: NodePlaces, path: KeyPath) -> Finding:
    place, known = places.at(path, key=True), _keys_at(model, path[:-1])
    parent = places.nearest(path[:-1])[1]
    written = (isinstance(parent, Keyed) and parent.key(str(path[-1]))) or str(path[-1])
    hint = did_you_mean(str(path[-1]), known)
    if not hint.startswith("Did you mean"):
        if "text" in known and (" " in written or written.istitle()):
            hint = f"If it is text, its colon has made it a key. {QUOTE_IT}"
        elif len(path) > 1 and path[-1] in _keys_at(model, ()):
            hint = "It is a key of the whole file, so it starts at the left margin."
    return Finding(place, "unknown-key", f"'{written}' is not a key that can go here.", hint)


def _misread_text(given: Node | object, kind: str) -> str:
    """Why something that was typed as text reached the model as a list or a mapping."""
    if isinstance(given, Items) and len(given) == 1 and isinstance(given[0], Items):
        return "Text that starts with [[ is read as a list."
    if kind == "value_error" and isinstance(given, Keyed) and given:
        key = next(iter(given))
        if isinstance(key, Scalar) and re.match(r"[A-Z“‘]|\S+ ", key):
            return f"The colon after '{key[:60]}' starts a new key, in what should be text."
    return ""


def _keys_at(model: type[BaseModel], path: KeyPath) -> list[str]:
    # Ids and list positions in the path match no field, and are stepped over.
    parts = iter(path)
    for part in parts:
        fields = {field.alias or name: field for name, field in model.model_fields.items()}
        if field := fields.get(str(part)):
            model, depth = next(_models_in(field.annotation), (model, 0))
            for _ in range(depth):
                next(parts, None)
    return list(keys_of(model).values())


def _models_in(annotation: Any, depth: int = 0) -> Iterator[tuple[type[BaseModel], int]]:
    """Each model in a type, and how many dicts and tuples it is inside."""
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation, depth
    inside = getattr(annotation, "__origin__", None) in (dict, tuple)
    for argument in get_args(annotation):
        yield from _models_in(argument, depth + inside)
