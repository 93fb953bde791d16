import pytest

from tests.drafts import expect

GAME = {"game/game.yaml": "phases: {end: End}\ngains: {xp: XP}\nterms: {action: Actions}"}


def test_ids_must_name_something(tmp_path):
    text = """
    game: game
    tables:
      loot: {roll: D2, rows: {1-2: {then: lot}}}  # <- unknown-id
    setup:
      a: {table: lute}  # <- unknown-id
      b: {repeat: {table: lute}}  # <- unknown-id
      c: {by: b, text: Go.}
      d: {by: c, text: Go.}  # <- unknown-id
    rules:
      e: {table: lute}  # <- unknown-id
      f: {phase: ending}  # <- unknown-id
    terms:
      g: {kind: trait}  # <- unknown-id
    record:
      h: {per: models, values: 0-1}  # <- unknown-id
    rewards:
      i: {text: I., gain: exp, amount: 1}  # <- unknown-id
      j: {text: J., per: crate}  # <- unknown-id
    """
    expect(tmp_path, text, GAME)


def test_keys_that_need_others(tmp_path):
    text = """
    round_limit: 4
    tables:
      two: {roll: D2, rows: {1: A., 2: B.}}
    setup:
      a: {pick: roles}  # <- incomplete
      b: {timing: ahead, choices: {x: X}}  # <- incomplete
      c: {lowest_first: yes}  # <- incomplete
      d: {by: order}  # <- too-early
      order: {order: players}
    rules:
      e: {diagram: edges, table: two}  # <- incomplete
      f: {rounds: 5+}  # <- never-applies
    things:
      crate: {count: 101}  # <- count
    record:
      g: {by_round: yes, values: 0-1}  # <- incomplete
    cutouts:
      h: {kind: numbers}  # <- incomplete
      i: {kind: cards}  # <- incomplete
      j: {kind: slip, blank: Name}
      k: {kind: log, count: 5000, items: {a: {title: A}}}  # <- count
      l: {kind: numbers, count: 6, copies: 100}  # <- count
    """
    expect(tmp_path, text)


def test_a_battlefield_table_names_battlefields(tmp_path):
    text = """
    battlefields: {caves: Caves, roofs: Roofs}
    tables:
      where:
        roll: D3
        rows:
          1: {id: caves}
          2: {id: roof}  # <- unknown-id
          3: No id.  # <- unknown-id
    setup:
      battlefield: {table: where}
    """
    assert expect(tmp_path, text)[0].hint == "Did you mean 'roofs'?"


def test_references_and_values_are_found_on_their_own_line(tmp_path):
    text = """
    setup:
      cargo: {timing: secret, roll: D6, text: It is $cargo.}
      note: Words.
      tell: {text: It is $cargo.}  # <- timing
    rules:
      carry: Costs $$much or $5.
      long:
        text: |
          See [[carry]] and [[Rules.Carry|this]].
          Then [[cary]].  # <- broken-reference
          Or [[tables.carry]].  # <- broken-reference
          Take $cargo or $crago.  # <- unknown-name
          Not $note.  # <- never-known
          And [[open  # <- broken-reference
    """
    found = expect(tmp_path, text)
    assert (found[1].place.column, found[1].hint) == (12, "Did you mean 'carry'?")


@pytest.mark.parametrize(
    ("rule", "card", "differs"),
    [
        ('Move 6" and roll a 1d6.', "6″, then D6.", ""),
        ("Take two cards, six inches away. Subtract 1.", '2 cards, 6", -1.', ""),
        ("On a 4+ see [[other]].", "1. On 4+, Strength 9.", ""),
        ('Move 6".', 'Move 8".', '8"'),
        ("Roll 6 dice.", 'Move 6".', '6"'),
        ("Roll a D6.", "Roll 2D6.", "2D6"),
        ("Roll a D3.", "Take 3.", "3"),
        ("Hits are at +1.", "Hits are at -1.", "-1"),
    ],
)
def test_a_card_s_figures_are_in_its_rule(tmp_path, rule, card, differs):
    mark = "  # <- card-differs" * bool(differs)
    text = f"rules:\n  other: Strength 9.\n  one:\n    text: {rule}\n    card: {card}{mark}"
    assert all(f"says {differs}," in found.message for found in expect(tmp_path, text))


def test_a_game_s_labels_and_files(tmp_path):
    game = """
    labels:
      word_yes: Ja
      word_yess: Ja  # <- unknown-key
      only_if: Wenn {condition} bei {Players}
      range_to: "{low} bis {hoch}"  # <- unknown-name
    style:
      stylesheet: look.css  # <- missing-file
    """
    expect(tmp_path, "game: game", {"game/game.yaml": game})
