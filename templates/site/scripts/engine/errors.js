// The errors that are shown to a player. Any other is a bug.

import { scenario } from "./scenario.js";
import { label } from "./words.js";

/** Something that a player can put right. Its message is worded for them. */
export class Refusal extends Error {}

export class PinRefusal extends Refusal {
  /**
   * @param {string} pin The name of the pinned value.
   * @param {string} written
   */
  constructor(pin, written) {
    const name = scenario.names[pin];
    super(name ? label("site_pin_impossible", { name, value: written }) : label("site_pin_unknown", { name: pin }));
    this.pin = pin;
  }
}
