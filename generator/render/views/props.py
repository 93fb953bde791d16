"""What to bring, and how many."""

from dataclasses import dataclass

from ...dice.evaluate import Unknown
from ...model.kit import Prop
from ..edition import Edition
from ..markdown import typeset
from .counts import by_player_count, greatest
from .in_play import live


@dataclass(frozen=True)
class PropView:
    label: str
    # For each player count that is still possible; None where no number can be given.
    counts: tuple[int | None, ...]
    at_least: bool
    # The number waits for a roll or a choice, and this is the most that it can be.
    at_most: bool
    condition: str
    house: str
    rulings: tuple[str, ...]

    @property
    def amount(self) -> str:
        if None in self.counts:
            return ""
        counts = self.counts[:1] if len(set(self.counts)) == 1 else self.counts
        return "/".join(map(str, counts)) + "+" * self.at_least


def props(edition: Edition) -> list[PropView]:
    editions = by_player_count(edition)
    views = [
        PropView(
            typeset(prop.label),
            tuple(_most(one, prop) for one in editions),
            prop.at_least,
            any(_waits(one, prop) for one in editions),
            edition.condition(prop),
            prop.house,
            tuple(
                edition.plain(ruling.text)
                for ruling in prop.rulings.values()
                if edition.applies(ruling) and not edition.as_written
            ),
        )
        for prop in map(edition.scenario.props.__getitem__, live(edition, "props"))
        if not edition.withheld(prop)
    ]
    return [view for view in views if set(view.counts) != {0}]


def _waits(edition: Edition, prop: Prop) -> bool:
    if prop.count is None or not edition.applies(prop):
        return False
    return isinstance(edition.work_out(prop.count), Unknown)


def _most(edition: Edition, prop: Prop) -> int | None:
    if prop.count is None:
        return None
    return greatest(edition, prop.count) if edition.applies(prop) else 0
