// Changes one result of a setup. Every change is a pin, so the same setup can be printed.

import { dict, upTo } from "./collections.js";
import { PinRefusal } from "./errors.js";
import { isSettled, knowing } from "./evaluate.js";
import { canBePinned, FACING, writePin } from "./pins.js";
import { possibleTotals } from "./possible.js";
import { scenario } from "./scenario.js";
import { makeUpSeed } from "./seeds.js";
import { rollSetup } from "./setup.js";
import { rowFor, rowsFrom } from "./tables.js";

/** @import { Row, Step } from "../compiled.js" */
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
    if (!(error instanceof PinRefusal) || error.pin === kept) throw error;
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
 * @param {Recipe} recipe
 * @param {string[]} names
 */
export function withoutPins(recipe, names) {
  const kept = Object.entries(recipe.pins).filter(([name]) => !names.includes(name));
  return { ...recipe, pins: dict(Object.fromEntries(kept)) };
}

/**
 * The `let` values that a step's rows can roll.
 * @param {string} name
 */
export function letsOf(name) {
  return [...new Set(rowsFrom(scenario.setup[name]?.table).flatMap((row) => Object.keys(row.let)))];
}

/** Every value that can be pinned, each before those that can read it. */
export function pinsInOrder() {
  return [...new Set(Object.keys(scenario.setup).flatMap((name) => [name, ...letsOf(name)]))].filter(canBePinned);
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
 * Rolls one value with fresh dice, and gives the pin that holds it; null if dice cannot settle it.
 * @param {Recipe} recipe
 * @param {string} name
 */
export function freshPin(recipe, name) {
  const { values, outcomes } = rollSetup(recipeBefore(recipe, name), dict({ [name]: makeUpSeed() }));
  if (!isSettled(values[name])) return null;
  const step = scenario.setup[name];
  const value = step?.table && !step.repeat ? outcomes[name].throws[0]?.total : values[name];
  return writePin(value ?? values[name]);
}

/**
 * What a value can be set to, given those before it.
 * @param {Setup} setup
 * @param {string} name
 * @returns {{pin: string, row?: Row}[]}
 */
export function pinOptions(setup, name) {
  const step = scenario.setup[name];
  const before = recipeBefore(setup.recipe, name);
  const holds = (/** @type {string} */ pin) => {
    try {
      return Boolean(rollSetup(withPins(before, { [name]: pin })));
    } catch (error) {
      if (error instanceof PinRefusal) return false;
      throw error;
    }
  };
  if (step?.repeat) {
    const { start, limit } = step.repeat;
    const counts = upTo(limit + 1).map((turn) => String(start + turn - 1));
    return counts.filter(holds).map((pin) => ({ pin }));
  }
  const table = step?.table ? scenario.tables[step.table] : undefined;
  const throws = Object.values(setup.outcomes).flatMap((outcome) => outcome.throws);
  const formula = step ? (table?.roll ?? step.roll) : throws.find((made) => name in made.lets)?.row?.let[name];
  /** @type {Map<string, Row | undefined>} */
  const options = new Map();
  for (const total of (formula && possibleTotals(formula, knowing(setup.values))) ?? []) {
    const row = table && rowFor(table, total);
    options.set(row?.id ?? String(total), row);
  }
  for (const choice of step?.choices ?? []) if (!options.has(choice)) options.set(choice, undefined);
  const [first] = options.keys();
  // They hold or fail together, as when the step waits for an earlier one.
  return first !== undefined && holds(first) ? [...options].map(([pin, row]) => ({ pin, row })) : [];
}

/**
 * Gives one place of an order or a pick to `item`, moving others as little as will keep it whole.
 * @param {Step} step
 * @param {string[]} current
 * @param {number} place
 * @param {string} item
 */
export function reseated(step, current, place, item) {
  if (step.pick === "edges" && current.length === 2) return place ? [FACING[item], item] : [item, FACING[item]];
  const next = current.map((one, index) => (index === place ? item : one));
  if (new Set(next).size < new Set(current).size) next[current.indexOf(item)] = current[place];
  return next;
}
