// What the worksheet's boxes can hold, and when each is filled in.

import { scenario, symbolsOf } from "../engine/scenario.js";
import { PLAYER_BUILT_INS } from "../engine/standing.js";
import { inSpans } from "../engine/tables.js";

/** @import { Stored } from "../app/storage.js" */
/** @import { Box, Spans } from "../compiled.js" */

/**
 * A record, or else a box to hold a role, a team or a setup value that comes up in play.
 * @param {string} name
 * @returns {Box}
 */
export function boxFor(name) {
  if (scenario.record[name]) return scenario.record[name];
  const step = scenario.setup[name];
  const roll = step?.roll ?? (step?.table && !step.repeat ? scenario.tables[step.table].roll : undefined);
  const holds = scenario.symbols[name] ? "choice" : roll ? "roll" : "number";
  return {
    title: scenario.names[name],
    per: PLAYER_BUILT_INS.includes(name) ? "player" : "battle",
    holds,
    roll,
    timing: step?.timing,
    required: true,
  };
}

/**
 * @param {string} name
 * @param {Box} box
 * @param {Stored} value
 * @param {number} players
 */
export function fitsBox(name, box, value, players) {
  if (value === null) return box.holds !== "formula";
  if (box.holds === "yes/no") return typeof value === "boolean";
  if (box.holds === "text") return typeof value === "string";
  if (box.holds === "choice") return typeof value === "string" && symbolsOf(name).includes(value);
  return (
    box.holds !== "formula" && isWithin(box.holds === "player" ? [[1, players]] : (box.spans ?? [[null, null]]), value)
  );
}

/**
 * @param {Spans} spans
 * @param {Stored} value
 */
export function isWithin(spans, value) {
  return Number.isInteger(value) && inSpans(spans, Number(value));
}

/** @param {string} name */
export function isRoundCounter(name) {
  return name === "round" && scenario.record.round?.per === "battle" && scenario.record.round.holds === "number";
}

/**
 * Whether a box is left until the battle is over.
 * @param {string} name
 */
export function isForAfter(name) {
  const { timing, roll } = boxFor(name);
  return timing ? timing === "after" : Boolean(roll);
}
