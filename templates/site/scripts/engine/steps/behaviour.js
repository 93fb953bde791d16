// Finds the module for a step's kind.

import { assertNever } from "../assert-never.js";
import { scenario } from "../scenario.js";
import { choiceStep } from "./choice.js";
import { diceTestStep } from "./dice-test.js";
import { drawStep } from "./draw.js";
import { instructionStep } from "./instruction.js";
import { numberStep } from "./number.js";
import { orderStep } from "./order.js";
import { perPlayer } from "./per-player.js";
import { pickStep } from "./pick.js";
import { repeatStep } from "./repeat.js";
import { rollStep } from "./roll.js";
import { tableStep } from "./table.js";

/** @import { StepBehaviour } from "./types.js" */

/**
 * Undefined for a name that is no step, such as a row's `let`.
 * @param {string} name
 * @returns {StepBehaviour | undefined}
 */
export function findBehaviour(name) {
  return name in scenario.setup ? behaviourOf(name) : undefined;
}

/**
 * @param {string} name A step's.
 * @returns {StepBehaviour}
 */
export function behaviourOf(name) {
  return scenario.setup[name].per === "player" ? perPlayer(name, behaviourOfKind(name)) : behaviourOfKind(name);
}

/**
 * @param {string} name
 * @returns {StepBehaviour}
 */
function behaviourOfKind(name) {
  const step = scenario.setup[name];
  switch (step.kind) {
    case "instruction":
      return instructionStep();
    case "choice":
      return choiceStep(name, step);
    case "table":
      return tableStep(name, step);
    case "roll":
      return rollStep(name, step);
    case "repeat":
      return repeatStep(name, step);
    case "order":
      return orderStep();
    case "pick":
      return pickStep(name);
    case "draw":
      return drawStep(name, step);
    case "number":
      return numberStep(name, step);
    case "test":
      return diceTestStep(name, step);
    default:
      return assertNever(step);
  }
}
