// The errors that are shown to a player. Any other is a bug.

import { nameIn, scenario } from "./scenario.js";
import { label } from "./words.js";

/** A bad link, entry or saved game. Its message is worded for them. */
export class InputError extends Error {}

/**
 * For a roll that reads something which is not filled in yet.
 * @param {{needs: string[]}} unknown
 */
export function stillToFill({ needs }) {
  const names = needs.map((need) => scenario.names[nameIn(need)] ?? label("site_timing_secret"));
  return new InputError(label("site_fill_first", { names: [...new Set(names)].join(", ") }));
}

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
