"""The chances of what a setup sheet will say."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction

from ...dice.evaluate import Unknown, Value
from ...model.loaded import LoadedScenario
from ..budget import Budget
from ..rolls import Roll, rolls_of
from ..steps.order import ANY_ORDER
from ..steps.per_player import of_any_seat
from ..steps.pins import Pin, PinError, write_pin
from .every_roll import cards_named
from .joint import JointOdds

Chances = dict[Value, Fraction]

_MAX_CHOICES_DEEP = 4


@dataclass(frozen=True)
class ValueOdds:
    # As on a sheet, where None is a value that is skipped, not rolled ahead, or still waiting.
    chances: Chances
    # If it can wait for the players to decide something: its chances after each decision.
    given: list[tuple[Mapping[str, Pin], Chances]]


class SetupOdds:
    def __init__(
        self,
        loaded: LoadedScenario,
        players: int,
        pins: Mapping[str, Pin],
        *,
        as_written: bool = False,
    ) -> None:
        """Raises PinError if no seed suits the pins."""
        self.loaded, self.players, self.pins, self._budget = loaded, players, pins, Budget()
        self.as_written = as_written
        steps = loaded.scenario.setup.values()
        self.cards_read = cards_named(
            one for step in steps for one in loaded.scenario.formulas_of(step)
        )
        self._joints: dict[tuple[frozenset[tuple[str, Pin]], bool], JointOdds] = {}
        held: dict[str, Pin] = {}
        for name, pin in sorted(pins.items(), key=lambda pair: self.joint({}).position(pair[0])):
            held[name] = pin
            if name not in self.joint({}) or not self.joint(held).of([]):
                message = f"'{name}' cannot be {write_pin(pin)}: that comes up in no setup."
                raise PinError(name, message, "If it waits for a decision, set that too.")

    def joint(self, pins: Mapping[str, Pin], *, every_way: bool = False) -> JointOdds:
        key = frozenset(pins.items()), every_way
        if key not in self._joints:
            # Each mix of decisions needs odds of its own, so each is charged for, as a limit.
            self._budget.spend(2_000 + len(self.loaded.scenario.setup))
            self._joints[key] = JointOdds(
                self.loaded,
                [self.players],
                dict(pins),
                settling="all" if every_way else "ahead",
                as_written=self.as_written,
                cards=None if every_way else self.cards_read,
                budget=self._budget,
            )
        return self._joints[key]

    def rolls(self) -> Iterator[Roll]:
        for roll in rolls_of(scenario := self.loaded.scenario):
            if not (self.as_written and getattr(scenario, roll.section)[roll.key].house):
                yield roll

    def values(self) -> dict[str, ValueOdds]:
        """For every step and `let`."""
        scenario, joint = self.loaded.scenario, self.joint(self.pins)
        rolled = sorted(filter(joint.__contains__, scenario.names), key=joint.position)
        odds = {name: self._of(name) for name in rolled if name != "players"}
        absent = ValueOdds({None: Fraction(1)}, [])
        return odds | {name: absent for name in scenario.lets if name not in odds}

    def _of(self, name: str) -> ValueOdds:
        joint = self.joint(self.pins)
        step = self.loaded.scenario.setup.get(joint.step_of(name))
        given = list(self._decided(name, {})) if step and step.timing == "ahead" else []
        return ValueOdds(self._as_printed(name, joint), [case for case in given if case[0]])

    def _decided(
        self, name: str, made: dict[str, Pin]
    ) -> Iterator[tuple[Mapping[str, Pin], Chances]]:
        pins = {**self.pins, **made}
        joint = self.joint(pins)
        waits = (one for one in joint.of_one(self._as_asked(name)) if isinstance(one, Unknown))
        needs = sorted({str(need) for value in waits for need in value.needs}, key=joint.position)
        if not needs or len(made) == _MAX_CHOICES_DEEP:
            yield made, self._as_printed(name, joint)
        elif needs[0] not in (name, *pins):
            for option in self.joint(pins, every_way=True).of_one(needs[0]):
                if isinstance(option, int | str):
                    yield from self._decided(name, made | {needs[0]: option})

    def _as_asked(self, name: str) -> str:
        return of_any_seat(name) if name in self.loaded.scenario.seat_values else name

    def _as_printed(self, name: str, joint: JointOdds) -> Chances:
        chances: Chances = defaultdict(Fraction)
        step = self.loaded.scenario.setup.get(name)
        for value, chance in joint.of_one(self._as_asked(name)).items():
            if step and step.deck and isinstance(value, tuple):
                # Hands are too many to list; `draws` has each card.
                value = f"{len(value)} drawn"
            value = "any order" if value == ANY_ORDER else value
            chances[None if isinstance(value, Unknown) else value] += chance
        symbols = list(self.loaded.scenario.symbols(name))
        return dict(sorted(chances.items(), key=lambda pair: in_order(pair[0], symbols)))


def in_order(value: Value, symbols: list[str]) -> tuple[int, int, str]:
    """Numbers from the lowest, ids as they were written, and then the rest."""
    if isinstance(value, int):
        return 0, value, ""
    if isinstance(value, str) and value in symbols:
        return 1, symbols.index(value), ""
    return 2, value is None, str(value)
