// Finds rows in the scenario's tables.

import { possibleTotals } from "./possible-totals.js";
import { scenario } from "./scenario.js";

/** @import { Rounds, Row, Spans, Table } from "../compiled.js" */
/** @import { Scope } from "./types.js" */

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
 * With no rounds given, every round is due.
 * @param {Rounds | undefined} rounds
 * @param {number} round
 */
export function inRounds(rounds, round) {
  return !rounds || (inSpans(rounds.spans, round) && (round - (rounds.spans[0][0] || 1)) % rounds.every === 0);
}

/**
 * @param {Table} table
 * @param {number} total
 */
export function rowFor(table, total) {
  return table.rows.find((row) => inSpans(row.spans, total));
}

/**
 * A table, and all that its rows lead on to.
 * @param {string | undefined} first
 */
export function tablesFrom(first) {
  const reached = new Set(first ? [first] : []);
  for (const key of reached) {
    for (const row of scenario.tables[key].rows) if (row.leadsTo) reached.add(row.leadsTo);
  }
  return [...reached];
}

/** @param {string | undefined} first */
export function rowsFrom(first) {
  return tablesFrom(first).flatMap((key) => scenario.tables[key].rows);
}

/**
 * What a roll on a table settles besides its own row, each before those that can read it.
 * @param {string | undefined} first
 */
export function furtherValues(first) {
  const names = tablesFrom(first).flatMap((key) => [
    ...(scenario.thenValues.includes(key) ? [key] : []),
    ...scenario.tables[key].rows.flatMap((row) => Object.keys(row.let)),
  ]);
  return [...new Set(names)];
}

/**
 * The values that a table can give, with their rows: a row's id, or else each of its totals.
 * Null while its roll reads something that is not yet known.
 * @param {Table} table
 * @param {Scope} scope
 */
export function resultsOf(table, scope) {
  const rows = possibleTotals(table.roll, scope)?.map((total) => ({ total, row: rowFor(table, total) }));
  if (!rows) return null;
  const results = rows.flatMap(({ total, row }) =>
    row?.choose
      ? table.rows.filter((other) => !other.choose).map((other) => ({ value: valueOfChosen(other), row: other }))
      : { value: row?.id ?? total, row },
  );
  return new Map(results.map(({ value, row }) => [value, row]));
}

/**
 * A row that the player chose goes by its id, or else its lowest total.
 * @param {Row} row
 */
export function valueOfChosen({ id, spans }) {
  return id ?? spans[0][0] ?? spans.at(-1)?.[1] ?? 0;
}
