// The values that a setup leaves open: what each can be, and what follows as players enter them.

import { dict } from "./collections.js";
import { evaluate, isSettled, scopeOf, Unknown } from "./evaluate.js";
import { possibleTotals } from "./possible-totals.js";
import { scenario } from "./scenario.js";
import { behaviourOf, findBehaviour } from "./steps/behaviour.js";
import { furtherValues, resultsOf, rowFor, rowsFrom } from "./tables.js";

/** @import { Scope, Value } from "./types.js" */

/**
 * The step that settles a value: its own, or the one whose rows roll it.
 * @param {string} name
 */
export function stepOf(name) {
  if (name in scenario.setup) return name;
  return Object.keys(scenario.setup).find((step) => furtherValues(behaviourOf(step).table).includes(name));
}

/**
 * All that a value can be where it is in the battle; null if that cannot be listed yet.
 * @param {string} name
 * @param {Scope} scope
 * @returns {Value[] | null}
 */
export function possibleValues(name, scope) {
  const step = stepOf(name);
  if (!step) return null;
  if (step === name) return behaviourOf(name).possibleValues?.(scope) ?? null;
  if (scenario.thenValues.includes(name)) {
    const results = resultsOf(scenario.tables[name], scope);
    return results && [...results.keys()];
  }
  const formulas = rowsReached(step, scope).flatMap((row) => row.let[name] ?? []);
  const totals = formulas.map((formula) => possibleTotals(formula, scope));
  return totals.includes(null) ? null : [...new Set(totals.flat())];
}

/**
 * The other values that are read to settle one.
 * @param {string} name
 * @param {Scope} [scope] Leaves out the rows that cannot have come up.
 */
export function readFor(name, scope = scopeOf(dict())) {
  const step = stepOf(name);
  if (!step) return [];
  const table = step === name ? behaviourOf(name).table : scenario.thenValues.find((key) => key === name);
  const formulas = [
    scenario.setup[name]?.condition,
    table ? scenario.tables[table].roll : findBehaviour(name)?.formula,
    ...(step === name ? [] : rowsReached(step, scope).map((row) => row.let[name])),
  ];
  const names = new Set([step, ...formulas.flatMap((formula) => formula?.names ?? [])]);
  return [...names].filter((other) => other !== name);
}

/**
 * Those of them that are still unknown.
 * @param {string} name
 * @param {Scope} scope
 */
export function waitsFor(name, scope) {
  return readFor(name, scope).filter((other) => stepOf(other) && scope.value(other) instanceof Unknown);
}

/**
 * A setup's values, with those that players have entered in play: secrets, later rolls and house rules' rolls.
 * @param {Dict<Value>} rolled
 * @param {(name: string, scope: Scope) => Value | undefined} entered Asked, in order, for each that is in the battle.
 */
export function withEntered(rolled, entered) {
  const values = dict(rolled);
  const scope = scopeOf(values);
  const settle = (/** @type {string} */ name, /** @type {() => unknown} */ isInBattle) => {
    if (values[name] instanceof Unknown) values[name] = isInBattle() ? (entered(name, scope) ?? values[name]) : null;
  };
  for (const [step, { condition }] of Object.entries(scenario.setup)) {
    settle(step, () => evaluate(condition, scope));
    for (const name of furtherValues(behaviourOf(step).table)) {
      settle(name, () => rowsReached(step, scope).some((row) => name in row.let || row.leadsTo === name));
    }
  }
  return values;
}

/**
 * The rows that a step can have come to, as far as is known.
 * @param {string} step
 * @param {Scope} scope
 */
function rowsReached(step, scope) {
  const { table } = behaviourOf(step);
  if (scope.value(step) === null) return [];
  if (!table || scenario.setup[step].kind === "repeat") return rowsFrom(table);
  const reached = new Set(rowsGiving(table, scope.value(step)));
  for (const { leadsTo } of reached) {
    if (!leadsTo) continue;
    const value = scenario.thenValues.includes(leadsTo) ? scope.value(leadsTo) : null;
    for (const row of rowsGiving(leadsTo, value)) reached.add(row);
  }
  return [...reached];
}

/**
 * @param {string} key
 * @param {Value} value
 */
function rowsGiving(key, value) {
  const table = scenario.tables[key];
  if (!isSettled(value)) return table.rows;
  return table.rows.filter((row) => (typeof value === "number" ? row === rowFor(table, value) : row.id === value));
}
