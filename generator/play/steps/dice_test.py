"""`test`: yes if a roll passes, and otherwise no."""

from collections.abc import Iterator
from dataclasses import replace

from ...dice.evaluate import Value
from ...dice.tree import Constant, Formula
from ...model.base import read_flag
from ...model.step_kinds import DiceTestStep
from .pins import Pin, PinError
from .walk import Branch, StepWalk


def branches(walk: StepWalk, kind: DiceTestStep) -> Iterator[Branch]:
    name, test, path = walk.name, kind.test, ("setup", walk.name, "test")

    def passes(total: Value) -> Value:
        if not isinstance(total, int):
            return total
        return walk.work_out((*path, "pass"), Formula("", test.passes(Constant(total))))

    fits = None if walk.pin is None else lambda total: passes(total) == walk.pin
    for made, chance in walk.throw(name, (*path, "roll"), walk.stream, test.roll, walk.start, fits):
        yield replace(walk.start.with_result(name, passes(made.total), chance), throws=(made,))


def read_pin(name: str, written: str) -> Pin:
    word = written.strip().lower()
    try:
        return word == "pass" or (word != "fail" and read_flag(word))
    except ValueError:
        raise PinError(name, f"'{name}' cannot be '{written}'.", "Write yes or no.") from None
