"""`build`: the four handouts of each scenario."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import click

from ..dice.parse import fold_name
from ..load.locate import find_scenarios
from ..load.scenario import load_scenario
from ..model.findings import InputError
from ..model.loaded import LoadedScenario
from ..render.files import write_file
from ..render.handouts import handout_documents
from ..render.pdf.cache.inputs import Inputs, scenario_inputs
from ..render.pdf.cache.records import BuildCache
from ..render.pdf.document import Document
from ..render.print_options import PrintOptions
from . import options, pinning
from .printing import print_documents, print_options
from .scenarios import scenarios_and_warnings


@click.command("build")
@options.scenarios
@options.players
@pinning.battlefield
@options.seed
@print_options
def command(
    names: tuple[str, ...],
    players: int | None,
    battlefield: str | None,
    seed: str | None,
    out: Path,
    printing: PrintOptions,
) -> None:
    """Make each scenario's rule sheet, cards, setup sheet and worksheet, as PDF and HTML.

    With no SCENARIO, all the bundled ones are built that allow the players and battlefield given.
    """
    cache = BuildCache(out)
    # An empty output, made from the scenarios that last passed their checks without a warning.
    passed = cache.folder / "checks-passed"
    found, is_clean = _sound_scenarios(names, cache, passed)
    key = cache.key(_check_inputs(found))
    documents: list[Document] = []
    for loaded in found if names else _those_that_allow(found, players, battlefield):
        documents += handout_documents(
            loaded, out, printing, players=players, battlefield=battlefield, seed=seed, referee=True
        ).values()
    print_documents(documents, out)
    if is_clean:
        write_file(passed, b"")
        cache.remember(passed, b"", key)


def _sound_scenarios(
    names: Sequence[str], cache: BuildCache, passed: Path
) -> tuple[list[LoadedScenario], bool]:
    """Also whether they are free of warnings. Checking would be most of an unchanged build."""
    if cache.record(passed):
        with suppress(InputError):
            found = [load_scenario(file) for file in find_scenarios(names)]
            if cache.is_current(passed, cache.key(_check_inputs(found))):
                return found, True
    found, warnings = scenarios_and_warnings(names)
    return found, not warnings


def _check_inputs(scenarios: list[LoadedScenario]) -> Inputs:
    """With the files, as some findings are about how a thing is written."""
    return tuple(each for one in scenarios for each in (*scenario_inputs(one), *one.files))


def _those_that_allow(
    scenarios: list[LoadedScenario], players: int | None, battlefield: str | None
) -> list[LoadedScenario]:
    allowed = [
        loaded
        for loaded in scenarios
        if (players is None or players in loaded.scenario.players)
        and (battlefield is None or fold_name(battlefield) in loaded.scenario.battlefields)
    ]
    if allowed and (others := [loaded.id for loaded in scenarios if loaded not in allowed]):
        click.echo(f"Left out, as they cannot be played that way: {', '.join(others)}.", err=True)
    # With none left, the first scenario's refusal names the cause.
    return allowed or scenarios
