"""Small scenarios made at random: whatever passes `check` builds and scores, and never guesses."""

import json
from random import Random

import pytest

from skirmishpress.check.run import check_file
from skirmishpress.load.battle import BattleFile, filled_boxes
from skirmishpress.load.validate import read_model
from skirmishpress.model.battle import Battle
from skirmishpress.model.findings import InputError
from skirmishpress.play.board.cases import cases
from skirmishpress.play.scoring.score import score
from skirmishpress.play.setup import roll_setup
from skirmishpress.render.handouts import handout_documents
from skirmishpress.render.print_options import PrintOptions
from tests.command import run
from tests.drafts import write

SETUP_NUMBERS = ["n", "extra", "rats", "players", "2"]
SETUP_TESTS = [
    "water == wet",
    "night",
    "night == no",
    "place == docks",
    "docks == hunt",
    "n > 2",
    "players > 2",
]
NUMBERS = [*SETUP_NUMBERS, "round", "price", "kills", "bonus", "total(kills)", "count(crate)"]
NUMBERS += ["count(crate, holder == me)", "count(crate, not opened)", "highest_rival(luck)"]
# A battle file cannot leave these out and mean 0, no or nobody.
UNKNOWN_IF_ABSENT = {"round", "price", "luck", "fate"}


def formulas(luck):
    def number(depth=2):
        if not depth or luck.random() < 0.3:
            return luck.choice(NUMBERS)
        one, other = number(depth - 1), number(depth - 1)
        shapes = [
            f"{one} + {other}",
            f"{one} - {other}",
            f"{one} x {other}",
            f"min({one}, {other})",
        ]
        shapes += [f"{one} if {test(depth - 1)} else {other}", f"round_up({one} / 2)"]
        return f"({luck.choice(shapes)})"

    def test(depth=1):
        compared = f"{number(depth)} {luck.choice(['>', '<=', '=='])} {number(0)}"
        first, second = (luck.choice([*SETUP_TESTS, "fate == held", compared]) for _ in "12")
        return luck.choice([first, f"({first}) and ({second})", f"not ({first}) or ({second})"])

    return number, test


def scenario_from(luck):
    number, test = formulas(luck)
    return {
        "title": "Made up",
        "players": "2-3",
        "tables": {
            "place": {
                "roll": luck.choice(["D6", "D3 + extra", "extra"]),
                "rows": {
                    "2 or less": {"id": "docks", "then": "docks"},
                    "3+": {"id": "square", "let": {"rats": luck.choice(["D3", "n", "extra"])}},
                },
            },
            "docks": {"roll": "D6", "rows": {"1-3": {"id": "brawl"}, "4-6": {"id": "hunt"}}},
        },
        "setup": {
            "water": {"choices": {"dry": "Dry", "wet": "Wet"}},
            "night": {"choices": {"yes": "Yes", "no": "No"}},
            "n": {"timing": "ahead", "roll": "D3 + 1"},
            "extra": {
                "timing": "ahead",
                "roll": "D3",
                "if": luck.choice(["players > 2", "n > 2", "night"]),
            },
            "place": {"timing": "ahead", "table": "place"},
        },
        "things": {"crate": {"count": luck.choice(["n", "players", "n + rats"])}},
        "record": {
            "round": {"values": luck.choice(["1-7", "1+"])},
            "price": {"roll": "D3 x 5"},
            "fate": {"choices": {"held": "Held", "lost": "Lost"}, "required": "yes"},
            "kills": {"per": "player", "values": "0-3"},
            "luck": {"per": "player", "roll": "D6"},
            "bonus": {"per": "player", "formula": "kills x 10", "if": luck.choice(SETUP_TESTS)},
            "holder": {"per": "crate", "values": "player"},
            "opened": {"per": "crate", "values": "yes/no"},
        },
        "victory": {
            "points": number(),
            "results": [
                {"if": test(), "is": "loss"},
                {"if": "points > highest_rival(points)", "is": "win"},
                {"is": "draw"},
            ],
        },
        "rewards": {
            "pay": {"text": "Pay", "gain": "coin", "amount": number(), "if": test()},
            "draw": {"text": "Draw.", "each": number(1)},
        },
    }


def battle_from(luck, loaded):
    names = ["A", "B", "C"][: luck.choice([2, 3])]
    pins = {"water": luck.choice(["dry", "wet"]), "night": luck.choice(["yes", "no"])}
    values = dict(roll_setup(loaded, str(luck.random()), len(names), pins).values)
    assert any(case.items() <= values.items() for case in cases(loaded, {}, list(values)))
    del values["players"]
    crates = [{"holder": luck.choice(names), "opened": luck.choice(["yes", "no"])} for _ in "12"]
    return {
        "scenario": "scenario.yaml",
        "setup": values,
        "record": {
            "round": luck.randint(1, 7),
            "price": luck.choice([5, 10, 15]),
            "fate": luck.choice(["held", "lost"]),
        },
        "things": {"crate": crates},
        "players": [
            {"name": name, "record": {"kills": luck.randint(0, 3), "luck": luck.randint(1, 6)}}
            for name in names
        ],
    }


def outcome(folder, loaded, battle):
    model, places, _ = read_model(Battle, write(folder, json.dumps(battle), "battle.yaml"))
    scores = score(loaded, filled_boxes(BattleFile(loaded, model, places)), places)
    return [(one.line, one.points, [(e.reward, e.amount) for e in one.earned]) for one in scores]


@pytest.mark.parametrize("seed", range(20))
def test_leaving_a_value_out_changes_nothing_or_is_asked_for(tmp_path, seed):
    luck = Random(seed)
    file = write(tmp_path, json.dumps(scenario_from(luck), indent=1))
    while (loaded := check_file(file).loaded) is None:
        write(tmp_path, json.dumps(scenario_from(luck), indent=1))
    for document in handout_documents(loaded, tmp_path, PrintOptions()).values():
        assert list(document.parts())
    if seed % 10 == 0:
        run("build", file, "--out", tmp_path)
    for _ in range(3):
        battle = battle_from(luck, loaded)
        whole = outcome(tmp_path, loaded, battle)
        for boxes in (battle["setup"], battle["record"], battle["players"][-1]["record"]):
            for name in [
                one for one in boxes if boxes is battle["setup"] or one in UNKNOWN_IF_ABSENT
            ]:
                value = boxes.pop(name)
                try:
                    assert outcome(tmp_path, loaded, battle) == whole, name
                except InputError as error:
                    (finding,) = error.findings
                    assert finding.code == "unfilled" and f"'{name}'" in finding.message
                boxes[name] = value
