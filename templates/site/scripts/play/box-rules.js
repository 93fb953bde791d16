// What the worksheet's boxes can hold, and when each is filled in.

import { assertNever } from "../engine/assert-never.js";
import { MAX_ROUNDS, perOf } from "../engine/battle-scope.js";
import { rollOf } from "../engine/boxes.js";
import { upTo } from "../engine/collections.js";
import { comparedWith } from "../engine/dependencies.js";
import { scenario, symbolsOf } from "../engine/scenario.js";
import { findBehaviour } from "../engine/steps/behaviour.js";
import { readHand } from "../engine/steps/draw.js";
import { ANY_NUMBER, inSpans } from "../engine/tables.js";
import { upperFirst } from "../engine/words.js";

/** @import { StoredValue } from "../app/storage.js" */
/** @import { AnyBox, BoxBase, Spans } from "../compiled.js" */

export const MAX_ROUND = 99;

/**
 * The scenario's box of this name, or one made up to hold a role, a team or a setup value entered in play.
 * @param {string} name
 * @returns {AnyBox}
 */
export function boxFor(name) {
  if (scenario.record[name]) return scenario.record[name];
  /** @type {BoxBase} */
  const base = {
    title: upperFirst(scenario.names[name]),
    per: perOf(name),
    timing: scenario.setup[name]?.timing,
    required: true,
    needsFilling: true,
  };
  const step = scenario.setup[name];
  if (step?.kind === "draw") return { ...base, kind: "hand", step };
  if (step?.kind === "number") return { ...base, kind: "number", spans: step.spans };
  if (step?.kind === "test") return { ...base, kind: "yes/no" };
  const roll =
    findBehaviour(name)?.formula ?? (scenario.thenValues.includes(name) ? scenario.tables[name].roll : undefined);
  if (scenario.symbols[name]) return { ...base, kind: "choice", roll };
  return roll ? { ...base, kind: "roll", roll } : { ...base, kind: "number", spans: ANY_NUMBER };
}

/**
 * Whether a saved entry can be this box's value. null is a box that has been emptied.
 * @param {string} name
 * @param {AnyBox} box
 * @param {StoredValue} value
 * @param {number} players
 */
export function fitsBox(name, box, value, players) {
  switch (box.kind) {
    case "number":
      return value === null || isWithin(box.spans, value);
    case "yes/no":
      return value === null || typeof value === "boolean";
    case "player":
      return value === null || isWithin([[1, players]], value);
    case "text":
      return value === null || typeof value === "string";
    case "choice":
      // A table's result is its total where its row has no id.
      if (typeof value === "number") return box.roll !== undefined;
      return value === null || (typeof value === "string" && symbolsOf(name).includes(value));
    case "roll":
      return value === null || Number.isInteger(value);
    case "hand":
      return typeof value === "string" && readHand(name, value) !== undefined;
    case "formula":
      return false;
    default:
      return assertNever(box);
  }
}

/**
 * @param {Spans} spans
 * @param {StoredValue} value
 */
export function isWithin(spans, value) {
  return Number.isInteger(value) && inSpans(spans, Number(value));
}

/** The scenario's own box for the round, if it has one. The round counter fills it in. */
export function roundBox() {
  const box = scenario.record.round;
  return box?.kind === "number" && box.per === "battle" ? box : undefined;
}

/** @returns {Spans} */
export function roundSpans() {
  const box = roundBox();
  const last = scenario.roundLimit ?? MAX_ROUND;
  if (!box) return [[1, last]];
  return box.spans.map(([low, high]) => [Math.max(low ?? 1, 1), high ?? last]);
}

/** The rounds that a box of each round can have. */
export function allRounds() {
  return upTo(Math.min(roundSpans().at(-1)?.[1] ?? MAX_ROUNDS, scenario.roundLimit ?? MAX_ROUNDS, MAX_ROUNDS));
}

/** The boxes that name a round, such as the last: those that a rule or a `must` compares with the round. */
export function roundMarkers() {
  const formulas = [
    ...Object.values(scenario.rules).map((rule) => rule.condition),
    ...scenario.must.map((must) => must.holds),
  ];
  const names = new Set(formulas.flatMap((formula) => comparedWith("round", formula)));
  return [...names].filter(
    (name) => scenario.record[name]?.kind === "number" && scenario.record[name].per === "battle",
  );
}

/**
 * What is entered to say that a box really is empty.
 * @param {AnyBox} box
 */
export function emptyAnswer(box) {
  if (box.needsFilling) return null;
  return box.kind === "yes/no" ? false : box.kind === "number" && inSpans(box.spans, 0) ? 0 : null;
}

/**
 * Whether a box is left until the battle is over.
 * @param {string} name
 */
export function isFilledAfterBattle(name) {
  const box = boxFor(name);
  return box.timing ? box.timing === "after" : Boolean(rollOf(box));
}
