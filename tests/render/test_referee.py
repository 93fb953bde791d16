"""The referee's words and rolls are on the referee's sheet, and nowhere else."""

import json
import re

import pytest

from tests.command import run
from tests.drafts import expect, write
from tests.paper import pages

PLAYERS = """
title: Barrow
things:
  tomb: {label: Tomb, count: 4}
decks:
  omens: {cards: {owl: An owl., fog: Fog., bell: A bell.}}
tables:
  weather: {roll: D6, rows: {1-3: Dry., 4-6: Wet.}}
setup:
  weather: {timing: ahead, table: weather}
  omen: {timing: ahead, deck: omens}
rules:
  digging: A model can dig at a tomb.
record:
  dug: {per: player, values: 0-4}
rewards:
  pay: {text: Pay, gain: gold, amount: dug}
board:
  sizes: {usual: {width: 24}}
  zones:
    start: {shape: band, edge: south, depth: 4}
  pieces:
    stone: {count: 2, size: 1, keep: {centre: within 6}}
"""
SEED = "s+referee:hush"
TABLES = "url: https://example.org/\nplayers: [A, B, C, D]\nscenarios: [barrow.yaml]"
# Each goes at the end of its section.
REFEREES = {
    "tables": "  horrors: {roll: D2, rows: {1: A xghoul., 2: A xwight.}}",
    "decks": "  xtricks: {cards: {a: The xfloor gives., b: The xroof falls.}}",
    "setup": "  xgold: {for: referee, timing: ahead, deck: tomb, draw: 2}\n"
    "  xlurker: {for: referee, timing: ahead, table: horrors}\n"
    "  xtrick: {for: referee, timing: ahead, deck: xtricks}",
    "rules": "  xwaking: {for: referee, text: It xwakes in round 3.}",
    "record": "  xnoise: {for: referee, values: 0+}",
    "rewards": "  xcurse: {for: referee, text: The xcurse, gain: gold, amount: 0 - xnoise}",
    "board": "    xpit: {for: referee, size: 2, keep: {stone: 3+}}",
}


def with_a_referee():
    lines, section = [], ""
    for line in [*PLAYERS.strip().splitlines(), ""]:
        if not line.startswith(" "):
            lines += [REFEREES[section]] if section in REFEREES else []
            section = line.partition(":")[0]
        lines.append(line)
    return "\n".join(lines)


def outputs(folder, text, seed):
    file, out = write(folder, text, "barrow.yaml"), folder / "out"
    night = write(folder, f"seed: {seed}\n{TABLES}", "club.yaml")
    battle = "scenario: barrow.yaml\nplayers: [{name: A, record: {dug: 1}}, {name: B}]"
    for words in (
        ["build", file],
        ["setup", file, "--seed", seed, "--count", 2],
        ["night", night],
        ["book", file],
        ["site", file],
        *(["export", file, "--to", kind] for kind in ("markdown", "csv", "foundry")),
    ):
        run(*words, "--out", out)
    made = {
        path.relative_to(out).as_posix(): path.read_bytes()
        for path in out.rglob("*")
        if path.is_file() and "/." not in f"/{path.relative_to(out)}"
    }
    for words in (
        ["setup", file, "--seed", seed],
        ["odds", file],
        ["score", write(folder, battle)],
    ):
        made[words[0]] = run(*words, "--json").stdout
    return made


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("refereed")


@pytest.fixture(scope="module")
def made(folder):
    return outputs(folder, with_a_referee(), SEED)


def test_all_else_is_byte_for_byte_as_it_is_with_no_referee(made, tmp_path):
    plain = outputs(tmp_path, PLAYERS, "s")
    assert made.keys() - plain.keys() == {
        "handouts/barrow/referee.pdf",
        "handouts/barrow/referee.html",
        "setups/barrow.referee.pdf",
        "setups/barrow.referee.html",
        "nights/club.referee.pdf",
    }
    assert [name for name in plain if plain[name] != made[name]] == []


@pytest.mark.usefixtures("made")
def test_the_sheet_has_the_referees_rules_and_rolls(folder):
    (setup,) = json.loads(
        run("setup", folder / "barrow.yaml", "--seed", SEED, "--referee", "--json").stdout
    )
    sheet, _, rules = pages(folder / "out/setups/barrow.referee.pdf")
    assert [n for n in range(1, 5) if f"Tomb {n}" in sheet] == sorted(setup["values"]["xgold"])
    assert ("xghoul" in sheet) == (setup["values"]["xlurker"] == 1)
    assert "Xpit" in sheet
    assert SEED in sheet
    assert all(word in rules for word in ("xwakes", "Xnoise", "xcurse", "xghoul", "xwight"))


@pytest.mark.usefixtures("made")
def test_a_referee_with_nothing_drawn_gets_the_decks_to_cut_out(folder):
    *_, last = pages(folder / "out/handouts/barrow/referee.pdf")
    assert "cut-outs" in last.lower()
    assert all(words in last for words in ("xfloor", "xroof", "1 2 3 4"))


@pytest.mark.parametrize(
    ("words", "is_rolled"),
    [
        (["build", "barrow.yaml"], False),
        (["setup", "barrow.yaml", "--seed", "s"], False),
        (["night", "club.yaml"], False),
        (["build", "barrow.yaml", "--seed", SEED], True),
        (["setup", "barrow.yaml"], True),
    ],
)
def test_nothing_is_rolled_for_the_referee_that_a_player_could_roll_again(
    tmp_path, monkeypatch, words, is_rolled
):
    monkeypatch.chdir(write(tmp_path, with_a_referee(), "barrow.yaml").parent)
    write(tmp_path, f"seed: s\n{TABLES}", "club.yaml")
    run(*words, "--out", tmp_path)
    (pdf,) = tmp_path.rglob("*referee.pdf")
    said = " ".join(pages(pdf))
    assert bool(re.search(r"Tomb \d", said)) == is_rolled
    assert ("Make these rolls and draws yourself" in said) != is_rolled
    assert all(word in said for word in ("Xgold", "xghoul", "xwight", "Xpit", "xwakes"))


def test_the_seed_on_the_players_sheet_does_not_give_the_referees_rolls(tmp_path):
    text = "title: T\nsetup: {luck: {for: referee, timing: ahead, roll: 'D1000'}}"
    file = write(tmp_path, text)

    def rolled(*options):
        sheets = run("setup", file, "--json", "--count", 8, *options).stdout
        return [(one["seed"], one["values"].get("luck")) for one in json.loads(sheets)]

    made_up = rolled("--referee")
    whole = made_up[0][0]
    assert rolled("--referee", "--seed", whole) == made_up
    assert len({seed.partition("+")[2] for seed, _ in made_up}) == 8
    shown = rolled("--seed", whole)[0][0]
    assert shown == whole.partition("+referee:")[0] != whole
    guessed = rolled("--referee", "--seed", shown)
    assert [luck for _, luck in guessed] != [luck for _, luck in made_up]


def test_a_table_or_a_deck_cannot_be_partly_the_referees(tmp_path):
    expect(
        tmp_path,
        """
        tables: {t: {roll: D2, rows: {1: A., 2: {for: referee}}}}  # <- referee
        decks: {omens: {cards: {owl: An owl., fog: Fog., bell: A bell.}}}
        setup:
          portent: {for: referee, timing: ahead, deck: omens}
          omen: {timing: ahead, deck: omens}  # <- referee
        """,
    )


def test_nothing_of_the_players_can_rest_on_the_referees(tmp_path):
    expect(
        tmp_path,
        """
        setup:
          lurker: {for: referee, timing: ahead, roll: D3}
          guards: {timing: ahead, roll: lurker + 1}  # <- referee
        rules:
          troll: {for: referee, text: It sleeps.}
          hint: See [[troll]].  # <- referee
          count: There are $lurker.  # <- referee
          alarm: {if: lurker > 1, text: Bells ring.}  # <- referee
        """,
    )


def test_a_change_to_the_referees_words_is_printed(tmp_path):
    for words in ("It sleeps.", "It wakes."):
        file = write(tmp_path, f"title: T\nrules: {{a: Go., b: {{for: referee, text: {words}}}}}")
        run("build", file, "--out", tmp_path)
        assert words in pages(tmp_path / "handouts/scenario/referee.pdf")[0]


def test_a_long_batch_gives_the_referee_every_sheet_and_then_the_rules_once(tmp_path):
    whole = "fen+referee:hush"
    run("setup", "marsh-wifes-larder", "--seed", whole, "--count", "11", "--out", tmp_path)
    *sheets, rules = pages(tmp_path / "setups" / "marsh-wifes-larder.referee.pdf")
    seeds = [re.search(r"--seed (\S+)\+referee:", sheet)[1] for sheet in sheets]
    assert seeds == ["fen", *(f"fen-{number}" for number in range(2, 12))]
    assert "roll a D6 out of sight" in rules
