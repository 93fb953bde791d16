"""The boxes that a roster or a campaign can fill in, so that nobody is asked again."""

from ...model.box_kinds import NumberBox, YesNoBox
from ...model.scenario import Scenario
from ..night import Seated

_FACTS = {"rating": "player", "available_cost": "player", "first_meeting": "opponent"}


def known_as(scenario: Scenario) -> dict[str, str]:
    """By box, the fact that it holds."""
    facts = {key: box.known or key for key, box in scenario.record.items() if not box.rounds}
    return {
        key: fact for key, fact in facts.items() if _FACTS.get(fact) == scenario.record[key].per
    }


def own_boxes(table: Seated, seat: int, *, as_written: bool = False) -> dict[str, int]:
    roster, scenario = table.players[seat], table.loaded.scenario
    # Which models count towards a cost is a reading of ours.
    facts = {"rating": roster.rating} | (
        {} if as_written else {"available_cost": roster.available_cost}
    )
    return {
        key: number
        for key, fact in known_as(scenario).items()
        if (number := facts.get(fact)) is not None
        and isinstance(kind := scenario.record[key].kind, NumberBox)
        and number in kind.values
        and not scenario.record[key].condition
    }


def opponent_boxes(table: Seated, seat: int, other: int) -> dict[str, bool]:
    """False leaves a box empty. A first meeting ticks only a yes/no box, and never a choice."""
    scenario, have_met = table.loaded.scenario, table.met.get((seat, other))
    keys = [key for key, fact in known_as(scenario).items() if fact == "first_meeting"]
    if have_met:
        return dict.fromkeys(keys, False)
    # The other may turn out to be a team-mate.
    is_first = have_met is False and not scenario.teams
    return {key: True for key in keys if is_first and scenario.record[key].kind == YesNoBox()}
