"""A small club with a scenario of its own, which checks and prints quickly."""

import json

from tests.command import run
from tests.drafts import write

RAID = """\
title: Raid
players: 2-3
battlefields: {cave: Cave, moor: Moor}
setup:
  fog: {timing: ahead, roll: D100}
rules: {aim: Take the loot.}
record:
  loot: {label: Loot, per: player, values: 0-9}
  rating: {label: Rating, per: player, values: 0+}
  first_meeting: {label: New foe, per: opponent, values: yes/no}
  kills: {label: Kills, per: model, values: 0+}
victory:
  points: loot
  results:
    - {if: lead >= 5, is: win, title: Rout}
    - {if: lead > 0, is: win}
    - {if: lead == 0, is: draw}
    - {is: loss}
rewards:
  fame: {text: Each new foe, per: opponent, gain: fame, amount: 2, if: first_meeting}
  kills: {text: Each kill, per: model, gain: xp, amount: kills}
"""
DUEL = "title: Duel\nrules: {aim: Be the last.}\n"
CAMPAIGN = """\
title: The Long War
seed: war
players: [Reds, Blues, Greens, Golds, Greys]
scenarios: [raid, duel]
"""
FIRST = """\
tables:
  - scenario: raid
    players: [Reds, Blues]
    results:
      Reds: {result: win, points: 4, xp: 3}
      Blues: {result: loss, points: 1, fame: 2}
  - scenario: duel
    players: [Greens, Golds]
    results: {Greens: draw, Golds: draw}
byes: Greys
"""


def club(folder, campaign=CAMPAIGN, *nights, **files):
    write(folder, RAID, "raid.yaml")
    write(folder, DUEL, "duel.yaml")
    write(folder, campaign, "campaign.yaml")
    for number, night in enumerate(nights, 1):
        write(folder, night, f"nights/{number}.yaml")
    for name, text in files.items():
        write(folder, text, name)
    return folder


def standings(folder):
    return {row["name"]: row for row in json.loads(run("standings", folder, "--json").stdout)}


def edit(file, old, new):
    text = file.read_text(encoding="utf-8")
    assert old in text
    file.write_text(text.replace(old, new, 1), encoding="utf-8")
