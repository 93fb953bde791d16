// A step that only tells the players to do something.

/** @import { StepBehaviour } from "./types.js" */

/** @returns {StepBehaviour} */
export function instructionStep() {
  return {
    valueShape: "none",
    canRoll: false,
    readPin: () => undefined,
    roll: () => ({ value: null, throws: [] }),
  };
}
