// A step that puts the players in a random order. Its value lists their seats, first to last.

import { upTo } from "../collections.js";

/** @import { StepBehaviour } from "./types.js" */

/** @returns {StepBehaviour} */
export function orderStep() {
  return {
    valueShape: "list",
    canRoll: true,
    readPin(written, players) {
      const parts = written.split(",");
      const isOrder = parts.length === players && upTo(players).every((seat) => parts.includes(String(seat)));
      return isOrder ? parts.map(Number) : undefined;
    },
    roll: (roller) => ({
      value: roller.pin ?? roller.draw(upTo(roller.recipe.players)),
      throws: [],
    }),
  };
}

/**
 * Puts `seat` at `place`, and whoever was there where `seat` was.
 * @param {string[]} order
 * @param {number} place From 0.
 * @param {string} seat
 */
export function reordered(order, place, seat) {
  return order.map((one, index) => (index === place ? seat : one === seat ? order[place] : one));
}
