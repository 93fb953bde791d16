"""Battles filled in at random, whole or not, get the same answer from the phone and `score`."""

import json
import re
from collections import Counter
from random import Random

import pytest

from skirmishpress.check.run import check_file
from skirmishpress.model.findings import InputError
from skirmishpress.render.site.pages import data_script
from tests.drafts import write
from tests.play.scoring.test_generated import scenario_from
from tests.site.support import FILES, loaded, scored_text

# Fills boxes at random, and then mostly those that the phone asks for.
PLAY = """([recipes, luck]) => recipes.map((recipe) => {
  const {rollSetup, recipeText, writeSaved, Game, scoreBattle} = skirmishpress;
  const scenario = JSON.parse(SCENARIO_JSON);
  const random = () => (luck = (luck * 48271) % 2147483647) / 2147483647;
  const anyOf = (options) => options[Math.floor(random() * options.length)];
  const entries = {};
  const open = () => {
    writeSaved(recipeText(recipe), {format: 1, entries, undo: []});
    return new Game(rollSetup(recipe));
  };
  const fill = (scope, name) => {
    const box = scenario.record[name] ?? {kind: "choice"};
    const numbers = [0, 1, 1, 2, 3, 25, 12000].filter((n) =>
      box.spans?.some(([low, high]) => (low ?? n) <= n && n <= (high ?? n)));
    const rolled = box.roll && skirmishpress.possibleTotals(box.roll, scope);
    const options = {
      number: numbers, "yes/no": [true, true, false], text: ["a: b"], formula: [],
      player: [null, 1, 2, recipe.players], roll: random() < 0.97 ? rolled ?? [] : [77],
      choice: Object.keys(scenario.symbols[name] ?? {}),
    }[box.kind];
    if (options.length) entries[scope.keyOf(name)] = anyOf(options);
  };
  for (const seat of [1, 2]) entries[`player.${seat}.model.1:#name`] = "";
  entries["player.1:#name"] = anyOf(["", "null", "Nobody", "Center", "yes"]);
  entries["player.2:#name"] = anyOf(["", "centre", "12"]);
  const [share, start] = [anyOf([0.1, 0.2, 0.6]), open().battle];
  for (const [name, box] of Object.entries(scenario.record)) {
    for (const scope of start.present(box.per)) if (random() < share) fill(scope, name);
  }
  for (let turn = anyOf([0, 1, 4, 4, 4]); turn > 0; turn--) {
    const {battle} = open();
    const {needs} = scoreBattle(battle);
    for (const key of [...needs.result, ...needs.rewards]) {
      const name = key.replace(/.*:/, "");
      const scopes = battle.present(scenario.record[name]?.per ?? "player");
      fill(scopes.find((scope) => scope.keyOf(name) === key) ?? battle, name);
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
    script = data_script(scenario, as_written=as_written)
    page.route("**/data.js*", lambda route: route.fulfill(body=script), times=1)
    page.goto(f"{site}awkward/play.html")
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
        names = {need.rpartition(":")[2] for need in phone["needs"]}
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
    }
    assert all(counts["scored"] for counts in verdicts.values()), verdicts
    assert min(sum(verdicts.values(), Counter())[kind] for kind in ("fault", "need")) > 10


def test_in_made_up_scenarios(page, site, tmp_path):
    luck, verdicts = Random(1), Counter()
    for _ in range(8):
        made_up = None
        while made_up is None:
            made_up = check_file(write(tmp_path, json.dumps(scenario_from(luck)))).loaded
        verdicts += compare(page, site, tmp_path, made_up, as_written=False, battles=15)
    assert min(verdicts[kind] for kind in ("scored", "need")) > 10
