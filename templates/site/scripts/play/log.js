// The battle log: every roll and draw made in play, with its round and who made it.
// docs/site-internals.md gives its entries.

import { dict } from "../engine/collections.js";
import { isSettled } from "../engine/evaluate.js";
import { isSeatValue, scenario } from "../engine/scenario.js";
import { rowFor } from "../engine/tables.js";
import { readsSecret, SECRET_ROLLS } from "./secrets.js";

/** @import { MadeRoll } from "../app/rolls.js" */
/** @import { StoredValue } from "../app/storage.js" */
/** @import { Entry, Row, Timing } from "../compiled.js" */
/** @import { Value } from "../engine/types.js" */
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
 * @property {boolean} isChosen The player chose the row.
 * @property {StoredValue | undefined} passed For a test.
 * @property {string} deck For a draw, its key; otherwise empty.
 * @property {string} card
 * @property {boolean} isBack The card has been shuffled back in.
 * @property {Dict<StoredValue>} lets
 */

/**
 * Those that are not covered, in the order of play.
 * @param {Game} game
 * @returns {LoggedRoll[]}
 */
export function loggedRolls(game) {
  return wholeLog(game).filter(({ entries }) => !game.isCovered(entries[0]));
}

/**
 * @param {Game} game
 * @returns {LoggedRoll[]}
 */
export function wholeLog(game) {
  /** @type {Map<string, {entries: string[], fields: Dict<StoredValue>}>} */
  const rolls = new Map();
  for (const [entry, value] of Object.entries(game.saved.entries)) {
    const [, key, field] = /^((?:secret-)?roll\.\d+):(.+)$/.exec(entry) ?? [];
    // A game may also hold just a table's last total in a round.
    const [, round, table] = /^rolled\.(\d+):(.+)$/.exec(entry) ?? [];
    if (table) rolls.set(entry, { entries: [entry], fields: dict({ round, table, total: value }) });
    if (!key) continue;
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
    isChosen: Boolean(fields.chosen),
    passed: fields.passed,
    deck: text("deck"),
    card: text("card"),
    isBack: Boolean(fields.back),
  };
}

/**
 * The entries that add a roll to the log.
 * @param {Game} game
 * @param {MadeRoll} made
 * @returns {Changes}
 */
export function logChanges(game, { subject, who, dice, total, lets, passed, isChosen }) {
  const { title, table, roll, test, isSecret } = subject;
  return entryChanges(game, Boolean(isSecret) || [roll, test?.least, test?.most].some(readsSecret), {
    ...{ who, title, table, roll: test?.words ?? roll.words, dice, total, passed, chosen: isChosen },
    ...Object.fromEntries(Object.entries(lets).map(([name, value]) => [`let.${name}`, value])),
  });
}

/**
 * The entries that add a draw to the log, which keeps its card out of the deck.
 * @param {Game} game
 * @param {string} deck
 * @param {string} who
 * @param {string} card
 */
export function drawChanges(game, deck, who, card) {
  const { title, secret } = scenario.decks[deck];
  return entryChanges(game, Boolean(secret), { who, title, deck, card });
}

/**
 * @param {Game} game
 * @param {boolean} isSecret
 * @param {Dict<Value | undefined>} fields
 */
function entryChanges(game, isSecret, fields) {
  const kind = isSecret ? SECRET_ROLLS : "roll";
  const numbers = Object.keys(game.saved.entries).map(
    (entry) => new RegExp(`^${kind}\\.(\\d+):`).exec(entry)?.[1] ?? 0,
  );
  const key = `${kind}.${Math.max(0, ...numbers.map(Number)) + 1}`;
  /** @type {Changes} */
  const changes = {};
  for (const [field, value] of Object.entries(dict({ round: game.round }, fields))) {
    if (value !== "" && value !== undefined && typeof value !== "object") changes[`${key}:${field}`] = value;
  }
  return changes;
}

/**
 * Logs a roll and, if its table or its test is that of a step which is left until play, enters the step's value.
 * @param {Game} game
 * @param {MadeRoll} made
 * @returns {Changes} What takes it back.
 */
export function keepRoll(game, made) {
  const steps = Object.entries(scenario.setup).flatMap(([name, step]) => {
    const isRolled =
      step.kind === "table" ? step.table === made.subject.table : step.test && step.test === made.subject.test;
    const hasOwner = !step.per || made.who;
    return isRolled && hasOwner && game.setup.values[name] !== null && scenario.keptInPlay.includes(name) ? name : [];
  });
  const value = made.passed ?? made.row?.id ?? made.total;
  const values = steps.length === 1 && !made.row?.choose ? Object.entries({ ...made.lets, [steps[0]]: value }) : [];
  const entered = values.flatMap(([name, one]) =>
    isSettled(one) ? [[`${isSeatValue(name) ? made.who : "battle"}:${name}`, one]] : [],
  );
  const changes = { ...logChanges(game, made), ...Object.fromEntries(entered) };
  const before = Object.fromEntries(Object.keys(changes).map((key) => [key, game.saved.entries[key]]));
  game.change(made.subject.title, changes);
  return before;
}

/** Whether this scenario has any roll that is made in secret. */
export function hasSecretRolls() {
  /** @type {(Entry & {timing?: Timing})[]} */
  const entries = [scenario.rules, scenario.setup, scenario.terms].flatMap(Object.values);
  return (
    Object.values(scenario.tables).some((table) => table.inPlay && (table.secret || readsSecret(table.roll))) ||
    Object.values(scenario.decks).some((deck) => deck.secret) ||
    entries.some(
      ({ timing, dice, test }) =>
        (timing === "secret" && (dice || test)) || [test?.roll, test?.least, test?.most].some(readsSecret),
    )
  );
}
