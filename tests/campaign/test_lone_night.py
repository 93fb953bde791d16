"""A night outside a campaign: its draw, its boards, and changes at the door."""

import re
from collections import Counter

import pytest

from skirmishpress.load.night import load_night
from skirmishpress.play.night import roll_table
from skirmishpress.play.seating.plan import plan_night
from tests.campaign.support import club, edit
from tests.command import run
from tests.drafts import write
from tests.paper import text

NAMES = ["Reds", "Blues", "Greens", "Golds", "Greys", "Pinks", "Teals", "Whites"]
OPEN = f"players: {', '.join(NAMES)}\nscenarios: [raid, duel]\nrule_sheets: no\n"


def plan(folder, night, seed="s"):
    return plan_night(load_night(write(club(folder), night, "eve.yaml")), seed)


def printed(folder, *flags):
    said = run("night", folder / "eve.yaml", "--out", folder / "out", *flags).stdout
    return {int(n): who.split(", ") for n, who in re.findall(r"Table (\d), \w+: (.*)", said)}


def test_seats_follow_the_seed_and_not_the_list(tmp_path):
    def seats(names, seed):
        night = f"players: {', '.join(names)}\nscenarios: [raid, duel]"
        return [table.names for table in plan(tmp_path, night, seed).tables]

    assert seats(NAMES, "a") == seats(NAMES[::-1], " A ") != seats(NAMES, "b")


def test_a_stored_night_keeps_each_tables_scenario_size_and_rolls(tmp_path):
    """The figures are those of release 0.1.0."""
    night = f"players: {', '.join(NAMES)}, Tans\nscenarios: [duel, raid]"
    tables = plan(tmp_path, night).tables
    file = load_night(tmp_path / "eve.yaml")
    rolls = [roll_table(file, one, "old", as_written=False).values.get("fog") for one in tables]
    found = [(one.loaded.id, len(one.players), fog) for one, fog in zip(tables, rolls, strict=True)]
    assert found == [("duel", 2, None), ("duel", 2, None), ("raid", 2, 91), ("raid", 3, 2)]


def test_tables_share_the_clubs_boards(tmp_path):
    night = f"players: {', '.join(NAMES)}\nscenarios: raid\nboards: {{cave: 1, moor: 2}}\n"
    tables = plan(tmp_path, night + "tables: [{scenario: raid, players: Reds vs Blues}]").tables
    assert Counter(table.board for table in tables) == {"cave": 1, "moor": 2}
    assert sorted(len(table.players) for table in tables) == [2, 3, 3]


@pytest.mark.parametrize("door", ["absent: Teals", "struck off", "late: Tans"])
def test_a_change_at_the_door_reprints_only_what_it_changes(tmp_path, door):
    file = write(club(tmp_path), OPEN, "eve.yaml")
    before, pack = printed(tmp_path), (tmp_path / "out/nights/eve.pdf").read_bytes()
    edit(file, *((", Teals", "") if door == "struck off" else ("rule_", f"{door}\nrule_")))
    ((number, names),) = printed(tmp_path, "--changed").items()
    assert names[:2] == before[number]
    (partner,) = ({*table} - {"Teals"} for table in before.values() if "Teals" in table)
    assert set(names[2:]) == ({"Tans"} if "late" in door else partner)
    assert (tmp_path / "out/nights/eve.pdf").read_bytes() == pack
    seed = re.search(r"Seed (\w+)", text(tmp_path / "out/nights/eve.pdf"))[1]
    assert f"{seed}-t{number}" in text(tmp_path / f"out/nights/eve.table-{number}.pdf")
    assert printed(tmp_path, "--changed") == {}


def test_several_tables_are_printed_again_as_they_were(tmp_path):
    write(club(tmp_path), OPEN, "eve.yaml")
    before = printed(tmp_path)
    assert printed(tmp_path, "--table", "3", "--table", "1") == {1: before[1], 3: before[3]}
    assert (tmp_path / "out/nights/eve.tables-1-3.pdf").exists()


def test_a_latecomer_takes_the_seat_of_a_drop_out(tmp_path):
    night = "tables: [{scenario: duel, players: [A, B]}, {scenario: duel, players: [C, D]}]\n"
    tables = plan(tmp_path, night + "absent: A\nlate: E").tables
    assert [table.names for table in tables] == [["E", "B"], ["C", "D"]]
    assert [one.name for one in plan(tmp_path, night + "absent: A").byes] == ["B"]


def test_a_name_misspelt_at_a_table_makes_no_ghost(tmp_path):
    night = OPEN + "tables: [{scenario: duel, players: [Reds, Greems]}]"
    said = run("night", write(club(tmp_path), night, "eve.yaml"), status=1).stderr
    assert "eve.yaml:4:" in said
    assert "Did you mean 'Greens'?" in said


@pytest.mark.parametrize(
    ("typed", "models"),
    [
        ("|\n      Krag, the Mighty\n      Smith, John", ["Krag, the Mighty", "Smith, John"]),
        ("|\n      Ada, Bo,\n      Cy", ["Ada", "Bo", "Cy"]),
        ("Ada, Bo", ["Ada", "Bo"]),
        ("list.csv", ["Dee", "Eve"]),
    ],
)
def test_models_are_read_as_they_are_meant(tmp_path, typed, models):
    write(tmp_path, "Name\nDee\nEve", "list.csv")
    night = f"scenarios: duel\nplayers:\n  - B\n  - name: A\n    models: {typed}\n"
    (table,) = plan(tmp_path, night).tables
    assert [one.name for one in table.players[table.names.index("A")].models] == models


def test_a_long_name_and_a_long_list_are_told_apart(tmp_path):
    for players, words in (
        ("x" * 101, "100 characters"),
        (", ".join(map(str, range(101))), "100 items"),
    ):
        night = write(tmp_path, f"scenarios: [transport]\nplayers: {players}", "night.yaml")
        assert words in run("check", night, status=1).stdout
