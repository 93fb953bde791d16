"""The schemas, against files as editors' YAML parsers read them."""

import re
from functools import cache
from typing import ClassVar

import pytest
import yaml
from jsonschema import Draft7Validator

from scripts.keys_page import PAGE, page
from skirmishpress.exchange.schema import MODELS, schema
from skirmishpress.folders import CONTENT, TEMPLATES


class Yaml12(yaml.CSafeLoader):
    """Only true and false are booleans."""

    yaml_implicit_resolvers: ClassVar = {
        first: [
            (tag, re.compile("(?i)^(?:true|false)$") if tag.endswith(":bool") else pattern)
            for tag, pattern in resolvers
        ]
        for first, resolvers in yaml.CSafeLoader.yaml_implicit_resolvers.items()
    }


FILES = [
    *(("scenario", file) for file in CONTENT.glob("*/scenarios/*.yaml")),
    *(("library", file) for file in CONTENT.glob("*/library/*.yaml")),
    *(("game", file) for file in CONTENT.glob("*/game.yaml")),
    *((kind, TEMPLATES / "starter" / f"{kind}.yaml") for kind in MODELS),
]


@cache
def validator(kind):
    Draft7Validator.check_schema(schema(kind))
    return Draft7Validator(schema(kind))


def faults(text, kind="scenario"):
    return [
        [error.message for error in validator(kind).iter_errors(yaml.load(text, parser))]
        for parser in (yaml.CSafeLoader, Yaml12)
    ]


@pytest.mark.parametrize(("kind", "file"), FILES, ids=lambda one: getattr(one, "stem", one))
def test_every_bundled_file_is_accepted(kind, file):
    assert faults(file.read_bytes(), kind) == [[], []]


@pytest.mark.parametrize(
    "text",
    [
        "title: 1984\ncredit: Ada\nplayers: 2-4\ntagline:\nrules:\nboard:",
        "title: T\ntables: {t: {roll: D6, rows: {1: no, 2-6: {text: 5, stop: yes}}}}",
        "title: T\ntables: {t: {use: weather}}\nsummary: {differs: One thing.}",
        "title: T\nrules: {r: {rounds: 3}}\nprofiles: {p: {stats: {T: 4}}}",
        "extends: base\nremove: rules.ties\nreplace: {rules.win.card: Hold it., rules.end: Stop.}",
        "extends: base\nadd: {rules.dust: {after: win, text: Dust.}}",
    ],
)
def test_short_forms_and_variants_are_accepted(text):
    assert faults(text) == [[], []]


@pytest.mark.parametrize(
    "text",
    [
        "rules: {win: Survive.}",
        "title: T\nrule: {win: Survive.}",
        "title: T\nrules: [Survive.]",
        "title: T\nrules: {win: {txt: Survive.}}",
        "title: T\nrules: {win: {after: end}}",
        "title: T\nrules: {win: {page_break: maybe}}",
        "title: T\nsetup: {s: {timing: early}}",
        "title: T\ntables: {t: {rows: {1: A}}}",
        "title: T\ntables: {t: {roll: D6, rows: {}}}",
        "title: T\nround_limit: 99",
        "title: T\nvictory: {results: [{is: triumph}]}",
        "title: T\nremove: [rules.ties]",
        "extends: base\nremove: [rule.ties]",
        "extends: base\nreplace: {tables.t: {roll: D6}}",
        "extends: base\nadd: {rules.dust: {behind: win}}",
    ],
)
def test_mistakes_are_refused(text):
    assert all(faults(text))


@pytest.mark.parametrize("kind", MODELS)
def test_every_key_is_described(kind):
    root = schema(kind)
    entries = {"": root, **root["definitions"]}
    fields = ((name, *pair) for name, one in entries.items() for pair in one["properties"].items())
    assert [(name, key) for name, key, field in fields if not field.get("description")] == []


def test_the_page_of_keys_is_up_to_date():
    assert PAGE.read_text(encoding="utf-8") == page(), "Run: python scripts/keys_page.py"
