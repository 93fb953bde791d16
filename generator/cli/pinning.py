"""`--set` and `--battlefield`."""

from collections.abc import Sequence

import click

from ..dice.parse import fold_name

battlefield = click.option("--battlefield", metavar="ID", help="Play on this battlefield.")
settings = click.option(
    "--set",
    "settings",
    metavar="NAME=VALUE",
    multiple=True,
    help="Pin a setup value to a total, an id or a count.",
)


def pins_from(settings: Sequence[str], battlefield: str | None) -> dict[str, str]:
    pins: dict[str, str] = {}
    for setting in [*settings, *([f"battlefield={battlefield}"] if battlefield else [])]:
        name, _, value = setting.partition("=")
        if not name.strip() or not value.strip():
            raise click.BadParameter(f"Write NAME=VALUE, not '{setting}'.", param_hint="--set")
        if pins.setdefault(fold_name(name), value) != value:
            raise click.BadParameter(f"'{name}' is set twice.", param_hint="--set")
    return pins
