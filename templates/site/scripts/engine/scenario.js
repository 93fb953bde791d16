// The page's compiled scenario, and what it says of a name.

import { parseData } from "./collections.js";

/** @import { Scenario } from "../compiled.js" */

/** @type {Scenario} */
export const scenario = parseData(SCENARIO_JSON);

/** @param {string} name */
export function symbolsOf(name) {
  return Object.keys(scenario.symbols[name] ?? {});
}

/** @param {string} group */
export function isShared(group) {
  return scenario.things[group]?.per === "battle";
}

/**
 * The name in a box's key, such as `wounds` in `player.1:wounds@2`. A name alone is itself.
 * @param {string} key
 */
export function nameIn(key) {
  return key.replace(/^.*:|@.*$/g, "");
}

/**
 * The step that shares out the roles or the teams, if one does.
 * @param {string} side `role` or `team`.
 */
export function stepForSide(side) {
  return Object.entries(scenario.setup).find(([, step]) => step.kind === "pick" && step.what === `${side}s`)?.[0];
}

/** `role`, `team`, both or neither. */
export const SIDES = ["role", "team"].filter((side) => symbolsOf(side).length);
