// What scoring gives.

import type { VictoryLine } from "../compiled.js";
import type { BoxOwner, Value } from "../engine/types.js";

export interface Earned {
  reward: string;
  amount: number;
  member: BoxOwner | null;
  /** The value of each of the reward's `inputs`. */
  inputs: Value[];
}

export interface PlayerScore {
  player: BoxOwner;
  line: VictoryLine | null;
  /** None of the victory lines holds. */
  hasNoLine: boolean;
  points: number | null;
  /** Those parts of the points that came to something. */
  parts: { words: string; amount: number }[];
  earned: Earned[];
  /** In words, what could not be worked out. Once nothing is needed, each rests on a withheld house rule. */
  leftBlank: string[];
}

export interface Scored {
  scores: PlayerScore[];
  /** The setup values, and the keys of the empty boxes, that each part depends on. */
  needs: { result: Set<string>; rewards: Set<string> };
  faults: string[];
}
