// What every kind of step is made of: seeded dice, and a roll on a table. It mirrors generator/play/steps/walk.py.

import { dict } from "../collections.js";
import { InputError, PinError } from "../errors.js";
import { evaluate, forTotal, Unknown, withValues } from "../evaluate.js";
import { possibleTotals } from "../possible-totals.js";
import { scenario } from "../scenario.js";
import { drawn, seededDie, throwDice } from "../seeds.js";
import { furtherValues, inSpans, rowFor, valueOfChosen } from "../tables.js";
import { label } from "../words.js";

/** @import { Formula, Marked, Row } from "../../compiled.js" */
/** @import { List, Pin, Recipe, Scope, Throw, Value } from "../types.js" */

/**
 * @typedef {object} StepContext
 * @property {string} name
 * @property {string[]} names The values that the step makes.
 * @property {Recipe} recipe
 * @property {Scope} earlier
 * @property {Dict<Pin | undefined>} pins
 * @property {(name: string) => string} seedOf
 * @property {string} [path] With the seed, it decides the dice. It is the step's name by default.
 * @property {List} [taken] What the seats before this one drew from the same deck in this step.
 */

/** Thrown when a roll reads a value that is still open, which leaves its own step open. */
export class StillOpenError extends Error {}

/** Settles one step, for the whole table or for one seat. */
export class StepRoller {
  /** @param {StepContext} context */
  constructor(context) {
    this.context = context;
    this.name = context.name;
    this.recipe = context.recipe;
    this.earlier = context.earlier;
    this.path = context.path ?? context.name;
    this.pin = context.pins[context.name];
    /** @type {Dict<Value>} */
    this.values = dict(...context.names.map((name) => ({ [name]: null })));
    this.scope = withValues(context.earlier, this.values);
  }

  pinError(name = this.name) {
    return new PinError(name, this.recipe.pins[name]);
  }

  /**
   * Whether an as-written setup leaves any of these out, as a house rule or for following one.
   * @param {...(Marked | undefined)} entries
   */
  isWithheld(...entries) {
    return this.recipe.asWritten && entries.some((one) => one?.house || one?.followsRuling);
  }

  /** @param {string[]} names */
  leaveOpen(names) {
    for (const name of names) this.values[name] = new Unknown(name);
  }

  /**
   * @template T
   * @param {T[]} pile
   * @param {number} [count] By default all of them, which shuffles the pile.
   */
  draw(pile, count = pile.length) {
    const { seedOf, taken = [] } = this.context;
    return drawn(pile, count, (sides, index) => seededDie(seedOf(this.name), this.path, taken.length + index, sides));
  }

  /**
   * A table's value is the id of its row, or else its total. Either can be pinned.
   * @param {string} name
   * @param {string} path
   * @param {string} key
   */
  rollResult(name, path, key) {
    const [pin, table] = [this.context.pins[name], scenario.tables[key]];
    const isPinned = (/** @type {Row} */ row) => pin === row.id || (typeof pin === "number" && inSpans(row.spans, pin));
    const chosen = pin === undefined ? undefined : table.rows.find((row) => !row.choose && isPinned(row));
    const fits = (/** @type {number} */ total) => {
      const row = rowFor(table, total);
      return pin === undefined || (row?.choose ? Boolean(chosen) : Boolean(row) && (pin === total || pin === row?.id));
    };
    const throws = this.rollOnTable(name, path, key, fits);
    const { row, total } = throws[0];
    if (!row?.choose) this.values[name] = row?.id ?? total;
    else if (!chosen) this.leaveOpen([name, ...furtherValues(key)]);
    else {
      throws.push(...this.land(name, path, key, chosen, null));
      this.values[name] = valueOfChosen(chosen);
    }
    return { value: this.values[name], throws };
  }

  /**
   * @param {string} name
   * @param {string} path
   * @param {string} key
   * @param {(total: number) => boolean} fits
   */
  rollOnTable(name, path, key, fits) {
    const table = scenario.tables[key];
    const total = this.rollFitting(name, path, table.roll, forTotal(this.scope), fits);
    const row = rowFor(table, Number(total));
    if (!row) throw new InputError(label("site_no_row", { total: String(total) }));
    return this.land(name, path, key, row, total);
  }

  /**
   * Rolls a row's `let` values, then on any table that it leads to.
   * @param {string} name
   * @param {string} path
   * @param {string} key
   * @param {Row} row
   * @param {Value} total
   * @returns {Throw[]}
   */
  land(name, path, key, row, total) {
    /** @type {Dict<Value>} */
    const lets = dict();
    for (const [own, formula] of Object.entries(row.let)) {
      lets[own] = this.isWithheld(row) ? new Unknown(own) : this.rollValue(own, `${path}.${own}`, formula, this.scope);
      this.values[own] = lets[own];
    }
    const made = { formula: scenario.tables[key].roll, total, table: key, row, lets };
    const next = row.leadsTo;
    if (!next) return [made];
    if (this.isWithheld(row, scenario.tables[next])) {
      this.leaveOpen(furtherValues(next));
      return [made];
    }
    if (scenario.thenValues.includes(next)) return [made, ...this.rollResult(next, `${path}.${next}`, next).throws];
    return [made, ...this.rollOnTable(name, `${path}.${next}`, next, () => true)];
  }

  /**
   * @param {string} name
   * @param {string} path
   * @param {Formula} formula
   * @param {Scope} scope
   */
  rollValue(name, path, formula, scope) {
    return this.rollFitting(name, path, formula, scope, (total) => (this.context.pins[name] ?? total) === total);
  }

  /**
   * The seeded total or, if a pin rules that out, the nearest possible one that fits.
   * @param {string} name
   * @param {string} path
   * @param {Formula} formula
   * @param {Scope} scope
   * @param {(total: number) => boolean} fits
   */
  rollFitting(name, path, formula, scope, fits) {
    const seed = this.context.seedOf(name);
    const total = evaluate(formula, scope, (dice) =>
      throwDice(dice, (sides, index) => seededDie(seed, path, index, sides)),
    );
    if (total instanceof Unknown) throw new StillOpenError();
    if ((typeof total !== "number" && typeof total !== "boolean") || fits(Number(total))) return total;
    const distance = (/** @type {number} */ other) => Math.abs(other - Number(total));
    const [nearest] = (possibleTotals(formula, scope) ?? []).filter(fits).sort((a, b) => distance(a) - distance(b));
    if (nearest === undefined) throw this.pinError(name);
    return nearest;
  }
}
