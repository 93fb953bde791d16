"""What every part of a file shares: strict keys, and the types that text is read into."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    GetJsonSchemaHandler,
    PlainValidator,
    ValidationInfo,
    WithJsonSchema,
    model_validator,
)
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema

from ..dice.parse import fold_name, parse_formula
from ..dice.ranges import Totals, parse_totals
from ..dice.tree import Formula
from .paths import keys_of

FORMAT = 1
MAX_PLAYERS = 12

T = TypeVar("T")


class Model(BaseModel):
    # The string under each field describes it in the schema and in docs/keys.md.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)
    # The key that bare text stands for, where an entry may be written as text alone.
    shorthand: ClassVar[str | None] = None

    @model_validator(mode="before")
    @classmethod
    def _fold_keys(cls, given: Any) -> Any:
        if isinstance(given, str) and cls.shorthand:
            return {cls.shorthand: given}
        if isinstance(given, dict):
            # A key left empty says nothing, like one left out.
            known = keys_of(cls).values()
            folded = ((fold_name(key), value) for key, value in given.items())
            return {key: value for key, value in folded if value != "" or key not in known}
        return {} if given == "" else given


class InWords(Model):
    """An entry that is usually written as a few words, which stand for its keys."""

    @staticmethod
    def keys_for(written: str) -> dict[str, str]:
        raise NotImplementedError

    @model_validator(mode="before")
    @classmethod
    def _from_words(cls, given: Any) -> Any:
        return cls.keys_for(given) if isinstance(given, str) else given

    @classmethod
    def __get_pydantic_json_schema__(
        cls, schema: CoreSchema, handler: GetJsonSchemaHandler
    ) -> JsonSchemaValue:
        written_out = handler(schema)
        handler.resolve_ref_schema(written_out)["type"] = ["object", "string"]
        return written_out


class Written(str):
    """Text that remembers the folder of its file, which a path in it is relative to."""

    folder: Path


def _from_text(read: Callable[[str], T], what: str) -> PlainValidator:
    def validate(given: object) -> T:
        if not isinstance(given, str):
            raise ValueError(f"This should be {what}, on one line.")
        return read(str(given))

    return PlainValidator(validate)


def _id(written: str) -> str:
    folded = fold_name(written)
    if not re.fullmatch(r"[^\W\d]\w*", folded):
        raise ValueError(
            f"'{written}' cannot be an id: use letters, digits and _, and start with a letter."
        )
    return folded


def read_whole(written: str) -> int:
    if not re.fullmatch(r"[-+−]?[0-9]{1,9}", written.strip()):
        raise ValueError(f"'{written}' is not a whole number.")
    return int(written.replace("−", "-"))


_YES = ("yes", "y", "true", "on", "ja", "sí", "si", "oui")


def read_flag(written: str) -> bool:
    word = written.strip().lower()
    if word not in (*_YES, "no", "n", "false", "off", "nein", "non"):
        raise ValueError(f"'{written}' should be yes or no.")
    return word in _YES


def _path(given: object) -> Path:
    if not isinstance(given, Written) or not given.strip() or "\0" in given:
        raise ValueError("This should be the name of a file.")
    return file_in(given.folder, given)


def file_in(folder: Path, name: str) -> Path:
    path = (folder / name.strip().replace("\\", "/")).resolve()
    if not path.is_relative_to(folder.resolve()):
        raise ValueError(f"'{name}' is outside this file's folder. Copy it into the folder.")
    return path


def _released(version: int) -> int:
    if version != FORMAT:
        raise ValueError(f"This release reads format {FORMAT}, not {version}. Try a newer one.")
    return version


def _schema(what: str, *types: str) -> WithJsonSchema:
    return WithJsonSchema({"title": what, "type": list(types)})


def _announced(given: object, info: ValidationInfo) -> object:
    if info.context:
        info.context(given)
    return given


def _listed(given: object) -> object:
    return [given] if isinstance(given, str) else given


_SCALAR = ("string", "number", "boolean")

Keyword = BeforeValidator(lambda given: fold_name(given) if isinstance(given, str) else given)
OneOrMore = BeforeValidator(_listed)
# Shows a formula to the loader before it is parsed, so that it can refuse too many of them.
Announced = BeforeValidator(_announced)

Id = Annotated[str, _from_text(_id, "an id"), _schema("an id", "string")]
Whole = Annotated[int, _from_text(read_whole, "a whole number"), _schema("a number", "integer")]
Flag = Annotated[
    bool, _from_text(read_flag, "yes or no"), _schema("yes or no", "boolean", "string")
]
FormulaField = Annotated[
    Formula, _from_text(parse_formula, "a formula"), Announced, _schema("a formula", *_SCALAR)
]
Range = Annotated[
    Totals, _from_text(parse_totals, "a range"), _schema("a range", "string", "integer")
]
File = Annotated[Path, PlainValidator(_path), _schema("a file", "string")]
Version = Annotated[Whole, AfterValidator(_released)]
# Printed exactly as typed.
Plain = Annotated[
    str, _from_text(lambda text: " ".join(text.split()), "text"), _schema("text", *_SCALAR)
]


class Prose(str):
    """Markdown, which may hold [[references]], $values and pictures."""

    # Of its file, which the pictures' names are relative to.
    folder: Path | None = None

    @classmethod
    def beside(cls, source: object, text: str) -> "Prose":
        """Text whose pictures are where those of `source` are."""
        prose = cls(text)
        prose.folder = getattr(source, "folder", None)
        return prose


def _prose(given: object) -> Prose:
    if not isinstance(given, str):
        raise ValueError("This should be text, on one line.")
    return Prose.beside(given, given.strip())


Text = Annotated[Prose, PlainValidator(_prose), _schema("Markdown", *_SCALAR)]
NO_TEXT = Prose()

Timing = Annotated[Literal["ahead", "decide", "triggered", "secret", "after"], Keyword]
Condition = Annotated[FormulaField | None, Field(alias="if")]
