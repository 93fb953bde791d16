import pytest

from tests.drafts import expect, report


def table(roll, rows, rest=""):
    listed = ", ".join(f"{row}: Text." for row in rows.split())
    return f"tables:\n  t:\n    roll: {roll}\n    rows: {{{listed}}}\n{rest}"


D66 = " ".join(f"{tens}1-{tens}6" for tens in range(1, 7))
OPEN = "record: {round: {values: 1+}}\n"


@pytest.mark.parametrize(
    ("roll", "rows", "rest"),
    [
        ("D6", "1-3 4+", ""),
        ("D66", D66, ""),
        ("D3-1", "0 1 2", ""),
        ("D6 x 10", "10 20 30 40 50 60", ""),
        ("d%", "01-96 97-00", ""),
        ("D3 + players", "3 4 5 6 7", "players: 2-4"),
        ("D3 + 3 x players", "7-9 13-15", "players: 2 or 4"),
        ("D6 + round", "2-7 8+", OPEN),
        ("D6 + round", "4-7 8+", OPEN.replace("1+", "1-9") + "rules: {r: {rounds: 3+, table: t}}"),
        ("D6 + min(round, 3)", "2-8 9", OPEN),
        ("D6 + grit", "2-4 5-9", "record: {grit: {per: model, values: 1-3}}"),
        ("D6 + count(model, ok)", "1-6 7+", "record: {ok: {per: model, values: yes/no}}"),
        ("D2 + a - b", "1 2", "setup: {a: {roll: D6}, b: {roll: a}, c: {table: t}}"),
        ("a", "5-6", "setup: {a: {timing: ahead, roll: D6}, c: {if: a > 4, table: t}}"),
    ],
)
def test_sound_tables_are_proved(tmp_path, roll, rows, rest):
    checked = report(tmp_path, table(roll, rows, rest))
    assert (checked.findings, checked.unproved) == ([], [])


@pytest.mark.parametrize(
    ("roll", "rows", "rest", "words"),
    [
        ("D6", "1-5", "", "No row covers 6,"),
        ("D66", D66.replace("31-36", "31-35"), "", "No row covers 36,"),
        ("D3-1", "1 2+", "", "No row covers 0,"),
        ("2D6", "2-4 8-11", "", "No row covers 5-7, 12,"),
        ("D3 + players", "3-6", "players: 2-4", "7, with players = 4"),
        ("D6 + round", "2-7 8-20", OPEN, "No row covers 21+,"),
        ("D6 - round", "0+", OPEN, "No row covers -1 or less,"),
        ("2D6 + round", "3-140 142+", OPEN, "No row covers 141,"),
        ("D6 + a", "2-11", "setup: {a: {timing: secret, roll: D6}}", "12, with a = 6"),
        ("D6 + highest(vp)", "1-9", "record: {vp: {per: player, values: 0-4}}", "…) = 4"),
        (
            "D3 + 1 if form == stuck else D3",
            "1-3",
            "setup: {form: {choices: {box: Box, stuck: Stuck}}, s: {timing: ahead, table: t}}",
            "4, with form = stuck",
        ),
    ],
)
def test_a_gap_names_its_totals(tmp_path, roll, rows, rest, words):
    (found,) = report(tmp_path, table(roll, rows, rest)).findings
    assert (found.code, found.severity, found.place.line) == ("table-gap", "error", 4)
    assert words in found.message


@pytest.mark.parametrize(
    ("roll", "rows", "rest", "row"),
    [
        ("D6", "1-6 7", "", "7"),
        ("D66", "11-16 17-20 21-66", "", "17-20"),
        ("D6 + round", "1 2+", OPEN, "1"),
        ("D2 + a - b", "1 2 3", "setup: {a: {roll: D6}, b: {roll: a}, c: {table: t}}", "3"),
    ],
)
def test_a_row_that_cannot_come_up_is_a_warning(tmp_path, roll, rows, rest, row):
    (found,) = report(tmp_path, table(roll, rows, rest)).findings
    assert (found.code, found.severity) == ("dead-row", "warning")
    assert f"'{row}'" in found.message


def test_what_an_open_range_leaves_unproved_is_said_but_not_claimed(tmp_path):
    checked = report(tmp_path, table("2 x round", "2 3 4+", OPEN))
    assert checked.findings == []
    assert "was not seen to give 3:" in checked.unproved[0]


def test_overlaps(tmp_path):
    text = """
    tables:
      t:
        roll: 2D6
        rows:
          4 or less: A.
          4-5: B.  # <- table-overlap
          6+: C.
          9 or 11: D.  # <- table-overlap, table-overlap
    """
    assert expect(tmp_path, text)[0].message == "The rows '4 or less' and '4-5' both cover 4."


def test_a_table_that_is_led_to_sees_only_the_values_that_lead_there(tmp_path):
    text = """
    tables:
      first: {roll: D2, rows: {1: Nothing., 2: {let: {n: D2 + 3}, then: second}}}
      second:
        roll: n
        rows:  # <- table-gap
          4: Fine.
    setup:
      s: {timing: ahead, table: first}
    """
    assert "No row covers 5," in expect(tmp_path, text)[0].message


def test_a_repeat_must_be_certain_to_stop(tmp_path):
    text = """
    tables:
      rising: {roll: D6 + a, rows: {2-6: More., 7+: {stop: yes}}}
      flat: {roll: D6, rows: {1-5: More., 6: {stop: yes}}}
    setup:
      a: {timing: ahead, repeat: {table: rising, from: 1}}
      b: {timing: ahead, repeat: {table: flat}}  # <- endless-repeat
      c: {timing: ahead, repeat: {table: flat, limit: 5}}
    """
    expect(tmp_path, text)


def test_loops_and_long_chains_of_tables(tmp_path):
    text = """
    tables:
      a: {roll: D2, rows: {1: End., 2: {then: b}}}  # <- cycle
      b: {roll: D2, rows: {1: End., 2: {then: a}}}
    """
    assert "a leads to b leads to a" in expect(tmp_path, text)[0].message
    chain = [f"  t{n}: {{roll: 1, rows: {{1: {{then: t{n + 1}}}}}}}" for n in range(20)]
    chain[0] += "  # <- limit"
    expect(tmp_path, "\n".join(["tables:", *chain, "  t20: {roll: 1, rows: {1: End.}}"]))


def test_too_many_ways_are_owned_up_to(tmp_path):
    steps = ", ".join(f"{name}: {{roll: D100}}" for name in "abcd")
    rest = f"setup: {{{steps}, e: {{table: t}}}}"
    checked = report(tmp_path, table("a x b - c x d", "-5000-9999", rest))
    assert checked.findings == []
    assert "too many ways" in checked.unproved[0]
