"""Cards drawn without putting back: their seeds, their pins, their odds and their faults."""

import json
from collections import Counter
from fractions import Fraction
from itertools import permutations
from random import Random

import pytest

from tests.command import run
from tests.drafts import expect, titled, write

HAZARDS = """
    decks:
      hazards:
        cards: {fog: Fog., calm: {text: Calm., copies: 2}, spate: Spate.}
    setup:
      hazards: {timing: ahead, deck: hazards, draw: 2}
      scouts: {timing: ahead, per: player, roll: D3}
"""


@pytest.fixture
def output(tmp_path):
    def of(verb, text, *options, status=0):
        result = run(verb, write(tmp_path, titled(text)), *options, "--json", status=status)
        return result.output if status else json.loads(result.stdout)

    return of


def test_the_manuals_vectors(output):
    (setup,) = output("setup", HAZARDS, "--seed", "rust")
    assert setup["values"] == {"hazards": ["calm", "calm"], "scouts": [2, 1]}


def test_a_draw_leaves_the_other_rolls_as_they_were(output):
    without = "setup: {scouts: {timing: ahead, per: player, roll: D3}}"
    with_draw, alone = (
        output("setup", one, "--seed", "a", "--count", 20) for one in (HAZARDS, without)
    )
    assert [one["values"]["scouts"] for one in with_draw] == [
        one["values"]["scouts"] for one in alone
    ]


def test_no_card_is_dealt_more_often_than_the_deck_has_it(output):
    text = """
        players: 3
        decks: {d: {cards: {a: A., b: {text: B., copies: 2}, c: C., e: E., f: F., g: G.}}}
        setup:
          first: {timing: ahead, deck: d}
          hands: {timing: ahead, per: player, deck: d, draw: 2}
    """
    setups = [one["values"] for one in output("setup", text, "--seed", "a", "--count", 50)]
    dealt = {tuple(sum(one["hands"], one["first"])) for one in setups}
    assert {"".join(sorted(cards)) for cards in dealt} == {"abbcefg"}
    assert len(dealt) > 45


def test_a_secret_draw_is_never_rolled(output):
    (setup,) = output("setup", HAZARDS.replace("ahead, deck", "secret, deck"), "--quick")
    assert setup["values"]["hazards"] is None


def test_pins(output):
    (setup,) = output("setup", HAZARDS, "--set", "hazards=Spate, fog", "--set", "scouts=3,1")
    assert setup["values"] == {"hazards": ["spate", "fog"], "scouts": [3, 1]}


@pytest.mark.parametrize(
    ("pin", "cause"),
    [
        ("hazards=fog,fog", "cannot be fog,fog"),
        ("hazards=fog", "takes 2"),
        ("hazards=fog,smog", "cannot be 'smog'"),
        ("scouts=1", "each of the 2 seats"),
        ("scouts=1,4", "'scouts' cannot be"),
    ],
)
def test_a_pin_that_cannot_come_up(output, pin, cause):
    assert cause in output("setup", HAZARDS, "--seed", "a", "--set", pin, status=1)


@pytest.mark.parametrize("seed", range(12))
def test_odds_equal_those_of_every_order_of_the_deck(output, seed):
    dice = Random(seed)
    pile = sorted("ab" + "".join(dice.choices("abcd", k=4)))
    first, each = dice.choice([(1, 1), (2, 1), (1, 2), (3, 1), (2, 2)])
    cards = ", ".join(f"{card}: {{text: T., copies: {n}}}" for card, n in Counter(pile).items())
    text = f"""
        decks: {{d: {{cards: {{{cards}}}}}}}
        setup:
          first: {{timing: ahead, deck: d, draw: {first}}}
          hands: {{timing: ahead, per: player, deck: d, draw: {each}, if: "has(first, a)"}}
          both: {{timing: ahead, roll: '1 if has(first, a) and has(first, b) else 0'}}
    """
    orders = list(permutations(pile))

    def chance(holds):
        return str(Fraction(sum(map(holds, orders)), len(orders)))

    odds = output("odds", text)
    for card in set(pile):
        assert odds["draws"]["first"][card] == chance(
            lambda order, card=card: card in order[:first]
        )
        assert odds["draws"]["hands"][card] == chance(
            lambda order, card=card: "a" in order[:first] and card in order[first : first + each]
        )
    assert odds["values"]["both"].get("1", "0") == chance(
        lambda order: {"a", "b"} <= set(order[:first])
    )


def test_odds_of_a_full_deck(output):
    cards = ", ".join(f"c{n}: T." for n in range(100))
    text = f"decks: {{d: {{cards: {{{cards}}}}}}}\n"
    text += "setup: {hand: {timing: ahead, deck: d, draw: 12}}"
    assert set(output("odds", text)["draws"]["hand"].values()) == {"3/25"}


def test_faults(tmp_path):
    findings = expect(
        tmp_path,
        """
        players: 2-4
        decks:
          small: {cards: {a: A., b: B., c: C.}}
          other: {cards: {a: A., b: B., c: C.}}
          huge: {cards: {a: {text: A., copies: 60}, b: {text: B., copies: 41}}}  # <- value
        setup:
          each: {timing: secret, per: player, deck: small}  # <- overdrawn
          first: {timing: ahead, deck: other, draw: 2}
          second: {timing: ahead, deck: other, draw: 2}  # <- overdrawn
          lost: {deck: smal}  # <- unknown-id
        rules:
          one: {if: "has(first, z)", text: T.}  # <- never-equal
          two: {if: first > 1, text: T.}  # <- wrong-type
        """,
    )
    assert "draws 4 for 4 players, but 'small' has only 3" in str(findings)
