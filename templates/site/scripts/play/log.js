// The battle log: every roll made in play, with its round and who made it. docs/site.md gives its entries.

import { dict } from "../engine/collections.js";
import { isSettled } from "../engine/evaluate.js";
import { scenario } from "../engine/scenario.js";
import { rowFor } from "../engine/tables.js";
import { readsSecret, SECRET_ROLLS } from "./secrets.js";

/** @import { MadeRoll } from "../app/rolls.js" */
/** @import { StoredValue } from "../app/storage.js" */
/** @import { Row } from "../compiled.js" */
/** @import { Changes } from "./changes.js" */
/** @import { Game } from "./game.js" */

/**
 * @typedef {object} LoggedRoll
 * @property {string} key The start of its entries' keys.
 * @property {string[]} entries Their keys.
 * @property {number} round
 * @property {string} who A player's key, or empty.
 * @property {string} title
 * @property {string} table Its key, or empty.
 * @property {string} roll The formula in words.
 * @property {string} dice
 * @property {number} total
 * @property {Row} [row]
 * @property {Dict<StoredValue>} lets
 */

/**
 * Those that are not covered, in the order of play.
 * @param {Game} game
 * @returns {LoggedRoll[]}
 */
export function loggedRolls(game) {
  /** @type {Map<string, {entries: string[], fields: Dict<StoredValue>}>} */
  const rolls = new Map();
  for (const [entry, value] of Object.entries(game.saved.entries)) {
    const [, key, field] = /^((?:secret-)?roll\.\d+):(.+)$/.exec(entry) ?? [];
    // A game may also hold just a table's last total in a round.
    const [, round, table] = /^rolled\.(\d+):(.+)$/.exec(entry) ?? [];
    if (table) rolls.set(entry, { entries: [entry], fields: dict({ round, table, total: value }) });
    if (!key || game.isCovered(entry)) continue;
    const roll = rolls.get(key) ?? { entries: [], fields: dict() };
    roll.entries.push(entry);
    roll.fields[field] = value;
    rolls.set(key, roll);
  }
  const numberOf = (/** @type {string} */ key) => Number(/\.(\d+)$/.exec(key)?.[1] ?? 0);
  return [...rolls]
    .map(([key, { entries, fields }]) => ({ key, entries, ...readFields(fields) }))
    .sort((a, b) => a.round - b.round || numberOf(a.key) - numberOf(b.key));
}

/** @param {Dict<StoredValue>} fields */
function readFields(fields) {
  const text = (/** @type {string} */ name) => String(fields[name] ?? "");
  const [table, total] = [scenario.tables[text("table")], Number(fields.total)];
  const lets = Object.entries(fields).flatMap(([name, value]) =>
    name.startsWith("let.") ? [[name.slice(4), value]] : [],
  );
  return {
    round: Number(fields.round),
    who: text("who"),
    title: table?.title ?? (text("title") || text("table")),
    table: text("table"),
    roll: text("roll"),
    dice: text("dice"),
    total,
    row: table && rowFor(table, total),
    lets: dict(Object.fromEntries(lets)),
  };
}

/**
 * The entries that add a roll to the log.
 * @param {Game} game
 * @param {MadeRoll} made
 * @returns {Changes}
 */
export function logChanges(game, { subject, who, dice, total, lets }) {
  const kind = subject.isSecret || readsSecret(subject.roll) ? SECRET_ROLLS : "roll";
  const numbers = Object.keys(game.saved.entries).map(
    (entry) => new RegExp(`^${kind}\\.(\\d+):`).exec(entry)?.[1] ?? 0,
  );
  const key = `${kind}.${Math.max(0, ...numbers.map(Number)) + 1}`;
  const { title, table, roll } = subject;
  const fields = [
    ...Object.entries({ round: game.round, who, title, table, roll: roll.words, dice, total }),
    ...Object.entries(lets).map(([name, value]) => [`let.${name}`, value]),
  ];
  /** @type {Changes} */
  const changes = {};
  for (const [field, value] of fields) {
    if (value !== "" && value !== undefined && typeof value !== "object") changes[`${key}:${field}`] = value;
  }
  return changes;
}

/**
 * Logs a roll and, if its table is that of a step which is left until play, enters the step's value.
 * @param {Game} game
 * @param {MadeRoll} made
 * @returns {Changes} What takes it back.
 */
export function keepRoll(game, made) {
  const steps = Object.entries(scenario.setup).flatMap(([name, step]) => {
    const isRolled = step.kind === "table" && step.table === made.subject.table && game.setup.values[name] !== null;
    return isRolled && scenario.keptInPlay.includes(name) ? name : [];
  });
  const values = steps.length === 1 ? Object.entries({ ...made.lets, [steps[0]]: made.row?.id ?? made.total }) : [];
  const entered = values.filter(([, value]) => isSettled(value)).map(([name, value]) => [`battle:${name}`, value]);
  const changes = { ...logChanges(game, made), ...Object.fromEntries(entered) };
  const before = Object.fromEntries(Object.keys(changes).map((key) => [key, game.saved.entries[key]]));
  game.change(made.subject.title, changes);
  return before;
}

/** Whether this scenario has any roll that is made in secret. */
export function hasSecretRolls() {
  const entries = [...Object.values(scenario.rules), ...Object.values(scenario.setup)];
  return (
    Object.values(scenario.tables).some((table) => table.inPlay && (table.secret || readsSecret(table.roll))) ||
    entries.some((entry) => entry.timing === "secret" && entry.dice)
  );
}
