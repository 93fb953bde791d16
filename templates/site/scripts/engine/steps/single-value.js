// Pins for a value that is one number or one id, which several kinds of step have, as does a row's `let`.

import { diceIn, possibleTotals } from "../possible-totals.js";
import { scenario, symbolsOf } from "../scenario.js";
import { resultsOf, valueOfChosen } from "../tables.js";

/** @import { Formula, Table } from "../../compiled.js" */
/** @import { Scope, Throw, Value } from "../types.js" */
/** @import { PinOption } from "./types.js" */

/**
 * @param {string} name
 * @param {string} written
 */
export function readSinglePin(name, written) {
  if (/^[-+]?[0-9]{1,9}$/.test(written)) return Number(written);
  return symbolsOf(name).includes(written) ? written : undefined;
}

/**
 * For options that hold or fail together, as when their step waits for an earlier one.
 * @param {PinOption[]} options
 * @param {(pin: string) => boolean} holds
 */
export function allOrNone(options, holds) {
  return options.length && holds(options[0].pin) ? options : [];
}

/**
 * Each result that a table can give.
 * @param {Table} table
 * @param {Scope} scope
 * @returns {PinOption[]}
 */
export function rowOptions(table, scope) {
  return [...(resultsOf(table, scope) ?? [])].map(([value, row]) => ({ pin: String(value), row }));
}

/**
 * Pins for a roll on a table, and for all that its row rolled. Each table is pinned by its total, as a pin on the
 * row's id would show the total nearest to the seed's and not the one that was rolled.
 * @param {string} name
 * @param {Throw[]} throws
 * @returns {Dict<Value>}
 */
export function rowPins(name, throws) {
  // No pin gives a row that the player chooses. The row that they chose is pinned in its place.
  const pins = throws
    .filter(({ row }) => !row?.choose)
    .flatMap(({ table = "", total, row, lets }, index) => [
      ...(index === 0 || scenario.thenValues.includes(table)
        ? [[index ? table : name, total ?? (row && valueOfChosen(row))]]
        : []),
      ...Object.entries(lets).filter(([own]) => row && diceIn(row.let[own].tree).length),
    ]);
  return Object.fromEntries(pins);
}

/**
 * Each total that a roll can give.
 * @param {Formula} formula
 * @param {Scope} scope
 * @param {(pin: string) => boolean} holds
 */
export function totalOptions(formula, scope, holds) {
  const totals = new Set(possibleTotals(formula, scope));
  const options = [...totals].map((total) => ({ pin: String(total) }));
  return allOrNone(options, holds);
}
