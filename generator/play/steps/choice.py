"""`choices`: an id that only the players can settle."""

from collections.abc import Iterable, Iterator

from .walk import Branch, StepWalk


def branches(walk: StepWalk, choices: Iterable[str]) -> Iterator[Branch]:
    walk.objection = f"Try {next(iter(walk.step.choices), '')}."
    for choice in choices:
        if choice == walk.pin or (walk.pin is None and walk.takes_every_choice):
            yield walk.start.with_value(walk.name, choice)
