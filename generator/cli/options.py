"""Options that several verbs share, so that they agree."""

from contextlib import suppress
from pathlib import Path
from typing import Any

import click


class WholeNumber(click.ParamType[int]):
    """Says its range in words, where click's own would print 1<=x<=9."""

    name = "number"

    def __init__(self, least: int, most: int | None = None) -> None:
        self.least, self.most = least, most

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> int:
        with suppress(ValueError):
            if self.least <= (number := int(value)) and (self.most is None or number <= self.most):
                return number
        upper = "up" if self.most is None else f"to {self.most:,}"
        message = f"Give a whole number from {self.least} {upper}, not '{value}'."
        raise click.BadParameter(message, ctx, param)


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
players = click.option("--players", type=WholeNumber(1), metavar="N", help="How many play.")
seed = click.option("--seed", metavar="S", help="Any text; the same seed gives the same rolls.")
as_written = click.option(
    "--as-written", is_flag=True, help="Leave out every house rule and ruling."
)
referee = click.option("--referee", is_flag=True, help="Show what only the referee knows, too.")
