// Reads the pins in a link, in the spelling that generator/play/pins.py writes.

import { upTo } from "./collections.js";
import { PinRefusal } from "./errors.js";
import { scenario, symbolsOf } from "./scenario.js";

/** @import { Step } from "../compiled.js" */
/** @import { Pin, Value } from "./types.js" */

/** @type {Dict<string>} */
export const FACING = { north: "south", south: "north", east: "west", west: "east" };

/** @param {string} name */
export function canBePinned(name) {
  const step = scenario.setup[name];
  if (!step) return scenario.rowLets.includes(name);
  return Boolean(step.hasValue) && (step.timing === "ahead" || step.timing === "decide");
}

/**
 * Whether the dice allow it is only known once the earlier steps are rolled.
 * @param {string} name
 * @param {string} written
 * @param {number} players
 * @returns {Pin}
 */
export function readPin(name, written, players) {
  const step = scenario.setup[name];
  const parts = written.split(",");
  if (!canBePinned(name)) throw new PinRefusal(name, written);
  if (step?.order) {
    const isOrder = parts.length === players && upTo(players).every((seat) => parts.includes(String(seat)));
    if (isOrder) return parts.map(Number);
  } else if (step?.pick) {
    const options = symbolsOf(name);
    const isShared = parts.length === players && new Set(parts).size === Math.min(players, options.length);
    const isAskew = step.pick === "edges" && players === 2 && FACING[parts[0]] !== parts[1];
    if (isShared && !isAskew && parts.every((part) => options.includes(part))) return parts;
  } else if (/^[-+]?[0-9]{1,9}$/.test(written)) {
    return Number(written);
  } else if (symbolsOf(name).includes(written)) {
    return written;
  }
  throw new PinRefusal(name, written);
}

/**
 * Gives the options out in order, round and round; two players get facing edges.
 * @param {Step} step
 * @param {string[]} options
 * @param {number} players
 */
export function deal(step, options, players) {
  if (step.pick === "edges" && players === 2) return [options[0], FACING[options[0]]];
  return upTo(players).map((seat) => options[(seat - 1) % options.length]);
}

/**
 * Yes and no are written as 1 and 0.
 * @param {Value} value
 */
export function writePin(value) {
  return String(typeof value === "boolean" ? Number(value) : value);
}
