// What scoring gives.

import type { VictoryLine } from "../compiled.js";
import type { Tally, Value } from "../engine/types.js";

export interface Earned {
  reward: string;
  amount: number;
  member: Tally | null;
  inputs: [string, Value][];
}

export interface PlayerScore {
  player: Tally;
  line: VictoryLine | null;
  points: number | null;
  earned: Earned[];
  /** Headings of what hangs on a house rule that this edition leaves out. */
  blanks: string[];
}
