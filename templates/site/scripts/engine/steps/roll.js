// A step whose value is the total of some dice.

import { dict } from "../collections.js";
import { forTotal } from "../evaluate.js";
import { diceIn, possibleTotals } from "../possible-totals.js";
import { readSinglePin, totalOptions } from "./single-value.js";

/** @import { RollStep, Step } from "../../compiled.js" */
/** @import { StepBehaviour } from "./types.js" */

/**
 * @param {string} name
 * @param {RollStep} step
 * @returns {StepBehaviour}
 */
export function rollStep(name, step) {
  return {
    valueShape: "single",
    canRoll: true,
    formula: step.roll,
    readPin: (written) => readSinglePin(name, written),
    roll(roller) {
      const total = roller.rollValue(name, roller.path, step.roll, forTotal(roller.scope));
      return { value: total, throws: [{ formula: step.roll, total, lets: dict() }] };
    },
    possibleValues: (scope) => possibleTotals(step.roll, scope),
    pinOptions: (scope, holds) => totalOptions(step.roll, scope, holds),
  };
}

/**
 * Whether it has no dice, and only works a number out from earlier ones.
 * @param {Step | undefined} step
 */
export function isWorkedOut(step) {
  return step?.kind === "roll" && !diceIn(step.roll.tree).length;
}
