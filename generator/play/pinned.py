"""Rolling with pins that may not suit the scenario or the seed."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from ..dice.seeds import make_up_seed
from ..model.findings import InputError
from ..model.loaded import LoadedScenario
from .known import fault
from .steps.pins import PinError

_SEEDS_TO_TRY = 200


@contextmanager
def refusing_bad_pins(loaded: LoadedScenario) -> Iterator[None]:
    try:
        yield
    except PinError as error:
        raise fault(loaded, ("setup", error.name), "pin", error.message, error.hint) from None


def seed_that_suits(roll: Callable[[str], object], *scenarios: LoadedScenario) -> str:
    """Makes a seed up. A pin may need an earlier roll to fall a certain way, so not all will do."""
    for _ in range(_SEEDS_TO_TRY):
        seed = make_up_seed(with_referee=any(one.referee for one in scenarios))
        with suppress(PinError, InputError):
            roll(seed)
            break
    return seed
