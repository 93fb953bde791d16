// Works a formula's tree out exactly, as generator/dice/evaluate.py does.

import { dict, upTo } from "./collections.js";
import { InputError } from "./errors.js";
import { Ratio } from "./ratio.js";
import { scenario } from "./scenario.js";
import { label } from "./words.js";

/** @import { Dice, Formula, Tree } from "../compiled.js" */
/** @import { ExactValue, Scope, Value } from "./types.js" */

const MAX_RESULT = 10 ** 15;
/** What an as-written site's formulas read in place of a house rule. No value has this name. */
export const WITHHELD = "(withheld)";
/** An id that is one of these is read as that answer. */
const TRUTHS = dict({ yes: true, true: true, no: false, false: false });

/** A value that waits for `needs`: an undecided step, say, or a roll not yet made. */
export class Unknown {
  /** @param {string[]} needs Names or, in a battle, the keys of empty boxes. */
  constructor(...needs) {
    this.needs = needs;
  }
}

/** A setup value that each player has one of. */
export class BySeat {
  /** @param {Value[]} seats */
  constructor(seats) {
    this.seats = seats;
  }
}

/**
 * A scope that knows only these values, and the players. Any other name or group is Unknown.
 * @param {Dict<Value>} values
 * @param {number} [seat] From 1, for the values that each player has one of.
 * @returns {Scope}
 */
export function scopeOf(values, seat) {
  return {
    value(name) {
      const value = name in values ? values[name] : new Unknown(name);
      if (!(value instanceof BySeat)) return value;
      return seat ? value.seats[seat - 1] : new Unknown(name);
    },
    members(group) {
      // Before the battle every other player is a rival, which `check` allows only where there are no teams.
      const isRivals = group === "rival" && seat && !scenario.symbols.team;
      if (typeof values.players !== "number" || !(group === "player" || isRivals)) return new Unknown(group);
      return upTo(values.players).flatMap((other) => (isRivals && other === seat ? [] : scopeOf(values, other)));
    },
  };
}

/**
 * A missing formula is a condition that always holds. Without `roll`, dice are unknown.
 * @param {Formula | undefined} formula
 * @param {Scope} scope
 * @param {(dice: Dice) => number} [roll]
 * @returns {Value}
 */
export function evaluate(formula, scope, roll) {
  if (!formula) return true;
  const value = evaluateNode(formula.tree, scope, roll);
  if (value instanceof Ratio || (typeof value === "number" && Math.abs(value) >= MAX_RESULT)) {
    throw new InputError(label("site_not_whole", { formula: formula.words }));
  }
  return value;
}

/**
 * @param {Tree} node
 * @param {Scope} scope
 * @param {(dice: Dice) => number} [roll]
 * @returns {ExactValue}
 */
export function evaluateNode(node, scope, roll) {
  if (node.kind === "constant") return node.value;
  if (node.kind === "name") return asRead(scope.value(node.id));
  if (node.kind === "dice") return roll ? roll(node) : new Unknown();
  if (node.kind === "across") {
    const members = scope.members(node.group);
    if (members instanceof Unknown) return members;
    if (node.operator === "last")
      return members.length ? evaluateNode(node.body, members[members.length - 1], roll) : null;
    return applyOperator(
      node.operator,
      members.map((member) => evaluateNode(node.body, member, roll)),
    );
  }
  const { operator, operands } = node;
  if (operator === "if") {
    const holds = evaluateNode(operands[1], scope, roll);
    return holds instanceof Unknown ? holds : evaluateNode(operands[holds ? 0 : 2], scope, roll);
  }
  if (operator === "has" && operands[0].kind === "name") {
    const [step, hand] = [operands[0].id, scope.value(operands[0].id)];
    const isDrawn = applyOperator(operator, [hand, evaluateNode(operands[1], scope, roll)]);
    return isDrawn === true && isOffer(step, hand) ? new Unknown(step) : isDrawn;
  }
  if (operator === "and" || operator === "or") {
    const first = evaluateNode(operands[0], scope, roll);
    if (!(first instanceof Unknown) && Boolean(first) === (operator === "or")) return Boolean(first);
    try {
      return applyOperator(operator, [first, evaluateNode(operands[1], scope, roll)]);
    } catch (error) {
      // The unknown left side may be a guard, as in `n > 0 and 6 / n > 1`, so this is no error yet.
      if (error instanceof InputError && first instanceof Unknown) return first;
      throw error;
    }
  }
  return applyOperator(
    operator,
    operands.map((operand) => evaluateNode(operand, scope, roll)),
  );
}

/**
 * Whether these are cards that are drawn, of which the player has yet to keep some.
 * @param {string} name
 * @param {Value} hand
 */
export function isOffer(name, hand) {
  const step = scenario.setup[name];
  return step?.kind === "draw" && Array.isArray(hand) && hand.length > (step.keep ?? Infinity);
}

/** @param {Value} value */
function asRead(value) {
  return typeof value === "string" ? (TRUTHS[value] ?? value) : value;
}

/**
 * One operator or function, on values already worked out.
 * @param {string} operator
 * @param {ExactValue[]} operands
 * @returns {ExactValue}
 */
export function applyOperator(operator, operands) {
  const unknowns = operands.filter((operand) => operand instanceof Unknown);
  if (unknowns.length) {
    const known = operands.filter((operand) => !(operand instanceof Unknown));
    if (operator === "or" && known.some(Boolean)) return true;
    if (operator === "and" && !known.every(Boolean)) return false;
    if (operator === "*" && !known.every(Boolean)) return 0;
    return new Unknown(...new Set(unknowns.flatMap((unknown) => unknown.needs)));
  }
  if (operator in LOGIC) return LOGIC[operator](operands);
  const result = ARITHMETIC[operator](operands.map(asRatio));
  return result instanceof Ratio ? result.simplest() : result;
}

/** @param {ExactValue} value */
function asRatio(value) {
  if (value instanceof Ratio) return value;
  if (value === null || typeof value === "number" || typeof value === "boolean") {
    return new Ratio(BigInt(value ?? 0));
  }
  throw new InputError(label("site_not_number", { value: String(value) }));
}

/**
 * null counts as 0 and yes as 1. An id or a list equals only itself.
 * @param {ExactValue[]} operands
 */
function areEqual(operands) {
  const [left, right] = operands.map((one) =>
    typeof one === "string" || Array.isArray(one) ? JSON.stringify(one) : String(asRatio(one)),
  );
  return left === right;
}

/** @param {Ratio[]} numbers */
function sortedOrZero(numbers) {
  return numbers.length ? numbers.sort((a, b) => a.compare(b)) : [new Ratio(0n)];
}

/** @type {Dict<(operands: ExactValue[]) => ExactValue>} */
const LOGIC = {
  "==": areEqual,
  "!=": (operands) => !areEqual(operands),
  and: (operands) => operands.every(Boolean),
  or: (operands) => operands.some(Boolean),
  not: ([operand]) => !operand,
  has: ([hand, card]) => Array.isArray(hand) && hand.some((one) => one === card),
  count: (operands) => operands.filter(Boolean).length,
};

/** @type {Dict<(numbers: Ratio[]) => Ratio | boolean>} */
const ARITHMETIC = {
  "+": ([a, b]) => a.plus(b),
  "-": ([a, b]) => a.plus(b.negated()),
  "*": ([a, b]) => a.times(b),
  "/": ([a, b]) => {
    if (b.top === 0n) throw new InputError(label("site_divide_by_zero"));
    return a.over(b);
  },
  "<": ([a, b]) => a.compare(b) < 0,
  "<=": ([a, b]) => a.compare(b) <= 0,
  ">": ([a, b]) => a.compare(b) > 0,
  ">=": ([a, b]) => a.compare(b) >= 0,
  negate: ([a]) => a.negated(),
  round_up: ([a]) => a.negated().floor().negated(),
  round_down: ([a]) => a.floor(),
  sum: (numbers) => numbers.reduce((a, b) => a.plus(b), new Ratio(0n)),
  min: (numbers) => sortedOrZero(numbers)[0],
  lowest: (numbers) => sortedOrZero(numbers)[0],
  max: (numbers) => sortedOrZero(numbers).reverse()[0],
  highest: (numbers) => sortedOrZero(numbers).reverse()[0],
};

/**
 * @param {Value | undefined} value
 * @returns {value is Exclude<Value, Unknown | null>}
 */
export function isSettled(value) {
  return value !== undefined && value !== null && !(value instanceof Unknown);
}

/**
 * Each player's value, or else the one value.
 * @param {Value} value
 */
export function seatsOf(value) {
  return value instanceof BySeat ? value.seats : [value];
}

/**
 * @param {Scope} scope
 * @param {Dict<Value>} values
 * @returns {Scope}
 */
export function withValues(scope, values) {
  return {
    value: (name) => (name in values ? values[name] : scope.value(name)),
    members: (group) => scope.members(group),
  };
}

/**
 * The scope for a roll. A total is a number, so a value that is not in this battle counts as 0.
 * @param {Scope} scope
 * @returns {Scope}
 */
export function forTotal(scope) {
  return { value: (name) => scope.value(name) ?? 0, members: (group) => scope.members(group) };
}

/**
 * For a value shown mid-game, when its formula may divide by a box that is still empty.
 * @param {string} name
 * @param {() => Value} workOut
 */
export function unknownOnError(name, workOut) {
  try {
    return workOut();
  } catch (error) {
    if (error instanceof InputError) return new Unknown(name);
    throw error;
  }
}
