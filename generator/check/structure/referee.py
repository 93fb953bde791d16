"""Only a whole entry can be the referee's: the players' rolls and results cannot have gaps."""

from ...model.entry import Marked
from ..context import CheckContext


def check(context: CheckContext) -> None:
    for path, entry in context.every(Marked):
        if entry.audience == "referee" and (
            path[0] == "victory"
            or path[:2] == ("board", "sizes")
            or (path[0] in ("tables", "decks") and path[2:])
        ):
            message = "The players need this, so it cannot be for the referee alone."
            hint = "Mark a whole table or deck, or put the secret in a rule of its own."
            context.error((*path, "for"), "referee", message, hint)
    steps = context.scenario.setup
    for name in (name for name, step in steps.items() if step.audience != "referee"):
        for earlier in context.scenario.earlier_draws(name):
            if steps[earlier].audience == "referee":
                message = f"What is left to draw here would give away the referee's '{earlier}'."
                hint = f"Move this step above '{earlier}', or give it a deck of its own."
                context.error(("setup", name, "deck"), "referee", message, hint)
