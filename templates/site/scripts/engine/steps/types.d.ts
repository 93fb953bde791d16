// What the module for each kind of step provides.

import type { Formula, Row } from "../../compiled.js";
import type { Pin, Scope, Throw, Value } from "../types.js";
import type { StepRoller } from "./step-roller.js";

export interface PinOption {
  pin: string;
  row?: Row;
}

/** How one step is rolled and pinned. */
export interface StepBehaviour {
  /** Of one player's value, if each has their own. A list has one item for each player, and a hand has cards. */
  valueShape: "none" | "single" | "list" | "hand";
  /** Dice can settle it, without anyone choosing. */
  canRoll: boolean;
  /** The table that it rolls on. */
  table?: string;
  /** Its dice, if one roll of them settles it. */
  formula?: Formula;
  /** What else it works out. */
  reads?: (Formula | undefined)[];
  /** Undefined if the text is no pin for this step, whatever is rolled before it. */
  readPin(written: string, players: number): Pin | undefined;
  /** Its value from the seed, or from its pin. Throws PinError if the pin cannot come up. */
  roll(roller: StepRoller): { value: Value; throws: Throw[] };
  /** For a single value: all that it can be; null while its roll reads something that is not yet known. */
  possibleValues?(scope: Scope): Value[] | null;
  /** For a single value: what it can be pinned to. `holds` tries a pin by rolling the setup with it. */
  pinOptions?(scope: Scope, holds: (pin: string) => boolean): PinOption[];
  /** The pins that keep what was rolled, where a pin on its value alone would not. */
  rolledPins?(throws: Throw[]): Dict<Value>;
}
