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

/** @param {string} name */
export function isSecret(name) {
  return (scenario.record[name] ?? scenario.setup[name])?.timing === "secret";
}
