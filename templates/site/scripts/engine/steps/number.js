// A step whose value is a number that only the players can give.

import { inSpans } from "../tables.js";
import { readSinglePin } from "./single-value.js";

/** @import { NumberStep } from "../../compiled.js" */
/** @import { StepBehaviour } from "./types.js" */

/**
 * @param {string} name
 * @param {NumberStep} step
 * @returns {StepBehaviour}
 */
export function numberStep(name, step) {
  return {
    valueShape: "single",
    canRoll: false,
    readPin: (written) => readSinglePin(name, written),
    roll(roller) {
      const { pin } = roller;
      if (typeof pin !== "number" || !inSpans(step.spans, pin)) throw roller.pinError();
      return { value: pin, throws: [] };
    },
  };
}
