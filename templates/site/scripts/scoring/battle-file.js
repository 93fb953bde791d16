// A battle as the YAML file that `score` reads.

import { holdsSeat } from "../engine/boxes.js";
import { evaluate, isSettled, Unknown } from "../engine/evaluate.js";
import { scenario } from "../engine/scenario.js";

/** @import { BattleScope } from "../engine/battle-scope.js" */

/** @typedef {string | number | boolean | YamlList | {[key: string]: Yaml}} Yaml */
/** @typedef {Array<Yaml>} YamlList */

const BATTLE_FORMAT = 1;

/** @param {BattleScope} battle */
export function battleFile(battle) {
  const { boxes } = battle.owners.battle;
  const setup = scenario.scoringReads.flatMap((name) => {
    const value = boxes[name];
    if (value instanceof Unknown || Array.isArray(value)) return [];
    // null, the value of a skipped step, is written as 0.
    return [[name, typeof value === "string" ? value : Number(value)]];
  });
  const players = battle.members("player").map((seat) => ({
    name: seat.owners.player.name,
    role: String(seat.value("role") ?? ""),
    team: String(seat.value("team") ?? ""),
    record: filledBoxes(seat, "player"),
    models: namedMembers(seat, "model"),
    opponents: namedMembers(seat, "opponent"),
    things: filledThings(seat, "player"),
  }));
  const file = {
    format: BATTLE_FORMAT,
    scenario: scenario.reference,
    setup: Object.fromEntries(setup),
    record: filledBoxes(battle, "battle"),
    things: filledThings(battle, "battle"),
    players,
  };
  return `${yamlLines(file).join("\n")}\n`;
}

/**
 * A box that no longer applies stays in the saved game, but is no part of the battle.
 * @param {BattleScope} scope
 * @param {string} per
 * @returns {Dict<Yaml>}
 */
function filledBoxes(scope, per) {
  const filled = Object.entries(scope.owners[per].boxes).flatMap(([name, value]) => {
    const box = scenario.record[name];
    if (!box || !isSettled(value) || !evaluate(box.condition, scope)) return [];
    if (!holdsSeat(box)) return [[name, value]];
    return [[name, scope.owners.battle.groups.player[Number(value) - 1]?.name ?? "nobody"]];
  });
  return Object.fromEntries(filled);
}

/**
 * @param {BattleScope} seat
 * @param {string} per
 */
function namedMembers(seat, per) {
  return seat.members(per).map((member) => ({ name: member.owners[per].name, record: filledBoxes(member, per) }));
}

/**
 * @param {BattleScope} scope
 * @param {string} per
 */
function filledThings(scope, per) {
  const keys = Object.keys(scenario.things).filter((key) => scenario.things[key].per === per);
  return Object.fromEntries(keys.map((key) => [key, scope.members(key).map((member) => filledBoxes(member, key))]));
}

/**
 * Keys with nothing under them are left out.
 * @param {Yaml} value
 * @returns {string[]}
 */
function yamlLines(value) {
  if (typeof value !== "object") return [yamlScalar(value)];
  if (Array.isArray(value)) {
    return value.flatMap((item) => {
      const [first = "{}", ...rest] = yamlLines(item);
      return [`- ${first}`, ...rest.map((line) => `  ${line}`)];
    });
  }
  return Object.entries(value).flatMap(([key, item]) => {
    if (typeof item !== "object") return item === "" ? [] : `${key}: ${yamlScalar(item)}`;
    const lines = yamlLines(item);
    return lines.length ? [`${key}:`, ...lines.map((line) => `  ${line}`)] : [];
  });
}

/** @param {string | number | boolean} value */
function yamlScalar(value) {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value === "number" || /^\p{L}[\p{L}\p{N}_ .-]*$/u.test(value)) return String(value);
  const escaped = (/** @type {string} */ one) => `\\u${one.charCodeAt(0).toString(16).padStart(4, "0")}`;
  // JSON's strings are YAML's too, except that YAML needs these characters escaped.
  return JSON.stringify(value).replace(/[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g, escaped);
}
