// How roles and teams are shared among the seats, as in generator/model/sides.py.

import { upTo } from "./collections.js";
import { scenario, symbolsOf } from "./scenario.js";

/** @import { Value } from "./types.js" */

/**
 * Those with a count first; then the others, round and round.
 * @param {string} side `role` or `team`.
 * @param {number} players
 */
export function dealSides(side, players) {
  const counts = scenario.sideCounts[side];
  const counted = Object.entries(counts).flatMap(([key, count]) => upTo(count).map(() => key));
  const others = symbolsOf(side).filter((key) => !(key in counts));
  return [...counted, ...upTo(players).flatMap(() => others)].slice(0, players);
}

/**
 * A role or a team that has a count, and another number of players.
 * @param {string} side
 * @param {Value[]} taken
 */
export function miscounted(side, taken) {
  const counts = scenario.sideCounts[side];
  return Object.keys(counts).find((key) => taken.filter((one) => one === key).length !== counts[key]);
}
