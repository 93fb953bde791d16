"""Walks every way through code that makes choices, by running it again for each."""

from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count
from random import Random


@dataclass
class Backtracker:
    """Takes the first option everywhere, then moves on like an odometer."""

    # The option taken at each choice, and how many there were.
    _taken: list[tuple[int, int]] = field(default_factory=list)
    _position: int = 0

    def pick(self, options: int) -> int:
        if self._position == len(self._taken):
            self._taken.append((0, options))
        self._position += 1
        return self._taken[self._position - 1][0]

    def advance(self) -> bool:
        """Gets ready for the next run; False once every way has been taken."""
        self._position = 0
        while self._taken:
            taken, options = self._taken.pop()
            if taken + 1 < options:
                self._taken.append((taken + 1, options))
                return True
        return False


def at_random(luck: Random) -> Callable[[int], int]:
    """Picks for one run, with a leaning to ties, even splits, clean sweeps and blank sheets."""
    last_picks: dict[int, int] = {}
    repeat_chance = luck.choice((0, 0.6, 0.9))

    turns, sharers = count(), luck.choice((0, 0, 0, 0, 0, 0, 2, 12))

    def pick(options: int) -> int:
        if sharers and options > 1 and luck.random() < 0.98:
            # An even split among the first few options, passing over the empty box.
            return 1 if options == 2 else 1 + next(turns) % min(options - 1, sharers)
        if options in last_picks and luck.random() < repeat_chance:
            return last_picks[options]
        early, anywhere = luck.randrange(min(options, 3)), luck.randrange(options)
        picked = luck.choice((0, early, anywhere, anywhere, options - 1))
        last_picks.setdefault(options, picked)
        return picked

    return pick
