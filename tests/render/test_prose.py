import pytest

from skirmishpress.dice.parse import parse_formula
from skirmishpress.load.scenario import load_scenario
from skirmishpress.render.edition import Edition
from tests.drafts import write

SCENARIO = """
    title: Words
    players: 2-4
    tables:
      water:
        roll: D3
        rows: {1-2: {id: dry, let: {nests: D3 - 1}}, 3: {id: wet, title: Knee deep}}
    setup: {water: {timing: ahead, table: water}}
    rules: {carry: {title: Carry <it>, text: Move.}}
    record: {kills: {label: Kills, per: player, values: 0+}}
"""


@pytest.fixture
def edition(tmp_path):
    return Edition(load_scenario(write(tmp_path, SCENARIO)), {})


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("6\", 6'' and 6″", "6″, 6″ and 6″"),
        ('Say "move 6" now, then 3" more', "Say “move 6” now, then 3″ more"),
        ("D6*10 and D3*5", "D6*10 and D3*5"),
        ("Write <model name> here", "Write <model name> here"),
        ("<script>alert(1)</script>", "<script>alert(1)</script>"),
        ("{{ 7 * 7 }} {% raw %}", "{{ 7 * 7 }} {% raw %}"),
        ("#1 is it & -1 to hit", "#1 is it & −1 to hit"),
        ("$5, $$nests and $nests", "$5, $nests and D3 − 1"),
        ("[[carry]] or [[Carry|carried]]", "Carry <it> or carried"),
    ],
)
def test_text_reads_as_its_author_meant(edition, written, read):
    assert edition.plain(written) == read


@pytest.mark.parametrize(
    "written",
    [
        "[x](javascript:alert(1))",
        "[x](file:///notes.txt)",
        "![x](picture.png)",
        "<img src=x onerror=y>",
        '[x](https://example.org/[[carry|" onclick="y]])',
    ],
)
def test_text_cannot_load_or_run_anything(edition, written):
    html = edition.block(written)
    assert not any(live in html for live in ("<img", '="javascript', '="file', ' onclick="'))


@pytest.mark.parametrize(("nests", "read"), [(0, "no nests"), (1, "1 nest"), (2, "2 nests")])
def test_a_count_agrees_with_its_noun(edition, nests, read):
    assert edition.knowing({"nests": nests}).plain("$nests{nest|nests}") == read


@pytest.mark.parametrize(
    ("formula", "known", "read"),
    [
        ("(kills + 1) x 2 - (3 - kills)", {}, "(Kills + 1) × 2 − (3 − Kills)"),
        ("round_down(points / 2)", {}, "Points ÷ 2, rounded down"),
        ("min(kills, 5)", {}, "Kills, at most 5"),
        ("D6 if players > 2 else D3", {"players": 2}, "D3"),
        ("players > 2 and kills >= 1", {"players": 3}, "Kills is at least 1"),
    ],
)
def test_a_formula_is_put_into_words(edition, formula, known, read):
    assert edition.knowing(known).words.formula(parse_formula(formula).tree) == read
