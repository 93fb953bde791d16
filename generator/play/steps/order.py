"""`order`: the seats, from 1, in a random order."""

import re
from collections.abc import Callable, Iterator
from fractions import Fraction

from ...dice.evaluate import Value
from .pins import Pin, PinError
from .walk import Branch, StepWalk

# Stands for all the orders at once, where they are too many to list or nothing reads them.
ANY_ORDER = ()


def branches(walk: StepWalk) -> Iterator[Branch]:
    return shuffled_branches(walk, walk.players, lambda order: order)


def shuffled_branches(
    walk: StepWalk, size: int, value_of: Callable[[tuple[int, ...]], Value]
) -> Iterator[Branch]:
    is_asked = walk.pin is None and walk.name in walk.wanted
    orders = walk.dice.shuffles(walk.name, size) if is_asked else ()
    for order in orders:
        yield walk.start.with_value(walk.name, value_of(order), Fraction(1, len(orders)))
    if not orders:
        yield walk.start.with_value(walk.name, walk.pin or ANY_ORDER)


def read_pin(name: str, written: str, players: int) -> Pin:
    parts, seats = re.split(r"[\s,;]+", written.strip()), list(map(str, range(1, players + 1)))
    if sorted(parts) != sorted(seats):
        hint = f"For example, {name}={','.join(reversed(seats))}"
        raise PinError(name, f"'{name}' must list each seat from 1 to {players} once.", hint)
    return tuple(map(int, parts))
