"""Loads one scenario: its bases, its game and library, then the typed model."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from ..dice.parse import fold_name
from ..model.findings import Finding, InputError, Place
from ..model.game import Game
from ..model.loaded import LoadedScenario
from ..model.paths import KeyPath
from ..model.scenario import Scenario
from .house_rules import with_house_rules
from .labels import Labels, with_built_in_titles
from .lengths import in_game_units, with_named_edges
from .library import LibraryEntries, read_library, with_mentioned_terms, with_used_entries
from .locate import find_game, find_scenario, yaml_files
from .nodes import Keyed, NodePlaces, Scalar
from .referee import for_players, referee_entries, with_implied_entries
from .symbols import with_symbols
from .validate import Lost, salvage
from .variant import EDITS, merge, targets
from .yaml_file import read_yaml

MAX_BASES = 20


@dataclass(frozen=True)
class PartialScenario:
    """As much of a scenario as could be read, for checking only."""

    loaded: LoadedScenario
    errors: tuple[Finding, ...] = ()
    lost: Lost = field(default_factory=dict)
    # What it extends, nearest first.
    bases: tuple[Path, ...] = ()
    # Where the file itself has each of its top-level keys and targets.
    changes: dict[KeyPath, Place] = field(default_factory=dict)
    # Where each target of a variant's `remove` is named.
    removed: dict[KeyPath, Place] = field(default_factory=dict)
    # The ids of all the library's terms, mentioned or not.
    terms: tuple[str, ...] = ()


def load_scenario(file: Path, house_rules: Keyed | None = None) -> LoadedScenario:
    """Raises InputError, with every fault found, unless the file makes a whole model."""
    partial = load_partial(file, house_rules)
    if partial.errors:
        raise InputError(*partial.errors, *partial.loaded.warnings)
    return partial.loaded


def load_partial(file: Path, house_rules: Keyed | None = None) -> PartialScenario:
    """Raises InputError only if nothing can be made of the file."""
    reader = _FileReader()
    findings, lost = reader.findings, reader.lost
    try:
        layers = reader.layers(file)
        game_root, shelves = reader.game(layers)
    except InputError as error:
        raise InputError(*findings, *error.findings) from None
    root = with_used_entries(layers[-1], shelves, findings, lost)
    summed_up = root.ids_in("rules")
    for variant in reversed(layers[:-1]):
        root = merge(root, variant, shelves, findings, lost)
        root = with_used_entries(root, shelves, findings, lost)
        # With these it is a scenario in its own right.
        if variant.find("pitch") and variant.find("summary"):
            summed_up = root.ids_in("rules")
    game_lost: Lost = {}
    game, game_root = salvage(Game, game_root, findings, game_lost)
    lost |= {("", "game", *path): node for path, node in game_lost.items()}
    if game and isinstance(language := root.find("language"), Scalar):
        game = game.in_language(language.strip())
    if house_rules and game:
        root = with_house_rules(root, file.stem, house_rules, game, shelves)
    scenario, sound_root = salvage(Scenario, with_mentioned_terms(root, shelves), findings, lost)
    if game is None or scenario is None:
        raise InputError(*findings)

    dropped = {key for layer in layers[1:] for key in layer.ids_in("battlefields")}
    dropped -= scenario.battlefields.keys()
    scenario = with_built_in_titles(with_symbols(scenario, dropped), Labels(game))
    whole = with_named_edges(in_game_units(scenario, game.unit))
    marked = referee_entries(whole)
    loaded = LoadedScenario(
        id=file.stem,
        scenario=with_implied_entries(whole, marked) if marked else whole,
        game=game,
        places=NodePlaces(sound_root),
        game_places=NodePlaces(game_root),
        files=tuple(reader.files),
        warnings=tuple(finding for finding in findings if finding.severity == "warning"),
        dropped=frozenset(dropped),
        added_rules=root.ids_in("rules") - summed_up,
    )
    if marked:
        loaded = replace(loaded, scenario=for_players(loaded.scenario), referee=loaded)
    errors = tuple(finding for finding in findings if finding.severity == "error")
    removed = {path: at for layer in layers for path, at in targets(layer, "remove").items()}
    changes = targets(layers[0], *EDITS) | {(fold_name(key),): key.place for key in layers[0]}
    bases = tuple(reader.files[1 : len(layers)])
    return PartialScenario(loaded, errors, lost, bases, changes, removed, tuple(shelves["terms"]))


@dataclass
class _FileReader:
    files: list[Path] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    lost: Lost = field(default_factory=dict)

    def read(self, file: Path) -> Keyed:
        self.files.append(file)
        return read_yaml(file, self.findings)

    def layers(self, file: Path) -> list[Keyed]:
        """The file, its base, that one's base, and so on."""
        layers = [self.read(file)]
        while extends := layers[-1].find("extends"):
            if not isinstance(extends, Scalar):
                message, hint = "A variant has one base.", "Write extends: and its id or file."
                raise InputError(Finding(extends.place, "variant", message, hint))
            base = find_scenario(extends, named_at=extends.place, besides=self.files)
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

    def game(self, layers: list[Keyed]) -> tuple[Keyed, LibraryEntries]:
        named = next(filter(None, (layer.find("game") for layer in layers)), None)
        if isinstance(named, Scalar):
            try:
                file = find_game(named, named.place)
                root, library = self.read(file), yaml_files(file.parent / "library")
                self.files.extend(library)
                return root, read_library(library, self.findings)
            except InputError as error:
                self.findings += error.findings
        if named is not None:
            self.lost[("game",)] = named
        return Keyed(Place(self.files[0])), read_library([], self.findings)
