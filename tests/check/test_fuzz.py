"""Whatever is done to a file, `check` gives findings; and what it passes can be rolled."""

import re
from random import Random

import pytest

from skirmishpress.check.run import check_file
from skirmishpress.play.odds.tables import table_odds
from skirmishpress.play.odds.values import SetupOdds
from skirmishpress.play.setup import roll_setup
from tests.command import invoke

SOUND = """\
title: Fuzz
players: 2-3
battlefields: {caves: Caves, roofs: Roofs}
roles: {hunter: Hunter, prey: Prey}
let: {side: players x 12}
props:
  tiles: {label: Tiles, count: side / 12, if: battlefield == caves}
tables:
  water: {roll: D3, rows: {1: {id: dry}, 2-3: {id: wet, let: {pools: D3}, then: deep}}}
  deep: {roll: D2 + pools, rows: {2-3: Shallow., 4+: {text: $pools deep., card: Deep.}}}
  more: {roll: D6 + valves, rows: {6 or less: More., 7+: {stop: yes}}}
  surge: {roll: D6 + round, rows: {2-7: Holds., 8+: Floods.}}
setup:
  priority: {timing: ahead, order: players}
  parts: {pick: roles, by: priority}
  water: {timing: ahead, table: water}
  valves: {timing: ahead, if: water == wet, repeat: {table: more, from: 1}}
  cargo: {timing: secret, choices: {gold: Gold, lead: Lead}}
rules:
  flood:
    rounds: 1+
    table: surge
    text: |
      Roll on [[surge]] within 6".
    card: Within 6".
things:
  crate: {count: valves}
record:
  round: {values: 1+}
  holder: {per: crate, values: player}
  held: {per: player, formula: "count(crate, holder == me)"}
  price: {roll: D3 x 5, if: cargo == gold}
  played: {per: model, values: yes/no}
victory:
  points: held
  results:
    - {if: points > highest_rival(points), is: win}
    - {is: loss}
rewards:
  sale: {text: Sell., gain: credits, amount: round_down(held x price / 2), if: role == prey}
  xp: {text: Played., per: model, gain: xp, amount: 1, if: played and result == win}
cutouts:
  numbers: {kind: numbers, count: valves}
"""
_TOKEN = re.compile(r"\w+|\s+|.")
ODD = [
    *"{}[]:,#&*!|>'\"\t\n-+/\\\0\u00a0\u2028",
    "",
    "0",
    "-1",
    "999999999",
    "use",
    "extends",
    "[]",
]


def mangled(luck, text=SOUND):
    tokens = _TOKEN.findall(text)
    words = [at for at, token in enumerate(tokens) if token[0].isalnum()]
    for _ in range(luck.choice((1, 1, 2, 4))):
        # Swapping words mostly keeps the YAML readable, and so reaches the later checks.
        if luck.random() < 0.8:
            tokens[luck.choice(words)] = tokens[luck.choice(words)] or "a"
        else:
            tokens[luck.randrange(len(tokens))] = luck.choice(ODD)
    lines = "".join(tokens).split("\n")
    if luck.random() < 0.2:
        del lines[luck.randrange(len(lines))]
    return "\n".join(lines)


def survives(file, data):
    file.write_bytes(data)
    checked = check_file(file)
    assert all(found.place.line <= len(re.split(rb"[\r\n]", data)) for found in checked.findings)
    assert checked.loaded or any(found.severity == "error" for found in checked.findings)
    for players in checked.loaded.scenario.player_counts if checked.loaded else ():
        for seed in "abc":
            roll_setup(checked.loaded, seed, players, quick=seed != "a")
        odds = SetupOdds(checked.loaded, players, {})
        assert all(sum(value.chances.values()) == 1 for value in odds.values().values())
        assert all(sum(one.rows.values()) == 1 for one in table_odds(odds).values() if one.rows)
    return checked


def test_the_unmangled_file_is_sound(tmp_path):
    assert survives(tmp_path / "fuzz.yaml", SOUND.encode()).findings == []


@pytest.mark.parametrize("seed", range(3))
def test_mangled_scenarios(tmp_path, seed):
    luck = Random(seed)
    reports = [survives(tmp_path / "fuzz.yaml", mangled(luck).encode()) for _ in range(20)]
    assert len({found.code for report in reports for found in report.findings}) > 5


def test_any_bytes(tmp_path):
    luck = Random(0)
    for _ in range(300):
        noise = luck.randbytes(luck.randrange(30))
        marks = "".join(luck.choices([*ODD, "a: ", " ", "title: "], k=12)).encode()
        start = luck.choice((b"", b"\xff\xfe", b"title: x\n"))
        survives(tmp_path / "fuzz.yaml", start + luck.choice((noise, marks, marks)))


BATTLE = """\
scenario: fuzz.yaml
setup: {water: wet, valves: 2, cargo: gold}
record: {round: 3, price: 10}
things:
  crate: [{holder: Reds}, {holder: nobody}]
players:
  - {name: Reds, role: prey, models: [{name: Ada, record: {played: yes}}, Brick]}
  - {name: Blues, role: hunter, opponents: [Reds]}
"""


def test_mangled_battles(tmp_path):
    (tmp_path / "fuzz.yaml").write_text(SOUND, "utf-8")
    file, luck, statuses = tmp_path / "battle.yaml", Random(0), []
    for text in [BATTLE, *(mangled(luck, BATTLE) for _ in range(60))]:
        file.write_text(text, "utf-8")
        statuses.append(invoke("score", file).exit_code)
    assert (statuses[0], set(statuses)) == (0, {0, 1})
