"""Bounds the work of walking rolls and battles. It counts steps, not time, so results repeat."""

from dataclasses import dataclass

# About a second's work.
MAX_EFFORT = 120_000
# Enough for any ordinary table or condition.
_ALLOWANCE = 400
# Allowances add up, so there is an end to them too.
MAX_TOTAL_EFFORT = 3 * MAX_EFFORT


class TooManyError(Exception):
    """There are more ways for things to fall than can be walked."""


class OverworkedError(Exception):
    """So many questions were hard that no further one is taken up."""


@dataclass
class Budget:
    left: float = MAX_EFFORT
    spent: int = 0

    def spend(self, effort: int) -> None:
        self.spent += effort
        self.left -= effort
        if self.left < 0:
            raise TooManyError

    def allow_one_more(self) -> None:
        """Before each new question, so that a hard one cannot starve the easy ones after it."""
        if self.spent > MAX_TOTAL_EFFORT:
            raise OverworkedError
        self.left = max(self.left, 0) + _ALLOWANCE
