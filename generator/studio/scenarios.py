"""Lists scenarios, checks a file, and shows a handout, the map or the odds."""

from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from ..check.club import check_club_file
from ..check.run import Report, check_file
from ..load.locate import bundled_scenarios, files_in, kind_of
from ..load.scenario import load_scenario
from ..model.findings import InputError
from ..model.loaded import LoadedScenario
from ..play.odds.overall import scenario_odds
from ..play.pinned import refusing_bad_pins, seed_that_suits
from ..play.setup import Setup, roll_setup
from ..render.edition import Edition
from ..render.handouts import document, handout_documents
from ..render.jinja import render
from ..render.maps.draw import draw_maps
from ..render.maps.view import MapRoom
from ..render.markdown import typeset
from ..render.pdf.document import Document, Paper, Part
from ..render.print_options import PrintOptions
from ..render.views.odds import fraction_text, odds_charts, odds_title
from .pages import page_of
from .request import Request

_MAP_ROOM = MapRoom(180, 180)


@dataclass(frozen=True)
class Choices:
    # A handout's name, "map" or "odds".
    view: str = "rules"
    players: int | None = None
    battlefield: str = ""
    seed: str = ""
    paper: Paper = "a4"
    colour: bool = False
    large_print: bool = False
    as_written: bool = False

    @property
    def printing(self) -> PrintOptions:
        theme = "colour" if self.colour else "plain"
        return PrintOptions(self.paper, self.as_written, theme, self.large_print)

    def within(self, loaded: LoadedScenario) -> tuple[int | None, str | None]:
        """The players and the battlefield, unless the author has just taken them away."""
        scenario = loaded.scenario
        return (
            self.players if self.players in scenario.player_counts else None,
            self.battlefield if self.battlefield in scenario.battlefields else None,
        )

    def for_one_battle(self, loaded: LoadedScenario) -> tuple[int, dict[str, str]]:
        """A player count, and the pins."""
        players, battlefield = self.within(loaded)
        pins = {"battlefield": battlefield} if battlefield else {}
        return players or loaded.scenario.player_counts[0], pins

    def rolled(self, loaded: LoadedScenario, seed: str) -> Setup:
        return roll_setup(loaded, seed, *self.for_one_battle(loaded), as_written=self.as_written)


def bundled_catalogue() -> list[dict[str, object]]:
    return [_summary(key, load_scenario(file)) for key, file in bundled_scenarios().items()]


def catalogue(request: Request) -> list[dict[str, object]]:
    """Those of the project's scenarios that can be read."""
    found = []
    for file in files_in(request.folder, "scenario"):
        with suppress(InputError):
            found.append(_summary(request.shown(file), load_scenario(file)))
    return found


def preview(request: Request, file: str, choices: dict[str, Any]) -> dict[str, object]:
    """Whatever the kind of file, its findings; for a sound scenario, also the chosen view."""
    path, chosen = request.scenario_file(file), Choices(**choices)
    if path.stem.lower() == "game":
        return {"kind": "game", "unproved": []}
    report = _checked(path, request.digest)
    request.findings += report.findings
    answer: dict[str, object] = {"unproved": report.unproved}
    if not (loaded := report.loaded):
        return answer | {"kind": kind_of(path)}
    answer |= {"kind": "scenario", "scenario": _summary(file, loaded)}
    try:
        with refusing_bad_pins(loaded):
            if chosen.view == "odds":
                return answer | {"odds": _odds(loaded, chosen)}
            shown = _map(loaded, chosen) if chosen.view == "map" else _handout(loaded, chosen)
            return answer | ({"page": page_of(request, shown)} if shown else {})
    except InputError as error:
        request.findings += error.findings
        return answer


def fresh_seed(request: Request, file: str, choices: dict[str, Any]) -> str:
    report = _checked(request.scenario_file(file), request.digest)
    if not (loaded := report.loaded):
        raise InputError(*report.findings)
    return seed_that_suits(lambda seed: Choices(**choices).rolled(loaded, seed), loaded)


@lru_cache(maxsize=16)
def _checked(file: Path, _digest: str) -> Report:
    report = check_file(file)
    if report.loaded is None and kind_of(file) != "scenario":
        return Report(check_club_file(file)[0], [], None)
    return report


def _summary(name: str, loaded: LoadedScenario) -> dict[str, object]:
    scenario = loaded.scenario
    return {
        "file": name,
        "title": typeset(scenario.title),
        "tagline": Edition(loaded, {}).plain(scenario.tagline),
        "game": loaded.game.title,
        "author": scenario.credit.author,
        "players": scenario.player_counts,
        "battlefields": scenario.battlefields,
        "has_board": bool(scenario.board),
        "has_referee": bool(loaded.referee),
    }


def _handout(loaded: LoadedScenario, chosen: Choices) -> Document | None:
    players, battlefield = chosen.within(loaded)
    return handout_documents(
        loaded,
        Path(),
        chosen.printing,
        players=players,
        battlefield=battlefield,
        seed=chosen.seed.strip() or None,
        referee=True,
    ).get(chosen.view)


def _map(loaded: LoadedScenario, chosen: Choices) -> Document | None:
    setup = chosen.rolled(loaded, chosen.seed.strip() or loaded.id)
    edition = Edition(loaded, setup.values, chosen.as_written)
    maps = draw_maps(
        edition,
        seed=setup.seed,
        outcomes=setup.outcomes,
        rooms=[_MAP_ROOM],
        in_colour=chosen.colour,
    )
    part = Part(render("site/maps.html.j2", maps=maps, t=edition.labels))
    title = loaded.scenario.title
    return document([loaded], Path(), title, chosen.printing, lambda: [part], ()) if maps else None


def _odds(loaded: LoadedScenario, chosen: Choices) -> dict[str, object]:
    odds = scenario_odds(loaded, *chosen.for_one_battle(loaded), as_written=chosen.as_written)
    charts = [
        {
            "title": chart.title,
            "bars": [(words, fraction_text(one), float(one)) for words, one in chart.bars],
            "grid": chart.grid,
        }
        for chart in odds_charts(odds)
    ]
    return {"title": odds_title(odds), "charts": charts}
