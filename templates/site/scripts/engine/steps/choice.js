// A step that the players choose. Only a pin settles it.

import { allOrNone, readSinglePin } from "./single-value.js";

/** @import { ChoiceStep } from "../../compiled.js" */
/** @import { StepBehaviour } from "./types.js" */

/**
 * @param {string} name
 * @param {ChoiceStep} step
 * @returns {StepBehaviour}
 */
export function choiceStep(name, step) {
  return {
    valueShape: "single",
    canRoll: false,
    readPin: (written) => readSinglePin(name, written),
    roll(roller) {
      const { pin } = roller;
      if (typeof pin !== "string") throw roller.pinError();
      return { value: pin, throws: [] };
    },
    possibleValues: () => step.choices,
    pinOptions(_scope, holds) {
      const options = step.choices.map((pin) => ({ pin }));
      return allOrNone(options, holds);
    },
  };
}
