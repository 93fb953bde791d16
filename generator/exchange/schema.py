"""JSON Schemas for editors, made from the model and widened to what an author may write."""

import ast
import inspect
import json
import sys
from copy import deepcopy
from functools import cache
from itertools import pairwise
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from ..model.base import Model
from ..model.game import Game
from ..model.paths import keys_of
from ..model.scenario import Library, Scenario

Schema = dict[str, Any]

MODELS: dict[str, type[BaseModel]] = {"scenario": Scenario, "game": Game, "library": Library}

# The keys that the loader acts on before the model sees a file.
VARIANT_KEYS = {
    "extends": "The scenario that this is a variant of: a file, or a bundled id.",
    "remove": "What to take out of the base, such as `rules.ties`.",
    "replace": "New values for the base's entries or their keys, such as `rules.ties.card`.",
    "add": "Entries that the base lacks, such as `rules.dust`.",
}
USE = "Starts from the game library's entry of this id. Keys beside it replace the library's."
PLACING = {"after": "The id of the entry to follow.", "before": "The id of the entry to precede."}

# YAML 1.2 leaves yes and no as text; YAML 1.1 reads them as true and false.
_FLAG = "^(?:[Yy](?:es|ES)?|[Nn][Oo]?|[Oo](?:[Nn]|ff|FF)|[Tt]rue|[Ff]alse)$"
_BOUNDS = {"ge": "minimum", "le": "maximum"}


def schema_text(kind: str) -> str:
    return json.dumps(schema(kind), indent=1, ensure_ascii=False) + "\n"


def schema(kind: str) -> Schema:
    root = written_schema(MODELS[kind])
    if kind == "library":
        root["properties"]["format"] = written_schema(Game)["properties"]["format"]
    if kind == "scenario":
        _allow_variants(root)
    # The draft that editors support best.
    return {"$schema": "http://json-schema.org/draft-07/schema#", **root}


def written_schema(model: type[BaseModel]) -> Schema:
    root = model.model_json_schema(
        ref_template="#/definitions/{model}", schema_generator=_AsTypedSchema
    )
    root["definitions"] = root.pop("$defs", {})
    return root | {"type": "object"}


class _AsTypedSchema(GenerateJsonSchema):
    def sort(self, value: JsonSchemaValue, parent_key: str | None = None) -> JsonSchemaValue:
        return value

    def generate_inner(self, schema: Any) -> JsonSchemaValue:
        # A type that brings its own schema hides the limits that a field sets on it.
        result, inner = super().generate_inner(schema), schema
        while inner and inner["type"].startswith("function"):
            limits = inner.get("metadata", {}).get("pydantic_js_updates", {})
            result = result | {name: limits[key] for key, name in _BOUNDS.items() if key in limits}
            inner = inner.get("schema")
        return result

    def handle_ref_overrides(self, json_schema: JsonSchemaValue) -> JsonSchemaValue:
        return json_schema

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        result = super().model_schema(schema)
        short = ["string", "number", "boolean"] if getattr(schema["cls"], "shorthand", "") else []
        result["type"] = ["object", *short]
        described = _descriptions(schema["cls"])
        for key, field in result["properties"].items():
            if key in described:
                field = field | {"description": described[key]}
            # A key that is left empty says nothing.
            result["properties"][key] = _tidied(
                field, may_be_empty=key not in result.get("required", ())
            )
        return result

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        default, result = schema.get("default"), self.generate_inner(schema["schema"])
        return (
            result | {"default": default} if default and isinstance(default, str | int) else result
        )

    def nullable_schema(self, schema: core_schema.NullableSchema) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])

    def dict_schema(self, schema: core_schema.DictSchema) -> JsonSchemaValue:
        # Parsers differ on whether a key such as 3 is text, so keys are left to `check`.
        result = super().dict_schema(schema)
        result.pop("propertyNames", None)
        return result

    def function_before_schema(
        self, schema: core_schema.BeforeValidatorFunctionSchema
    ) -> JsonSchemaValue:
        result = super().function_before_schema(schema)
        # What the model mends before a list is always a lone item.
        return {"anyOf": [result["items"], result]} if result.get("type") == "array" else result


def _descriptions(model: type[BaseModel]) -> dict[str, str]:
    """The string under each field. pydantic would read these at every start, which is slow."""
    found = {}
    for base in (base for base in model.__mro__[::-1] if issubclass(base, Model)):
        for lines in pairwise(_classes_in(base.__module__)[base.__name__].body):
            match lines:
                case ast.AnnAssign(ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                    found[keys_of(model)[name]] = inspect.cleandoc(text)
    return found


@cache
def _classes_in(module: str) -> dict[str, ast.ClassDef]:
    tree = ast.parse(inspect.getsource(sys.modules[module]))
    return {node.name: node for node in tree.body if isinstance(node, ast.ClassDef)}


def _tidied(field: Schema, *, may_be_empty: bool) -> Schema:
    field = dict(field)
    if field.get("type") == ["boolean", "string"]:
        field |= {"pattern": _FLAG, "examples": ["yes", "no"]}
    if "const" in field:
        field["enum"] = [field.pop("const")]
    if not may_be_empty:
        return field
    if "$ref" in field:
        field["anyOf"] = [{"$ref": field.pop("$ref")}]
    if "anyOf" in field:
        return field | {"anyOf": [*field["anyOf"], {"type": "null"}]}
    kinds = field["type"] if isinstance(field["type"], list) else [field["type"]]
    listed = {"enum": [*field["enum"], None]} if "enum" in field else {}
    return field | listed | {"type": [*kinds, "null"]}


def _allow_variants(root: Schema) -> None:
    definitions, replaced, added = root["definitions"], {}, {}
    for section in Library.model_fields:
        reference = root["properties"][section]["additionalProperties"]["$ref"]
        name = reference.rpartition("/")[2]
        _optional_with(definitions[name], "use")
        definitions[name]["properties"]["use"] = {"type": "string", "description": USE}
        definitions[f"Added{name}"] = placed = deepcopy(definitions[name])
        for key, description in PLACING.items():
            placed["properties"][key] = {"type": "string", "description": description}
        replaced[rf"^{section}\.[^.]+$"] = {"$ref": reference}
        added[rf"^{section}\.[^.]+$"] = {"$ref": f"#/definitions/Added{name}"}
    target = {"type": "string", "pattern": rf"^(?:{'|'.join(root['properties'])})(?:\.|$)"}
    edits = {"type": ["object", "null"], "propertyNames": target}
    shapes: dict[str, Schema] = {
        "extends": {"type": "string"},
        "remove": target | {"type": ["array", "string", "null"], "items": target},
        "replace": edits | {"patternProperties": replaced},
        "add": edits | {"patternProperties": added},
    }
    for key, description in VARIANT_KEYS.items():
        root["properties"][key] = {"description": description, **shapes[key]}
    root["dependencies"] = {key: ["extends"] for key in ("remove", "replace", "add")}
    _optional_with(root, "extends")


def _optional_with(entry: Schema, key: str) -> None:
    """What the entry starts from supplies the keys that it would need."""
    if needed := entry.pop("required", None):
        entry |= {"if": {"required": [key]}, "else": {"required": needed}}
