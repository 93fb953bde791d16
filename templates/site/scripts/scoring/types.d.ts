// What scoring gives.

import type { VictoryLine } from "../compiled.js";
import type { BoxOwner, Value } from "../engine/types.js";

export interface Earned {
  reward: string;
  amount: number;
  member: BoxOwner | null;
  inputs: [string, Value][];
}

export interface PlayerScore {
  player: BoxOwner;
  line: VictoryLine | null;
  points: number | null;
  earned: Earned[];
  /** The results and rewards that cannot be worked out, as they need a withheld house rule. */
  blanks: string[];
}
