"""`pick`: an edge, a role or a team for each seat."""

import re
from collections.abc import Iterator, Mapping, Sequence

from ...model.step_kinds import PickStep
from .order import shuffled_branches
from .pins import Pin, PinError, read_id
from .walk import Branch, StepWalk

_FACING = ({"north", "south"}, {"east", "west"})


def branches(walk: StepWalk, kind: PickStep) -> Iterator[Branch]:
    options, players = list(walk.scenario.symbols(walk.name)), walk.players
    if kind.what == "edges":
        return shuffled_branches(
            walk, len(options), lambda order: _deal(kind, [options[n - 1] for n in order], players)
        )
    dealt = _deal(kind, options, players)
    return shuffled_branches(walk, players, lambda order: tuple(dealt[n - 1] for n in order))


def read_pin(
    kind: PickStep, name: str, written: str, symbols: Mapping[str, str], players: int
) -> Pin:
    picked = tuple(
        read_id(name, part, symbols) for part in re.split(r"\s*[,;]\s*", written.strip())
    )
    if len(picked) != players or len(set(picked)) != min(players, len(symbols)):
        hint = f"For example, {name}={','.join(_deal(kind, list(symbols), players))}"
        raise PinError(name, f"'{name}' must share out its options, one for each seat.", hint)
    if kind.what == "edges" and players == 2 and set(picked) not in _FACING:
        raise PinError(name, "Two players take facing edges.", f"Try {name}=north,south")
    return picked


def _deal(kind: PickStep, options: Sequence[str], players: int) -> tuple[str, ...]:
    """Gives the options out in order, round and round; two players get facing edges."""
    if kind.what == "edges" and players == 2:
        (facing,) = next(pair for pair in _FACING if options[0] in pair) - {options[0]}
        return options[0], facing
    return tuple(options[seat % len(options)] for seat in range(players))
