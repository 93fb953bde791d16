// A step that rolls on a table until a row says stop. Its value counts the rows that did not.

import { dict, upTo } from "../collections.js";
import { withValues } from "../evaluate.js";
import { scenario } from "../scenario.js";
import { resultsOf, rowFor } from "../tables.js";
import { readSinglePin } from "./single-value.js";

/** @import { RepeatStep } from "../../compiled.js" */
/** @import { StepBehaviour } from "./types.js" */

/**
 * @param {string} name
 * @param {RepeatStep} step
 * @returns {StepBehaviour}
 */
export function repeatStep(name, { table, start, limit }) {
  // No rolledPins: a row's values are rolled many times over, and a pin would make them all alike.
  return {
    valueShape: "single",
    canRoll: true,
    table,
    readPin: (written) => readSinglePin(name, written),
    roll(roller) {
      const { pin } = roller;
      const throws = [];
      let count = start;
      const fits = (/** @type {number} */ total) => {
        const row = rowFor(scenario.tables[table], total);
        return pin === undefined || (row !== undefined && Boolean(row.stop) === (count === pin));
      };
      for (const turn of upTo(limit)) {
        // The table's roll may read the count so far.
        roller.values[name] = count;
        const made = roller.rollOnTable(name, `${name}.${turn}`, table, fits);
        throws.push(...made);
        if (made[0].row?.stop) break;
        count += 1;
      }
      if (pin !== undefined && pin !== count) throw roller.pinError();
      return { value: count, throws };
    },
    possibleValues(scope) {
      const counts = [];
      for (let count = start; count < start + limit; count++) {
        const results = resultsOf(scenario.tables[table], withValues(scope, dict({ [name]: count })));
        if (!results) return null;
        const stops = [...results.values()].map((row) => row?.stop);
        if (stops.some(Boolean)) counts.push(count);
        if (stops.every(Boolean)) return counts;
      }
      return [...counts, start + limit];
    },
    pinOptions(_scope, holds) {
      const counts = upTo(limit + 1).map((turn) => String(start + turn - 1));
      return counts.filter(holds).map((pin) => ({ pin }));
    },
  };
}
