"""The browser's evaluator is held equal to Python's, on seeds, pins, formulas and battles."""

import json
import random
import re
from hashlib import sha256
from pathlib import Path
from typing import get_args

import pytest

from skirmishpress.dice.evaluate import BySeat, Known, Unknown, evaluate
from skirmishpress.dice.odds import chances
from skirmishpress.dice.parse import parse_formula
from skirmishpress.dice.seeds import normalise_seed
from skirmishpress.dice.tree import FormulaError
from skirmishpress.folders import TEMPLATES
from skirmishpress.load.battle import filled_boxes, load_battle
from skirmishpress.model.box_kinds import BoxKind
from skirmishpress.model.step_kinds import StepKind
from skirmishpress.play.setup import roll_setup
from skirmishpress.play.steps.pins import PinError, write_pin
from skirmishpress.render.links import setup_url
from skirmishpress.render.site.compile_entry import tree
from tests.site.support import FILES, RECIPES, entries_for, loaded, scored_text, swap_in

SEEDS = 400
BATTLES = sorted((Path(__file__).parents[1] / "content" / "battles").glob("*.yaml"))

# JSON both ways: Playwright's own encoding is slow for thousands of values.
ROLL = """(recipes) => JSON.stringify(parseData(recipes).map((recipe) => {
  try {
    const setup = rollSetup(recipe);
    const outcomes = Object.values(setup.outcomes)
      .map(({state, throws}) => [state, throws.map((made) => made.total)]);
    return {values: setup.values, outcomes, fragment: fragmentOf(setup)};
  } catch (error) {
    if (error instanceof PinError) return "refused";
    throw error;
  }
}), (key, value) => value instanceof Unknown ? "unknown" : value?.seats ?? value)"""


def open_engine(page, site, name):
    """Makes globals of what the play page's bundle exposes, for the scripts in this file."""
    page.goto(swap_in(page, site, loaded(name)))
    page.evaluate("void Object.assign(window, skirmishpress)")


def as_json(data):
    return json.loads(json.dumps(data, default=lambda _: "unknown"))


def in_python(name, recipe):
    options = {"quick": recipe["quick"], "as_written": recipe["asWritten"]}
    try:
        setup = roll_setup(
            loaded(name), recipe["seed"], recipe["players"], recipe["pins"], **options
        )
    except PinError:
        return "refused"
    link = setup_url("https://example.org", name, setup, as_written=recipe["asWritten"])
    outcomes = [(o.state, [made.total for made in o.throws]) for o in setup.outcomes.values()]
    return {"values": setup.values, "outcomes": outcomes, "fragment": link[link.index("#") :]}


def entered(name, recipe, chance):
    """Values, mostly possible ones, for the steps that dice may leave open."""
    scenario, values = loaded(name).scenario, {}
    for key, step in scenario.setup.items():
        options = [2, 500, 740] if step.values else list(scenario.symbols(key))
        if options and step.is_public and not step.pick and (step.values or chance.random() < 0.4):
            seats = BySeat(chance.choices(options, k=recipe["players"]))
            values[key] = seats if step.is_per_player else seats[0]
    return values


def recipes_for(name, seeds):
    """Every seed as it falls; then some with pins taken from other setups, possible or not."""
    chance, counts = random.Random(name), loaded(name).scenario.player_counts
    recipes = [
        {
            "seed": f"Seed {number}",
            "players": chance.choice(counts),
            "pins": {},
            "quick": number % 2 == 1,
            "asWritten": number % 5 == 0,
        }
        for number in range(seeds)
    ]
    for recipe in recipes[: seeds // 5]:
        other = roll_setup(loaded(name), f"other {recipe['seed']}", recipe["players"], quick=True)
        options = [
            (key, write_pin(value) if chance.random() < 0.7 else str(chance.randint(0, 7)))
            for key, value in (other.values | entered(name, recipe, chance)).items()
            if value is not None and not isinstance(value, Unknown)
            if key != "players" and key not in loaded(name).scenario.let
        ]
        pins = chance.sample(options, min(len(options), chance.randint(1, 3)))
        recipes.append(recipe | {"pins": dict(pins)})
    return recipes


@pytest.mark.parametrize("name", [*FILES, *(one for one in RECIPES if loaded(one).scenario.setup)])
def test_seeds_roll_alike(page, site, name):
    seeds = SEEDS if name in FILES else SEEDS // 4
    recipes = recipes_for(name, seeds)
    open_engine(page, site, name)
    in_browser = json.loads(page.evaluate(ROLL, json.dumps(recipes)))
    expected = as_json([in_python(name, recipe) for recipe in recipes])
    for recipe, theirs, ours in zip(recipes, in_browser, expected, strict=True):
        assert theirs == ours, recipe
    assert "refused" not in expected[:seeds]
    assert 0 < expected.count("refused") < seeds // 5 or name in RECIPES


@pytest.mark.parametrize(("name", "union"), [("Step", StepKind), ("Box", BoxKind)])
def test_the_browser_has_the_same_kinds(name, union):
    shapes = (TEMPLATES / "site" / "scripts" / "compiled.d.ts").read_text(encoding="utf-8")
    (members,) = re.findall(rf"type {name} =([^;]*);", shapes)
    assert set(re.findall(r"\w+", members)) == {kind.__name__ for kind in get_args(union)}, (
        "Add the kind to compiled.d.ts; `npm run check` then lists each switch that needs it."
    )


def test_any_text_is_the_same_seed(page, site):
    seeds = ["", " ", "ÉCOLE", "e\u0301", "İI", "\ufeffa\x85", "\x1f\u3000a b\xa0", "🎲" * 40]
    seeds += ["a&b=c#d+e%", *("x" * size for size in (54, 55, 56, 63, 64, 119, 120))]
    open_engine(page, site, "awkward")
    seen = page.evaluate("(all) => all.map((s) => [normaliseSeed(s), [...sha256(s)]])", seeds)
    for seed, (normal, words) in zip(seeds, seen, strict=True):
        assert normal == normalise_seed(seed)
        assert b"".join(word.to_bytes(4) for word in words) == sha256(seed.encode()).digest()
        link = setup_url(site, "awkward", roll_setup(loaded("awkward"), seed, 2), as_written=False)
        read = """(hash) => {
          const {recipe, check} = readLink(hash);
          return [recipe.seed, check === checksumOf(rollSetup(recipe))];
        }"""
        assert page.evaluate(read, link[link.index("#") :]) == [normal, True]


def random_formula(chance, depth, leaves):
    if depth == 0:
        return chance.choice(leaves)
    a, b, c = (random_formula(chance, chance.randrange(depth), leaves) for _ in range(3))
    sign = chance.choice(["+", "-", "x", "/", "/", "==", "!=", "<", ">=", "and", "or"])
    forms = [f"({a} {sign} {b})"] * 5 + [f"({a} if {b} else {c})", f"(not {a})", f"(-{a})"]
    forms += [f"round_up({a} / {b})", f"round_down({a} / {b})", f"min({a}, {b})"]
    return chance.choice([*forms, f"max({a}, {b}, {c})"])


def test_random_formulas_work_out_alike(page, site):
    values = {"absent": None, "ticked": True, "word": "mud", "answer": "no", "seats": (2, 1)}
    leaves = ["0", "1", "3", "7", "(-5)", "999999999", "no", "open", *values]
    chance = random.Random(1)
    formulas = [parse_formula(random_formula(chance, 4, leaves)) for _ in range(2000)]

    def worked(formula):
        try:
            return evaluate(formula.tree, Known(values))
        except FormulaError:
            return "refused"

    open_engine(page, site, "awkward")
    script = """(given) => {
      const [trees, values] = parseData(given);
      const worked = (tree) => {
        try { return evaluate({tree, words: ""}, scopeOf(values)); }
        catch (error) { if (error instanceof InputError) return "refused"; throw error; }
      };
      return JSON.stringify(trees.map(worked), (key, v) => v instanceof Unknown ? "unknown" : v);
    }"""
    given = json.dumps([[tree(formula.tree) for formula in formulas], values])
    seen = json.loads(page.evaluate(script, given))
    for formula, theirs in zip(formulas, seen, strict=True):
        # By repr, as Python holds True and 1 equal.
        assert repr(theirs) == repr(as_json(worked(formula))), formula.written


def test_the_same_totals_are_possible(page, site):
    written = ["D66", "2D66", "3D6 x 20", "D3 - D6", "round_up(D6 / 2) + 2", "max(D3, 2D4, 3)"]
    written += ["D6 x 10 if D3 > 1 else -D3", "D100 if no else D2"]
    trees = [parse_formula(text).tree for text in written]
    open_engine(page, site, "awkward")
    script = "(trees) => trees.map((tree) => possibleTotals({tree}, scopeOf(dict())))"
    assert page.evaluate(script, list(map(tree, trees))) == [
        sorted(chances(one, Known({}))) for one in trees
    ]


def test_all_the_worked_battles_are_here():
    assert len(BATTLES) >= 25


@pytest.mark.parametrize("file", BATTLES, ids=lambda file: file.stem)
def test_a_worked_battle_scores_alike_and_saves_as_the_same_battle(page, site, tmp_path, file):
    battle = load_battle(file)
    scenario, boxes = battle.loaded.scenario, filled_boxes(battle)
    entries = {
        key: value
        for key, value in entries_for(boxes).items()
        if key.removeprefix("battle:") not in ("players", *scenario.let, *battle.battle.setup)
    }
    recipe = {"seed": file.stem, "players": len(battle.battle.players)}
    recipe["pins"] = battle.battle.setup
    if page.evaluate("globalThis.Game && JSON.parse(SCENARIO_JSON).id") != battle.loaded.id:
        open_engine(page, site, battle.loaded.id)
    script = """([recipe, entries]) => {
      const setup = rollSetup(recipe);
      writeSaved(recipeText(recipe), {format: 1, check: checksumOf(setup), entries, undo: []});
      const game = new Game(setup);
      const {scores, needs, faults} = scoreBattle(game.battle);
      const trouble = [...game.misfits, ...needs.result, ...needs.rewards, ...faults];
      return [trouble, workingText(scores), battleFile(game.battle)];
    }"""
    trouble, text, saved = page.evaluate(script, [recipe, entries])
    assert trouble == []
    assert text == scored_text(battle.loaded, file)
    (copy := tmp_path / "battle.yaml").write_text(saved, encoding="utf-8")
    assert scored_text(battle.loaded, copy) == text
