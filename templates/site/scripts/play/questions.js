// What the Score view asks: first all that the result rests on, and then all that the rewards do.

import { rollOf } from "../engine/boxes.js";
import { formulasOf, namesBehind } from "../engine/dependencies.js";
import { nameIn, SIDES, scenario } from "../engine/scenario.js";
import { stepOf, waitsFor } from "../engine/setup-values.js";
import { isFilledAfterBattle, roundBox } from "./box-rules.js";
import { ROUND_KEY } from "./game.js";
import { boxesIn } from "./owners.js";
import { isSecret } from "./secrets.js";

/** @import { BattleScope } from "../engine/battle-scope.js" */
/** @import { Scored } from "../scoring/types.js" */
/** @import { Game } from "./game.js" */
/** @import { BoxList } from "./owners.js" */

/**
 * @typedef {object} Questions
 * @property {"result" | "rewards"} part
 * @property {boolean} hasRound
 * @property {string[]} setupValues
 * @property {BoxList} boxes
 * @property {string[]} needs The setup values, and the keys of the boxes, that have to be filled in.
 * @property {{name: string, scope: BattleScope}[]} empty Boxes that may stay empty, once the players say so.
 */

/**
 * @param {Game} game
 * @param {Scored["needs"]} needs
 * @returns {Questions[]}
 */
export function questionsFor(game, needs) {
  const forResult = namesBehind([...formulasOf("points"), ...formulasOf("result")]);
  const forRewards = namesBehind(
    Object.values(scenario.rewards).flatMap(({ condition, amount, per }) => [
      condition,
      amount,
      scenario.things[per]?.count,
    ]),
  );
  const forLimits = namesBehind(scenario.must.map((must) => must.holds));
  const isScored = (/** @type {string} */ name) => forResult.has(name) || forRewards.has(name);
  const partOf = (/** @type {string} */ name) => {
    const per = scenario.record[name]?.per ?? "battle";
    // The boxes of a model or a thing are asked for together.
    const together = ["battle", "player"].includes(per)
      ? [name]
      : Object.keys(scenario.record).filter((one) => scenario.record[one].per === per);
    return together.some((one) => forResult.has(one)) || !together.some(isScored) ? "result" : "rewards";
  };
  const wanted = [...needs.result, ...needs.rewards];
  // Players forget the counter, so a round that was never set is not taken to be the first.
  if (roundBox() && isScored("round") && !game.isAnswered(ROUND_KEY)) wanted.push(ROUND_KEY);
  const needed = new Set(wanted.flatMap((need) => firstOpen(game, need)));

  const names = Object.entries(scenario.record).flatMap(([name, box]) => {
    const matters = isScored(name) || forLimits.has(name) || isFilledAfterBattle(name) || isSecret(name);
    return matters && box.kind !== "formula" && box !== roundBox() ? name : [];
  });
  // A roll is asked for only once it is known to matter, and stays on show to be checked and corrected.
  const isAsked = (/** @type {string} */ name, /** @type {BattleScope} */ scope) => {
    const box = scenario.record[name];
    const canWait = box.needsFilling && (rollOf(box) || !isScored(name));
    return !canWait || needed.has(scope.keyOf(name)) || game.isAnswered(scope.keyOf(name));
  };
  const isSettledHere = (/** @type {string} */ name) =>
    game.isAnswered(`setup:${name}`) || game.isAnswered(`battle:${name}`);
  const setupValues = Object.keys(game.setup.values)
    .filter((name) => needed.has(name) || (isSettledHere(name) && (isScored(name) || forLimits.has(name))))
    .sort((a, b) => placeOf(a) - placeOf(b));

  return /** @type {const} */ (["result", "rewards"]).map((part) => {
    const isHere = (/** @type {string} */ name) => partOf(name) === part;
    const boxes = { game, id: part, names: names.filter(isHere), wanted: isAsked, isWhole: true, asks: true };
    const empty = boxesIn(boxes).filter(({ name, scope }) => {
      const { formula, needsFilling } = scenario.record[name];
      return isScored(name) && !formula && !needsFilling && !game.isAnswered(scope.keyOf(name));
    });
    return {
      part,
      hasRound:
        Boolean(roundBox()) &&
        isHere("round") &&
        (isScored("round") || (forLimits.has("round") && game.isAnswered(ROUND_KEY))),
      setupValues: setupValues.filter(isHere),
      boxes,
      needs: [...needed].filter((need) => (SIDES.includes(nameIn(need)) ? part === "result" : isHere(nameIn(need)))),
      empty,
    };
  });
}

/**
 * A setup value is settled after those that it reads, so those are asked for first.
 * @param {Game} game
 * @param {string} need
 * @returns {string[]}
 */
function firstOpen(game, need) {
  const earlier = waitsFor(need, game.shown);
  return earlier.length ? earlier.flatMap((name) => firstOpen(game, name)) : [need];
}

/** @param {string} name */
function placeOf(name) {
  return Object.keys(scenario.setup).indexOf(stepOf(name) ?? "") + (name in scenario.setup ? 0 : 0.5);
}
