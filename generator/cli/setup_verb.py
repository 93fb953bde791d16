"""`setup`: pre-rolled setup sheets."""

from collections.abc import Iterator
from pathlib import Path

import click

from ..dice.evaluate import Unknown, Value
from ..dice.seeds import sheet_seed
from ..play.pinned import refusing_bad_pins, seed_that_suits
from ..play.setup import Setup, roll_setup
from ..render.handouts import setups_documents
from ..render.print_options import PrintOptions
from . import options, pinning
from .printing import print_documents, print_options, without
from .report import show_json
from .scenarios import sound_scenario

MAX_COUNT = 5000


@click.command("setup")
@options.scenario
@options.players
@options.seed
@click.option(
    "--count",
    type=options.WholeNumber(1, MAX_COUNT),
    default=1,
    metavar="K",
    help="How many sheets.",
)
@pinning.settings
@pinning.battlefield
@click.option("--quick", is_flag=True, help="Also suggest whatever dice can decide.")
@options.referee
@options.as_json
@print_options
def command(
    name: str,
    players: int | None,
    seed: str | None,
    count: int,
    settings: tuple[str, ...],
    battlefield: str | None,
    quick: bool,
    referee: bool,
    as_json: bool,
    out: Path,
    printing: PrintOptions,
) -> None:
    """Pre-roll setup sheets, one side each. Secrets and later rolls are never rolled."""
    pins = pinning.pins_from(settings, battlefield)
    loaded = sound_scenario(name)
    seats = players or loaded.scenario.player_counts[0]

    def roll(seed: str) -> Setup:
        return roll_setup(loaded, seed, seats, pins, quick=quick, as_written=printing.as_written)

    first = seed_that_suits(roll, loaded) if seed is None else seed

    def setups() -> Iterator[Setup]:
        return (roll(sheet_seed(first, sheet)) for sheet in range(1, count + 1))

    with refusing_bad_pins(loaded):
        if as_json:
            show_json([_as_data((referee and setup.referee) or setup) for setup in setups()])
        else:
            print_documents(setups_documents(loaded, out, printing, list(setups())), out)
            click.echo(f"Seed: {sheet_seed(first, 1)}")


def _known(value: Value) -> object:
    if isinstance(value, tuple):
        return list(map(_known, value))
    return None if isinstance(value, Unknown) else value


def _as_data(setup: Setup) -> dict[str, object]:
    values = {name: _known(value) for name, value in setup.values.items() if name != "players"}
    return {"seed": setup.seed, "values": values}


without(command, "--card-size", "--card-sides", "--odds")
