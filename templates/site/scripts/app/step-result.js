// What there is to show of a step's result, for each kind of step.

import { assertNever } from "../engine/assert-never.js";
import { isSettled } from "../engine/evaluate.js";
import { scenario } from "../engine/scenario.js";
import { valueWords } from "../engine/words.js";

/** @import { Setup, Throw } from "../engine/types.js" */

/**
 * @typedef {object} StepResult
 * @property {string} words Its value in a few words; empty while it is open.
 * @property {Throw[]} [rows] Throws whose rows are shown, one by one.
 * @property {Throw[]} [counted] Throws whose rows are shown once each, with how often they came up.
 * @property {Throw[]} [totals] Throws whose totals are listed on one line.
 */

/**
 * @param {Setup} setup
 * @param {string} name
 * @param {(seat: number) => string} seatName
 * @returns {StepResult}
 */
export function stepResult({ values, outcomes }, name, seatName) {
  const [step, value, { throws }] = [scenario.setup[name], values[name], outcomes[name]];
  const words = isSettled(value) ? valueWords(name, value) : "";
  const list = Array.isArray(value) ? value : [];
  switch (step.kind) {
    case "instruction":
    case "choice":
      return { words };
    case "table":
      return { words: throws.flatMap((made) => made.row?.title ?? []).join(": ") || words, rows: throws };
    case "roll":
      return { words, totals: throws };
    case "repeat":
      return { words, totals: throws, counted: throws };
    case "order":
      return { words: list.map((seat) => seatName(Number(seat))).join(" → ") };
    case "pick":
      return { words: list.map((item, index) => `${seatName(index + 1)}: ${valueWords(name, item)}`).join(" · ") };
    default:
      return assertNever(step);
  }
}
