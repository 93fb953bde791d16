// The shapes that the engine's modules share.

import type { Formula, Row } from "../compiled.js";
import type { BySeat, Unknown } from "./evaluate.js";
import type { Ratio } from "./ratio.js";

/** null is a value that does not exist in this battle. */
export type Value = number | boolean | string | List | BySeat | Unknown | null;

/** A hand of cards, an order of seats, or a pick for each seat. */
export type List = (number | string)[];

export type ExactValue = Value | Ratio;

export type Pin = number | boolean | string | List | BySeat;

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
  /** Null for a row that the player chose. */
  total: Value;
  table?: string;
  row?: Row;
  lets: Dict<Value>;
  /** Whose it is, in a step that each player settles. */
  seat?: number;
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
  /** The setup values that were entered like boxes, and so were not checked by a roll. */
  entered?: string[];
}
