"""The documents that `build` and `setup` make."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path

from ..dice.evaluate import Unknown, Value
from ..folders import TEMPLATES
from ..model.entry import Marked
from ..model.findings import Place
from ..model.loaded import LoadedScenario
from ..model.paths import find_all
from ..play.known import known_values
from ..play.pinned import refusing_bad_pins
from ..play.setup import Setup, roll_setup
from .edition import Edition
from .parts import Handouts, deck
from .pdf.cache.inputs import Inputs, scenario_inputs
from .pdf.document import Card, Deck, Document, Part
from .print_options import PrintOptions
from .views.counts import seat_count
from .views.heading import dotted

HANDOUTS = ("rules", "cards", "setup", "worksheet")
_STYLES = (
    *("fonts", "page", "map", "passages", "rules", "card", "setup"),
    *("worksheet", "slip", "cutouts", "volume", "standings"),
)
# A tagged PDF is made on one core, so a batch of more sheets than this goes without tags.
_MOST_TAGGED = 8


def handout_documents(
    loaded: LoadedScenario,
    out: Path,
    options: PrintOptions,
    *,
    players: int | None = None,
    battlefield: str | None = None,
    seed: str | None = None,
    referee: bool = False,
) -> dict[str, Document]:
    """By handout; the referee's only if asked for. Nothing is rendered until its parts are."""
    pins = {"battlefield": battlefield} if battlefield else {}
    counts = [players] if players else loaded.scenario.player_counts
    to_roll = loaded.id if seed is None else seed
    with refusing_bad_pins(loaded):
        setups = [
            roll_setup(loaded, to_roll, n, pins, as_written=options.as_written) for n in counts
        ]
    values = known_values(loaded, players) | {name: setups[0].values[name] for name in pins}
    handouts = Handouts(Edition(loaded, values, options.as_written), options)
    seats = seat_count(handouts.edition)

    def cards() -> list[Part | Deck]:
        card = handouts.card() if seed is None else _rolled_card(handouts, setups)
        return [deck([card] * seats, options)]

    def worksheet() -> list[Part | Deck]:
        known = {} if seed is None else _shared(setups)
        rolled = replace(handouts, edition=handouts.edition.knowing(known))
        return [*rolled.tracker(), *rolled.slips()]

    parts: dict[str, Callable[[], Iterable[Part | Deck]]] = {
        "rules": lambda: [handouts.rules()],
        "cards": cards,
        "setup": lambda: map(handouts.setup, setups),
        "worksheet": worksheet,
    }
    if referee and loaded.referee:
        parts["referee"] = lambda: handouts.referee(setups)
    folder, title = out / "handouts" / loaded.id, loaded.scenario.title
    labels = handouts.edition.labels
    blank = document([loaded], folder, title, options, list, (players, battlefield, seed))
    return {
        name: replace(
            blank,
            stem=folder / name,
            title=dotted(title, labels(f"file_{name}")),
            parts=make,
            simplex=name in ("worksheet", "referee"),
        )
        for name, make in parts.items()
    }


def setups_documents(
    loaded: LoadedScenario, out: Path, options: PrintOptions, setups: Sequence[Setup]
) -> list[Document]:
    """The players' sheets and, in a file of their own, the referee's."""
    handouts = Handouts(Edition(loaded, {}, options.as_written), options)
    wholes = (one.referee or one for one in setups)
    inputs = tuple((one.seed, one.players, one.pins, one.quick) for one in wholes)

    def made(name: str, label: str, parts: Callable[[], Iterable[Part]], count: int) -> Document:
        title = dotted(loaded.scenario.title, handouts.edition.labels(label))
        whole = document([loaded], out / "setups" / name, title, options, parts, inputs)
        return replace(whole, batch_size=count if count > _MOST_TAGGED else None)

    documents = [made(loaded.id, "file_setup", lambda: map(handouts.setup, setups), len(setups))]
    if loaded.referee:
        refereed, rules = handouts.refereed(setups), handouts.referee_rules(setups)

        def parts() -> Iterable[Part]:
            return chain(map(handouts.referee_setup, refereed), rules)

        count = len(refereed) + len(rules)
        documents.append(made(f"{loaded.id}.referee", "file_referee", parts, count))
    return documents


def document(
    scenarios: Sequence[LoadedScenario],
    stem: Path,
    title: str,
    options: PrintOptions,
    parts: Callable[[], Iterable[Part | Deck]],
    inputs: Inputs,
) -> Document:
    """`inputs` must hold all that the parts are made from, beside the scenarios and the options."""
    inputs += (options, *(file for _, file in options.templates))
    inputs += tuple(each for loaded in scenarios for each in scenario_inputs(loaded))
    first, alone = scenarios[0], len(scenarios) == 1
    themes = [options.theme, *["large-print"] * options.large_print]
    ours = [TEMPLATES / "styles" / f"{name}.css" for name in _STYLES]
    ours += [TEMPLATES / "styles" / "themes" / f"{name}.css" for name in themes]
    games = {
        sheet: loaded.game_places.at(()).file.parent
        for loaded in scenarios
        for sheet in (
            loaded.game.style.stylesheet,
            options.theme == "colour" and loaded.game.style.colour,
        )
        if sheet
    }
    own = list(dict.fromkeys(filter(None, [*games, options.stylesheet])))
    authors = dict.fromkeys(loaded.scenario.credit.author for loaded in scenarios)
    return Document(
        stem=stem,
        title=title,
        author=", ".join(filter(None, authors)),
        language=first.game.language,
        paper=options.paper,
        parts=parts,
        inputs=inputs,
        stylesheets=(*ours, *own),
        source=Place(first.files[0]),
        entries=_entry_places(first) if alone else {},
        folders=tuple(dict.fromkeys([*games.values(), *(sheet.parent for sheet in own)])),
    )


def _entry_places(loaded: LoadedScenario) -> dict[str, Place]:
    paths = (path for path, _ in find_all(Marked, loaded.scenario))
    return {".".join(map(str, path)): loaded.places.at(path, key=True) for path in paths}


def _rolled_card(handouts: Handouts, setups: Sequence[Setup]) -> Card:
    """Shows what was rolled, as far as that is the same for every player count."""
    rolled = replace(handouts, edition=handouts.edition.knowing(_shared(setups)))
    alike = all(_rows(setup) == _rows(setups[0]) for setup in setups)
    return rolled.card(setups[0] if alike else None)


def _shared(setups: Sequence[Setup]) -> Mapping[str, Value]:
    return {
        name: value
        for name, value in setups[0].values.items()
        if not isinstance(value, Unknown) and all(other.values[name] == value for other in setups)
    }


def _rows(setup: Setup) -> list[object]:
    return [(t.row, t.lets) for outcome in setup.outcomes.values() for t in outcome.throws]
