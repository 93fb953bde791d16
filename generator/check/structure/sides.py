"""Every player needs a role or a team, and every side an edge or a corner."""

from ...model.sides import Side
from ...model.step import EDGES, Step
from ...model.zone import CORNERS
from ..context import CheckContext


def check(context: CheckContext) -> None:
    scenario = context.scenario
    for key, sides in (("roles", scenario.roles), ("teams", scenario.teams)):
        if not (context.is_faulty(key) or context.is_faulty("players")):
            _counts(context, key, list(sides.values()))
    for name, step in scenario.setup.items():
        if step.pick and not context.is_faulty("setup", name):
            _pick(context, name, step)


def _counts(context: CheckContext, key: str, sides: list[Side]) -> None:
    counted, has_others = sum(side.count or 0 for side in sides), not all(s.count for s in sides)
    for players in context.scenario.player_counts if counted else ():
        if counted > players or (counted < players and not has_others):
            message = f"The counts of the {key} come to {counted}, but {players} can play."
            hint = "Leave the count off one, which then takes the other players."
            context.error_at(context.at((key,), key=True), (key,), "incomplete", message, hint)
            return


def _pick(context: CheckContext, name: str, step: Step) -> None:
    scenario, path, places = context.scenario, ("setup", name), context.scenario.symbols(name)
    earlier = list(scenario.setup)[: list(scenario.setup).index(name)]
    strays = [one for one in step.among if one not in (EDGES if step.pick == "edges" else CORNERS)]
    if strays and strays[0] in ("long", "short") and step.pick == "edges":
        message = f"The board's sizes differ on which edges are {strays[0]}."
        context.error((*path, "among"), "incomplete", message, "Name them: [north, south].")
    elif strays:
        message = f"'{strays[0]}' is not one of the {step.pick}."
        context.error((*path, "among"), "value", message, "List what can be picked.")
    elif not places:
        if not context.is_faulty(step.pick or ""):
            message = f"This step deals out {step.pick}, but the scenario has none."
            hint = f"Add {step.pick}: {{id: label}}."
            context.error((*path, "pick"), "incomplete", message, hint)
    elif step.per == "team" and scenario.picking_step("teams") not in earlier:
        message = f"No step above this one makes the teams, so they cannot be given {step.pick}."
        context.error((*path, "per"), "incomplete", message, "Add one with pick: teams.")
    elif step.per == "team" and min(len(scenario.teams), scenario.player_counts[-1]) > len(places):
        offered = f"{len(places)} of the {step.pick}"
        message = f"There are {len(scenario.teams)} teams, but the step offers only {offered}."
        context.error((*path, "among"), "incomplete", message, "Give each team one of its own.")
    elif _must_share(step, scenario.player_counts[-1], len(places)):
        shared = "an edge" if step.pick == "edges" else "a corner"
        message = f"With more than {len(places)} players, some will share {shared}."
        hint = f"Add per: team, or if: players <= {len(places)} and another step for more."
        context.warn(context.at((*path, "pick")), "incomplete", message, hint)


def _must_share(step: Step, players: int, places: int) -> bool:
    is_for_each = step.pick in ("edges", "corners") and step.per != "team"
    return is_for_each and not step.condition and players > places
