"""`new`: a starter to write over."""

import shlex
from os.path import lexists
from pathlib import Path

import click

from generator.exchange.starter import game_starter, scenario_starter
from generator.load.locate import SUFFIXES
from generator.model.findings import Finding, InputError, Place
from generator.render.files import writing_to


@click.command("new")
@click.argument("name", type=click.Path(path_type=Path))
@click.option("--game", is_flag=True, help="Start a folder for a game of your own instead.")
def command(name: Path, game: bool) -> None:
    """Write NAME.yaml, a short scenario with comments, and a schema for your editor.

    No file is ever overwritten.
    """
    if not name.name.strip() or name.name.startswith("."):
        raise click.BadParameter("Give a name, such as ambush.", param_hint="NAME")
    file = name if name.suffix.lower() in SUFFIXES else name.with_name(f"{name.name}.yaml")
    if file.stem.lower() == "game" and not game:
        message = "game.yaml describes a game. Choose another name, or add --game."
        raise click.BadParameter(message, param_hint="NAME")
    files = game_starter(name) if game else scenario_starter(file)
    first = next(iter(files))
    if lexists(first):
        message = "This file is here already, and has been left as it is."
        raise InputError(Finding(Place(first), "file", message, "Choose another name."))
    for path, text in files.items():
        if not lexists(path):
            _create(path, text)
        elif path.suffix == ".json" and not _holds(path, text):
            click.echo(f"Kept {path}, which is not this release's. Delete it to get a new one.")
    if game:
        click.echo(f"Next, write in a scenario beside the folder: game: {name.name}")
    else:
        click.echo(f"Next: skirmishpress serve {shlex.quote(str(file))}")


def _create(path: Path, text: str) -> None:
    with writing_to(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("xb") as stream:
            stream.write(text.encode())
    click.echo(f"Wrote {path}")


def _holds(path: Path, text: str) -> bool:
    with writing_to(path):
        return path.read_bytes() == text.encode()
