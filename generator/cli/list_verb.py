"""`list`: the scenarios that can be found."""

import click
from rich.console import Console
from rich.table import Table
from rich.text import Text

from generator.cli import options
from generator.cli.report import show_json
from generator.load.locate import find_scenarios
from generator.load.scenario import load_scenario


@click.command("list")
@options.scenarios
@options.as_json
def command(names: tuple[str, ...], as_json: bool) -> None:
    """List the bundled scenarios, or those in the files and folders given."""
    found = [
        {
            "id": loaded.id,
            "title": loaded.scenario.title,
            "players": loaded.scenario.players.written,
            "game": loaded.game.title,
            "author": loaded.scenario.credit.author,
        }
        for loaded in map(load_scenario, find_scenarios(names))
    ]
    if as_json:
        show_json(found)
        return
    table = Table(box=None, pad_edge=False)
    for heading in found[0]:
        table.add_column(heading.capitalize(), overflow="fold", no_wrap=heading == "id")
    for row in found:
        table.add_row(*map(Text, row.values()))
    Console().print(table)
