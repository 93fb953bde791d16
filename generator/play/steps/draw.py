"""`deck`: cards, or the numbers of things, drawn without putting back."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from ...dice.evaluate import CardsToChoose, Unknown, Value
from ...dice.tree import FormulaError
from ...model.deck import MAX_HAND
from ...model.step_kinds import DrawStep
from .pins import Pin, read_id, read_number_or_id
from .walk import Branch, StepWalk


def branches(walk: StepWalk, kind: DrawStep, taken: Sequence[Value]) -> Iterator[Branch]:
    """One hand. `taken` is what the players before have drawn from the same deck in this step."""
    at = walk.start
    count = walk.work_out(("setup", walk.name, "draw"), kind.count)
    pile = _pile(walk, kind)
    if waits := next((one for one in (count, pile) if isinstance(one, Unknown)), None):
        yield replace(at, waits_for=waits)
        return
    assert not isinstance(pile, Unknown)
    count, left = count if isinstance(count, int) else 0, _without(pile, taken)
    if cause := _impossible(walk, kind, count, len(pile)):
        walk.dice.fault(("setup", walk.name, "draw"), FormulaError("overdrawn", *cause))
        yield replace(at, waits_for=Unknown())
    elif isinstance(walk.pin, tuple):
        is_there = not Counter(walk.dice.as_told_apart(walk.pin)) - Counter(left)
        walk.objection = f"It takes {count} of the cards that are left."
        if is_there and len(walk.pin) in (count, kind.keep):
            yield at.with_value(walk.name, _hand(kind, walk.pin))
    else:
        # What is wanted of every way that it can go is the cards that are kept.
        size = (kind.keep or count) if walk.takes_every_choice else count
        is_read = walk.name in walk.wanted
        hands = walk.dice.draws(walk.stream, left, size if is_read else 0, len(taken))
        for hand, chance in hands.items():
            yield at.with_value(walk.name, _hand(kind, hand), chance)


def read_pin(name: str, written: str, symbols: Mapping[str, str]) -> Pin:
    read = read_id if symbols else read_number_or_id
    return tuple(read(name, card, symbols) for card in re.split(r"\s*[,;+]\s*", written.strip()))


def _hand(kind: DrawStep, cards: tuple[Value, ...]) -> Value:
    return CardsToChoose(cards) if kind.keep and len(cards) > kind.keep else cards


def _pile(walk: StepWalk, kind: DrawStep) -> list[Value] | Unknown:
    """In the order written, less what earlier steps drew."""
    scenario, pile = walk.scenario, list[Value]()
    if kind.deck in scenario.decks:
        pile += scenario.decks[kind.deck].pile
    else:
        count = walk.work_out(("things", kind.deck, "count"), scenario.things[kind.deck].count)
        if not isinstance(count, int):
            return count if isinstance(count, Unknown) else []
        pile += range(1, count + 1)
    seats, pile = walk.earlier.members("player"), walk.dice.as_told_apart(pile)
    for name in scenario.earlier_draws(walk.name):
        is_everyones = name in scenario.seat_values and scenario.is_shared_deck(kind.deck)
        for scope in seats if is_everyones and not isinstance(seats, Unknown) else [walk.earlier]:
            if isinstance(hand := scope.value(name), Unknown):
                return hand
            pile = _without(pile, walk.dice.as_told_apart(hand) if isinstance(hand, tuple) else ())
    return pile


def _without(pile: Iterable[Value], taken: Iterable[Value]) -> list[Value]:
    left = list(pile)
    for card in taken:
        if card in left:
            left.remove(card)
    return left


def _impossible(walk: StepWalk, kind: DrawStep, count: int, cards: int) -> tuple[str, str] | None:
    hands = (
        walk.players if walk.step.is_per_player and walk.scenario.is_shared_deck(kind.deck) else 1
    )
    if not (kind.keep or 0) <= count <= MAX_HAND:
        message = f"This draws {count}, but it must be from {kind.keep or 0} to {MAX_HAND}."
        return message, "Draw at least as many as are kept."
    if count * hands > cards:
        whom = f" for {hands} players" if hands > 1 else ""
        message = f"This draws {count * hands}{whom}, but '{kind.deck}' has only {cards} left."
        return message, "Draw fewer, add cards, or give the deck per: player."
    return None
