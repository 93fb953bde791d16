// What follows from a box's kind, wherever it is used.

import { assertNever } from "./assert-never.js";

/** @import { Box } from "../compiled.js" */

/**
 * The dice that fill a box in, if any do.
 * @param {Box} box
 */
export function rollOf(box) {
  switch (box.kind) {
    case "roll":
    case "choice":
      return box.roll;
    case "number":
    case "yes/no":
    case "player":
    case "text":
    case "formula":
      return undefined;
    default:
      return assertNever(box);
  }
}

/**
 * Whether its value is a seat's number, which is shown and saved as that player's name.
 * @param {Box} box
 */
export function holdsSeat(box) {
  switch (box.kind) {
    case "player":
      return true;
    case "number":
    case "yes/no":
    case "text":
    case "choice":
    case "roll":
    case "formula":
      return false;
    default:
      return assertNever(box);
  }
}
