"""Hands of cards that no deal could give."""

from collections import Counter
from collections.abc import Iterator, Sequence

from ...dice.evaluate import Unknown, Value
from ...model.findings import Finding
from ...model.loaded import Places
from ...model.scenario import Scenario
from ...model.step_kinds import DrawStep
from .scope import BattleScope


def overdrawn(scenario: Scenario, deck: str, hands: Sequence[Value]) -> Value:
    """A card of which these hands have more than the deck does."""
    held = Counter(card for hand in hands if isinstance(hand, tuple) for card in hand)
    cards = scenario.decks[deck].cards if deck in scenario.decks else {}
    copies = {
        card: cards[card].copies if card in cards else 1
        for card in held
        if card in cards or isinstance(card, int)
    }
    return next((card for card, most in copies.items() if held[card] > most), None)


def misdealt(battle: BattleScope, places: Places) -> Iterator[Finding]:
    scenario, dealt = battle.loaded.scenario, dict[object, list[Value]]()
    for name, step in scenario.setup.items():
        if not isinstance(kind := step.kind, DrawStep):
            continue
        is_own = not scenario.is_shared_deck(kind.deck)
        for scope in battle.present("player") if step.is_per_player else [battle]:
            owner = scope.owner("player" if step.is_per_player else "battle")
            if not isinstance(hand := owner.boxes.get(name), tuple):
                continue
            hands = dealt.setdefault((kind.deck, is_own and owner), [])
            hands.append(hand)
            size = kind.keep or scope.work_out(kind.count, "setup", name, "draw")
            # Things are numbered, once it is known how many there are.
            things = Unknown() if kind.deck in scenario.decks else scope.members(kind.deck)
            numbers = hand if isinstance(things, Unknown) else range(1, len(things) + 1)
            message = ""
            if isinstance(size, int) and len(hand) != size:
                message = f"'{name}' should list the {size} {'kept' if kind.keep else 'drawn'}."
            elif card := overdrawn(scenario, kind.deck, hands) or next(
                (one for one in hand if one not in numbers), None
            ):
                message = f"'{kind.deck}' does not have that many of '{card}'."
            if message:
                path = owner.path_to(name) if name in owner.keys else ("setup", name)
                yield Finding(places.at(path), "contradiction", message)
