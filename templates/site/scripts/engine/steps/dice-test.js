// A step whose value is yes if a roll passes, and otherwise no.

import { dict } from "../collections.js";
import { applyOperator, evaluate, forTotal, Unknown } from "../evaluate.js";
import { possibleTotals } from "../possible-totals.js";
import { allOrNone } from "./single-value.js";
import { StillOpenError } from "./step-roller.js";

/** @import { DiceTest, DiceTestStep } from "../../compiled.js" */
/** @import { Scope } from "../types.js" */
/** @import { StepBehaviour } from "./types.js" */

/**
 * @param {DiceTest} test
 * @param {number} total
 * @param {Scope} scope
 */
export function passes({ least, most }, total, scope) {
  const ends = [
    least ? applyOperator(">=", [total, evaluate(least, scope)]) : true,
    most ? applyOperator("<=", [total, evaluate(most, scope)]) : true,
  ];
  const passed = applyOperator("and", ends);
  return passed instanceof Unknown ? passed : Boolean(passed);
}

/**
 * @param {string} name
 * @param {DiceTestStep} step
 * @returns {StepBehaviour}
 */
export function diceTestStep(name, { test }) {
  const possibleValues = (/** @type {Scope} */ scope) => {
    const results = possibleTotals(test.roll, scope)?.map((total) => passes(test, total, scope));
    return results?.every((one) => typeof one === "boolean")
      ? [true, false].filter((one) => results.includes(one))
      : null;
  };
  return {
    valueShape: "single",
    canRoll: true,
    reads: [test.roll, test.least, test.most],
    readPin: (written) => (written === "yes" || written === "no" ? written === "yes" : undefined),
    roll(roller) {
      const { pin, scope, path } = roller;
      const fits = (/** @type {number} */ total) => pin === undefined || passes(test, total, scope) === pin;
      const total = roller.rollFitting(name, path, test.roll, forTotal(scope), fits);
      const value = passes(test, Number(total), scope);
      if (value instanceof Unknown) throw new StillOpenError();
      return { value, throws: [{ formula: test.roll, total, lets: dict() }] };
    },
    possibleValues,
    pinOptions: (scope, holds) =>
      allOrNone(
        (possibleValues(scope) ?? []).map((passed) => ({ pin: passed ? "yes" : "no" })),
        holds,
      ),
  };
}
