"""Battles filled in at random, whole or not, get the same answer from the phone and `score`."""

import json
import re
from collections import Counter
from random import Random

import pytest

from skirmishpress.check.run import check_file
from skirmishpress.model.findings import InputError
from tests.drafts import write
from tests.play.scoring.test_generated import scenario_from
from tests.site.support import FILES, RECIPES, loaded, scored_text, swap_in

# Fills boxes at random, and then mostly those that the phone asks for.
PLAY = """([recipes, luck]) => recipes.map((recipe) => {
  const {rollSetup, recipeText, writeSaved, Game, scoreBattle, ownersOf} = skirmishpress;
  const scenario = JSON.parse(SCENARIO_JSON);
  const random = () => (luck = (luck * 48271) % 2147483647) / 2147483647;
  const anyOf = (options) => options[Math.floor(random() * options.length)];
  const entries = {};
  const open = () => {
    writeSaved(recipeText(recipe), {format: 1, entries, undo: []});
    return new Game(rollSetup(recipe));
  };
  const fill = (scope, name) => {
    const step = scenario.setup[name];
    const box = scenario.record[name] ?? (step?.spans || step?.roll ? step : {kind: step?.kind});
    const deck = Object.entries(scenario.decks[step?.deck]?.cards ?? {});
    const cards = deck.map(([card]) => card);
    const copies = deck.flatMap(([card, {copies}]) => Array(copies - 1).fill(card));
    const numbers = [0, 1, 1, 2, 3, 25, 500, 740, 12000].filter((n) =>
      box.spans?.some(([low, high]) => (low ?? n) <= n && n <= (high ?? n)));
    const rolled = box.roll && skirmishpress.possibleTotals(box.roll, scope);
    const options = {
      number: numbers, "yes/no": [true, true, false], text: ["a: b"], formula: [],
      player: [null, 1, 2, recipe.players], roll: step || random() < 0.97 ? rolled ?? [] : [77],
      test: [true, false],
      draw: [...cards, ...copies, ...copies, `${anyOf(cards)}+${anyOf(cards)}`],
    }[box.kind] ?? Object.keys(scenario.symbols[name] ?? {});
    const key = scope.keyOf(name);
    const isDue = !box.rounds || scope.round >= box.rounds.spans[0][0];
    if (options.length && isDue) entries[key] = anyOf(options);
  };
  for (const seat of [1, 2]) entries[`player.${seat}.model.1:#name`] = "";
  entries["player.1:#name"] = anyOf(["", "null", "Nobody", "Center", "yes"]);
  entries["player.2:#name"] = anyOf(["", "centre", "12"]);
  if (scenario.roundLimit && Object.values(scenario.record).some((box) => box.rounds)) {
    entries["battle:round"] = anyOf([1, 2, scenario.roundLimit, scenario.roundLimit]);
  }
  for (const [name, {per, spans, choices, timing}] of Object.entries(scenario.setup)) {
    const options = spans ? [0, 40, 250].map((n) => spans[0][0] + n) : choices;
    if (per !== "player" || timing !== "decide" || !options || random() < 0.2) continue;
    entries[`setup:${name}`] = Array.from({length: recipe.players}, () => anyOf(options)).join();
  }
  const [share, start] = [anyOf([0.1, 0.2, 0.6]), open().battle];
  for (const name of Object.keys(scenario.record)) {
    for (const scope of start.each(ownersOf(name))) if (random() < share) fill(scope, name);
  }
  for (let turn = anyOf([0, 1, 4, 4, 4]); turn > 0; turn--) {
    const {battle} = open();
    const {needs} = scoreBattle(battle);
    for (const key of [...needs.result, ...needs.rewards]) {
      const name = key.replace(/.*:|@.*/g, "");
      const scopes = battle.each(ownersOf(name));
      for (const scope of scopes) if ([name, scope.keyOf(name)].includes(key)) fill(scope, name);
    }
  }
  const {battle} = open();
  const {scores, needs, faults} = scoreBattle(battle);
  return {
    needs: [...needs.result, ...needs.rewards], faults,
    text: skirmishpress.workingText(scores), file: skirmishpress.battleFile(battle),
  };
})"""


def compare(page, site, folder, scenario, *, as_written, battles):
    """Counts the battles that are scored, that lack something, and that cannot have happened."""
    page.goto(swap_in(page, site, scenario, as_written=as_written))
    luck = Random(scenario.id)
    recipes = []
    for number in range(battles):
        players = luck.choice(scenario.scenario.player_counts)
        recipe = {"seed": str(number), "players": players, "pins": {}, "asWritten": as_written}
        recipes.append(recipe | {"quick": number % 3 > 0})
    verdicts = Counter()
    for phone in page.evaluate(PLAY, [recipes, 12345]):
        file = write(folder, phone["file"], "battle.yaml")
        try:
            text, findings = scored_text(scenario, file, as_written=as_written), ()
        except InputError as error:
            text, findings = None, error.findings
        unfilled = (one.message for one in findings if one.code == "unfilled")
        asked = {re.findall(r"'(\w+)'|has no (\w+)", message)[0] for message in unfilled}
        asked = {box or side for box, side in asked}
        names = {need.rpartition(":")[2].partition("@")[0] for need in phone["needs"]}
        # Python can list a setup value's options where the phone cannot, and so asks otherwise.
        waits_for_setup = names & set(scenario.scenario.setup_names)
        if not phone["needs"] and not phone["faults"]:
            assert text == phone["text"], (findings, phone["file"])
        elif text:
            assert waits_for_setup and not phone["faults"], phone
        elif asked:
            assert asked <= names or waits_for_setup, phone
        else:
            assert phone["faults"], (findings, phone)
        verdicts["fault" if phone["faults"] else "need" if phone["needs"] else "scored"] += 1
    return verdicts


@pytest.mark.parametrize("as_written", [False, True])
def test_in_the_bundled_scenarios(page, site, tmp_path, as_written):
    verdicts = {
        name: compare(page, site, tmp_path, loaded(name), as_written=as_written, battles=16)
        for name in FILES
        # A variant has the rulings of its base.
        if not (as_written and "\nextends:" in FILES[name].read_text(encoding="utf-8"))
    }
    assert all(counts["scored"] for counts in verdicts.values()), verdicts
    assert min(sum(verdicts.values(), Counter())[kind] for kind in ("fault", "need")) > 10


def test_in_the_recipes(page, site, tmp_path):
    for name in RECIPES:
        assert compare(page, site, tmp_path, loaded(name), as_written=False, battles=10)["scored"]


def test_in_made_up_scenarios(page, site, tmp_path):
    luck, verdicts = Random(1), Counter()
    for _ in range(8):
        made_up = None
        while made_up is None:
            made_up = check_file(write(tmp_path, json.dumps(scenario_from(luck)))).loaded
        verdicts += compare(page, site, tmp_path, made_up, as_written=False, battles=15)
    assert min(verdicts[kind] for kind in ("scored", "need")) > 10
