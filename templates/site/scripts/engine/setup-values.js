// The values that a setup leaves open: what each can be, and what follows as players enter them.

import { dict, upTo } from "./collections.js";
import { BySeat, evaluate, forTotal, isOffer, isSettled, scopeOf, Unknown } from "./evaluate.js";
import { possibleTotals } from "./possible-totals.js";
import { isSeatValue, scenario, stepForSide } from "./scenario.js";
import { behaviourOf, findBehaviour } from "./steps/behaviour.js";
import { isWorkedOut } from "./steps/roll.js";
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
    ...(findBehaviour(name)?.reads ?? []),
    ...(step === name ? [] : rowsReached(step, scope).map((row) => row.let[name])),
  ];
  const teams = scenario.setup[name]?.per === "team" ? [stepForSide("team") ?? name] : [];
  const names = new Set([step, ...teams, ...formulas.flatMap((formula) => formula?.names ?? [])]);
  return [...names].filter((other) => other !== name);
}

/**
 * Those of them that are still unknown.
 * @param {string} name
 * @param {Scope} scope
 */
export function waitsFor(name, scope) {
  const seats = scope.members("player");
  const isOpen = (/** @type {string} */ other) =>
    (isSeatValue(other) && Array.isArray(seats) ? seats : [scope]).some((one) => one.value(other) instanceof Unknown);
  return readFor(name, scope).filter((other) => stepOf(other) && isOpen(other));
}

/**
 * A setup's values, with those that players have entered in play: secrets, later rolls, house rules' rolls, and the
 * cards that they keep.
 * @param {Dict<Value>} rolled
 * @param {(name: string, scope: Scope, seat?: number) => Value | undefined} entered Asked, in order, for each that is
 *   in the battle.
 */
export function withEntered(rolled, entered) {
  const values = dict(rolled);
  /** @type {(name: string, isInBattle: (scope: Scope) => unknown) => void} */
  const settle = (name, isInBattle) => {
    const settled = (/** @type {number | undefined} */ seat) => {
      const scope = scopeOf(values, seat);
      const value = scope.value(name);
      if (!(value instanceof Unknown || isOffer(name, value))) return value;
      return isInBattle(scope) ? (entered(name, scope, seat) ?? workedOut(name, scope)) : null;
    };
    if (!isSeatValue(name) || values[name] === null) values[name] = settled(undefined);
    else values[name] = new BySeat(upTo(Number(values.players)).map(settled));
  };
  for (const [step, { condition }] of Object.entries(scenario.setup)) {
    settle(step, (scope) => evaluate(condition, scope));
    for (const name of furtherValues(behaviourOf(step).table)) {
      settle(name, (scope) => rowsReached(step, scope).some((row) => name in row.let || row.leadsTo === name));
    }
  }
  return values;
}

/**
 * A step whose roll has no dice follows from the values before it. Any other is still Unknown.
 * @param {string} name
 * @param {Scope} scope
 */
function workedOut(name, scope) {
  const step = scenario.setup[name];
  const isSum = step?.kind === "roll" && isWorkedOut(step);
  const isDue = isSum && !(scenario.asWritten && (step.house || step.followsRuling)) && !waitsFor(name, scope).length;
  const value = isDue ? evaluate(step.roll, forTotal(scope)) : null;
  return isSettled(value) ? value : new Unknown(name);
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
