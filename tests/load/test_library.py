from tests.drafts import expect, sound

GAME = {
    "game/game.yaml": "title: Game\nphases: {end: End}",
    "game/library/shared.yaml": """
    terms:
      carry: "Move, then [[drop]]."
      drop: Put it down.
      hide: Nobody mentions this.
    rules:
      flee: {text: Leave., card: Go., phase: end}
      wait: Stand still.
    """,
}


def test_terms_come_in_when_mentioned_even_by_another_term(tmp_path):
    loaded = sound(tmp_path, "game: game\nrules: {one: 'Use [[Carry]].'}", GAME)
    assert list(loaded.scenario.terms) == ["carry", "drop"]


def test_the_scenario_s_own_entry_wins(tmp_path):
    text = "game: game\nrules: {one: '[[carry]] [[drop]]', drop: Mine.}\nterms: {carry: Own.}"
    terms = sound(tmp_path, text, GAME).scenario.terms
    assert {key: term.text for key, term in terms.items()} == {"carry": "Own."}


def test_keys_beside_use_replace_the_library_s(tmp_path):
    text = "game: game\nrules: {a: {use: Flee, card: Run.}, b: {use: wait, card: Stay.}}"
    rules = sound(tmp_path, text, GAME).scenario.rules
    assert [(rule.text, rule.card, rule.phase) for rule in rules.values()] == [
        ("Leave.", "Run.", "end"),
        ("Stand still.", "Stay.", None),
    ]


def test_faults_point_into_the_library_or_the_scenario(tmp_path):
    more = """
    tables:
      loot:
        roll: D6
        rows: {1-5: Nothing.}  # <- table-gap
    terms:
      drop: Again.
    rulez: {}  # <- unknown-key
    """
    text = """
    game: game
    tables:
      loot: {use: loot}
    rules:
      a: {use: flea}  # <- broken-reference
      b: "See [[a]] and [[cary]]."  # <- broken-reference
    """
    shared = GAME["game/library/shared.yaml"].replace("down.", "down.  # <- duplicate-key")
    files = GAME | {"game/library/more.yaml": more, "game/library/shared.yaml": shared}
    hints = [found.hint for found in expect(tmp_path, text, files)]
    assert hints[-2:] == ["Did you mean 'flee'?", "Did you mean 'carry'?"]


def test_an_unknown_game_is_one_finding(tmp_path):
    text = """
    game: nowhere  # <- unknown-game
    rules: {a: {use: flee}, b: "Use [[carry]]."}
    """
    expect(tmp_path, text)


def test_a_variant_can_change_a_term_that_its_base_only_mentions(tmp_path):
    files = GAME | {"base.yaml": "title: Base\ngame: game\nrules: {one: '[[carry]]'}"}
    text = "extends: base.yaml\nreplace: {terms.carry.text: Drag.}\nadd: {terms.hide: Own.}"
    terms = sound(tmp_path, text, files).scenario.terms
    assert {key: term.text for key, term in terms.items()} == {"carry": "Drag.", "hide": "Own."}
