import re

import pypdfium2
import pytest

from skirmishpress.load.night import load_night
from skirmishpress.play.night import roll_table
from skirmishpress.play.seating.plan import plan_night
from tests.command import run
from tests.drafts import write
from tests.paper import pages

ODD, LONG = "Žižka's <b>Own</b> & Co", "W" * 60
ELEVEN = """\
title: Club night
seed: rustwater
tables:
  - {scenario: transport, players: [Rust Saints, Gutter Kings]}
  - {scenario: looting, players: [Ash Widows, Cinder Men], battlefield: zone_mortalis}
  - {scenario: monty, players: [Slag Dogs, The Tithe, Pale Hands], quick: yes}
  - scenario: archeo-rush
    players: [Wire Rats, Sump Choir, Iron Tally, Last Shift]
    set: {challenge: 5}
"""


def pack(folder, night, *flags):
    run("night", write(folder, night, "night.yaml"), "--out", folder, *flags)
    (pdf,) = folder.glob("nights/*.pdf")
    return pages(pdf)


def plan(folder, night):
    file = load_night(write(folder, night, "night.yaml"))
    tables = plan_night(file, file.night.seed).tables
    return tables, [roll_table(file, table, file.night.seed, as_written=False) for table in tables]


@pytest.mark.parametrize(("flags", "most"), [([], 30), (["--no-rules"], 20)])
def test_eleven_players_fit_the_clubs_paper_limit(tmp_path, flags, most):
    sides = pack(tmp_path, ELEVEN, *flags)
    sheets = (len(sides) + 1) // 2
    assert sheets <= most
    assert f"{sheets} sheets" in sides[0]
    starts = [side for side, words in enumerate(sides) if "To make this sheet again" in words]
    firsts = [int(first) for first in re.findall(r" (\d+)–\d+ ", sides[0].split("BRING")[0])]
    assert starts == [2 * (first - 1) for first in firsts]
    assert len(starts) == 4
    assert sum("GANG SLIP" in side for side in sides) == 11
    assert sum("Front 1/1" in side for side in sides) == 11
    assert "Blast marker (5″) Tables 1, 2: ×1 each" in sides[0]
    assert "sheet in half" in sides[0]
    assert "RESULTS" in sides[1]
    # Neither the map nor the tracker has anything behind it.
    assert [sides[side + step] for side in starts for step in (1, 3)] == [""] * 8
    assert all("BATTLE TRACKER" in sides[side + 2] for side in starts)
    tables = [sum(side >= start for start in starts) for side in range(0, len(sides), 2)]
    for sheet, (table, front) in enumerate(zip(tables, sides[::2], strict=True), 1):
        assert f"Table {table} · " * bool(table) + f"Sheet {sheet} of {sheets}" in front
    cards = " ".join(side for side in sides if "Front 1/1" in side or "Back 1/1" in side)
    assert "Bad Air" in cards
    assert "Seismic Tremors" not in cards


def test_names_print_exactly_and_fill_the_slips(tmp_path):
    night = f"""
        tables:
          - {{scenario: looting, players: [A, B]}}
          - scenario: looting
            players: [{{name: "{ODD}", models: [Ada <i>, Brick]}}, {LONG}]
    """
    sides = pack(tmp_path, night, "--table", "2", "--seed", "s", "--no-rules")
    filled = [side for side in sides if side]
    assert "s-t2" in filled[0]
    assert len(filled) == 6
    # The setup sheet, the tracker, and then two sides for each gang.
    assert all(ODD in side for side in filled[:4])
    assert all(LONG in side.replace(" ", "") for side in (*filled[:2], *filled[4:]))
    assert ODD in " ".join(filled[4:])
    assert sum("Ada <i> Brick" in side for side in filled) == 1


def test_changing_one_table_leaves_the_others_rolls_alone(tmp_path):
    _, before = plan(tmp_path, ELEVEN)
    _, after = plan(tmp_path, ELEVEN.replace(", Pale Hands", ""))
    assert [one.values == two.values for one, two in zip(before, after, strict=True)] == [
        True,
        True,
        False,
        True,
    ]


def test_a_list_of_players_is_seated_away_from_old_opponents(tmp_path):
    night = """
        players: A, B, C, D, E, F, G, H, I, J, K
        scenarios: [transport, looting, {scenario: monty, quick: yes}]
        played: [[A, B], [c, d, e, f], [G, H, Absent], [I, J, K]]
    """
    tables, _ = plan(tmp_path, night)
    assert sorted(name for table in tables for name in table.names) == list("ABCDEFGHIJK")
    assert {table.loaded.id for table in tables} == {"transport", "looting", "monty"}
    for table in tables:
        assert all(len(set(table.names) & set(met)) < 2 for met in ("AB", "CDEF", "GH", "IJK"))


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("Gutter Kings", "Gutter Kings, Third", 4, "for 2 players, not 3"),
        ("Pale Hands", "ash widows", 6, "already has a seat at table 2"),
        ("scenario: monty", "scenario: montey", 6, "Did you mean 'monty'?"),
        ("challenge: 5", "challenge: 7", 9, "cannot be 7"),
        ("zone_mortalis", "moon", 5, "cannot be 'moon'"),
        ("seed: rustwater", "players: [Late]", 2, "no table for Late"),
        ("seed: rustwater", "url: club night", 2, "http"),
    ],
)
def test_a_fault_is_refused_at_its_line(tmp_path, old, new, line, cause):
    night = write(tmp_path, ELEVEN.replace(old, new), "night.yaml")
    message = run("night", night, "--out", tmp_path, status=1).stderr
    assert f"night.yaml:{line}:" in message
    assert cause in message
    assert not (tmp_path / "nights").exists()


@pytest.mark.parametrize("played", ["[A, B]", "A, B", "[A vs B]", "|\n  A vs. B\n  C, Absent"])
def test_lists_are_read_as_people_type_them(tmp_path, played):
    night = f"Players: |\n  A\n  B\n  C; D\nScenarios: Transport\nplayed: {played}"
    tables, _ = plan(tmp_path, night)
    assert sorted(name for table in tables for name in table.names) == list("ABCD")
    assert ["A", "B"] not in [table.names for table in tables]


@pytest.mark.parametrize(
    ("night", "hint"),
    [
        ("Gangs: A, B", "they go under 'players'"),
        ("players: [{name: A, fighters: [Ada]}, B]", "{name: …, models: […]}"),
        ("players: A, B\nplayed: [[A, B], C]", "Who has C played?"),
        ("tables: [{scenario: looting, players: A and B}]", "with commas"),
    ],
)
def test_a_natural_mistake_gets_a_hint(tmp_path, night, hint):
    assert hint in run("night", write(tmp_path, night, "night.yaml"), status=1).stderr


def test_a_cover_of_several_sheets_still_counts_truly(tmp_path):
    write(tmp_path, "title: Tiny\nplayers: 12\nrules: {go: Go.}", "tiny.yaml")
    names = ", ".join(f"{LONG}{number}" for number in range(36))
    sides = pack(tmp_path, f"players: {names}\nscenarios: tiny\nrule_sheets: no")
    first = next(side for side, words in enumerate(sides) if "To make this sheet again" in words)
    assert first > 2
    assert f"{(len(sides) + 1) // 2} sheets" in sides[0]
    assert f" {first // 2 + 1}–" in sides[0]


def test_a_long_name_does_not_cost_the_setup_sheet_its_wording(tmp_path):
    name = "The Most Honourable Company of Rust-Eaten Saints and Sinners"
    night = f"seed: a\npaper: letter\ntables: [{{scenario: transport, players: [{name}, B]}}]"
    setup = pack(tmp_path, night, "--table", "1", "--no-rules")[0]
    assert "Agree on a type" in setup


def test_a_name_stays_whole_before_its_blank_and_the_stub_names_the_night(tmp_path):
    name = "The Most Ancient Order of the Everlasting Flame"
    night = f"seed: a\ndate: 12 March\ntables: [{{scenario: transport, players: [A, {name}]}}]"
    sides = pack(tmp_path, night, "--table", "1", "--no-rules")
    with pypdfium2.PdfDocument(next(tmp_path.glob("nights/*.pdf"))) as opened:
        lines = opened[0].get_textpage().get_text_range().splitlines()
    assert sum(f"{name}:" in line for line in lines) == 2
    assert sum("The Transport · 12 March · Table 1" in side for side in sides) == 2


def test_a_slip_cards_headings_keep_their_words_whole(tmp_path):
    night = "paper: letter\ntables: [{scenario: hostile-monty, players: [A, B]}]"
    (slip, _) = [one for one in pack(tmp_path, night, "--no-rules") if "GANG SLIP" in one]
    assert {"Controlling", "Champions"} <= set(slip.partition("Takedown XP:")[0].split())
