// A step of any kind that is settled once for each seat.

import { dict } from "../collections.js";
import { isSharedDeck } from "../decks.js";
import { BySeat } from "../evaluate.js";
import { scenario } from "../scenario.js";
import { StepRoller } from "./step-roller.js";

/** @import { List, Pin, Scope } from "../types.js" */
/** @import { StepBehaviour } from "./types.js" */

/**
 * @param {string} name
 * @param {StepBehaviour} ofOneSeat
 * @returns {StepBehaviour}
 */
export function perPlayer(name, ofOneSeat) {
  const step = scenario.setup[name];
  const sharesDeck = step.kind === "draw" && isSharedDeck(step.deck);
  return {
    ...ofOneSeat,
    // What a player's row rolls cannot be pinned by itself.
    rolledPins: undefined,
    readPin(written, players) {
      const pins = written.split(",").map((one) => ofOneSeat.readPin(one, players));
      return pins.length === players && pins.every((pin) => pin !== undefined) ? new BySeat(pins) : undefined;
    },
    roll(roller) {
      /** @type {List} */
      const taken = [];
      const seats = /** @type {Scope[]} */ (roller.earlier.members("player")).map((earlier, index) => {
        const pin = roller.pin instanceof BySeat ? /** @type {Pin} */ (roller.pin.seats[index]) : undefined;
        // Those who share a deck draw in seat order, and the dice count on from one to the next.
        const path = sharesDeck ? name : `${name}.p${index + 1}`;
        const seat = new StepRoller({ ...roller.context, earlier, pins: dict({ [name]: pin }), path, taken });
        const { value, throws } = ofOneSeat.roll(seat);
        seat.values[name] = value;
        if (sharesDeck && Array.isArray(value)) taken.push(...value);
        return { values: seat.values, throws: throws.map((made) => ({ ...made, seat: index + 1 })) };
      });
      for (const own of roller.context.names) roller.values[own] = new BySeat(seats.map(({ values }) => values[own]));
      return { value: roller.values[name], throws: seats.flatMap(({ throws }) => throws) };
    },
  };
}
