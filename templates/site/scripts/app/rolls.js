// What can be rolled in play, and what comes of a roll.

import { scenario } from "../engine/scenario.js";
import { applies } from "./entries.js";

/** @import { DiceTest, Entry, Formula, Row, Timing } from "../compiled.js" */
/** @import { Scope, Value } from "../engine/types.js" */

/**
 * What is rolled.
 * @typedef {object} RollSubject
 * @property {string} title
 * @property {Formula} roll
 * @property {string} [table] Its key.
 * @property {DiceTest} [test]
 * @property {boolean} [isSecret]
 * @property {boolean} [isPersonal] Each player rolls for themselves.
 */

/**
 * @typedef {object} MadeRoll
 * @property {RollSubject} subject
 * @property {string} who A player's key; empty if nobody was named.
 * @property {string} dice What the dice showed, and any modifier.
 * @property {number} total
 * @property {Row} [row]
 * @property {boolean} [isChosen] The player chose the row, and `total` only stands for it.
 * @property {boolean} [passed] For a test.
 * @property {Dict<Value>} lets
 */

/**
 * The rolls that an entry's words call for.
 * @param {Entry & {timing?: Timing, per?: string}} entry
 * @param {Scope} scope
 * @returns {RollSubject[]}
 */
export function rollsOf({ title = "", tables = [], dice = [], test, timing, per }, scope) {
  const [isSecret, isPersonal] = [timing === "secret", per === "player"];
  const onTables = tables.flatMap((key) => {
    const table = scenario.tables[key];
    const canRoll = table.inPlay && applies(table, scope) && !(scenario.asWritten && table.house);
    return canRoll
      ? { title: table.title ?? "", roll: table.roll, table: key, isSecret: table.secret, isPersonal }
      : [];
  });
  return [
    ...(test ? [{ title, roll: test.roll, test, isSecret, isPersonal }] : []),
    ...onTables,
    ...dice.map((roll) => ({ title, roll, isSecret })),
  ];
}
