"""Loads one scenario: its bases, its game and library, then the typed model."""

from dataclasses import dataclass, field
from pathlib import Path

from generator.load.library import (
    Shelves,
    library_files,
    read_library,
    with_mentioned_terms,
    with_used_entries,
)
from generator.load.locate import find_game, find_scenario
from generator.load.nodes import Keyed, NodePlaces, Scalar
from generator.load.symbols import with_symbols
from generator.load.validate import validate
from generator.load.variant import EDITS, merge
from generator.load.yaml_file import read_yaml
from generator.model.findings import Finding, InputError, Place
from generator.model.game import Game
from generator.model.loaded import Loaded
from generator.model.scenario import Scenario

MAX_BASES = 20


def load_scenario(file: Path) -> Loaded:
    """Raises InputError, with every fault found, unless the file makes a whole model."""
    reading = _Reading()
    try:
        layers = reading.layers(file)
        game_root, shelves = reading.game(layers)
        root = with_used_entries(layers[-1], shelves, reading.findings)
        for variant in reversed(layers[:-1]):
            root = merge(root, variant, reading.findings)
            root = with_used_entries(root, shelves, reading.findings)
        root = with_mentioned_terms(root, shelves)
        game = validate(Game, game_root)
        scenario = with_symbols(validate(Scenario, root))
    except InputError as error:
        raise InputError(*reading.findings, *error.findings) from None
    if any(finding.severity == "error" for finding in reading.findings):
        raise InputError(*reading.findings)
    return Loaded(
        id=file.stem,
        scenario=scenario,
        game=game,
        places=NodePlaces(root),
        game_places=NodePlaces(game_root),
        files=tuple(reading.files),
        warnings=tuple(reading.findings),
    )


@dataclass
class _Reading:
    files: list[Path] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)

    def read(self, file: Path) -> Keyed:
        self.files.append(file)
        return read_yaml(file, self.findings)

    def layers(self, file: Path) -> list[Keyed]:
        """The file, its base, that one's base, and so on."""
        layers = [self.read(file)]
        while extends := layers[-1].find("extends"):
            base = find_scenario(str(extends), named_at=extends.place)
            if base.resolve() in (seen.resolve() for seen in self.files):
                circle = " extends ".join(seen.name for seen in (*self.files, base))
                message = f"This goes round in a circle: {circle}."
                hint = "One of these files must be a whole scenario, with no 'extends'."
                raise InputError(Finding(extends.place, "extends-loop", message, hint))
            if len(layers) > MAX_BASES:
                message = f"A variant can be at most {MAX_BASES} steps from a whole scenario."
                raise InputError(Finding(extends.place, "limit", message))
            layers.append(self.read(base))
        for key in filter(None, map(layers[-1].key, EDITS)):
            message = f"'{key}' changes a base, but this file names none."
            self.findings.append(Finding(key.place, "variant", message, "Add extends: its id."))
        layers[-1] = layers[-1].without("extends", *EDITS)
        return layers

    def game(self, layers: list[Keyed]) -> tuple[Keyed, Shelves]:
        named = next(filter(None, (layer.find("game") for layer in layers)), None)
        if not isinstance(named, Scalar):
            return Keyed(Place(self.files[0])), read_library([], self.findings)
        file = find_game(named, named.place)
        root, library = self.read(file), library_files(file)
        self.files.extend(library)
        return root, read_library(library, self.findings)
