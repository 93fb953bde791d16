"""Bounds the work of walking rolls and battles. It counts steps, not time, so results repeat."""

from dataclasses import dataclass

# About a second's work.
MAX_EFFORT = 120_000
# Added for each table or condition; enough for any ordinary one.
_ALLOWANCE = 400
# The allowances add up, so the total is limited too.
MAX_TOTAL_EFFORT = 3 * MAX_EFFORT


class TooManyError(Exception):
    """There are more ways for things to fall than can be walked."""


class OverworkedError(Exception):
    """The total work for one scenario is used up."""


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
