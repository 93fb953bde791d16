"""Bounds the work of walking rolls and battles. It counts steps, not time, so results repeat."""

from dataclasses import dataclass

# About a second's work.
MAX_EFFORT = 120_000
# Enough for any ordinary table or condition.
_ALLOWANCE = 400


class TooManyError(Exception):
    """There are more ways for things to fall than can be walked."""


@dataclass
class Budget:
    left: int = MAX_EFFORT

    def spend(self, effort: int) -> None:
        self.left -= effort
        if self.left < 0:
            raise TooManyError

    def allow_one_more(self) -> None:
        """Before each new question, so that a hard one cannot starve the easy ones after it."""
        self.left = max(self.left, 0) + _ALLOWANCE
