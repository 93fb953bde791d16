// Reads and writes the pins in a link, spelt as they are after --set.

import { PinError } from "./errors.js";
import { BySeat, isSettled } from "./evaluate.js";
import { isSeatValue, scenario } from "./scenario.js";
import { behaviourOf, findBehaviour } from "./steps/behaviour.js";
import { readSinglePin } from "./steps/single-value.js";

/** @import { Pin, Value } from "./types.js" */

/** @param {string} name */
export function canBePinned(name) {
  const step = scenario.setup[name];
  if (!step) return scenario.rowValues.includes(name) && !isSeatValue(name);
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
 * Commas between seats or cards, and + between the cards of one seat.
 * @param {Value} value
 * @returns {string}
 */
export function writeValue(value, between = ",") {
  const items = value instanceof BySeat ? value.seats : value;
  if (Array.isArray(items)) return items.map((item) => writeValue(item, "+")).join(between);
  if (typeof value === "boolean") return value ? "yes" : "no";
  return isSettled(value) ? String(value) : "none";
}

/**
 * A test is pinned as yes or no, but a roll that gives one of those is pinned as 1 or 0.
 * @param {string} name
 * @param {Value} value
 * @returns {string}
 */
export function writePin(name, value, between = ",") {
  if (value instanceof BySeat) return value.seats.map((own) => writePin(name, own, "+")).join(between);
  const isTotal = typeof value === "boolean" && scenario.setup[name]?.kind !== "test";
  return writeValue(isTotal ? Number(value) : value, between);
}
