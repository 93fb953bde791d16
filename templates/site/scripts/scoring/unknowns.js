// Asks for what is unknown only if an answer depends on it, as generator/play/scoring/unknowns.py does.

import { assertNever } from "../engine/assert-never.js";
import { dict, upTo } from "../engine/collections.js";
import { InputError } from "../engine/errors.js";
import { evaluate, scopeOf, Unknown, WITHHELD } from "../engine/evaluate.js";
import { possibleTotals } from "../engine/possible-totals.js";
import { isSeatValue, nameIn, scenario, symbolsOf } from "../engine/scenario.js";
import { possibleValues } from "../engine/setup-values.js";
import { inSpans } from "../engine/tables.js";

/** @import { Spans } from "../compiled.js" */
/** @import { BattleScope } from "../engine/battle-scope.js" */
/** @import { Value } from "../engine/types.js" */

/** For one answer. Past this, what is unknown is asked for. */
const MAX_TRIES = 200;

/**
 * Tries each value that an unknown can have, and takes the answer if they all agree.
 * @template T
 * @param {BattleScope} start
 * @param {(scope: BattleScope) => T} question
 */
export function settledAnswer(start, question) {
  let triesLeft = MAX_TRIES;
  /** @type {(scope: BattleScope) => T} */
  const settled = (scope) => {
    const answer = question(scope);
    for (const need of answer instanceof Unknown ? answer.needs.filter((one) => one !== WITHHELD) : []) {
      const isBox = nameIn(need) !== need && !isSeatValue(nameIn(need));
      const options = isBox ? boxOptions(nameIn(need), scope) : setupOptions(need, scope);
      // Python may list these and use up its tries on them, so to go on could settle more than it does.
      if (!isBox && (!options || options.length > triesLeft)) break;
      if (!options?.length || options.length > triesLeft) continue;
      triesLeft -= options.length;
      try {
        const [first, ...others] = options.map((value) => scope.assuming(need, value));
        const agreed = settled(first);
        if (others.every((other) => fingerprint(settled(other)) === fingerprint(agreed))) return agreed;
      } catch (error) {
        // Some value gives no answer at all, so it matters which.
        if (!(error instanceof InputError)) throw error;
      }
    }
    return answer;
  };
  return settled(start);
}

/**
 * The same for answers that differ only in their working.
 * @param {unknown} answer
 */
function fingerprint(answer) {
  return JSON.stringify(answer, (key, value) => (key === "inputs" ? null : key === "member" ? value?.key : value));
}

/**
 * At least those that Python finds, which knows only the values that are in the battle file.
 * @param {string} name
 * @param {BattleScope} battle
 */
function setupOptions(name, battle) {
  // A player's own value is always asked for.
  if (isSeatValue(nameIn(name))) return null;
  const filed = ["players", ...Object.keys(scenario.let), ...scenario.scoringReads];
  const scope = scopeOf(
    dict(
      Object.fromEntries(
        filed.map((one) => [one, battle.owners.battle.boxes[one]]).filter(([, value]) => value !== undefined),
      ),
    ),
  );
  const values = possibleValues(name, scope);
  const applies = name in scenario.setup && evaluate(scenario.setup[name].condition, scope);
  return values && (applies && !(applies instanceof Unknown) ? values : [...values, null]);
}

/**
 * @param {string} name
 * @param {BattleScope} scope
 * @returns {Value[] | null}
 */
function boxOptions(name, scope) {
  const box = scenario.record[name];
  // A role or a team, which a battle file must have.
  if (!box) return null;
  switch (box.kind) {
    case "yes/no":
      return [false, true];
    case "choice":
      return symbolsOf(name);
    case "player":
      return upTo(scope.present("player").length);
    case "number":
      return numbersIn(box.spans);
    case "roll":
      return box.roll.names.length ? null : possibleTotals(box.roll, scope);
    case "text":
    case "formula":
      return null;
    default:
      return assertNever(box);
  }
}

/**
 * Null if they are too many to try.
 * @param {Spans} spans
 */
function numbersIn(spans) {
  const low = Math.min(...spans.map(([end]) => end ?? -Infinity));
  const high = Math.max(...spans.map(([, end]) => end ?? Infinity));
  if (high - low >= MAX_TRIES) return null;
  return upTo(high - low + 1)
    .map((n) => low + n - 1)
    .filter((n) => inSpans(spans, n));
}
