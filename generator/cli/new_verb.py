"""`new`: a starter to write over."""

from os.path import lexists
from pathlib import Path

import click

from ..exchange.starter import (
    campaign_starter,
    game_starter,
    recipes,
    scenario_starter,
    template_starter,
)
from ..load.locate import SUFFIXES
from ..render.files import writing_to
from ..render.jinja import print_templates
from .creating import create


@click.command("new")
@click.argument("name", type=click.Path(path_type=Path))
@click.option("--game", is_flag=True, help="Start a folder for a game of your own instead.")
@click.option("--campaign", is_flag=True, help="Start a folder for a campaign instead.")
@click.option(
    "--from",
    "recipe",
    type=click.Choice(list(recipes()), case_sensitive=False),
    metavar="RECIPE",
    help=f"Start from a recipe of the cookbook: {', '.join(recipes())}.",
)
@click.option(
    "--template",
    type=click.Choice(list(print_templates()), case_sensitive=False),
    metavar="TEMPLATE",
    help=f"Copy one of our templates to NAME.html.j2 instead: {', '.join(print_templates())}.",
)
def command(
    name: Path, game: bool, campaign: bool, recipe: str | None, template: str | None
) -> None:
    """Write NAME.yaml, a short scenario with comments, and a schema for your editor.

    No file is ever overwritten.
    """
    if not name.name.strip() or name.name.startswith("."):
        raise click.BadParameter("Give a name, such as ambush.", param_hint="NAME")
    if game + campaign + bool(recipe) + bool(template) > 1:
        raise click.UsageError("Choose one of --game, --campaign, --from and --template.")
    if template:
        files = template_starter(_ending_in(name, ".html.j2"), template)
    elif game:
        files = game_starter(name)
    elif campaign:
        files = campaign_starter(name)
    elif (kind := name.stem.lower()) in ("game", "campaign"):
        message = f"{kind}.yaml describes a {kind}. Choose another name, or add --{kind}."
        raise click.BadParameter(message, param_hint="NAME")
    else:
        files = scenario_starter(_ending_in(name, *SUFFIXES), recipe)
    first = next(iter(files))
    for path, text in files.items():
        if path == first or not lexists(path):
            create(path, text)
        elif path.suffix == ".json" and not _holds(path, text):
            click.echo(f"Kept {path}, which is not this release's. Delete it to get a new one.")
    if template:
        click.echo(f'Next: skirmishpress serve SCENARIO --template "{template}={first}"')
    elif campaign:
        click.echo(f'Next: list who plays in that file, then run: skirmishpress next "{name}"')
    elif game:
        click.echo(f"Next: add this line to a scenario beside the folder:  game: {name.name}")
    else:
        click.echo(f'Next: skirmishpress serve "{first}"')


def _ending_in(name: Path, *endings: str) -> Path:
    return name if name.name.lower().endswith(endings) else name.with_name(name.name + endings[0])


def _holds(path: Path, text: str) -> bool:
    with writing_to(path):
        return path.read_bytes() == text.encode()
