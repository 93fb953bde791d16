"""Markdown notes."""

import re
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from skirmishpress.render.edition import Edition
from skirmishpress.render.markdown import typeset

NOTES = """\
---
author: Ada
layout: page
---
# Toll Bridge

**Players:** 2-4

The keeper wants $5, or $gold.

## Special rules

### Crossing #1

Pay the <toll keeper>, as in [[Victory]], or roll [[/r d8]].

1. Step up
   - slowly
2. Pay

**Table: Moods**

| d100 | Mood |
|---|---|
| 01-50 | Calm |
| | |
| **51–00** | Cross | and armed |

Then go on.

## Victory

| Round | Points |
|---|---|
| 1 | 5 |
| 2 | 7 |
"""


def test_headings_become_rules_and_dice_tables_become_tables(imported):
    result = imported("notes.md", NOTES)
    scenario = result.scenario
    assert (scenario.title, scenario.credit.author) == ("Toll Bridge", "Ada")
    assert scenario.player_counts == [2, 3, 4]
    assert result.printed(scenario.pitch) == "The keeper wants $5, or $gold."
    assert [(rule.title, rule.section, rule.table) for rule in scenario.rules.values()] == [
        ("Crossing #1", "battle", "moods"),
        ("Victory", "victory", None),
    ]
    assert [(t.written, row.title, row.text) for t, row in result.table.rows.items()] == [
        ("1-50", "Calm", ""),
        ("51-100", "Cross", "and armed"),
    ]
    assert result.errors == []


def test_lists_links_and_other_tables_keep_their_shape(imported):
    result = imported("notes.md", NOTES)
    crossing, victory = (
        re.sub(r"\s*\n", "", Edition(result.loaded, {}).block(rule.text))
        for rule in result.scenario.rules.values()
    )
    assert "<ol><li>Step up<ul><li>slowly</li></ul></li><li>Pay</li></ol>" in crossing
    assert re.search(r'href="#rules-victory"[^>]*>Victory</a>, or roll \[\[/r d8]]', crossing)
    assert "&lt;toll keeper&gt;" in crossing
    assert "<tr><td>2</td><td>7</td></tr>" in victory


def test_every_guess_is_reported_at_its_line(imported):
    report = imported("notes.md", NOTES).report
    assert "notes.md:1:1: warning[skipped] The front matter's layout" in report
    assert "notes.md:11:1: warning[skipped] The rule sheet has its own heading" in report
    assert "notes.md:31:1: warning[guessed] 'Victory' is printed under victory" in report
    assert "notes.md:33:1: warning[guessed] This table is kept as text" in report


def test_no_word_is_lost(imported):
    def words(text):
        return set(re.findall(r"[a-z]{2,}", text.lower()))

    assert words(NOTES) - words(imported("notes.md", NOTES).yaml) == {"layout", "page"}


def test_windows_files_give_the_same_scenario(imported):
    windows = NOTES.replace("\n", "\r\n").replace("## ", "##\u00a0").encode("utf-8-sig")
    assert imported("notes.md", windows).yaml == imported("notes.md", NOTES).yaml


@pytest.mark.parametrize(
    "table",
    [
        "| | |\n|-|-|\n| **d3** | **Omen** |\n| **1** | Crows |\n| **2-3** | Rain |",
        "Roll a D3.\n\nRoll | Omen\n--- | ---\n1 | Crows\n2 or 3 | Rain",
        "| D3 | 1 | 2-3 |\n|-|-|-|\n| Omen | Crows | Rain |",
        "<table><tr><td>D3<td>Omen<tr><td>1<td>Crows<tr><td>2-3<td>Rain</table>",
    ],
)
def test_ways_to_lay_out_a_dice_table(imported, table):
    result = imported("notes.md", f"# Notes\n\n## Omen\n\n{table}\n")
    assert (result.table.roll.written, result.rows) == ("D3", {"1": "Crows", "2-3": "Rain"})


def test_a_table_with_an_unreadable_total_stays_as_text(imported):
    result = imported(
        "notes.md", "# N\n\n| D6 | Omen |\n|-|-|\n| 1-5 | Rain |\n| doubles | Crows |\n"
    )
    assert not result.scenario.tables
    assert "| doubles | Crows |" in result.scenario.rules["n"].text
    assert "'doubles' is not a total" in result.report


def piped(*rows):
    first, *rest = (f"| {row.replace(',', ' | ')} |" for row in rows)
    return "\n".join(["# N\n\n## T\n", first, "|-" * (rows[0].count(",") + 1) + "|", *rest])


@pytest.mark.parametrize(
    "rows",
    [
        (",,,", "1,a,3,c", "2,b,4,d"),
        ("D4,Mood,,D4,Mood", "1,a,,2,b", "3,c,,4,d"),
        ("Mood,d4", "a,1", "b,2", "c,3", "d,4"),
        ("Weight,Mood", "1,a", "1,b", "1,c", "1,d"),
        ("К4,Итог", "1,a", "2,b", "3,c", "4,d"),
        ("１Ｄ４,結果", "１,a", "２,b", "３,c", "４,d"),
        ("d4 - Mood,", "1,a", "2,b", "3,c", "4,d"),
    ],
)
def test_further_ways_to_lay_out_a_die(imported, rows):
    result = imported("n.md", piped(*rows))
    assert (result.table.roll.written, result.errors) == ("D4", [])
    assert list(result.rows.items()) == list(zip("1234", "abcd", strict=True))


def test_two_tables_side_by_side_stay_two(imported):
    result = imported("n.md", piped("D2,Sky,D3,Loot", "1,Sun,1,Salt", "2,Fog,2-3,Tin"))
    tables = result.scenario.tables.values()
    assert [(one.roll.written, [row.text for row in one.rows.values()]) for one in tables] == [
        ("D2", ["Sun", "Fog"]),
        ("D3", ["Salt", "Tin"]),
    ]


@pytest.mark.parametrize(
    "rows",
    [
        (",", "Club (d6 damage),5", "Pike (d8 damage),10"),
        ("d6/d12,Result", "1-6,Ache", "7-12,Friend"),
        ("D6,Result", "1-6,Ache", "7-12,Friend"),
        ("D6,Result", "1,Ache", "3-6,Friend"),
        (",", "1,One", "2,Two", "3-7,Many"),
        ("Item,Weight", "Rope,2", "Lamp,4"),
        ("Range,To hit %", "Short,70", "Long,40"),
        ("Item", "Rope", ",Lantern"),
    ],
)
def test_a_table_that_is_no_dies_stays_as_text_with_every_cell(imported, rows):
    result = imported("n.md", piped(*rows))
    assert (result.scenario.tables, result.errors) == ({}, [])
    assert (
        result.printed(result.scenario.rules["t"].text).split()
        == " ".join(rows).replace(",", " ").split()
    )
    assert "n.md:5:1: warning" in result.report


def test_joined_cells_stay_in_their_columns(imported):
    html = "<tr><th>D2<th>Beast<th>Move<tr><td>1<td rowspan=2>Rat<td>10<sup>2</sup><tr><td>2<td>6"
    rows = imported("n.md", f"# N\n\n<table>{html}</table>").table.rows.values()
    assert [(row.title, row.text) for row in rows] == [("Rat", "10²"), ("Rat", "6")]


def test_each_table_of_a_section_stays_with_its_own_text(imported):
    table = "| D3 | Result |\n|-|-|\n| 1-3 | Dust |"
    notes = f"# N\n*Dig in*\n## Wrecks\nSearch:\n\n{table}\n\nThe driver:\n\n{table}\n\nGo ~~on~~."
    result = imported("n.md", notes)
    assert result.scenario.tagline == "Dig in"
    assert [(rule.title, rule.text, rule.table) for rule in result.scenario.rules.values()] == [
        ("Wrecks", "Search:", "wrecks"),
        ("Wrecks 2", "The driver:\n\nGo ~~on~~.", "wrecks_2"),
    ]
    assert "<del>on</del>" in Edition(result.loaded, {}).block(
        result.scenario.rules["wrecks_2"].text
    )


@pytest.mark.parametrize(
    ("name", "notes", "title"),
    [
        ("x.md", "# Raid\n# Fog\na\n# Traps\nb", "Raid"),
        ("raid.md", "# Raid\nAt dawn.\n# Fog\na\n# Traps\nb", "Raid"),
        ("my-notes.md", "# Fog\na\n# Traps\nb", "My notes"),
    ],
)
def test_a_title_of_the_same_rank_as_the_headings(imported, name, notes, title):
    scenario = imported(name, notes).scenario
    assert (scenario.title, list(scenario.rules)) == (title, ["fog", "traps"])


def test_save_writes_a_new_file_only(imported, run):
    printed = imported("notes.md", NOTES).yaml
    assert run("import", "notes.md", "--save", "toll.yaml").exit_code == 0
    assert run("import", "notes.md", "--save", "notes.md").exit_code == 1
    assert [Path(name).read_text("utf-8") for name in ("toll.yaml", "notes.md")] == [printed, NOTES]


def test_bold_lines_stand_in_for_headings(imported):
    scenario = imported("n.md", "**Raid**\n\nAt dawn.\n\n**Setup:**\n\nDeploy.\n").scenario
    assert (scenario.title, scenario.pitch) == ("Raid", "At dawn.")
    assert [(rule.title, rule.text) for rule in scenario.rules.values()] == [("Setup", "Deploy.")]


def test_any_heading_gets_an_id_of_its_own(imported):
    result = imported("n.md", "# N\n## 1. Go\na\n## 1. Go\nb\n## ???\nc\n## No\nd\n## Über\ne\n")
    assert list(result.scenario.rules) == ["rule_1_go", "rule_1_go_2", "rule", "no", "über"]


def test_pictures_are_taken_from_beside_the_notes_only(imported):
    Path("map.png").write_bytes(b"")
    result = imported("n.md", "# N\n\n![The map](map.png) ![A crow](../crow.png) <!-- hush -->\n")
    assert result.scenario.rules["n"].text == "![The map](map.png) A crow"
    assert "'../crow.png' is left out" in result.report
    assert "The comment 'hush' is left out" in result.report


def test_footnotes_and_code_stay(imported):
    result = imported("n.md", "# N\n\nSee[^1] `$x`.\n\n[^1]: errata\n\n```\n$y # [[z]]\n```\n")
    printed = result.printed(result.scenario.rules["n"].text)
    assert (printed, result.errors) == ("See (errata) $x. $y # [ [z]]", [])


@settings(
    derandomize=True, max_examples=150, deadline=None, suppress_health_check=list(HealthCheck)
)
@given(
    st.lists(st.sampled_from([*"$[]#*_`\\<>&:|-+.!(){}=1 ", "ab", "[[", "]]", "D6"]), min_size=1)
)
def test_escaped_text_is_printed_as_it_reads(imported, pieces):
    text = " ".join(f"x {''.join(pieces)}".split())
    escaped = re.sub(r"[^\w ]|_", r"\\\g<0>", text)
    result = imported("n.md", f"# N\n\n{escaped}\n")
    assert result.printed(result.scenario.rules["n"].text) == typeset(text)


def test_empty_and_endless_files_are_refused(refused):
    assert "nothing in this file" in refused("n.md", "\n")
    assert "at most 150,000 characters" in refused("n.md", "word " * 40_000)
    assert "nested too deeply" in refused("n.md", "<div>" * 1500 + "deep")
