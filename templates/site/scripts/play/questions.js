// What the Score view asks: first all that the result rests on, and then all that the rewards do.

import { BattleScope, perOf } from "../engine/battle-scope.js";
import { rollOf } from "../engine/boxes.js";
import { dict } from "../engine/collections.js";
import { formulasOf, namesBehind } from "../engine/dependencies.js";
import { isSeatValue, isTeams, nameIn, SIDES, scenario } from "../engine/scenario.js";
import { stepOf, waitsFor } from "../engine/setup-values.js";
import { scoreBattle } from "../scoring/score.js";
import { workingText } from "../scoring/working.js";
import { allRounds, isFilledAfterBattle, roundBox } from "./box-rules.js";
import { ROUND_KEY } from "./game.js";
import { boxesIn } from "./owners.js";
import { isSecret } from "./secrets.js";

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
    const together =
      ["battle", "player"].includes(per) || isTeams(per)
        ? [name]
        : Object.keys(scenario.record).filter((one) => scenario.record[one].per === per);
    return together.some((one) => forResult.has(one)) || !together.some(isScored) ? "result" : "rewards";
  };
  const wanted = [...needs.result, ...needs.rewards];
  // Players forget the counter, so a round that was never set is not taken to be the first.
  const countsRounds = Boolean(roundBox()) && (isScored("round") || laterRoundsMatter(game));
  if (countsRounds && !game.isAnswered(ROUND_KEY)) wanted.push(ROUND_KEY);
  const hasRounds = Object.entries(scenario.record).some(([name, box]) => box.rounds && isScored(name));
  const rounds = allRounds().filter((round) => round <= Number(game.shown.value("round")));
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
  const isSettledHere = (/** @type {string} */ name) => game.isAnswered(`setup:${name}`) || isEntered(game, name);
  const isNeeded = (/** @type {string} */ name) => [...needed].some((need) => nameIn(need) === name);
  const isRead = (/** @type {string} */ name) =>
    isScored(name) || forLimits.has(name) || scenario.setup[name]?.kind === "draw";
  const setupValues = Object.keys(game.setup.values)
    .filter(
      (name) => needed.has(name) || (isSeatValue(name) && isNeeded(name)) || (isSettledHere(name) && isRead(name)),
    )
    .sort((a, b) => placeOf(a) - placeOf(b));

  return /** @type {const} */ (["result", "rewards"]).map((part) => {
    const isHere = (/** @type {string} */ name) => partOf(name) === part;
    const boxes = { game, id: part, names: names.filter(isHere), rounds, wanted: isAsked, isWhole: true, asks: true };
    const empty = boxesIn(boxes).filter(({ name, scope }) => {
      const { formula, needsFilling } = scenario.record[name];
      return isScored(name) && !formula && !needsFilling && !game.isAnswered(scope.keyOf(name));
    });
    return {
      part,
      hasRound:
        Boolean(roundBox()) &&
        isHere("round") &&
        (countsRounds || hasRounds || (forLimits.has("round") && game.isAnswered(ROUND_KEY))),
      setupValues: setupValues.filter(isHere),
      boxes,
      needs: [...needed].filter((need) => (SIDES.includes(nameIn(need)) ? part === "result" : isHere(nameIn(need)))),
      empty,
    };
  });
}

/**
 * Whether anyone has entered a setup value in a box.
 * @param {Game} game
 * @param {string} name
 */
export function isEntered(game, name) {
  return game.shown.present(perOf(name)).some((scope) => game.isAnswered(scope.keyOf(name)));
}

/**
 * Whether the scores would differ if the battle had gone on, with nothing more written down.
 * @param {Game} game
 */
function laterRoundsMatter({ shown }) {
  const { battle } = shown.owners;
  const scored = (/** @type {number} */ round) =>
    workingText(scoreBattle(new BattleScope({ battle: { ...battle, boxes: dict(battle.boxes, { round }) } })).scores);
  const played = Number(battle.boxes.round);
  const last = scenario.roundLimit ?? played + 1;
  return played < last && scored(played) !== scored(last);
}

/**
 * A setup value is settled after those that it reads, so those are asked for first.
 * @param {Game} game
 * @param {string} need
 * @returns {string[]}
 */
function firstOpen(game, need) {
  const earlier = waitsFor(isSeatValue(nameIn(need)) ? nameIn(need) : need, game.shown);
  return earlier.length ? earlier.flatMap((name) => firstOpen(game, name)) : [need];
}

/** @param {string} name */
function placeOf(name) {
  return Object.keys(scenario.setup).indexOf(stepOf(name) ?? "") + (name in scenario.setup ? 0 : 0.5);
}
