// The page's compiled scenario, and what it says of a name.

import { dict, parseData } from "./collections.js";

/** @import { Scenario } from "../compiled.js" */

/** @type {Scenario} */
export const scenario = parseData(SCENARIO_JSON);

/** The `id` of a player's victory line, which an author reads as `result`. */
export const RESULT_ID = "result id";

/** Groups in which one player stands for each team, with the players that each is taken from. */
export const TEAM_GROUPS = dict({ team: "player", "rival team": "rival", "own team": "ally" });

/** @param {string} name */
export function symbolsOf(name) {
  return Object.keys(scenario.symbols[name] ?? {});
}

/** @param {string} group */
export function isShared(group) {
  return scenario.things[group]?.per === "battle" || isRounds(group);
}

/**
 * `round` and `team` give way to things of those names.
 * @param {string} group
 */
export function isRounds(group) {
  return group === "round" && !(group in scenario.things);
}

/** @param {string} group */
export function isTeams(group) {
  return group in TEAM_GROUPS && !(group in scenario.things);
}

/** @param {string} name */
export function isSeatValue(name) {
  return scenario.seatValues.includes(name);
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
