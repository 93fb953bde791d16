// Finds rows in the scenario's tables.

import { scenario } from "./scenario.js";

/** @import { Spans, Table } from "../compiled.js" */

/** @type {Spans} */
export const ANY_NUMBER = [[null, null]];

/**
 * @param {Spans} spans
 * @param {number} total
 */
export function inSpans(spans, total) {
  return spans.some(([low, high]) => (low ?? total) <= total && total <= (high ?? total));
}

/**
 * @param {Table} table
 * @param {number} total
 */
export function rowFor(table, total) {
  return table.rows.find((row) => inSpans(row.spans, total));
}

/**
 * The rows of a table, and of all that it leads on to.
 * @param {string | undefined} first
 */
export function rowsFrom(first) {
  const reached = new Set(first ? [first] : []);
  for (const key of reached) {
    for (const row of scenario.tables[key].rows) if (row.leadsTo) reached.add(row.leadsTo);
  }
  return [...reached].flatMap((key) => scenario.tables[key].rows);
}
