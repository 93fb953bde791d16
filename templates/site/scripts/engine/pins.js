// Reads and writes the pins in a link, spelt as they are after --set.

import { PinError } from "./errors.js";
import { scenario } from "./scenario.js";
import { behaviourOf, findBehaviour } from "./steps/behaviour.js";
import { readSinglePin } from "./steps/single-value.js";

/** @import { Pin, Value } from "./types.js" */

/** @param {string} name */
export function canBePinned(name) {
  const step = scenario.setup[name];
  if (!step) return scenario.rowValues.includes(name);
  return behaviourOf(name).valueShape !== "none" && (step.timing === "ahead" || step.timing === "decide");
}

/**
 * Checks only the pin's form. Whether the dice can give it is found when its step is rolled.
 * @param {string} name
 * @param {string} written
 * @param {number} players
 * @returns {Pin}
 */
export function readPin(name, written, players) {
  const behaviour = findBehaviour(name);
  const pin = behaviour ? behaviour.readPin(written, players) : readSinglePin(name, written);
  if (pin === undefined || !canBePinned(name)) throw new PinError(name, written);
  return pin;
}

/**
 * Yes and no are written as 1 and 0.
 * @param {Value} value
 */
export function writePin(value) {
  return String(typeof value === "boolean" ? Number(value) : value);
}
