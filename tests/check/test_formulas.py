import pytest

from tests.drafts import expect

SETUP = """
players: 2-4
tables:
  water: {roll: D3, rows: {1: {id: dry}, 2-3: {id: wet, let: {pools: D3}}}}
  vermin: {roll: D3, rows: {1: {id: rats}, 2-3: Others.}}
  in_play: {roll: D2, rows: {1-2: {let: {bites: D3}}}}
setup:
  priority: {timing: ahead, order: players}
  water: {timing: ahead, table: water}
  vermin: {timing: ahead, table: vermin}
  note: Only words.
  cargo: {timing: secret, choices: {gold: Gold, lead: Lead}}
  size: {choices: {small: Small, large: Large}}
  here: @STEP
  later: {timing: ahead, roll: D3}
things:
  crate: {count: players}
record:
  round: {values: 1+}
  kills: {per: model, values: 0-3}
  vp: {per: player, values: 0-5}
  motto: {values: text}
  holder: {per: crate, values: player}
  box: @BOX
props:
  prop: @PROP
rules:
  rule: @RULE
"""
PLACES = {
    "ahead": ("STEP", '{timing: ahead, roll: "%s"}'),
    "decide": ("STEP", '{roll: D2, if: "%s"}'),
    "after": ("STEP", '{timing: after, roll: "%s"}'),
    "battle": ("BOX", '{formula: "%s"}'),
    "player": ("BOX", '{per: player, formula: "%s"}'),
    "prop": ("PROP", '{label: Props, count: "%s"}'),
    "rule": ("RULE", '{text: Go., if: "%s"}'),
}


@pytest.mark.parametrize(
    ("where", "formula", "code", "words"),
    [
        ("ahead", "D3 + pools + (1 if size == large and water != dry else 0)", "", ""),
        ("ahead", "D3 + pols", "unknown-name", "Did you mean 'pools'?"),
        ("ahead", "D3 if water == wett else 1", "never-equal", "Did you mean 'wet'?"),
        ("ahead", "D3 if water == rats else 1", "never-equal", "dry, wet"),
        ("ahead", "D3 if water == 1 else 1", "never-equal", "dry, wet"),
        ("ahead", "D3 if players == dry else 1", "never-equal", "a number"),
        ("ahead", "D3 if water == size else 1", "never-equal", "can never be"),
        ("ahead", "D3 if vermin == 2 or vermin == rats else 1", "", ""),
        ("ahead", "D3 + water", "wrong-type", "is an id"),
        ("ahead", "D3 + vermin", "wrong-type", "can be an id"),
        ("ahead", "D3 + priority", "wrong-type", "each seat"),
        ("ahead", "D3 if water == dry or wet else 1", "wrong-type", "a == b or a == c"),
        ("ahead", "D6 > 3", "wrong-type", "not yes or no"),
        ("ahead", "D6 / 2", "not-whole", "round_up"),
        ("ahead", "6 / (players - 2)", "divide-by-zero", "players = 2"),
        ("ahead", "round_up(6 / pools)", "divide-by-zero", "pools = empty"),
        ("ahead", "6 / pools if water == wet else 0", "", ""),
        ("ahead", "D3 + later", "too-early", "Move 'later' above"),
        ("ahead", "D3 + here", "too-early", "before it is rolled"),
        ("ahead", "D3 + round", "too-early", "until the battle is played"),
        ("ahead", "count(crate)", "too-early", "until the battle starts"),
        ("ahead", "D3 if cargo == gold else 1", "timing", "a secret"),
        ("ahead", "D3 + note", "never-known", "only an instruction"),
        ("ahead", "D3 + bites", "never-known", "in play"),
        ("ahead", "999999999 x 999999999", "limit", "too large"),
        ("decide", "cargo == gold", "", ""),
        ("decide", "D6 > 3", "no-dice", "Nothing is rolled"),
        ("after", "D6 + vp + round", "", ""),
        ("after", "round_up(D6 / vp)", "divide-by-zero", "vp = 0"),
        ("battle", "total(vp) + sum(model, kills) + (1 if cargo == gold else 0)", "", ""),
        ("battle", "vp", "wrong-scope", "each player"),
        ("battle", "highest_rival(vp)", "wrong-scope", "no rivals"),
        ("battle", "count(crate, holder == me)", "wrong-scope", "'me'"),
        ("battle", "sum(model, total(kills))", "wrong-scope", "each model"),
        ("battle", "count(crates)", "unknown-id", "Did you mean 'crate'?"),
        ("battle", "crate", "unknown-name", "count(crate)"),
        ("battle", "box + 1", "cycle", "box needs box"),
        ("battle", "motto + 1", "wrong-type", "is text"),
        ("battle", "round / 2", "not-whole", "round = 1"),
        ("battle", "total(total(total(vp)))", "limit", "at most 2"),
        ("player", "count(crate, holder == me) + team_total(vp)", "", ""),
        ("player", "kills", "wrong-scope", "sum(model"),
        ("player", "points", "never-known", "victory.points"),
        ("player", "vp + D6", "no-dice", "roll:"),
        ("player", "round_up(10 / vp)", "divide-by-zero", "player 1: vp = 0"),
        ("player", "round_up(10 / vp) if vp else 0", "", ""),
        ("prop", "pools + later", "", ""),
        ("prop", "players - 3", "count", "comes to -1"),
        ("prop", "players x 300", "count", "players = 4"),
        ("prop", "players / 2", "not-whole", "players = 3"),
        ("prop", "D6", "no-dice", "Nothing is rolled"),
        ("prop", "round", "too-early", "battle is played"),
        ("prop", "1 if cargo == gold else 2", "timing", "a secret"),
        ("rule", "cargo == gold or round > 2", "", ""),
        ("rule", "vp > 2", "wrong-scope", "each player"),
        ("rule", "bites > 2", "never-known", "in play"),
        ("rule", "6 / (players - 2) > 1", "divide-by-zero", "players = 2"),
    ],
)
def test_a_formula_is_judged_where_it_stands(tmp_path, where, formula, code, words):
    slot, entry = PLACES[where]
    text = SETUP.replace(f"@{slot}", entry % formula + f"  # <- {code}" * bool(code))
    text = text.replace("@BOX", "{values: 0-1}").replace("@", "")
    assert all(words in f"{one.message} {one.hint}" for one in expect(tmp_path, text))


def test_the_column_is_the_word_s(tmp_path):
    (found,) = expect(tmp_path, "let:\n  side: players x tile + 1  # <- unknown-name")
    assert found.place.column == len("  side: players x ") + 1


def test_lets_read_only_the_player_count_and_lets_above(tmp_path):
    text = """
    players: 2-3
    let:
      a: b + 1  # <- too-early
      b: players
      c: D3  # <- no-dice
      d: step  # <- too-early
      e: players / 2  # <- not-whole
      f: e + 1
      g: h  # <- cycle
      h: g
    setup:
      step: {roll: D3 + f}
    """
    expect(tmp_path, text)


def test_a_row_s_let_reads_only_what_is_rolled_before_it(tmp_path):
    text = """
    tables:
      t:
        roll: D2
        rows:
          1: {let: {a: b, b: D3}}  # <- too-early
          2: {let: {c: b}}  # <- too-early
    setup:
      s: {table: t}
    """
    expect(tmp_path, text)


def test_points_cannot_depend_on_the_result(tmp_path):
    text = """
    record:
      bonus: {per: player, formula: 1 if result == win else 0}  # <- cycle
    victory: {points: bonus, results: [{if: points > 0, is: win}, {is: loss}]}
    """
    assert "bonus needs result needs points needs bonus" in expect(tmp_path, text)[0].message


def test_a_chain_of_boxes_has_a_limit_that_scoring_can_bear(tmp_path):
    boxes = "".join(
        f"  b{n + 1}: {{formula: b{n}}}{'  # <- limit' * (n == 66)}\n" for n in range(70)
    )
    expect(tmp_path, "record:\n  b0: {values: 0-1}\n" + boxes)


def test_clashes(tmp_path):
    text = """
    let:
      side: 12
      points: 3  # <- name-clash
      d6: 1  # <- name-clash
      x2: 2
    tables:
      t:
        roll: D3
        rows:
          1: {let: {same: D3, differs: D3}}
          2: {let: {same: d3}}
          3: {let: {differs: D6}}  # <- name-clash
    setup:
      first: {table: t}
      second: {table: t}  # <- name-clash
      "no": {roll: D2}  # <- name-clash
    things:
      rival: {count: 2}  # <- name-clash
    record:
      side: {values: 0-1}  # <- name-clash
    """
    expect(tmp_path, text)
