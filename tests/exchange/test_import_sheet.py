"""CSV and TSV files, as spreadsheets save them."""

import pytest

ROWS = {"1-2": "Rain, heavy", "3": "Café fog", "4+": "Clear"}


@pytest.mark.parametrize(
    "content",
    [
        'D6,Weather\n1-2,"Rain, heavy"\n3,Café fog\n4+,Clear\n',
        "\ufeffD6;Weather\r\n1-2;Rain, heavy\r\n3;Café fog\r\n4+;Clear\r\n",
        "d6\tWeather\r1–2\tRain, heavy\r3\tCafé fog\r4 or more\tClear".encode("utf-16"),
        "sep=;\nW6;Weather\n1, 2;Rain, heavy\n3,00;Café fog\n4+;Clear\n",
        "Weather;;\n;;\nRoll (1d6);Result;\n1-2;Rain, heavy;\n;;\n3;Café fog;\n\n4+;Clear;\n;;\n",
        ',,\n,Weather,\n,D6,Result\n,"=""1-2""","Rain, heavy"\n,3.0,Café fog\n,4+,Clear\n',
        "Weather;D6\nRain, heavy;'1-2\nCafé fog;3\nClear;4+\n",
        "Roll;Weather\n01-02;Rain, heavy\n03;Café fog\n4+;Clear\n",
        "1-2;Rain, heavy\n3;Café fog\n4+;Clear\n",
        "D6;Weather;D6;Weather\n1-2;Rain, heavy;4+;Clear\n3;Café fog;;\n",
    ],
)
def test_every_way_of_saving_gives_the_same_table(imported, content):
    result = imported("weather.csv", content)
    assert (result.scenario.title, result.table.roll.written) == ("Weather", "D6")
    assert (result.rows, result.errors) == (ROWS, [])


def test_from_and_to_columns_make_ranges(imported):
    result = imported("t.csv", "From,To,Loot\n2,6,Dust\n7,7,Coins\n8,12,Gems\n")
    assert result.table.roll.written == "2D6"
    assert result.rows == {"2-6": "Dust", "7": "Coins", "8-12": "Gems"}
    assert "2D6 fits its rows" in result.report


def test_lines_around_a_table_are_its_title_and_notes(imported):
    result = imported(
        "t.csv", "Omens,\nRoll at dusk.,\nD3,Result\n1,A\n,and B\n2-3,C\nNo re-rolls,\n"
    )
    assert (result.table.title, result.table.text) == ("Omens", "Roll at dusk.\n\nNo re-rolls")
    assert result.rows == {"1": "A and B", "2-3": "C"}
    assert "t.csv:5:1: warning[guessed] This row has no total" in result.report


def test_tables_one_above_another_are_all_read(imported):
    result = imported("t.csv", "Day,\nD3,Result\n1-3,Sun\n,\nNight,\nD4,Result\n1-4,Moon\n")
    tables = result.scenario.tables
    assert [(t.title, t.roll.written) for t in tables.values()] == [("Day", "D3"), ("Night", "D4")]


def test_further_columns_keep_their_headings(imported):
    result = imported("t.csv", "D3,Beast,Move,Bite\n1-3,Rat,6,1\n")
    (row,) = result.table.rows.values()
    assert (row.title, result.printed(row.text)) == ("Rat", "Move: 6 Bite: 1")


@pytest.mark.parametrize(
    "typed",
    [
        "$5 or $gold or $$",
        "[[/r d8]] and [[nowhere]]",
        "# of models: 3 #1",
        "- 1 to hit",
        "> 6 models",
        "2. Run",
        "<your name> & <b>co</b> &amp;",
        "D6*10 and D3*5",
        "Name: ____ and ____",
        "no",
        "{a: b}",
        "*",
    ],
)
def test_a_cell_is_printed_as_it_was_typed(imported, typed):
    result = imported("t.tsv", f"D3\tResult\n1-3\t{typed}\n")
    assert (result.rows, result.errors) == ({"1-3": typed}, [])


def test_a_modifier_gets_a_box_with_the_values_that_fit(imported):
    result = imported("t.csv", "D6 + Round,Result\n2-6,Calm\n7+,Flood\n")
    assert (result.scenario.record["round"].kind.values.written, result.errors) == ("1+", [])


def test_two_results_for_one_total_share_a_row(imported):
    assert imported("t.csv", "D6,Result\n1,A\n1,B\n2-6,C\n").rows["1"] == "A B"


@pytest.mark.parametrize(
    ("content", "why"),
    [
        ("D6,Result\n1,A\n3-6,C\n", "its D6 has no row for 2."),
        ("D6,Result\n1-4,A\n4-6,C\n", "more than one row for 4."),
        ("Roll,Result\n3,A\n9,B\n", "does not say what to roll"),
        ("Round,Points\n1,A\n2,B\n3,C\n", "no dice head"),
        ("Weapon,Price\nClub (d6),5\nPike (d8),10\n", "no dice head"),
        ("%,Result\n10,A\n60,B\n", "add up to 70, not 100"),
        ("Weight,Result\n1,A\n6,B\n", "no usual die"),
    ],
)
def test_a_sheet_that_is_no_dies_stays_as_text(imported, content, why):
    result = imported("t.csv", content)
    (rule,) = result.scenario.rules.values()
    assert result.printed(rule.text).split() == content.replace(",", " ").split()
    assert (why in result.report, result.scenario.tables) == (True, {}), result.report


@pytest.mark.parametrize(
    ("content", "roll", "totals"),
    [
        ("%,Hazard\n10,A\n60,B\n30,C\n", "D100", ["1-10", "11-70", "71-100"]),
        ("Hazard;Chance\nA;10 %\nB;60 %\nC;30 %\n", "D100", ["1-10", "11-70", "71-100"]),
        ("Chance;Hazard\n0,1;A\n0,6;B\n0,3;C\n", "D100", ["1-10", "11-70", "71-100"]),
        ("Hazard,Weight\nA,1\nB,3\nC,2\n", "D6", ["1", "2-4", "5-6"]),
        ("Weight,Hazard\n1,A\n3,B\n1,C\n", "D10", ["1-2", "3-8", "9-10"]),
        (
            "2к6;Итог\n6 или меньше;A\nот 7 до 9;B\n10 и выше;C\n",
            "2D6",
            ["6 or less", "7-9", "10+"],
        ),
        ("2D6,結果\n６以下,A\n7～9,B\n10以上,C\n", "2D6", ["6 or less", "7-9", "10+"]),
        ("2W6;Wirkung\nbis 6;A\n7 bis 9;B\n10 oder mehr;C\n", "2D6", ["6 or less", "7-9", "10+"]),
        ("2d6;Efecto\n6 o menos;A\nde 7 a 9;B\n10 o más;C\n", "2D6", ["6 or less", "7-9", "10+"]),
        ("2d6;Effet\n6 ou moins;A\n7 à 9;B\n10 et plus;C\n", "2D6", ["6 or less", "7-9", "10+"]),
    ],
)
def test_weights_and_other_languages_give_totals(imported, content, roll, totals):
    result = imported("t.csv", content)
    assert (result.table.roll.written, result.rows) == (roll, dict(zip(totals, "ABC", strict=True)))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("D6,Result\n02-Jan,A\n3-6,B\n", "t.csv:2:1: error[import] '02-Jan' looks like a date"),
        (
            "D6,Result\n1,A\nMar-02,B\n4-6,B\n",
            "t.csv:3:1: error[import] 'Mar-02' looks like a date",
        ),
        ("D6,Result\nFeb-01,A\n3-6,B\n", "t.csv:2:1: error[import] 'Feb-01' looks like a date"),
        ("D6,Result\n1,A\n45691,B\n", "t.csv:3:1: error[import] '45691' looks like a date"),
        ('D6,Result\n1,A\n2,"B\n3-6,C\n', "t.csv:3:1: error[import] This row cannot be read"),
        ("\n,,\n", "nothing in this file"),
        ("D6,Result\n1-6,Café\n".encode("cp1252"), "Save it as UTF-8"),
        ("D6,Result\n" + "1,A\n" * 1001, "at most 1,000 rows"),
    ],
    ids=range(8),
)
def test_what_cannot_be_read_is_refused_with_its_cause(refused, content, message):
    assert message in refused("t.csv", content)


def test_a_workbook_is_told_how_to_be_saved(refused):
    assert "Save the sheet as CSV" in refused("t.xlsx", b"PK")
