// Keeps a secret from whoever looks at the phone, until it is uncovered.
//
// The views draw a copy of the battle in which each covered box holds the same Unknown, whatever is entered.
// So nothing that they show can differ with a secret.

import { rollOf } from "../engine/boxes.js";
import { namesBehind } from "../engine/dependencies.js";
import { evaluate, Unknown, unknownOnError } from "../engine/evaluate.js";
import { nameIn, SIDES, scenario, stepForSide } from "../engine/scenario.js";
import { inRounds } from "../engine/tables.js";
import { allRounds, boxFor } from "./box-rules.js";

/** @import { Formula } from "../compiled.js" */
/** @import { BattleScope } from "../engine/battle-scope.js" */
/** @import { Value } from "../engine/types.js" */
/** @import { Game } from "./game.js" */

/** The keys of the secrets that are uncovered just now. Leaving the view or the page covers them again. */
export const uncovered = new Set();
export const ALL_SECRETS = "all";
/** The cover over the rolls that were made in secret, and the start of their keys. */
export const SECRET_ROLLS = "secret-roll";
/** What a covered box needs. */
export const COVERED = "(covered)";

/** @param {string} name */
export function isSecret(name) {
  const entry = scenario.record[name] ?? scenario.setup[SIDES.includes(name) ? (stepForSide(name) ?? "") : name];
  return entry?.timing === "secret";
}

/**
 * Whether a secret can have any bearing on a formula.
 * @param {Formula | undefined} formula
 */
export function readsSecret(formula) {
  return [...namesBehind([formula])].some(isSecret);
}

/** @param {string} key */
export function isUncovered(key) {
  return uncovered.has(ALL_SECRETS) || uncovered.has(key);
}

/** @param {Value} value */
export function restsOnSecret(value) {
  return value instanceof Unknown && value.needs.includes(COVERED);
}

/**
 * The keys of the boxes that would give a covered secret away, by being there or by what they hold.
 * @param {BattleScope} shown
 */
export function telltaleKeys(shown) {
  return Object.entries(scenario.record).flatMap(([name, box]) => {
    const tells = (/** @type {BattleScope} */ scope) => {
      const workOut = (/** @type {Formula | undefined} */ one) => unknownOnError(name, () => evaluate(one, scope));
      const applies = workOut(box.condition);
      return restsOnSecret(applies) || (applies && [box.formula, rollOf(box)].map(workOut).some(restsOnSecret));
    };
    const inEachRound = (/** @type {BattleScope} */ scope) =>
      box.rounds ? allRounds().flatMap((round) => (inRounds(box.rounds, round) ? scope.inRound(round) : [])) : scope;
    return shown
      .present(box.per)
      .flatMap(inEachRound)
      .filter(tells)
      .map((scope) => scope.keyOf(name));
  });
}

/**
 * Whether a secret has been entered; undefined where that would give something away: where an empty box is an
 * answer too, or where the box is there only for some values of another secret.
 * @param {Game} game
 * @param {string} key
 */
export function isSealed(game, key) {
  const name = nameIn(key);
  const behind = [...namesBehind([], [name])].filter((other) => other !== name);
  if (!boxFor(name).needsFilling || behind.some(isSecret)) return undefined;
  return Object.entries(game.saved.entries).some(
    ([other, value]) => [other, other.split("@")[0]].includes(key) && value !== null,
  );
}

/**
 * Whether uncovering everything could give anything away.
 * @param {Game} game
 */
export function holdsSecret(game) {
  return [...game.covered].some((key) => isSecret(nameIn(key)) && isSealed(game, key) !== false);
}
