"""`list`: the scenarios that can be found."""

import click
from rich.console import Console
from rich.table import Table
from rich.text import Text

from ..load.locate import find_scenarios
from ..load.scenario import load_scenario
from ..model.findings import Finding, InputError
from ..model.loaded import LoadedScenario
from . import options
from .report import show_json


@click.command("list")
@options.scenarios
@options.as_json
def command(names: tuple[str, ...], as_json: bool) -> None:
    """List the bundled scenarios, or those in the files and folders given."""
    found: list[dict[str, str]] = []
    faults: list[Finding] = []
    for file in find_scenarios(names):
        try:
            found.append(_as_data(load_scenario(file)))
        except InputError as error:
            # One faulty file need not hide the rest; `check` gives all of its faults.
            faults.append(next(one for one in error.findings if one.severity == "error"))
    if as_json:
        show_json(found)
    elif found:
        _show(found)
    if faults:
        raise InputError(*faults)


def _as_data(loaded: LoadedScenario) -> dict[str, str]:
    return {
        "id": loaded.id,
        "title": loaded.scenario.title,
        "players": loaded.scenario.players.written,
        "game": loaded.game.title,
        "author": loaded.scenario.credit.author,
    }


def _show(found: list[dict[str, str]]) -> None:
    table = Table(box=None, pad_edge=False)
    for heading in found[0]:
        table.add_column(heading.capitalize(), overflow="fold", no_wrap=heading == "id")
    for row in found:
        table.add_row(*map(Text, row.values()))
    Console().print(table)
