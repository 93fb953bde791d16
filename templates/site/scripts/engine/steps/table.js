// A step that rolls once on a table. Its value is the row's id, or else the total.

import { scenario } from "../scenario.js";
import { resultsOf, rowsFrom } from "../tables.js";
import { allOrNone, readSinglePin, rowOptions, rowPins } from "./single-value.js";

/** @import { TableStep } from "../../compiled.js" */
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
      const { pin } = roller;
      if (typeof pin === "string" && isOffTable(pin)) return { value: pin, throws: [] };
      return roller.rollResult(name, roller.path, step.table);
    },
    possibleValues(scope) {
      const results = resultsOf(table, scope);
      return results && [...results.keys(), ...step.choices.filter(isOffTable)];
    },
    pinOptions(scope, holds) {
      const onTable = rowOptions(table, scope);
      const others = step.choices.filter((choice) => !onTable.some(({ pin }) => pin === choice));
      return allOrNone([...onTable, ...others.map((pin) => ({ pin }))], holds);
    },
    rolledPins: (throws) => rowPins(name, throws),
  };
}
