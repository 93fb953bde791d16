// Which totals a roll can give. It mirrors generator/dice/odds.py, but works out no chances.

import { upTo } from "./collections.js";
import { applyOperator, evaluateNode, forTotal, Unknown } from "./evaluate.js";

/** @import { Dice, Formula, Tree } from "../compiled.js" */
/** @import { ExactValue, Scope } from "./types.js" */

/**
 * In rising order; null while the roll reads something that is not yet known.
 * @param {Formula} formula
 * @param {Scope} scope
 */
export function possibleTotals(formula, scope) {
  const results = possibleResults(formula.tree, forTotal(scope));
  if (results.some((result) => result instanceof Unknown)) return null;
  const totals = results.map((result) => (typeof result === "boolean" ? Number(result) : result));
  return totals.filter((total) => typeof total === "number").sort((a, b) => a - b);
}

/**
 * @param {Tree} node
 * @param {Scope} scope
 * @returns {ExactValue[]}
 */
function possibleResults(node, scope) {
  if (node.kind === "dice") return diceTotals(node);
  if (node.kind !== "operation" || !diceIn(node).length) return [evaluateNode(node, scope)];
  const { operator, operands } = node;
  const first = possibleResults(operands[operator === "if" ? 1 : 0], scope);
  if (operator === "if") {
    const branches = distinct(first.map((holds) => (holds instanceof Unknown ? holds : Boolean(holds))));
    return distinct(
      branches.flatMap((holds) =>
        holds instanceof Unknown ? [holds] : possibleResults(operands[holds ? 0 : 2], scope),
      ),
    );
  }
  if (operands.length === 1) return distinct(first.map((one) => applyOperator(operator, [one])));
  const settles = operator === "or";
  if ((settles || operator === "and") && first.every((one) => !(one instanceof Unknown) && Boolean(one) === settles)) {
    return [settles];
  }
  return operands.slice(1).reduce((left, operand) => {
    const right = possibleResults(operand, scope);
    return distinct(left.flatMap((one) => right.map((other) => applyOperator(operator, [one, other]))));
  }, first);
}

/** @param {Dice} dice */
export function diceTotals({ count, sides }) {
  const sums = (/** @type {number} */ faces) => upTo(count * faces).slice(count - 1);
  if (sides !== 66) return sums(sides);
  return [...new Set(sums(6).flatMap((tens) => sums(6).map((units) => 10 * tens + units)))];
}

/**
 * @param {Tree} node
 * @returns {Dice[]}
 */
export function diceIn(node) {
  if (node.kind === "dice") return [node];
  if (node.kind === "across") return diceIn(node.body);
  return node.kind === "operation" ? node.operands.flatMap(diceIn) : [];
}

/** @param {ExactValue[]} values */
function distinct(values) {
  return [...new Map(values.map((value) => [`${typeof value} ${value}`, value])).values()];
}
