"""Reads a battle that was written down when its scenario kept each round as one of its things."""

from ..dice.parse import fold_name
from ..model.battle import Battle, Team
from ..model.scenario import Scenario


def with_moved_boxes(scenario: Scenario, battle: Battle) -> Battle:
    """The box of thing n becomes that of round n. What has no new place is left to be refused."""
    moves = {
        tuple(fold_name(old).partition(".")[::2]): (side, name)
        for name, box in scenario.record.items()
        for side, olds in box.formerly.items()
        for old in olds
    }
    records = {"battle": dict(battle.record)}
    records |= {key: dict(team.record) for key, team in battle.teams.items()}
    things = dict(battle.things)
    for thing in {thing for thing, _ in moves} & things.keys() - scenario.things.keys():
        listed = [{fold_name(key): value for key, value in one.items()} for one in things[thing]]
        if all((thing, key) in moves for boxes in listed for key in boxes):
            del things[thing]
            for number, boxes in enumerate(listed, 1):
                for key, value in boxes.items():
                    side, name = moves[thing, key]
                    records.setdefault(side, {}).setdefault(name, {})[str(number)] = value
    record = records.pop("battle")
    teams = {key: Team.model_construct(record=boxes) for key, boxes in records.items()}
    return battle.model_copy(update={"record": record, "teams": teams, "things": things})
