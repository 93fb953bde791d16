"""`build`: the four handouts of each scenario."""

from collections.abc import Iterator
from pathlib import Path

import click

from ..dice.parse import fold_name
from ..load.locate import find_scenarios
from ..model.loaded import LoadedScenario
from ..render.handouts import handout_documents
from ..render.pdf.document import Document
from ..render.pdf.receipt import Receipt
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
    receipt = Receipt(out, (names, find_scenarios(names), players, battlefield, seed, printing))

    def documents() -> Iterator[Document]:
        found, warnings = scenarios_and_warnings(names)
        scenarios = found if names else _those_that_allow(found, players, battlefield)
        receipt.is_void = bool(warnings) or len(scenarios) < len(found)
        for loaded in scenarios:
            with pinning.refusing_bad_pins(loaded):
                handouts = handout_documents(
                    loaded, out, printing, players=players, battlefield=battlefield, seed=seed
                )
            yield from handouts.values()

    print_documents(documents(), out, receipt)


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
