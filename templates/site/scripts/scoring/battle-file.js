// A battle as the YAML file that `score` reads.

import { perOf } from "../engine/battle-scope.js";
import { evaluate, isSettled, Unknown } from "../engine/evaluate.js";
import { isTeams, scenario, symbolsOf } from "../engine/scenario.js";
import { readFor } from "../engine/setup-values.js";
import { label } from "../engine/words.js";

/** @import { BattleScope } from "../engine/battle-scope.js" */

/** @typedef {string | number | boolean | YamlList | {[key: string]: Yaml}} Yaml */
/** @typedef {Array<Yaml>} YamlList */

const BATTLE_FORMAT = 1;

/**
 * @param {BattleScope} battle
 * @param {string[]} [remarks] Lines to put at its head, as comments.
 */
export function battleFile(battle, remarks = []) {
  const players = battle.present("player").map((seat) => ({
    name: seat.owners.player.name,
    role: String(seat.owners.player.boxes.role ?? ""),
    team: String(seat.owners.player.boxes.team ?? ""),
    record: { ...setupValues(seat, "player"), ...filledBoxes(seat, "player") },
    models: namedMembers(seat, "model"),
    opponents: namedMembers(seat, "opponent"),
    things: filledThings(seat, "player"),
  }));
  const teams = (isTeams("team") ? battle.present("team") : []).map((team) => [
    team.value("team"),
    { record: filledBoxes(team, "team") },
  ]);
  const file = {
    format: BATTLE_FORMAT,
    scenario: scenario.reference,
    setup: setupValues(battle, "battle"),
    record: filledBoxes(battle, "battle"),
    things: filledThings(battle, "battle"),
    teams: Object.fromEntries(teams),
    players,
  };
  const lines = [...(scenario.asWritten ? [label("site_score_as_written")] : []), ...remarks];
  const comments = lines.map((line) => `# ${line.replace(/[\s\p{C}]+/gu, " ")}`);
  return `${[...comments, ...yamlLines(file)].join("\n")}\n`;
}

/**
 * Those that scoring reads, those that an entered value is checked against, and any cards that are held or numbers that were entered.
 * @param {BattleScope} scope
 * @param {string} per
 * @returns {Dict<Yaml>}
 */
function setupValues(scope, per) {
  const names = [...Object.keys(scenario.setup), ...scenario.rowValues].filter((name) => perOf(name) === per);
  const { battle } = scope.owners;
  const entered = [battle, ...battle.groups.player].flatMap((owner) => owner.entered ?? []);
  const read = [...scenario.scoringReads, ...entered.flatMap((name) => readFor(name))];
  const given = names.flatMap((name) => {
    const [value, kind] = [scope.value(name), scenario.setup[name]?.kind];
    const isWanted = read.includes(name) || (value !== null && (kind === "draw" || kind === "number"));
    if (!isWanted || value instanceof Unknown || (Array.isArray(value) && kind !== "draw")) return [];
    // A value that is not in this battle has two spellings, in case an id has taken one.
    const isAbsent = value === null || (Array.isArray(value) && !value.length);
    return [[name, !isAbsent ? value : symbolsOf(name).includes("none") ? "null" : "none"]];
  });
  return Object.fromEntries(given);
}

/**
 * @param {BattleScope} scope
 * @param {string} per
 * @returns {Dict<Yaml>}
 */
function filledBoxes(scope, per) {
  const filled = Object.entries(scenario.record).flatMap(([name, box]) => {
    if (box.per !== per) return [];
    if (!box.rounds) return [[name, written(scope, name)]];
    return [[name, Object.fromEntries(scope.present("round").map((one) => [one.round, written(one, name)]))]];
  });
  return Object.fromEntries(filled);
}

/**
 * Nothing for an empty box. One that no longer applies stays in the saved game, but is no part of the battle.
 * @param {BattleScope} scope
 * @param {string} name
 */
function written(scope, name) {
  const [box, value] = [scenario.record[name], scope.held(name)];
  if (value === undefined || !evaluate(box.condition, scope)) return "";
  if (box.kind !== "player") return isSettled(value) ? value : "";
  const { player: players } = scope.owners.battle.groups;
  const isTaken = players.some((player) => player.name.toLowerCase() === "nobody");
  return players[Number(value) - 1]?.name ?? (isTaken ? "none" : "nobody");
}

/**
 * @param {BattleScope} seat
 * @param {string} per
 */
function namedMembers(seat, per) {
  return seat.present(per).map((member) => ({ name: member.owners[per].name, record: filledBoxes(member, per) }));
}

/**
 * @param {BattleScope} scope
 * @param {string} per
 */
function filledThings(scope, per) {
  const keys = Object.keys(scenario.things).filter((key) => scenario.things[key].per === per);
  const listed = (/** @type {string} */ key) => {
    const present = new Map(scope.present(key).map((member) => [member.owners[key], filledBoxes(member, key)]));
    // A thing is known by its place in the list, so any empty ones before it are listed too.
    const all = scope.owners[per].groups[key];
    return all
      .slice(0, all.indexOf([...present.keys()].pop() ?? scope.owners[per]) + 1)
      .map((one) => present.get(one) ?? {});
  };
  return Object.fromEntries(keys.map((key) => [key, listed(key)]));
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
