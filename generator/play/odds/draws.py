"""The chance that each card is drawn."""

from fractions import Fraction

from ...dice.evaluate import Unknown, Value
from ...model.scoring import MAX_MEMBERS
from ..steps.per_player import of_any_seat
from .joint import JointOdds
from .values import SetupOdds


def draw_odds(setup: SetupOdds) -> dict[str, dict[Value, Fraction]]:
    """By step: at least one copy, in one player's hand. A draw that waits is left out."""
    scenario, found = setup.loaded.scenario, {}
    for name, step in scenario.setup.items():
        if not step.deck:
            continue
        hand, chances = of_any_seat(name) if step.is_per_player else name, dict[Value, Fraction]()
        for card in scenario.symbols(name) or range(1, MAX_MEMBERS + 1):
            # All the cards that nothing reads count as one kind, so a large deck is no more work.
            joint = JointOdds(
                setup.loaded,
                [setup.players],
                setup.pins,
                settling="draws",
                as_written=setup.as_written,
                cards={card, *setup.cards_read},
            )
            hands = joint.of_one(hand)
            if any(isinstance(one, Unknown) for one in hands):
                break
            held = (
                chance for one, chance in hands.items() if isinstance(one, tuple) and card in one
            )
            chances[card] = sum(held, Fraction())
            if isinstance(card, int) and not chances[card] and not setup.pins:
                break
        if chances:
            found[name] = {
                card: chance for card, chance in chances.items() if chance or isinstance(card, str)
            }
    return found
