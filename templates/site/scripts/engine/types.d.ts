// The shapes that the engine's modules share.

import type { Formula, Row } from "../compiled.js";
import type { Unknown } from "./evaluate.js";
import type { Ratio } from "./ratio.js";

/** null is a value that does not exist in this battle. */
export type Value = number | boolean | string | number[] | string[] | Unknown | null;

export type ExactValue = Value | Ratio;

export type Pin = number | string | number[] | string[];

/** Where a formula looks up its names and groups. */
export interface Scope {
  value(name: string): Value;
  members(group: string): Scope[] | Unknown;
}

/** All that it takes to remake a setup. Pins are as typed after --set. */
export interface Recipe {
  seed: string;
  players: number;
  pins: Dict<string>;
  quick: boolean;
  asWritten: boolean;
}

/** One roll that was made, with the row that it gave if it was on a table. */
export interface Throw {
  formula: Formula;
  total: Value;
  table?: string;
  row?: Row;
  lets: Dict<Value>;
}

export interface Outcome {
  state: "rolled" | "pinned" | "suggested" | "fixed" | "open" | "skipped";
  throws: Throw[];
}

export interface Setup {
  recipe: Recipe;
  values: Dict<Value>;
  outcomes: Dict<Outcome>;
}

/** One owner's filled boxes and the groups under it. `key` is its place in a saved game. */
export interface BoxOwner {
  key: string;
  name: string;
  boxes: Dict<Value>;
  groups: Dict<BoxOwner[]>;
  /** For the battle: the setup values that were entered like boxes, and so were not checked by a roll. */
  entered?: string[];
}
