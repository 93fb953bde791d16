"""What one player gets from a battle."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from ...dice.evaluate import Value
from ...dice.tree import Node
from ...model.box_owner import BoxOwner
from ...model.scoring import Result


@dataclass(frozen=True)
class Earned:
    """One reward line that applied. Without a gain, `amount` is how often to follow it."""

    reward: str
    gain: str | None
    amount: int
    # The model, opponent or thing that it was worked out for, if any.
    member: BoxOwner | None
    # The names and counts that went into the amount.
    inputs: Mapping[Node, Value] = field(default_factory=dict, compare=False)


@dataclass(frozen=True)
class PlayerScore:
    player: BoxOwner
    line: Result | None
    points: int | None
    earned: tuple[Earned, ...]
    # As written: `points`, `result` and the ids of the rewards that rest on an addition.
    left_blank: tuple[str, ...] = ()
    # The parts of the formula for points, with what each came to.
    point_parts: Mapping[Node, int] = field(default_factory=dict, compare=False)

    def gains(self, model: BoxOwner | None = None) -> dict[str, int]:
        """One model's gains or, with none given, those that go to no model."""
        models = self.player.groups.get("model", ())
        return _added(
            line
            for line in self.earned
            if (line.member if line.member in models else None) is model
        )

    @property
    def totals(self) -> dict[str, int]:
        return _added(self.earned)


def _added(lines: Iterable[Earned]) -> dict[str, int]:
    totals: Counter[str] = Counter()
    for line in lines:
        if line.gain:
            totals[line.gain] += line.amount
    return {gain: amount for gain, amount in totals.items() if amount}
