"""A night's tables, each rolled from a seed of its own."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from ..dice.seeds import table_seed
from ..load.night import NightFile
from ..model.findings import Finding, InputError
from ..model.loaded import LoadedScenario
from ..model.night import Offer
from ..model.paths import KeyPath
from ..model.roster import Roster
from .setup import Setup, roll_setup
from .steps.pins import PinError


@dataclass(frozen=True)
class Seated:
    number: int
    loaded: LoadedScenario
    offer: Offer
    players: tuple[Roster, ...]
    # Where the night file has its table, or the offer that it was seated at.
    path: KeyPath
    seed: str = ""
    # One of the club's boards, if the offer leaves the battlefield open.
    board: str = ""
    # The night's number, in a campaign.
    night: int | None = None
    # By two seats from 0, either way round: whether they have met. Left out if it is not known.
    met: Mapping[tuple[int, int], bool] = field(default_factory=dict)

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.players]


def roll_table(
    file: NightFile, table: Seated, seed: str, *, as_written: bool, ratings: bool = True
) -> Setup:
    """With `ratings`, the rosters answer a step that asks each player for theirs."""
    offer, battlefield = table.offer, table.offer.battlefield or table.board
    pins = offer.set | ({"battlefield": battlefield} if battlefield else {})
    try:
        if offer.battlefield and pins.items() - offer.set.items() and "battlefield" in offer.set:
            raise PinError("battlefield", "This table's battlefield is given twice.")
        return roll_setup(
            table.loaded,
            table.seed or table_seed(seed, table.number),
            len(table.players),
            (_rating_pin(table) if ratings else {}) | pins,
            quick=file.night.quick if offer.quick is None else offer.quick,
            as_written=as_written,
        )
    except PinError as error:
        key = ("set", error.name) if error.name in offer.set else (error.name,)
        place = file.places.at((*table.path, *key))
        raise InputError(Finding(place, "pin", error.message, error.hint)) from None


def _rating_pin(table: Seated) -> dict[str, str]:
    step, ratings = table.loaded.scenario.setup.get("rating"), [p.rating for p in table.players]
    if not (step and step.is_per_player and step.values) or step.condition:
        return {}
    can_be_set = step.timing in ("ahead", "decide")
    fit = all(rating is not None and rating in step.values for rating in ratings)
    return {"rating": ",".join(map(str, ratings))} if can_be_set and fit else {}
