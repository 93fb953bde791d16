// A step that gives each player an edge, a role or a team. Its value lists them, seat by seat.

import { upTo } from "../collections.js";
import { symbolsOf } from "../scenario.js";
import { shuffled } from "../seeds.js";

/** @import { PickStep } from "../../compiled.js" */
/** @import { StepBehaviour } from "./types.js" */

/** @type {Dict<string>} */
const FACING = { north: "south", south: "north", east: "west", west: "east" };

/**
 * @param {string} name
 * @param {PickStep} step
 * @returns {StepBehaviour}
 */
export function pickStep(name, step) {
  const options = symbolsOf(name);
  return {
    valueShape: "list",
    canRoll: true,
    readPin(written, players) {
      const parts = written.split(",");
      const isSharedOut = parts.length === players && new Set(parts).size === Math.min(players, options.length);
      if (!isSharedOut || !parts.every((part) => options.includes(part))) return undefined;
      return mustFace(step, players) && FACING[parts[0]] !== parts[1] ? undefined : parts;
    },
    roll(roller) {
      const { players } = roller.recipe;
      const mixed = (/** @type {string[]} */ items) =>
        shuffled(roller.seedOf(name), name, items.length).map((n) => items[n - 1]);
      // Any edge may go unused, but with too few players it is the last roles or teams that do.
      const dealt = () =>
        step.what === "edges" ? deal(step, mixed(options), players) : mixed(deal(step, options, players));
      return { value: roller.pins[name] ?? dealt(), throws: [] };
    },
  };
}

/**
 * Gives the options out in order, starting again when they run out.
 * @param {PickStep} step
 * @param {string[]} options
 * @param {number} players
 */
export function deal(step, options, players) {
  if (mustFace(step, players)) return [options[0], FACING[options[0]]];
  return upTo(players).map((seat) => options[(seat - 1) % options.length]);
}

/**
 * Gives `option` to the player at `place`. One other player changes too, if the result would be no valid pin.
 * @param {PickStep} step
 * @param {string[]} current
 * @param {number} place From 0.
 * @param {string} option
 */
export function redealt(step, current, place, option) {
  if (mustFace(step, current.length)) return place ? [FACING[option], option] : [option, FACING[option]];
  const next = current.map((one, index) => (index === place ? option : one));
  if (new Set(next).size < new Set(current).size) next[current.indexOf(option)] = current[place];
  return next;
}

/**
 * Two players get facing edges.
 * @param {PickStep} step
 * @param {number} players
 */
function mustFace(step, players) {
  return step.what === "edges" && players === 2;
}
