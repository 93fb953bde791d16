// Rolls a setup from a seed, as generator/play/setup.py does: never a secret or a later roll.

import { dict } from "./collections.js";
import { PinError } from "./errors.js";
import { evaluate, isSettled, scopeOf, Unknown } from "./evaluate.js";
import { readPin } from "./pins.js";
import { scenario } from "./scenario.js";
import { normaliseSeed } from "./seeds.js";
import { behaviourOf } from "./steps/behaviour.js";
import { StepRoller, StillOpenError } from "./steps/step-roller.js";
import { furtherValues } from "./tables.js";

/** @import { Outcome, Recipe, Setup, Value } from "./types.js" */

/**
 * Throws PinError for a pin that cannot come up.
 * @param {Recipe} recipe
 * @param {Dict<string>} [otherSeeds] Values to roll from another seed, by name, as a re-roll does.
 * @returns {Setup}
 */
export function rollSetup(recipe, otherSeeds = dict()) {
  const seed = normaliseSeed(recipe.seed);
  const pins = dict(
    ...Object.entries(recipe.pins).map(([name, pin]) => ({ [name]: readPin(name, pin, recipe.players) })),
  );
  /** @type {Dict<Value>} */
  const values = dict({ players: recipe.players });
  const earlier = scopeOf(values);
  for (const [name, formula] of Object.entries(scenario.let)) values[name] = evaluate(formula, earlier);
  for (const name of scenario.rowValues) values[name] = null;
  /** @type {Dict<Outcome>} */
  const outcomes = dict();
  for (const name of Object.keys(scenario.setup)) {
    const names = [name, ...furtherValues(behaviourOf(name).table)];
    const roller = new StepRoller({ name, names, recipe, earlier, pins, seedOf: (one) => otherSeeds[one] ?? seed });
    outcomes[name] = settle(roller, name in otherSeeds);
    Object.assign(values, roller.values);
  }
  for (const name of Object.keys(pins)) {
    if (!isSettled(values[name])) throw new PinError(name, recipe.pins[name]);
  }
  return { recipe, values, outcomes };
}

/**
 * @param {StepRoller} roller
 * @param {boolean} isRerolled
 * @returns {Outcome}
 */
function settle(roller, isRerolled) {
  const { name, values } = roller;
  const behaviour = behaviourOf(name);
  const applies = evaluate(scenario.setup[name].condition, roller.earlier);
  if (!applies || behaviour.valueShape === "none") return { state: applies ? "open" : "skipped", throws: [] };
  if (name === "battlefield" && scenario.onlyBattlefield) {
    values[name] = scenario.onlyBattlefield;
    return { state: "fixed", throws: [] };
  }
  const state = stateOf(roller, isRerolled);
  if (state !== "open" && !(applies instanceof Unknown)) {
    try {
      const { value, throws } = behaviour.roll(roller);
      values[name] = value;
      return { state, throws };
    } catch (error) {
      if (!(error instanceof StillOpenError)) throw error;
    }
  }
  roller.leaveOpen(Object.keys(values));
  return { state: "open", throws: [] };
}

/**
 * @param {StepRoller} roller
 * @param {boolean} isRerolled
 * @returns {Outcome["state"]}
 */
function stateOf(roller, isRerolled) {
  const step = scenario.setup[roller.name];
  const { table, canRoll } = behaviourOf(roller.name);
  if (roller.pin !== undefined) return "pinned";
  const source = step.kind === "draw" ? scenario.decks[step.deck] : scenario.tables[table ?? ""];
  if (roller.isWithheld(step, source) || !canRoll) return "open";
  if (step.timing === "ahead" || isRerolled) return "rolled";
  return roller.recipe.quick && step.timing === "decide" ? "suggested" : "open";
}
