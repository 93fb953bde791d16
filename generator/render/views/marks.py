"""The marks that tell an addition from the source's own rules, and the reasons behind them."""

from dataclasses import dataclass, field

from ..markdown import typeset


@dataclass(frozen=True)
class Mark:
    number: int
    reason: str
    anchor: str
    # Print the reason and a write-in box in place of the addition.
    withheld: bool
    # The handout that has the addition, if this one gives only the reason.
    elsewhere: str = ""


@dataclass
class Marks:
    """Numbers the reasons in the order in which they are first met."""

    as_written: bool
    prefix: str = ""
    by_reason: dict[str, Mark] = field(default_factory=dict)

    def mark(self, house: str, elsewhere: str = "") -> Mark | None:
        if house and house not in self.by_reason:
            number = len(self.by_reason) + 1
            anchor = f"{self.prefix}house-{number}"
            self.by_reason[house] = Mark(number, typeset(house), anchor, self.as_written, elsewhere)
        return self.by_reason.get(house)

    @property
    def notes(self) -> list[Mark]:
        return [] if self.as_written else list(self.by_reason.values())
