// Works a formula's tree out exactly, as generator/dice/evaluate.py does.

import { Refusal } from "./errors.js";
import { Ratio } from "./ratio.js";
import { label } from "./words.js";

/** @import { Dice, Formula, Tree } from "../compiled.js" */
/** @import { Exact, Scope, Value } from "./types.js" */

const MAX_RESULT = 10 ** 15;
/** What a formula needs when it hangs on a house rule that this edition leaves out. */
export const WITHHELD = "(withheld)";

/** A value that waits for `needs`: an undecided step, say, or a roll not yet made. */
export class Unknown {
  /** @param {string[]} needs */
  constructor(...needs) {
    this.needs = needs;
  }
}

/**
 * Plain values by name; everything else is unknown.
 * @param {Dict<Value>} values
 * @returns {Scope}
 */
export function knowing(values) {
  return {
    value: (name) => (name in values ? values[name] : new Unknown(name)),
    members: (group) => new Unknown(group),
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
  const value = exactly(formula.tree, scope, roll);
  if (value instanceof Ratio || (typeof value === "number" && Math.abs(value) >= MAX_RESULT)) {
    throw new Refusal(label("site_not_whole", { formula: formula.words }));
  }
  return value;
}

/**
 * @param {Tree} node
 * @param {Scope} scope
 * @param {(dice: Dice) => number} [roll]
 * @returns {Exact}
 */
export function exactly(node, scope, roll) {
  if (node.kind === "constant") return node.value;
  if (node.kind === "name") return scope.value(node.id);
  if (node.kind === "dice") return roll ? roll(node) : new Unknown();
  if (node.kind === "withheld") return new Unknown(WITHHELD);
  if (node.kind === "across") {
    const members = scope.members(node.group);
    if (members instanceof Unknown) return members;
    return operate(
      node.operator,
      members.map((member) => exactly(node.body, member, roll)),
    );
  }
  const { operator, operands } = node;
  if (operator === "if") {
    const holds = exactly(operands[1], scope, roll);
    return holds instanceof Unknown ? holds : exactly(operands[holds ? 0 : 2], scope, roll);
  }
  if (operator === "and" || operator === "or") {
    const first = exactly(operands[0], scope, roll);
    if (!(first instanceof Unknown) && Boolean(first) === (operator === "or")) return Boolean(first);
    try {
      return operate(operator, [first, exactly(operands[1], scope, roll)]);
    } catch (error) {
      // The left side, once it is known, may be what guards the right.
      if (error instanceof Refusal && first instanceof Unknown) return first;
      throw error;
    }
  }
  return operate(
    operator,
    operands.map((operand) => exactly(operand, scope, roll)),
  );
}

/**
 * One operator or function, on values already worked out.
 * @param {string} operator
 * @param {Exact[]} operands
 * @returns {Exact}
 */
export function operate(operator, operands) {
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

/** @param {Exact} value */
function asRatio(value) {
  if (value instanceof Ratio) return value;
  if (value === null || typeof value === "number" || typeof value === "boolean") {
    return new Ratio(BigInt(value ?? 0));
  }
  throw new Refusal(label("site_not_number", { value: String(value) }));
}

/**
 * Nothing equals 0 and yes equals 1, but a symbol equals only itself.
 * @param {Exact[]} operands
 */
function areEqual(operands) {
  const [left, right] = operands.map((one) =>
    typeof one === "string" || Array.isArray(one) ? JSON.stringify(one) : String(asRatio(one)),
  );
  return left === right;
}

/** @param {Ratio[]} numbers */
function ascending(numbers) {
  return numbers.length ? numbers.sort((a, b) => a.compare(b)) : [new Ratio(0n)];
}

/** @type {Dict<(operands: Exact[]) => Exact>} */
const LOGIC = {
  "==": areEqual,
  "!=": (operands) => !areEqual(operands),
  and: (operands) => operands.every(Boolean),
  or: (operands) => operands.some(Boolean),
  not: ([operand]) => !operand,
  count: (operands) => operands.filter(Boolean).length,
};

/** @type {Dict<(numbers: Ratio[]) => Ratio | boolean>} */
const ARITHMETIC = {
  "+": ([a, b]) => a.plus(b),
  "-": ([a, b]) => a.plus(b.negated()),
  "*": ([a, b]) => a.times(b),
  "/": ([a, b]) => {
    if (b.top === 0n) throw new Refusal(label("site_divide_by_zero"));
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
  min: (numbers) => ascending(numbers)[0],
  lowest: (numbers) => ascending(numbers)[0],
  max: (numbers) => ascending(numbers).reverse()[0],
  highest: (numbers) => ascending(numbers).reverse()[0],
};

/**
 * @param {Value | undefined} value
 * @returns {value is Exclude<Value, Unknown | null>}
 */
export function isSettled(value) {
  return value !== undefined && value !== null && !(value instanceof Unknown);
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
