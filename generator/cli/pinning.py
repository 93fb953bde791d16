"""`--set` and `--battlefield`, and the message for a pin that cannot come up."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress

import click

from ..dice.parse import fold_name
from ..dice.seeds import make_up_seed
from ..model.findings import InputError
from ..model.loaded import LoadedScenario
from ..play.known import fault
from ..play.steps.pins import PinError

_SEEDS_TO_TRY = 200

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


@contextmanager
def refusing_bad_pins(loaded: LoadedScenario) -> Iterator[None]:
    try:
        yield
    except PinError as error:
        raise fault(loaded, ("setup", error.name), "pin", error.message, error.hint) from None


def seed_that_suits(roll: Callable[[str], object]) -> str:
    """Makes a seed up. A pin may need an earlier roll to fall a certain way, so not all will do."""
    for _ in range(_SEEDS_TO_TRY):
        seed = make_up_seed()
        with suppress(PinError, InputError):
            roll(seed)
            break
    return seed
