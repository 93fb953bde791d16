"""Reads a file that lists players and models, whom its writer knows by their game's nouns."""

from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel

from ..model.findings import Finding, InputError
from .nodes import NodePlaces
from .validate import read_model

M = TypeVar("M", bound=BaseModel)

_OUR_NOUNS = {
    "players": "Whatever the game calls the sides, they go under 'players'.",
    "models": "A player is {name: …, models: […]}, whatever the game calls its models.",
    "record": "The worksheet's boxes go under 'record'.",
}


def read_with_our_nouns(model: type[M], file: Path) -> tuple[M, NodePlaces, tuple[Finding, ...]]:
    try:
        return read_model(model, file)
    except InputError as error:
        raise InputError(*map(_with_our_nouns, error.findings)) from None


def _with_our_nouns(finding: Finding) -> Finding:
    if finding.code == "unknown-key" and finding.hint.startswith("Choose"):
        for key, advice in _OUR_NOUNS.items():
            if key in finding.hint:
                return replace(finding, hint=f"{advice} {finding.hint}")
    return finding
