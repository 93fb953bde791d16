"""Options that several verbs share, so that they agree."""

from pathlib import Path

import click

scenarios = click.argument("names", metavar="[SCENARIO]...", nargs=-1)
scenario = click.argument("name", metavar="SCENARIO")
out = click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default="build",
    metavar="DIR",
    help="Write under this folder, not build/.",
)
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON and make no file.")
players = click.option("--players", type=click.IntRange(min=1), metavar="N", help="How many play.")
seed = click.option("--seed", metavar="S", help="Any text; the same seed gives the same rolls.")
as_written = click.option(
    "--as-written", is_flag=True, help="Print write-in boxes in place of house rules."
)
