// Changes one result of a setup. Every change is a pin, so the same setup can be printed.

import { dict } from "./collections.js";
import { PinError } from "./errors.js";
import { isSettled, scopeOf, seatsOf } from "./evaluate.js";
import { canBePinned, writePin } from "./pins.js";
import { scenario, stepForSide } from "./scenario.js";
import { makeUpSeed } from "./seeds.js";
import { rollSetup } from "./setup.js";
import { stepOf, waitsFor } from "./setup-values.js";
import { behaviourOf, findBehaviour } from "./steps/behaviour.js";
import { allOrNone, rowOptions, rowPins, totalOptions } from "./steps/single-value.js";
import { furtherValues } from "./tables.js";

/** @import { PinOption } from "./steps/types.js" */
/** @import { Recipe, Setup } from "./types.js" */

/**
 * Later pins that the change rules out are dropped, and named.
 * @param {Recipe} recipe
 * @param {string} [kept] The pin that must hold.
 * @returns {{setup: Setup, dropped: string[]}}
 */
export function rollDroppingPins(recipe, kept) {
  try {
    return { setup: rollSetup(recipe), dropped: [] };
  } catch (error) {
    if (!(error instanceof PinError) || error.pin === kept) throw error;
    const { setup, dropped } = rollDroppingPins(withoutPins(recipe, [error.pin]), kept);
    return { setup, dropped: [error.pin, ...dropped] };
  }
}

/**
 * @param {Recipe} recipe
 * @param {Dict<string>} pins
 */
export function withPins(recipe, pins) {
  return { ...recipe, pins: dict(recipe.pins, pins) };
}

/**
 * The setup's recipe with these pins. If they change the teams, each team keeps its edge or corner.
 * @param {Setup} setup
 * @param {Dict<string>} pins
 */
export function withPinsAtTable({ recipe, values }, pins) {
  const step = stepForSide("team") ?? "";
  const [before, after] = [values[step], pins[step]?.split(",")];
  const kept = Object.entries(scenario.setup).flatMap(([name, { per }]) => {
    const places = values[name];
    if (per !== "team" || !after || !Array.isArray(before) || !Array.isArray(places)) return [];
    const moved = after.map((team) => places[before.indexOf(team)]);
    return moved.every(Boolean) ? [{ [name]: String(moved) }] : [];
  });
  return withPins(recipe, dict(...kept, pins));
}

/**
 * @param {Recipe} recipe
 * @param {string[]} names
 */
export function withoutPins(recipe, names) {
  const kept = Object.entries(recipe.pins).filter(([name]) => !names.includes(name));
  return { ...recipe, pins: dict(Object.fromEntries(kept)) };
}

/**
 * The values that the rows of a step's table, or of a further table, can roll.
 * @param {string} name
 */
export function rowValuesOf(name) {
  const table = scenario.thenValues.includes(name) ? name : findBehaviour(name)?.table;
  return furtherValues(table).filter((other) => other !== name);
}

/** Every value that can be pinned, each before those that can read it. */
export function pinsInOrder() {
  return [...new Set(Object.keys(scenario.setup).flatMap((name) => [name, ...rowValuesOf(name)]))].filter(canBePinned);
}

/**
 * The recipe without the pin on `name`, or on anything that comes after it.
 * @param {Recipe} recipe
 * @param {string} name
 */
function recipeBefore(recipe, name) {
  const order = pinsInOrder();
  return withoutPins(recipe, order.slice(order.indexOf(name)));
}

/**
 * Rolls one value without the seed; null if it cannot be rolled yet.
 * @param {Recipe} recipe
 * @param {string} name
 */
export function rerolled(recipe, name) {
  const seed = makeUpSeed();
  const otherSeeds = dict(Object.fromEntries([name, ...rowValuesOf(name)].map((one) => [one, seed])));
  const setup = rollSetup(recipeBefore(recipe, name), otherSeeds);
  return isSettled(setup.values[name]) || choicesDue(setup, name).length ? setup : null;
}

/**
 * The throws that have left a value for the player to choose.
 * @param {Setup} setup
 * @param {string} name
 */
export function choicesDue({ values, outcomes }, name) {
  const table = findBehaviour(name)?.table ?? name;
  return outcomes[stepOf(name) ?? ""].throws.filter(
    (made) => made.table === table && made.row?.choose && !isSettled(seatsOf(values[name])[(made.seat ?? 1) - 1]),
  );
}

/**
 * The pins that keep a result as it is under any seed, with all that its row rolled.
 * @param {Setup} setup
 * @param {string} name
 * @returns {Dict<string>}
 */
export function pinsToKeep({ recipe, values, outcomes }, name) {
  const { throws } = outcomes[stepOf(name) ?? ""];
  const further = throws.findIndex((made) => made.table === name && scenario.thenValues.includes(name));
  const rolled = further < 0 ? findBehaviour(name)?.rolledPins?.(throws) : rowPins(name, throws.slice(further));
  const kept = Object.entries({ [name]: values[name], ...rolled }).filter(([, value]) => isSettled(value));
  return Object.fromEntries(kept.map(([one, value]) => [one, recipe.pins[one] ?? writePin(one, value)]));
}

/**
 * What a value can be set to, given those before it.
 * @param {Setup} setup
 * @param {string} name
 * @param {number} [seat] For a step that each player settles.
 * @returns {PinOption[]}
 */
export function pinOptions(setup, name, seat) {
  // One seat's pin cannot be tried by itself.
  if (seat)
    return waitsFor(name, scopeOf(setup.values)).length
      ? []
      : (behaviourOf(name).pinOptions?.(scopeOf(setup.values, seat), () => true) ?? []);
  const before = recipeBefore(setup.recipe, name);
  const holds = (/** @type {string} */ pin) => {
    try {
      return Boolean(rollSetup(withPins(before, { [name]: pin })));
    } catch (error) {
      if (error instanceof PinError) return false;
      throw error;
    }
  };
  const scope = scopeOf(setup.values);
  if (name in scenario.setup) return behaviourOf(name).pinOptions?.(scope, holds) ?? [];
  if (scenario.thenValues.includes(name)) return allOrNone(rowOptions(scenario.tables[name], scope), holds);
  const throws = Object.values(setup.outcomes).flatMap((outcome) => outcome.throws);
  const formula = throws.find((made) => name in made.lets)?.row?.let[name];
  return formula ? totalOptions(formula, scope, holds) : [];
}
