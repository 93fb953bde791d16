"""Every seedless map that a setup can need, packed for the browser to choose from."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from math import inf

from ...dice.evaluate import Value
from ...dice.tree import Formula
from ...model.base import Prose
from ...model.loaded import LoadedScenario
from ...model.paths import find_all
from ...model.references import values_in
from ...model.scenario import Scenario
from ...play.board.cases import cards_told_apart, cases
from ...play.board.inputs import map_inputs
from ...play.budget import TooManyError
from ..edition import Edition
from ..jinja import render
from ..maps.draw import draw_maps
from ..maps.view import MapRoom
from .compile_entry import Data

# At this width the lettering is legible on a phone, and a screen scrolls.
MAP_ROOM = MapRoom(88, inf)
# Past this, the last rolls are left unknown, and the map says in words what depends on them.
_MOST_CASES = 300

Case = dict[str, Value]


def map_data(edition: Edition) -> Data | None:
    """Figures differ in a few marks, so each is a list of indexes into their shared pieces."""
    if edition.scenario.board is None:
        return None
    by_signature: dict[object, int] = {}
    figures: dict[tuple[str, ...], int] = {}
    listed = []
    signature = _Signature(edition)
    for case in _cases(edition.loaded):
        known = edition.knowing(case)
        if (key := signature.of(known)) not in by_signature:
            views = draw_maps(known, rooms=[MAP_ROOM], in_colour=True)
            html = render("site/maps.html.j2", maps=views, t=edition.labels).strip()
            figure = tuple(re.split(r"(?=<\w)", _with_short_ids(html)))
            by_signature[key] = figures.setdefault(figure, len(figures))
        listed.append((case, by_signature[key]))
    # In order, like pieces stand together, and so compress better.
    pieces = {part: at for at, part in enumerate(sorted(set().union(*figures)))}
    indexes = [[pieces[part] for part in figure] for figure in figures]
    data: Data = {"cases": listed, "figures": indexes, "pieces": list(pieces)}
    return data | {"cards": sorted(map(str, cards_told_apart(edition.scenario)))}


def _with_short_ids(html: str) -> str:
    """A page shows one figure at a time, so its ids need not differ from those of the others."""
    for number, stem in enumerate(dict.fromkeys(re.findall(r' id="(map-[0-9a-f]+)', html))):
        html = html.replace(stem, f"map-{number}")
    return html


class _Signature:
    """Cases that give the board's formulas and texts the same values have the same map."""

    def __init__(self, edition: Edition) -> None:
        board = edition.scenario.board
        self.formulas = list(dict.fromkeys(found for _, found in find_all(Formula, board)))
        texts = (text for _, text in find_all(Prose, board))
        self.names = ["players", "battlefield", *(n for text in texts for n in values_in(text))]
        self.names += _picks(edition.scenario)

    def of(self, edition: Edition) -> object:
        left = (edition.words.simplified(formula.tree) for formula in self.formulas)
        return (*left, *map(edition.values.get, self.names))


def _cases(loaded: LoadedScenario) -> Iterator[Case]:
    """Each case in full, and with its decisions, its rolls or both still open."""
    scenario = loaded.scenario
    names, picks = list(map_inputs(scenario)), _picks(scenario)
    while (full := _distinct(loaded, [*names, *picks])) is None:
        names, picks = (names, []) if picks else (names[:-1], picks)
    decided = [n for n in names if n in scenario.setup and scenario.setup[n].timing != "ahead"]
    rolled = [name for name in names if name not in decided]
    kept = [["players"], ["players", *decided], rolled, names]
    kept += [[*some, *picks] for some in kept]
    yield from _unique([_only(case, some) for some in kept for case in full])


def _picks(scenario: Scenario) -> list[str]:
    """The steps that say whose ground is where. Where all have alike, an example serves."""
    zones = scenario.board.zones.values() if scenario.board else ()
    owners = {side for zone in zones for side in zone.sides}
    places = list(filter(None, (scenario.picking_step("edges"), scenario.picking_step("corners"))))
    steps = [scenario.setup[name] for name in places]
    is_uneven = any(one.per == "team" or one.among or one.pick == "corners" for one in steps)
    if not (places and owners and (is_uneven or owners != {"own"})):
        return []
    sides = [scenario.picking_step("teams")]
    sides += [scenario.picking_step("roles")] * (not owners.isdisjoint(scenario.roles))
    return [name for name in (*sides, *places) if name and scenario.setup[name].is_public]


def _distinct(loaded: LoadedScenario, names: Sequence[str]) -> list[Case] | None:
    """None if they are too many."""
    try:
        found = islice(cases(loaded, {}, names), 100 * _MOST_CASES)
        distinct = _unique([_only(values, names) for values in found])
    except TooManyError:
        return None
    return distinct if len(distinct) <= _MOST_CASES else None


def _only(values: Mapping[str, Value], names: Sequence[str]) -> Case:
    return {name: values.get(name) for name in names}


def _unique(found: list[Case]) -> list[Case]:
    return list({frozenset(case.items()): case for case in found}.values())
