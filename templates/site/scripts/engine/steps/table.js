// A step that rolls once on a table. Its value is the row's id, or else the total.

import { diceIn, possibleTotals } from "../possible-totals.js";
import { scenario } from "../scenario.js";
import { rowFor, rowsFrom } from "../tables.js";
import { allOrNone, readSinglePin } from "./single-value.js";

/** @import { Row, TableStep } from "../../compiled.js" */
/** @import { StepBehaviour } from "./types.js" */

/**
 * @param {string} name
 * @param {TableStep} step
 * @returns {StepBehaviour}
 */
export function tableStep(name, step) {
  const table = scenario.tables[step.table];
  const isOffTable = (/** @type {string} */ choice) =>
    step.choices.includes(choice) && !rowsFrom(step.table).some((row) => row.id === choice);
  return {
    valueShape: "single",
    canRoll: true,
    table: step.table,
    formula: table.roll,
    readPin: (written) => readSinglePin(name, written),
    roll(roller) {
      const pin = roller.pins[name];
      if (typeof pin === "string" && isOffTable(pin)) return { value: pin, throws: [] };
      const fits = (/** @type {number} */ total) =>
        pin === undefined || pin === total || pin === rowFor(table, total)?.id;
      const throws = roller.rollOnTable(name, name, step.table, fits);
      return { value: throws[0].row?.id ?? throws[0].total, throws };
    },
    pinOptions(scope, holds) {
      /** @type {Map<string, Row | undefined>} */
      const rows = new Map();
      for (const total of possibleTotals(table.roll, scope) ?? []) {
        const row = rowFor(table, total);
        rows.set(row?.id ?? String(total), row);
      }
      for (const choice of step.choices) if (!rows.has(choice)) rows.set(choice, undefined);
      const options = [...rows].map(([pin, row]) => ({ pin, row }));
      return allOrNone(options, holds);
    },
    // A pin on the row's id would show the total nearest to the seed's, not the one just rolled.
    rerollPin: (throws) => throws[0]?.total,
    pinnedLets: (throws) =>
      throws
        .flatMap(({ row }) => Object.entries(row?.let ?? {}))
        .filter(([, formula]) => diceIn(formula.tree).length)
        .map(([own]) => own),
  };
}
