"""Types a file's nodes by its model, setting faulty parts aside so that the rest can be checked."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from ..dice.parse import MAX_LENGTH
from ..model.findings import MAX_FINDINGS, Finding, InputError, has_errors
from ..model.paths import KeyPath
from .nodes import Items, Keyed, Node, NodePlaces, Scalar
from .rewording import finding_for, intended_key, path_of
from .yaml_file import read_yaml

M = TypeVar("M", bound=BaseModel)

# What was set aside, by where it stood.
Lost = dict[KeyPath, Node]
# A key's right spelling, or None to take the node out.
_Repairs = Mapping[KeyPath, str | None]

MAX_FORMULA_CHARACTERS = 50_000
_MAX_ROUNDS = 8


def read_model(model: type[M], file: Path) -> tuple[M, NodePlaces, tuple[Finding, ...]]:
    """For a file that stands alone, with no base or library. Also gives its warnings."""
    findings: list[Finding] = []
    root = read_yaml(file, findings)
    read, _ = salvage(model, root, findings, {})
    if read is None or has_errors(findings):
        raise InputError(*findings)
    return read, NodePlaces(root), tuple(findings)


def salvage(
    model: type[M], root: Keyed, findings: list[Finding], lost: Lost
) -> tuple[M | None, Keyed]:
    """The model of all that is sound, and its nodes. Adds to `findings` and `lost`."""
    repairer = _Repairer(model, findings, lost)
    for _ in range(_MAX_ROUNDS):
        try:
            return model.model_validate(root, context=_FormulaMeter()), root
        except ValidationError as failure:
            errors = failure.errors(include_url=False)
        root = repairer.repaired(root, errors[:MAX_FINDINGS])
        if len(errors) > MAX_FINDINGS:
            break
    return None, root


@dataclass
class _FormulaMeter:
    """Each formula is parsed, then worked out for every player count, so their sum is limited."""

    characters: int = 0

    def __call__(self, written: object) -> None:
        # One that is too long by itself is refused with a message of its own.
        if not isinstance(written, Scalar) or len(written) > MAX_LENGTH:
            return
        self.characters += len(written)
        if self.characters > MAX_FORMULA_CHARACTERS:
            message = f"Formulas can have at most {MAX_FORMULA_CHARACTERS:,} characters in all."
            raise InputError(Finding(written.place, "limit", message))


@dataclass
class _Repairer:
    model: type[BaseModel]
    findings: list[Finding]
    lost: Lost
    renamed: set[KeyPath] = field(default_factory=set)

    def repaired(self, root: Keyed, errors: list[ErrorDetails]) -> Keyed:
        places, repairs = NodePlaces(root), dict[KeyPath, str | None]()
        # What is wrong with an entry that has lost a part may be only that loss.
        incomplete = {path[:end] for path in self.lost for end in range(len(path) + 1)}
        respelt: set[KeyPath] = set()
        for error in sorted(errors, key=lambda error: error["type"] != "extra_forbidden"):
            path, node, _ = places.nearest(path_of(error))
            is_missing = error["type"] == "missing"
            wanted = (*path, error["loc"][-1]) if is_missing else path
            if wanted in respelt:
                continue
            if wanted not in incomplete and wanted not in self.renamed:
                self.findings.append(finding_for(self.model, places, error))
            if error["type"] == "extra_forbidden":
                repairs[path] = meant = intended_key(self.model, places, error)
                if meant:
                    respelt.add((*path[:-1], meant))
                    continue
                # Beside its entry, not in it: the entry is whole without this key.
                self.lost["", *path] = node
            elif is_missing and not path:
                blank = Scalar.at(root.place, str(wanted[0])), Scalar.at(root.place, "?")
                root, self.lost[wanted] = root.overlaid(blank), blank[1]
            elif path:
                repairs[path], self.lost[path] = None, node
        self.renamed |= respelt
        repaired = _repaired(root, repairs)
        assert isinstance(repaired, Keyed)
        return repaired


def _repaired(node: Node, repairs: _Repairs) -> Node:
    if isinstance(node, Scalar) or not repairs:
        return node
    inside: dict[str | int, dict[KeyPath, str | None]] = defaultdict(dict)
    for (first, *rest), repair in repairs.items():
        part = node.key(str(first)) if isinstance(node, Keyed) else first
        inside[first if part is None else part][tuple(rest)] = repair
    if isinstance(node, Items):
        kept = [(item, inside[at]) for at, item in enumerate(node) if () not in inside[at]]
        return Items(node.place, [_repaired(item, within) for item, within in kept])
    pairs: list[tuple[Scalar, Node]] = []
    for key, value in node.items():
        if () not in inside[key]:
            pairs.append((key, _repaired(value, inside[key])))
        elif spelling := inside[key][()]:
            pairs.append((Scalar.at(key.place, spelling), value))
    return Keyed(node.place, pairs)
