// What follows from a box's kind, wherever it is used.

import { assertNever } from "./assert-never.js";

/** @import { AnyBox } from "../compiled.js" */

/**
 * The dice that fill a box in, if any do.
 * @param {AnyBox} box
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
    case "hand":
      return undefined;
    default:
      return assertNever(box);
  }
}
