"""`roll`: the total of some dice."""

from collections.abc import Iterator
from dataclasses import replace

from ...model.step_kinds import RollStep
from .walk import Branch, StepWalk


def branches(walk: StepWalk, kind: RollStep) -> Iterator[Branch]:
    name = walk.name
    for made, branch in walk.roll_value(
        name, ("setup", name, "roll"), walk.stream, kind.roll, walk.start
    ):
        yield replace(branch, throws=(made,))
