"""Writes docs/keys.md from the model's own descriptions: python scripts/keys_page.py"""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from skirmishpress.exchange.schema import PLACING, USE, VARIANT_KEYS, Schema, written_schema
from skirmishpress.model.base import Model
from skirmishpress.model.battle import Battle
from skirmishpress.model.campaign import Campaign
from skirmishpress.model.entry import Conditional, Entry, Marked
from skirmishpress.model.game import Game
from skirmishpress.model.night import Night
from skirmishpress.model.scenario import Scenario

PAGE = Path(__file__).resolve().parent.parent / "docs" / "keys.md"

_FILES: dict[str, type[Model]] = {
    "scenario": Scenario,
    "game": Game,
    "battle": Battle,
    "night": Night,
    "campaign": Campaign,
}
_OPENING = """\
# Every key

Keys in **bold** are required. [format.md](format.md) explains how a scenario's keys work together.
This page is made from the model by `python scripts/keys_page.py`."""


def page() -> str:
    shared = written_schema(Entry)["properties"]
    parts, seen = [_OPENING], set[str]()
    for kind, model in _FILES.items():
        root = written_schema(model)
        parts += [f"## A {kind} file", _table(root, {})]
        if model is Scenario:
            parts += ["### In a variant", _described(VARIANT_KEYS | PLACING)]
            parts += ["`after` and `before` go in an entry under `add`."]
            parts += ["### Shared keys", "Each kind of entry below lists which of these it has."]
            parts += [_table({"properties": shared | {"use": {"description": USE}}}, {})]
        for name in _reached(root, root["definitions"], seen):
            entry = root["definitions"][name]
            own = _shared_by(entry, shared)
            parts += [f"### {name}", " ".join(entry.get("description", "").split())]
            parts += [_table(entry, own), f"Also: {_coded(own)}." if own else ""]
    return "\n\n".join(filter(None, parts)) + "\n"


def _shared_by(entry: Schema, shared: Schema) -> Schema:
    """The keys of the largest base that the entry has unchanged."""
    for base in (Entry, Conditional, Marked):
        keys = [field.alias or name for name, field in base.model_fields.items()]
        if all(entry["properties"].get(key) == shared[key] for key in keys):
            return {key: shared[key] for key in keys}
    return {}


def _reached(entry: Schema, definitions: Schema, seen: set[str]) -> Iterator[str]:
    for field in entry["properties"].values():
        if (name := _target(field)) and name not in seen:
            seen.add(name)
            yield name
            yield from _reached(definitions[name], definitions, seen)


def _target(field: Schema) -> str:
    found = re.search(r"#/definitions/(\w+)", str(field))
    return found[1] if found else ""


def _table(entry: Schema, shared: Schema) -> str:
    rows = [
        (f"**`{key}`**" if key in entry.get("required", ()) else f"`{key}`", _holds(field), field)
        for key, field in entry["properties"].items()
        if key not in shared
    ]
    lines = [f"| {key} | {holds} | {_meaning(field)} |" for key, holds, field in rows]
    return "\n".join(["| Key | Holds | Meaning |", "|---|---|---|", *lines])


def _described(keys: dict[str, str]) -> str:
    lines = [f"| `{key}` | {text} |" for key, text in keys.items()]
    return "\n".join(["| Key | Meaning |", "|---|---|", *lines])


def _holds(field: Schema) -> str:
    options = [option for option in field.get("anyOf", ()) if option.get("type") != "null"]
    if options[1:] and "anyOf" in options[0]:
        return _holds(options[1])
    if options:
        return _holds(options[0]) + (", or a list" if options[1:] else "")
    if "$ref" in field:
        return f"[{_target(field)}](#{_target(field).lower()})"
    if "enum" in field:
        return _coded(filter(None, field["enum"]))
    if "items" in field:
        return f"a list of {_holds(field['items'])}"
    if isinstance(field.get("additionalProperties"), dict):
        return f"key: {_holds(field['additionalProperties'])}"
    return str(field.get("title", "text"))


def _meaning(field: Schema) -> str:
    text = " ".join(field.get("description", "").split()).replace("|", r"\|")
    if "minimum" in field and "maximum" in field:
        text += f" From {field['minimum']} to {field['maximum']}."
    return f"{text} Default: `{field['default']}`." if "default" in field else text


def _coded(words: Iterable[str]) -> str:
    return ", ".join(f"`{word}`" for word in words)


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
