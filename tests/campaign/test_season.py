import json
import re
from itertools import combinations
from pathlib import Path

import pytest
import yaml

from skirmishpress.check.club import sound_season
from tests.campaign.support import CAMPAIGN, FIRST, club, edit, standings
from tests.command import run
from tests.drafts import write
from tests.paper import pages, text

DOCS = Path(__file__).parents[2] / "docs"


def tables(folder):
    return sound_season(folder / "campaign.yaml").nights[-1].plan.tables


def seats(folder, number):
    night = yaml.safe_load((folder / f"nights/{number}.yaml").read_bytes())
    return [table["players"] for table in night["tables"]], night.get("byes", [])


def play(folder, number, seated):
    """The first at each table wins. Gives the number of lines typed."""
    results = [(one, t.names.index(one)) for t in seated for one in t.names]
    with (folder / f"nights/{number}.yaml").open("a", encoding="utf-8") as file:
        file.write("results:\n")
        file.writelines(f"  {json.dumps(n)}: {'loss' if seat else 'win'}\n" for n, seat in results)
    return 1 + len(results)


def test_three_weeks_for_eleven_take_at_most_sixty_typed_lines(tmp_path):
    """With the manual's own campaign, a drop-out in week 2 and a latecomer in week 3."""
    manual = (DOCS / "campaign.md").read_text(encoding="utf-8")
    campaign = re.search(r"(?s)```yaml\n(.*?)```", manual)[1]
    write(tmp_path, campaign, "campaign.yaml")
    typed, met, played = len(campaign.splitlines()), [], []
    for number, door in enumerate([None, "absent: Ash Widows", "late: Night Shift"], 1):
        run("next", tmp_path)
        before = {name: at for at, one in enumerate(seats(tmp_path, number)[0], 1) for name in one}
        assert len(before) == 11
        if door:
            edit(tmp_path / f"nights/{number}.yaml", door.split()[0], door)
        seated = tables(tmp_path)
        now = {name: one.number for one in seated for name in one.names}
        assert len(now) == (11, 10, 12)[number - 1]
        assert sum(now.get(name, at) != at for name, at in before.items()) <= 1
        met += [frozenset(two) for one in seated for two in combinations(one.names, 2)]
        played += [(name, one.loaded.id) for one in seated for name in one.names]
        # With the commands: next, night, standings, and night --changed.
        typed += play(tmp_path, number, seated) + 3 + 2 * bool(door)
    assert typed <= 60
    assert (len(set(met)), len(set(played))) == (len(met), len(played))
    rows = standings(tmp_path)
    assert [rows[name]["played"] for name in ("Ash Widows", "Night Shift", "The Tithe")] == [
        2,
        1,
        3,
    ]
    run("next", tmp_path)
    assert any("Night Shift" in table for table in seats(tmp_path, 4)[0])


def test_neighbours_are_paired_and_everyone_has_a_bye_in_turn(tmp_path):
    club(tmp_path, CAMPAIGN.replace("[raid, duel]", "[duel]"), FIRST.replace("duel", "raid"))
    byes = ["Greys"]
    for number in range(2, 6):
        run("next", tmp_path)
        byes += seats(tmp_path, number)[1]
        play(tmp_path, number, tables(tmp_path))
    assert sorted(byes) == ["Blues", "Golds", "Greens", "Greys", "Reds"]
    # Reds and Greys lead and Blues are last, but Greens and Golds have met.
    assert byes[1] == "Blues"
    assert {table[0] for table in seats(tmp_path, 2)[0]} == {"Reds", "Greys"}


def test_next_says_what_is_missing_and_rewrites_nothing(tmp_path):
    club(tmp_path)
    run("next", tmp_path, "--absent", "reds")
    before = {file: file.read_bytes() for file in tmp_path.rglob("*.yaml")}
    assert "Reds" not in str(seats(tmp_path, 1))
    assert "Night 1 is missing the results of tables 1, 2" in run("next", tmp_path).stderr
    assert all(file.read_bytes() == content for file, content in before.items())
    assert {row["score"] for row in standings(tmp_path).values()} == {0}
    assert "Did you mean 'Reds'?" in run("next", tmp_path, "--absent", "Red", status=1).stderr


def test_one_who_leaves_keeps_their_results_and_gets_no_seat(tmp_path):
    club(tmp_path, CAMPAIGN.replace("Reds", "{name: Reds, until: 1}"), FIRST)
    assert "Reds" not in run("next", tmp_path).output
    assert standings(tmp_path)["Reds"]["score"] == 3


def test_any_name_survives_the_night_file(tmp_path):
    names = ["no", "Krag, the Mighty", "#1: [A]", 'Žižka\'s "Own"', "007", "null", "- x", "*y?"]
    club(tmp_path, f"players: {json.dumps(names)}\nscenarios: [{{scenario: duel, quick: no}}]")
    run("next", tmp_path)
    assert sorted(name for table in tables(tmp_path) for name in table.names) == sorted(names)


def test_a_later_change_to_the_campaign_moves_nobody_who_has_played(tmp_path):
    club(tmp_path, CAMPAIGN + "most_tables: 2")
    run("next", tmp_path)
    edit(tmp_path / "nights/1.yaml", "late:", "late: Pinks")
    before = [table.names for table in tables(tmp_path)]
    edit(tmp_path / "campaign.yaml", "most_tables: 2", "most_tables: 3")
    assert [table.names for table in tables(tmp_path)] == before


def test_the_starter_can_be_played_as_it_stands(tmp_path):
    run("new", tmp_path / "club", "--campaign")
    file = tmp_path / "club/campaign.yaml"
    options = r"(?m)^# (?=most_tables|boards|house_rules|url|  )"
    file.write_text(re.sub(options, "", file.read_text(encoding="utf-8")), encoding="utf-8")
    assert run("next", tmp_path / "club").stdout.count("Table") == 2


def test_the_pack_has_what_the_campaign_knows(tmp_path):
    rules = """
house_rules:
  aim: No round starts after ten.
  mud: {text: The moor is muddy., if: battlefield == moor, scenarios: raid}
"""
    sheet = "Player,Model,Cost,Status\nReds,Ada,100,\nReds,Bo,55,Recovery\nReds,Cy,9,Dead"
    second = "date: 5 May\nnotice: Bring dice.\nbyes: Golds\n"
    second += "tables: [{scenario: raid, battlefield: moor, players: [Reds, Blues, Greys]}]"
    club(tmp_path, f"{CAMPAIGN}rosters: all.csv{rules}", FIRST, second, **{"all.csv": sheet})
    said = run("night", tmp_path / "nights/2.yaml", "--out", tmp_path / "out").stderr
    assert "Left off the slip of Reds: Cy (dead)." in said
    cover, *sides = pages(tmp_path / "out/nights/2.pdf")
    for words in ("5 May", "Bring dice.", "war-n2", "No game tonight: Golds", "1 Reds 3 1 0 0"):
        assert words in cover
    whole = " ".join(sides)
    for words in ("Rating 155", "Bo (in recovery)", "Blues · met before –", "meeting Yes"):
        assert words in whole
    assert "Cy" not in whole
    for words in ("Take the loot.", "club rule: aim", "after ten", "muddy", "club's own rule"):
        assert words.lower() in whole.lower().replace("’", "'")


@pytest.mark.parametrize("flags", [[], ["--booklet"]])
def test_the_book_opens_with_the_standings_and_the_nights(tmp_path, flags):
    club(tmp_path, CAMPAIGN + "house_rules: {late: Stop at ten.}", FIRST)
    run("book", tmp_path, "--out", tmp_path / "out", *flags)
    (pdf,) = tmp_path.glob("out/*.pdf")
    for words in ("THE LONG WAR", "Reds Win, 4", "Take the loot."):
        assert words in text(pdf)
    # In each scenario, both among what is different and in its place.
    assert text(pdf).count("Stop at ten.") == 4


def test_the_page_to_pin_up_has_the_table_and_the_last_night(tmp_path):
    second = "tables: [{scenario: duel, players: [Golds, Reds], results: {Golds: w, Reds: l}}]"
    club(tmp_path / "war", CAMPAIGN, FIRST, second)
    run("standings", tmp_path / "war", "--out", tmp_path)
    (side,) = pages(tmp_path / "standings/war.pdf")
    assert re.search(r"1 ▲ ?2 Golds 4 1 1 0 0 4 0", side)
    assert "Golds Win · Reds Loss" in side


def test_a_rosters_rating_answers_a_step_that_asks_for_it(tmp_path):
    scenario = """
        title: Odds
        setup:
          rating: {per: player, values: 1+}
          help: {timing: ahead, per: player, roll: highest(rating) - rating}
    """
    night = "seed: s\ntables: [{scenario: odds, players: [{name: A, rating: 70}, B]}]\n"
    write(tmp_path, scenario, "odds.yaml")
    file = write(tmp_path, night + "players: [{name: B, rating: 100}]", "eve.yaml")
    run("night", file, "--out", tmp_path, "--no-rules")
    assert "rating=70,100" in text(tmp_path / "nights/eve.pdf")
