// Which values some formulas rest on, however the battle goes.

import { RESULT_ID, scenario } from "./scenario.js";
import { readFor } from "./setup-values.js";

/** @import { Formula, Tree } from "../compiled.js" */

/**
 * The names that they read, and all that those read in turn.
 * @param {(Formula | undefined)[]} formulas
 * @param {string[]} [others] Further names to start from.
 */
export function namesBehind(formulas, others = []) {
  const names = new Set([...formulas.flatMap(namesIn), ...others]);
  for (const name of names) {
    for (const other of [...formulasOf(name).flatMap(namesIn), ...readFor(name)]) names.add(other);
  }
  return names;
}

/**
 * All that is worked out to give a box, the points or the result.
 * @param {string} name
 * @returns {(Formula | undefined)[]}
 */
export function formulasOf(name) {
  const { victory, record, things } = scenario;
  if (name === "points") return [victory.points];
  if (name === "result" || name === RESULT_ID) return victory.results.map((line) => line.condition);
  const box = record[name];
  return box ? [box.condition, box.formula, "roll" in box ? box.roll : undefined, things[box.per]?.count] : [];
}

/**
 * The names that a formula compares with this one.
 * @param {string} name
 * @param {Formula | undefined} formula
 */
export function comparedWith(name, formula) {
  return nodesIn(formula?.tree).flatMap((node) => {
    if (node.kind !== "operation" || !/[<=>]/.test(node.operator)) return [];
    const sides = node.operands.flatMap((side) => (side.kind === "name" ? side.id : []));
    return sides.includes(name) ? sides.filter((side) => side !== name) : [];
  });
}

/**
 * With those that say how many of some things there are.
 * @param {Formula | undefined} formula
 */
function namesIn(formula) {
  const groups = nodesIn(formula?.tree).flatMap((node) => (node.kind === "across" ? node.group : []));
  return [formula, ...groups.map((group) => scenario.things[group]?.count)].flatMap((one) => one?.names ?? []);
}

/**
 * @param {Tree | undefined} node
 * @returns {Tree[]}
 */
function nodesIn(node) {
  if (!node) return [];
  const children = node.kind === "across" ? [node.body] : node.kind === "operation" ? node.operands : [];
  return [node, ...children.flatMap(nodesIn)];
}
