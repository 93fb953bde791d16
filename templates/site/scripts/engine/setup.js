// Rolls a setup from a seed, as generator/play/setup.py does: never a secret or a later roll.

import { dict } from "./collections.js";
import { InputError, PinError } from "./errors.js";
import { evaluate, forTotal, isSettled, scopeOf, Unknown } from "./evaluate.js";
import { readPin } from "./pins.js";
import { possibleTotals } from "./possible-totals.js";
import { scenario } from "./scenario.js";
import { normaliseSeed, seededDie, throwDice } from "./seeds.js";
import { behaviourOf } from "./steps/behaviour.js";
import { furtherValues, rowFor } from "./tables.js";
import { label } from "./words.js";

/** @import { Formula, Marked, Step } from "../compiled.js" */
/** @import { StepBehaviour } from "./steps/types.js" */
/** @import { Outcome, Pin, Recipe, Scope, Setup, Throw, Value } from "./types.js" */

/**
 * Throws PinError for a pin that cannot come up.
 * @param {Recipe} recipe
 * @param {Dict<string>} [otherSeeds] Values to roll from another seed, by name, as a re-roll does.
 * @returns {Setup}
 */
export function rollSetup(recipe, otherSeeds = dict()) {
  const roller = new SetupRoller(recipe, otherSeeds);
  /** @type {Dict<Outcome>} */
  const outcomes = dict();
  for (const [name, step] of Object.entries(scenario.setup)) outcomes[name] = roller.settle(name, step);
  for (const name of Object.keys(recipe.pins)) {
    if (!isSettled(roller.values[name])) throw roller.pinError(name);
  }
  return { recipe, values: roller.values, outcomes };
}

/** Thrown when a roll reads a value that is still open, which leaves its own step open. */
class StillOpenError extends Error {}

export class SetupRoller {
  /**
   * @param {Recipe} recipe
   * @param {Dict<string>} otherSeeds
   */
  constructor(recipe, otherSeeds) {
    this.recipe = recipe;
    this.otherSeeds = otherSeeds;
    const seed = normaliseSeed(recipe.seed);
    this.seedOf = (/** @type {string} */ name) => otherSeeds[name] ?? seed;
    /** @type {Dict<Pin | undefined>} */
    this.pins = dict();
    for (const [name, written] of Object.entries(recipe.pins)) this.pins[name] = readPin(name, written, recipe.players);
    /** @type {Dict<Value>} */
    this.values = dict({ players: recipe.players });
    this.scope = scopeOf(this.values);
    for (const [name, formula] of Object.entries(scenario.let)) this.values[name] = evaluate(formula, this.scope);
    for (const name of scenario.rowValues) this.values[name] = null;
    if (scenario.onlyBattlefield) this.values.battlefield = scenario.onlyBattlefield;
  }

  /**
   * @param {string} name
   * @param {Step} step
   * @returns {Outcome}
   */
  settle(name, step) {
    const behaviour = behaviourOf(name);
    const applies = evaluate(step.condition, this.scope);
    if (!applies || behaviour.valueShape === "none") {
      this.values[name] = null;
      return { state: applies ? "open" : "skipped", throws: [] };
    }
    if (name in this.values) return { state: "fixed", throws: [] };
    const state = this.stateOf(name, step, behaviour);
    if (state !== "open" && !(applies instanceof Unknown)) {
      try {
        const { value, throws } = behaviour.roll(this);
        this.values[name] = value;
        return { state, throws };
      } catch (error) {
        if (!(error instanceof StillOpenError)) throw error;
      }
    }
    this.values[name] = new Unknown(name);
    this.leaveOpen(behaviour.table);
    return { state: "open", throws: [] };
  }

  /** @param {string} name */
  pinError(name) {
    return new PinError(name, this.recipe.pins[name]);
  }

  /**
   * @param {string} name
   * @param {Step} step
   * @param {StepBehaviour} behaviour
   * @returns {Outcome["state"]}
   */
  stateOf(name, step, { table, canRoll }) {
    if (name in this.pins) return "pinned";
    if (this.isWithheld(step, table) || !canRoll) return "open";
    if (step.timing === "ahead" || name in this.otherSeeds) return "rolled";
    return this.recipe.quick && step.timing === "decide" ? "suggested" : "open";
  }

  /**
   * Whether an as-written setup leaves this entry, or its table, out as a house rule or for following one.
   * @param {Marked} entry
   * @param {string} [table]
   */
  isWithheld(entry, table) {
    const entries = table ? [entry, scenario.tables[table]] : [entry];
    return this.recipe.asWritten && entries.some((one) => one.house || one.followsRuling);
  }

  /**
   * Makes Unknown every value that a table's rows could have rolled.
   * @param {string | undefined} table
   */
  leaveOpen(table) {
    for (const name of furtherValues(table)) this.values[name] = new Unknown(name);
  }

  /**
   * A table's value is the id of its row, or else its total. Either can be pinned.
   * @param {string} name
   * @param {string} path
   * @param {string} key
   */
  rollResult(name, path, key) {
    const pin = this.pins[name];
    const fits = (/** @type {number} */ total) =>
      pin === undefined || pin === total || pin === rowFor(scenario.tables[key], total)?.id;
    const throws = this.rollOnTable(name, path, key, fits);
    this.values[name] = throws[0].row?.id ?? throws[0].total;
    return { value: this.values[name], throws };
  }

  /**
   * Rolls a row and its `let` values, then on any table that the row leads to.
   * @param {string} name
   * @param {string} path With the seed, it decides the dice.
   * @param {string} key
   * @param {(total: number) => boolean} fits
   * @returns {Throw[]}
   */
  rollOnTable(name, path, key, fits) {
    const table = scenario.tables[key];
    const total = this.rollFitting(name, path, table.roll, forTotal(this.scope), fits);
    const row = rowFor(table, Number(total));
    if (!row) throw new InputError(label("site_no_row", { total: String(total) }));
    /** @type {Dict<Value>} */
    const lets = dict();
    for (const [own, formula] of Object.entries(row.let)) {
      lets[own] = this.isWithheld(row) ? new Unknown(own) : this.rollValue(own, `${path}.${own}`, formula, this.scope);
      this.values[own] = lets[own];
    }
    const made = { formula: table.roll, total, table: key, row, lets };
    const next = row.leadsTo;
    if (!next) return [made];
    if (this.isWithheld(row, next)) {
      this.leaveOpen(next);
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
    return this.rollFitting(name, path, formula, scope, (total) => (this.pins[name] ?? total) === total);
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
    const seed = this.seedOf(name);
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
