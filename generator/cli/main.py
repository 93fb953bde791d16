"""The command: finds each verb's module, and turns the user's mistakes into plain messages."""

import atexit
import gc
import sys
from importlib import import_module
from io import TextIOWrapper
from typing import Any

import click

from ..model.findings import InputError, did_you_mean
from ..render.files import OutputError

# A verb is loaded only when it is run, so that none pays for another's imports.
VERBS = {
    "new": "Write a starter scenario, game or campaign.",
    "list": "List the scenarios that can be found.",
    "check": "Find the faults in scenarios, nights, battles and campaigns.",
    "odds": "Show the exact odds of every roll.",
    "build": "Make the rule sheet, cards, setup sheet and worksheet.",
    "setup": "Pre-roll setup sheets.",
    "night": "Make one PDF for a whole game night.",
    "next": "Seat a campaign's next night.",
    "standings": "Show a campaign's standings, and make a page to pin up.",
    "battle": "Write a battle file to fill in, for one table of a night.",
    "book": "Bind scenarios into one volume.",
    "score": "Work out a finished battle's results and rewards.",
    "site": "Write a website.",
    "serve": "Preview the handouts and the site while you write.",
    "import": "Turn notes or a dice table into a scenario.",
    "export": "Write a scenario in another tool's format.",
}


class _Verbs(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(VERBS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        verb = cmd_name.lower()
        if verb not in VERBS:
            if ctx.resilient_parsing:
                return None
            ctx.fail(f"There is no command called '{cmd_name}'. {did_you_mean(verb, VERBS)}")
        command: click.Command = import_module(f".{verb}_verb", __package__).command
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(VERBS.items()))

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except InputError as error:
            from .report import show_findings

            show_findings(error.findings)
            sys.exit(1)
        except OutputError as error:
            raise click.ClickException(str(error)) from None


@click.group(cls=_Verbs, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="skirmishpress")
def main() -> None:
    """Write a tabletop scenario once; check its rules and print its handouts.

    A SCENARIO is a file, a folder of them, or the id of a bundled one.
    """
    # What a command reads it keeps to the end, so frequent searches for garbage find nothing.
    gc.set_threshold(50_000)
    # Python's last search, on the way out, would take a tenth of a second.
    atexit.register(gc.freeze)
    # Names and signs such as − must survive being piped to a file, whatever the locale.
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
