"""Exports, and that their tables import back equal."""

import csv
import json
import re
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from skirmishpress.dice.parse import parse_formula
from skirmishpress.exchange.write.formats import export
from skirmishpress.load.locate import bundled_scenarios
from skirmishpress.load.scenario import load_scenario
from skirmishpress.model.base import Prose
from skirmishpress.model.paths import find_all
from skirmishpress.render.edition import Edition
from tests.command import run
from tests.render.test_every_key import SIEGE, letters

RISKY = [
    "=1+1",
    "+1 to hit",
    "-x Move",
    "- 2",
    "@home",
    "1-2",
    "3/4",
    "1:30",
    "Mar 3",
    "007",
    "TRUE",
]
RISKY += ["50%"]
SCENARIO = """
title: Toll
credit: {author: Ada, licence: CC0-1.0, source: example.org/toll_road}
record:
  round: {values: 1+}
rules:
  pay: {text: Pay <script>x</script> $$gold., table: mood, house: The toll is missing.}
tables:
  mood:
    title: The keeper’s mood
    text: Roll at the gate.
    house: No moods are given.
    roll: D6 - round
    rows:
      -3 or less: {id: foul, title: Foul, text: "Run 6\\" | hide; see [[pay]]."}
      -2 to 0: {title: Only a title}
      1 or 3: {text: "**Pay** $$gold or $5, *now*.", house: This row is lost.}
      2:
        text: |
          Choose:

          - swim
          - wait
        rulings:
          deep: {text: The river is deep., house: Its depth is not given.}
      4+: <b>Pass</b> & go, Žižka
  omen:
    roll: D66
    rows:
      11-36: {let: {crows: D3}, text: "$crows{crow|crows} land."}
      41-66: {text: Worse., then: mood}
"""


@pytest.fixture
def exported(run):
    def write(kind, text=SCENARIO):
        Path("toll.yaml").write_text(text, encoding="utf-8")
        result = run("export", "toll.yaml", "--to", kind)
        assert result.exit_code == 0, result.stderr
        return Path("build/exports/toll")

    return write


def as_printed(loaded, table):
    edition = Edition(loaded, {})

    def entry(one):
        rulings = [(edition.plain(ruling.text), ruling.house) for ruling in one.rulings.values()]
        return one.title, edition.plain(one.text), one.house, rulings

    rows = {totals.spans: (*entry(row), row.id) for totals, row in table.rows.items()}
    return entry(table), parse_formula(table.roll.written).tree, rows


@pytest.mark.parametrize(("kind", "suffix"), [("csv", "csv"), ("foundry", "json")])
def test_a_table_imports_back_equal_with_its_marks_and_credit(exported, imported, kind, suffix):
    back = imported(exported(kind) / f"mood.{suffix}")
    original = load_scenario(Path("toll.yaml"))
    table = back.scenario.tables["mood"]
    assert as_printed(back.loaded, table) == as_printed(original, original.scenario.tables["mood"])
    assert (back.scenario.credit, back.errors) == (original.scenario.credit, [])
    assert "**Pay**" in back.yaml


@pytest.mark.parametrize("name", bundled_scenarios())
def test_every_bundled_table_comes_back_from_every_format(imported, name):
    original = load_scenario(bundled_scenarios()[name])
    edition = Edition(original, {})
    for kind in ("markdown", "csv", "foundry")[: 3 if original.scenario.tables else 1]:
        for file, content in export(original, kind).files.items():
            Path(file).write_bytes(content)
    post = imported(f"{name}.md")
    assert (post.scenario.credit, post.errors) == (original.scenario.credit, [])
    in_post = [as_printed(post.loaded, table)[2] for table in post.scenario.tables.values()]
    for key, table in original.scenario.tables.items():
        _, roll, rows = as_printed(original, table)
        copies = [imported(f"{key}.{suffix}") for suffix in ("csv", "json")]
        (_, roll_a, rows_a), (_, roll_b, rows_b) = (as_printed(c.loaded, c.table) for c in copies)
        assert (roll_a, roll_b, list(rows_a), rows_b) == (roll, roll, list(rows), rows_a)
        for (title, text, house, _, row_id), back in zip(
            rows.values(), rows_a.values(), strict=True
        ):
            assert (title, house, row_id) == (back[0], back[2], back[4])
            assert back[1].startswith(text)
        if edition.applies(table):
            assert {spans: (*row[:4], None) for spans, row in rows_a.items()} in in_post


def test_values_and_further_tables_are_put_in_words(exported, imported):
    back = imported(exported("csv") / "omen.csv")
    assert back.rows == {
        "11-36": "D3 crows land.",
        "41-66": "Worse. Then roll on The keeper’s mood.",
    }


def test_no_cell_opens_as_a_formula_a_date_or_a_number(exported, imported):
    rows = "".join(f"\n      {2 * n + 1}-{2 * n + 2}: {json.dumps(t)}" for n, t in enumerate(RISKY))
    text = f"title: T\ntables:\n  t:\n    title: =cmd\n    roll: D{2 * len(RISKY)}\n    rows:{rows}"
    file = exported("csv", text) / "t.csv"
    assert file.read_bytes().startswith(b"\xef\xbb\xbf")
    _, *cells = csv.reader(file.read_text("utf-8-sig").splitlines())
    assert cells[0] == ["1 to 2", "\u200b=1+1", "\u200b=cmd"]
    assert [row[1] for row in cells] == [f"\u200b{typed}" for typed in RISKY]
    back = imported(file)
    assert [row.text for row in back.table.rows.values()] == RISKY


def test_foundry_gets_its_own_dice_and_weights_that_match_the_ranges(exported, run):
    omen, mood = (
        json.loads((exported("foundry") / f"{k}.json").read_text()) for k in ("omen", "mood")
    )
    assert omen["formula"] == "1d6*10+1d6"
    assert [(one["range"], one["weight"]) for one in omen["results"]] == [
        ([11, 36], 26),
        ([41, 66], 26),
    ]
    for total in range(-30, 7):
        assert sum(one["range"][0] <= total <= one["range"][1] for one in mood["results"]) == 1
    assert "&lt;b&gt;Pass" in mood["results"][-2]["description"]
    assert omen["_stats"]["coreVersion"].startswith("13.")


def test_foundry_never_draws_a_row_for_a_roll_that_it_cannot_make(exported, run):
    mood = json.loads((exported("foundry") / "mood.json").read_text())
    total = int(mood["formula"])
    drawn = [one for one in mood["results"] if one["range"][0] <= total <= one["range"][1]]
    assert [one["description"] for one in drawn] == [
        "<p>Roll D6 − Round by hand, and read that row of this table.</p>"
    ]
    assert "toll.yaml:13" in run("export", "toll.yaml", "--to", "foundry").stderr


def test_foundry_rolls_with_a_value_that_is_known(exported):
    text = "title: T\nplayers: 3\ntables: {t: {roll: D6 + players, rows: {4+: A}}}"
    assert json.loads((exported("foundry", text) / "t.json").read_text())["formula"] == "1d6 + 3"


@pytest.mark.parametrize(("kind", "suffix"), [("csv", "csv"), ("foundry", "json")])
def test_a_rows_card_values_and_stop_are_exported(exported, imported, kind, suffix):
    row = "{text: Rats come., card: '**Rats.**', let: {nests: D3 + 1}, stop: yes}"
    text = f"title: T\ntables: {{t: {{roll: D2, rows: {{1: {row}, 2: Calm.}}}}}}"
    back = imported(exported(kind, text) / f"t.{suffix}").table.row_for(1)
    assert (back.text, back.card, back.stop) == ("Rats come. (nests: D3 + 1)", "**Rats.**", True)
    assert {name: formula.written for name, formula in back.let.items()} == {"nests": "D3 + 1"}


@pytest.mark.parametrize("kind", ["markdown", "csv", "foundry"])
def test_as_written_leaves_out_every_addition(run, kind):
    text = SCENARIO.replace("    house: No moods are given.\n", "")
    Path("toll.yaml").write_text(text.replace("table: mood, ", "") + "    house: Ours.\n", "utf-8")
    assert run("export", "toll.yaml", "--to", kind, "--as-written").exit_code == 0
    files = "".join(file.read_text("utf-8") for file in Path("build/exports/toll").iterdir())
    assert [word for word in ("gold", "river is deep", "Worse") if word in files] == []
    assert all(word in files for word in ("swim", "This row is lost.", "Its depth is not given."))


def test_markdown_has_every_text_of_a_scenario():
    siege = load_scenario(SIEGE)
    files = export(siege, "markdown").files
    post = letters("".join(files[name].decode() for name in ("siege.md", "siege-card.md")))
    texts = list(find_all(Prose, siege.scenario))
    pieces = r"\[\[.*?\]\]|\$\w+(?:\{.*?\})?|\]\(.*?\)|\n|\|"
    assert len(texts) > 50
    assert [
        at for at, text in texts for one in re.split(pieces, text) if letters(one) not in post
    ] == []


def test_changes_made_in_foundry_outrank_our_flags(exported, imported):
    table = json.loads((exported("foundry") / "omen.json").read_text())
    table["formula"], table["results"][0]["range"] = "1d100", [1, 40]
    back = imported("edited.json", json.dumps(table))
    assert (back.table.roll.written, list(back.rows)) == ("D100", ["1-40", "41-66"])


def test_markdown_keeps_credit_and_marks_and_runs_no_html(exported):
    post = (exported("markdown") / "toll.md").read_text(encoding="utf-8")
    html = MarkdownIt().enable("table").render(post)
    assert "Author: Ada" in html
    assert "Pay &lt;script&gt;x&lt;/script&gt; $gold." in html
    assert "Run 6″ | hide; see Pay.</td>" in html
    assert re.findall(r"Why: ([^<]+)", html) == [
        "The toll is missing.",
        "No moods are given.",
        "This row is lost.",
        "Its depth is not given.",
    ]


def test_markdown_keeps_a_props_ruling_and_what_a_titled_result_counts_as(exported):
    scenario = """
title: Toll
props: {coins: {label: Coins, count: 3, rulings: {size: {text: Any size., house: Unsaid.}}}}
victory: {results: [{is: draw, title: Stand-off}]}
"""
    post = (exported("markdown", scenario) / "toll.md").read_text(encoding="utf-8")
    assert "- Coins ×3 **House ruling.** Any size." in post
    assert re.search(r"Stand-off:\*\* \W*Draw", post)


def test_a_scenario_without_tables_says_so(run):
    Path("bare.yaml").write_text("title: Bare\nrules: {win: Survive.}")
    result = run("export", "bare.yaml", "--to", "csv", "--out", "elsewhere")
    assert (result.exit_code, Path("elsewhere").exists()) == (1, False)
    assert "no dice tables" in result.stderr


def test_a_deck_is_exported_with_every_copy_and_is_not_put_back(tmp_path):
    for kind in ("foundry", "csv", "markdown"):
        run("export", "marsh-wifes-larder", "--to", kind, "--out", tmp_path)
    files = {path.name: path.read_text("utf-8-sig") for path in tmp_path.glob("[!.]*/**/*.*")}
    deck = json.loads(files["omens.deck.json"])
    assert (deck["formula"], deck["replacement"]) == ("1d8", False)
    assert [one["name"] for one in deck["results"]][:4] == ["A hush", "A hush", "Mist", "Mist"]
    assert files["omens.deck.csv"].count("Nothing happens.") == 2
    assert "| ×2 | Mist |" in files["marsh-wifes-larder.md"]


def test_no_file_has_a_name_that_windows_keeps_for_itself(tmp_path):
    text = (
        "title: T\ntables: {aux: {roll: D2, rows: {1-2: A.}}, auxin: {roll: D2, rows: {1-2: B.}}}"
    )
    (tmp_path / "t.yaml").write_text(text)
    run("export", tmp_path / "t.yaml", "--to", "csv", "--out", tmp_path)
    assert sorted(file.name for file in tmp_path.rglob("*.csv")) == ["aux_.csv", "auxin.csv"]
