// The errors that are shown to a player. Any other is a bug.

import { scenario } from "./scenario.js";
import { label } from "./words.js";

/** A bad link, entry or saved game. Its message is worded for them. */
export class InputError extends Error {}

export class PinError extends InputError {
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
