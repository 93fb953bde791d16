"""`roll`: the total of some dice."""

from collections.abc import Iterator
from dataclasses import replace

from ...model.step_kinds import RollStep
from .walk import Branch, StepWalk


def branches(walk: StepWalk, kind: RollStep) -> Iterator[Branch]:
    path = "setup", walk.name, "roll"
    for made, branch in walk.roll_value(walk.name, path, walk.stream, kind.roll, walk.start):
        yield replace(branch, throws=(made,))
