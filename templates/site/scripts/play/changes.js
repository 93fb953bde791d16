// The entries that change when a value is set. Every view goes through these, so a value lives in one place.

import { ownersOf } from "../engine/battle-scope.js";
import { dict } from "../engine/collections.js";
import { evaluate, isSettled, scopeOf, unknownOnError } from "../engine/evaluate.js";
import { canBePinned } from "../engine/pins.js";
import { rollDroppingPins, rowValuesOf, withoutPins, withPinsAtTable } from "../engine/repin.js";
import { SIDES, scenario, stepForSide } from "../engine/scenario.js";
import { waitsFor } from "../engine/setup-values.js";
import { pickingFor, redealt } from "../engine/steps/pick.js";
import { boxFor, emptyAnswer } from "./box-rules.js";

/** @import { StoredValue } from "../app/storage.js" */
/** @import { BattleScope } from "../engine/battle-scope.js" */
/** @import { Game } from "./game.js" */

/** @typedef {Dict<StoredValue | undefined>} Changes Undefined empties an entry. */

/**
 * Filling in a `unique` box empties the others.
 * @param {Game} game
 * @param {string} name
 * @param {BattleScope} scope
 * @param {StoredValue | undefined} value
 * @returns {Changes}
 */
export function boxChanges(game, name, scope, value) {
  const dealt = SIDES.includes(name) && sideChanges(game, name, scope, String(value));
  if (dealt) return dealt;
  const box = boxFor(name);
  const keyOf = (/** @type {BattleScope} */ one) => one.keyOf(name) + (box.byRound ? `@${game.round}` : "");
  const isRival = (/** @type {BattleScope} */ other) =>
    box.unique && other.held(name) && other.owners[box.unique]?.key === scope.owners[box.unique]?.key;
  const others = value ? game.battle.each(ownersOf(name)).filter(isRival) : [];
  // A box that is set back to what it would work out to is worked out again, and so follows the other boxes.
  const worked = box.formula && unknownOnError(name, () => evaluate(box.formula, scope));
  const isEmptied = value === undefined || (worked === value && !(box.byRound && box.kind === "player"));
  return dict(Object.fromEntries(others.map((other) => [keyOf(other), emptyAnswer(box)])), {
    [keyOf(scope)]: isEmptied ? (box.byRound ? null : undefined) : value,
  });
}

/**
 * Settles a step at the table, and drops what that rules out. Throws PinError if it cannot be so.
 * @param {Game} game
 * @param {string} name
 * @param {Dict<string>} pins
 * @returns {Changes}
 */
export function pinChanges(game, name, pins) {
  const freed = [name, ...rowValuesOf(name)];
  const recipe = withPinsAtTable({ ...game.setup, recipe: withoutPins(game.setup.recipe, freed) }, pins);
  const { setup, dropped } = rollDroppingPins(recipe, name);
  const owners = ["setup", "battle", ...game.battle.owners.battle.groups.player.map(({ key }) => key)];
  const places = [...freed, ...dropped].flatMap((one) => owners.map((owner) => `${owner}:${one}`));
  // A team's edge or corner that was settled here goes with it to its new seats.
  const moved = Object.entries(setup.recipe.pins).filter(
    ([one, pin]) => game.isAnswered(`setup:${one}`) && pin !== game.setup.recipe.pins[one],
  );
  const stale = [...places, ...game.sideKeys(name)].filter((key) => key in game.saved.entries);
  return Object.fromEntries([
    ...stale.map((key) => [key, undefined]),
    ...[...moved, ...Object.entries(pins)].map(([one, pin]) => [`setup:${one}`, pin]),
  ]);
}

/**
 * Gives a player a role or a team through the step that shares them out; null if no step can.
 * @param {Game} game
 * @param {string} side
 * @param {BattleScope} seat
 * @param {string} option
 */
function sideChanges(game, side, seat, option) {
  const name = stepForSide(side) ?? "";
  const [step, value] = [scenario.setup[name], game.setup.values[name]];
  if (step?.kind !== "pick" || !canBePinned(name) || value === null || waitsFor(name, game.battle).length) return null;
  const picking = pickingFor(name, scopeOf(game.setup.values));
  if (!picking) return null;
  const current = isSettled(value) ? String(value).split(",") : picking.deal();
  return pinChanges(game, name, { [name]: String(redealt(picking, current, Number(seat.value("me")) - 1, option)) });
}
