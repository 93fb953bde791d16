from tests.drafts import expect, sound

BASE = """
title: Base
players: 2-4
battlefields: {caves: Caves, roofs: Roofs}
tables:
  surge: {roll: D6, rows: {1-5: Holds., 6: Floods.}}
rules:
  first: Go.
  second: {text: Stop., card: Halt., if: battlefield != roofs}
  third: "See [[first]]."
"""


def variant(tmp_path, text):
    return sound(tmp_path, f"extends: base.yaml\n{text}", {"base.yaml": BASE}).scenario


def test_remove_replace_and_add_keep_the_order(tmp_path):
    scenario = variant(
        tmp_path,
        "players: 2\nremove: [rules.third]\nreplace: {Rules.First: Run.}\n"
        "add: {rules.a: {after: first, text: A.}, rules.b: {before: rules.first, text: B.},"
        " rules.c: C., terms.d: D.}",
    )
    texts = [(key, rule.text) for key, rule in scenario.rules.items()]
    assert texts == [("b", "B."), ("first", "Run."), ("a", "A."), ("second", "Stop."), ("c", "C.")]
    assert (scenario.player_counts, scenario.title, list(scenario.terms)) == ([2], "Test", ["d"])


def test_a_whole_entry_is_replaced_but_a_key_inside_one_can_be_named(tmp_path):
    assert variant(tmp_path, "replace: {rules.second: Wait.}").rules["second"].card == ""
    rules = variant(
        tmp_path,
        "replace: {rules.second.card: Wait., rules.third.text: Look.}\n"
        "add: {rules.first.card: Off., rules.first.rulings.pace: {text: Fast., house: Unsaid.}}",
    ).rules
    assert (rules["second"].text, rules["second"].card) == ("Stop.", "Wait.")
    assert (rules["first"].text, rules["first"].card, rules["third"].text) == (
        "Go.",
        "Off.",
        "Look.",
    )
    assert rules["first"].rulings["pace"].text == "Fast."


def test_the_bases_words_for_an_amount_go_when_the_amount_is_replaced(tmp_path):
    reward = "rewards: {pay: {text: Pay., gain: gold, amount: players x 2, worth: +2, rate: +2}}"

    def words(edits):
        made = sound(
            tmp_path, f"extends: base.yaml\nreplace: {edits}", {"base.yaml": BASE + reward}
        )
        return made.scenario.rewards["pay"].worth, made.scenario.rewards["pay"].rate

    assert words("{rewards.pay.text: Wages.}") == ("+2", "+2")
    assert words("{rewards.pay.amount: players x 5}") == ("", "")
    assert words("{rewards.pay.amount: players x 5, rewards.pay.rate: +5}") == ("", "+5")


def test_a_base_may_name_a_battlefield_that_its_variant_leaves_out(tmp_path):
    condition = variant(tmp_path, "battlefields: {caves: Caves}").rules["second"].condition
    assert condition.names == ("battlefield",)


def test_stale_targets_point_into_the_variant(tmp_path):
    text = """
    extends: base
    remove:
      - rules.frist  # <- stale-target
    replace:
      rules.fourth: New.  # <- stale-target
      rules.second.title: New.  # <- stale-target
    add:
      rules.first: Again.  # <- stale-target
      rules.late: {after: fifth, text: Late.}  # <- stale-target
      rules.sixth.card: Short.  # <- stale-target
      rules.user: "See [[late]] and [[fourth]]."
    tables: {other: {roll: D2, rows: {1-2: Any.}}}  # <- variant
    """
    assert expect(tmp_path, text, {"base.yaml": BASE})[0].hint == "Did you mean 'first'?"


def test_a_fault_is_shown_in_the_file_that_holds_it(tmp_path):
    base = BASE + "  fourth: {text: Go., phaze: end}  # <- unknown-key\n"
    text = """
    extends: base.yaml
    remove:
      - rules.first  # <- broken-reference
    replace:
      tables.surge.roll: D6 + 1  # <- table-gap
    """
    found = expect(tmp_path, text, {"base.yaml": base})
    assert "base.yaml, line 9 still needs it" in found[1].message


def test_a_removed_row_is_blamed_on_the_variant(tmp_path):
    text = "extends: base.yaml\nremove: [tables.surge.rows.6]  # <- table-gap"
    expect(tmp_path, text, {"base.yaml": BASE})


def test_bases_that_cannot_be_used(tmp_path):
    expect(tmp_path, "extends: b.yaml", {"b.yaml": "extends: scenario.yaml  # <- extends-loop"})
    expect(tmp_path, "extends: nowhere  # <- unknown-scenario")
    expect(tmp_path, "extends: [a, b]  # <- variant")
    expect(tmp_path, "remove: [rules.a]  # <- variant")
    chain = {
        f"v{n}.yaml": f"extends: v{n + 1}.yaml" + "  # <- limit" * (n == 19) for n in range(22)
    }
    expect(tmp_path, "extends: v0.yaml", chain)


def test_a_change_that_breaks_a_sound_base_is_blamed(tmp_path):
    base = """
    title: Base
    players: 2-3
    tables:
      crowd: {roll: D2 + players, rows: {3-5: Some.}}
      surge: {roll: D2 + round, rows: {2-4: Holds.}}
      own: {roll: D2 + players, rows: {4+: Many.}}  # <- table-gap
    record:
      round: {values: 1-2}
    """
    text = """
    extends: base.yaml
    players: 2-4  # <- table-gap
    replace:
      record.round.values: 1-3  # <- table-gap
    """
    found = expect(tmp_path, text, {"base.yaml": base})
    assert found[1].message.startswith("In this variant, line 4 of base.yaml has a fault. No row")
