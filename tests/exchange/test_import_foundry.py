"""Foundry RollTables."""

import json

import pytest
import yaml


def roll_table(*results, formula="1d6", **more):
    listed = [{"type": "text", "weight": 1, **result} for result in results]
    return {"name": "Omens", "formula": formula, "results": listed, "folder": None, **more}


@pytest.mark.parametrize("words", ["text", "description"])
@pytest.mark.parametrize(("name", "dump"), [("t.json", json.dumps), ("t.yml", yaml.safe_dump)])
def test_ranges_decide_the_rows_whatever_the_weights(imported, words, name, dump):
    table = roll_table(
        {"range": [1, 1], words: "<p>Crows &amp; <b>rooks</b> cost $gold.</p><p>Run.</p>"},
        {"range": [2, 6], words: "Rain", "name": None},
    )
    result = imported(name, dump(table))
    assert (result.scenario.title, result.table.roll.written, result.errors) == ("Omens", "D6", [])
    assert result.rows == {"1": "Crows & rooks cost $gold. Run.", "2-6": "Rain"}


def test_rolls_and_links_in_the_text_become_words(imported):
    text = "[[/r 1d8]], [[2d6+1]]{Harm}, @UUID[Item.x1]{Rope}, &amp;Reference[Prone], [[so]]"
    result = imported("t.json", json.dumps(roll_table({"range": [1, 6], "description": text})))
    assert (result.rows, result.errors) == ({"1-6": "D8, Harm (2D6+1), Rope, Prone, [[so]]"}, [])
    assert result.report.count("is written as") == 4


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("a [[/save ability=con dc=12 format=long]]", "a DC 12 Con save"),
        ("a [[/check dex 15]] check", "a DC 15 Dex check"),
        ("@Check[reflex|dc:20]", "DC 20 Reflex check"),
        ("[[/damage 2d6 type=poison]] damage", "2D6 poison damage"),
        ("take @Damage[2d6[fire]].", "take 2D6 fire damage."),
        ("[[/r 1d4 + 1#Jars (sealed)]] jars", "D4 + 1 jars"),
        ("[[/r 2d6#Inches]]{2d6 inches}", "2D6 inches"),
        ("[[/healing 1d6 type=temphp]]", "D6 temporary hit points"),
        ("&amp;Reference[condition=prone apply=false]", "prone"),
    ],
)
def test_buttons_read_as_a_player_would_say_them(imported, text, words):
    result = imported("t.json", json.dumps(roll_table({"range": [1, 6], "description": text})))
    assert result.rows == {"1-6": words}


def test_results_that_are_drawn_together_share_a_row(imported):
    table = roll_table(
        {"range": [1, 6], "description": "Rain."},
        {"range": [5, 6], "type": "document", "name": "Winds", "documentUuid": "RollTable.x"},
        replacement=False,
    )
    result = imported("t.json", json.dumps(table, indent=1))
    assert (result.rows, result.errors) == ({"1-4": "Rain.", "5-6": "Rain. Winds"}, [])
    assert "The link to 'Winds' is left out" in result.report
    assert "comes up only once" in result.report


@pytest.mark.parametrize(
    ("formula", "roll"),
    [
        ("1d6*10+1d6", "D66"),
        ("(1d6 * 10) + 1d6", "D66"),
        ("2d6 + @luck", "2D6 + luck"),
        ("", "D70"),
        ("1d6[loot] + 1 # Finds", "D6 + 1"),
    ],
)
def test_formulas(imported, formula, roll):
    table = roll_table({"range": [1, 70], "text": "Rain"}, formula=formula)
    assert imported("t.json", json.dumps(table)).table.roll.written == roll


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('{\n"name": "x",\n}', "t.json:3:1: error[import] This is not valid JSON"),
        ('{"name": "An actor"}', "not one Foundry RollTable (results: field required)"),
        ("[]", "not one Foundry RollTable"),
        (json.dumps(roll_table()), "has no results"),
        (json.dumps(roll_table({"range": [6, 1]})), "runs backwards"),
        (json.dumps(roll_table({"range": [1, 6]}, formula="2d6kh")), "has no equal here"),
        ("[" * 100_000, "nested too deeply"),
    ],
    ids=range(7),
)
def test_what_cannot_be_read_is_refused_with_its_cause(refused, content, message):
    assert message in refused("t.json", content)
