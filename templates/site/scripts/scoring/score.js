// Scores a battle from its boxes, as generator/play/scoring/score.py does. It never rolls, and never guesses.

import { dict } from "../engine/collections.js";
import { InputError } from "../engine/errors.js";
import { evaluate, evaluateNode, Unknown, unknownOnError, WITHHELD } from "../engine/evaluate.js";
import { isTeams, scenario } from "../engine/scenario.js";
import { waitsFor } from "../engine/setup-values.js";
import { label } from "../engine/words.js";
import { contradictions } from "./contradictions.js";
import { settledAnswer } from "./unknowns.js";

/** @import { Reward } from "../compiled.js" */
/** @import { BattleScope } from "../engine/battle-scope.js" */
/** @import { Value } from "../engine/types.js" */
/** @import { Earned, PlayerScore, Scored } from "./types.js" */

/**
 * The scores are final only if nothing is needed and there are no faults.
 * @param {BattleScope} battle
 * @returns {Scored}
 */
export function scoreBattle(battle) {
  const needs = { result: new Set(filingNeeds(battle)), rewards: new Set() };
  try {
    const faults = contradictions(battle);
    const scores = battle.present("player").map((seat) => scorePlayer(seat, needs));
    if (!needs.result.size) faults.push(...withoutResult(scores), ...rivalWinners(scores));
    return { scores, needs, faults };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { scores: [], needs, faults: [error.message] };
  }
}

/**
 * What a battle file cannot do without: each player's side, and all that an entered setup value is checked against.
 * @param {BattleScope} battle
 */
function filingNeeds(battle) {
  const sides = battle.present("player").flatMap((seat) => [seat.value("role"), seat.value("team")]);
  return [
    ...sides.flatMap((side) => (side instanceof Unknown ? side.needs : [])),
    ...[battle.owners.battle, ...battle.owners.battle.groups.player].flatMap(({ entered = [] }) =>
      entered.flatMap((name) => waitsFor(name, battle)),
    ),
  ];
}

/**
 * @param {BattleScope} seat
 * @param {Scored["needs"]} needs Added to.
 * @returns {PlayerScore}
 */
function scorePlayer(seat, needs) {
  /** @type {string[]} */
  const leftBlank = [];
  /** @type {<T>(what: string, wanted: Set<string>, question: (scope: BattleScope) => T | Unknown) => T | null} */
  const ask = (what, wanted, question) => {
    const answer = settledAnswer(seat, question);
    if (!(answer instanceof Unknown)) return answer;
    for (const need of answer.needs) if (need !== WITHHELD) wanted.add(need);
    leftBlank.push(what);
    return null;
  };
  const { names, victory, rewards } = scenario;
  const points = victory.points ? ask(names.points, needs.result, (scope) => asNumber(scope.value("points"))) : null;
  const line = ask(names.result, needs.result, (scope) => scope.decidingLine() ?? false);
  const earned = Object.entries(rewards).flatMap(
    ([key, reward]) => ask(reward.brief, needs.rewards, (scope) => earnedBy(scope, key, reward)) ?? [],
  );
  const hasNoLine = line === false && victory.results.length > 0;
  const parts = victory.parts.flatMap(({ tree, words }) => {
    const amount = evaluateNode(tree, seat);
    return amount && (typeof amount === "number" || amount === true) ? { words, amount: Number(amount) } : [];
  });
  return { player: seat.owners.player, line: line || null, hasNoLine, points, parts, earned, leftBlank };
}

/**
 * @param {BattleScope} seat
 * @param {string} key
 * @param {Reward} reward
 * @returns {Earned[] | Unknown}
 */
function earnedBy(seat, key, reward) {
  const isOwn = reward.per === "player" || isTeams(reward.per);
  const scopes = isOwn ? [seat] : seat.members(reward.per);
  if (scopes instanceof Unknown) return scopes;
  /** @type {Earned[]} */
  const lines = [];
  const needs = [];
  for (const scope of scopes) {
    const holds = evaluate(reward.condition, scope);
    if (holds instanceof Unknown) {
      // The condition, once it is known, may be what guards the amount against an error.
      if (unknownOnError(key, () => evaluate(reward.amount, scope))) needs.push(...holds.needs);
      continue;
    }
    const amount = holds ? asNumber(evaluate(reward.amount, scope)) : 0;
    if (amount instanceof Unknown) needs.push(...amount.needs);
    else if (amount > 0 || (amount && reward.gain)) {
      const member = isOwn ? null : scope.owners[reward.per];
      // A branch that was not taken need not be known, nor even possible.
      const inputs = reward.inputs.map((input) => unknownOnError(key, () => evaluate(input, scope)));
      lines.push({ reward: key, amount, member, inputs });
    }
  }
  return needs.length ? new Unknown(...new Set(needs)) : lines;
}

/** @param {Value} value */
function asNumber(value) {
  if (value instanceof Unknown) return value;
  return typeof value === "number" || typeof value === "boolean" ? Number(value) : 0;
}

/** @param {PlayerScore[]} scores */
function withoutResult(scores) {
  return scores.filter((score) => score.hasNoLine).map(({ player }) => label("site_no_result", { name: player.name }));
}

/** @param {PlayerScore[]} scores */
function rivalWinners(scores) {
  const [one, ...others] = scores.filter(({ line }) => line?.outcome === "win").map(({ player }) => player);
  const rival = others.find((other) => !one.boxes.team || other.boxes.team !== one.boxes.team);
  return rival && !scenario.victory.shared ? [label("site_two_winners", { one: one.name, other: rival.name })] : [];
}

/**
 * What some lines add up to, by kind of gain; kinds that come to nothing are left out.
 * @param {Earned[]} lines
 */
export function gainsOf(lines) {
  /** @type {Dict<number>} */
  const totals = dict();
  for (const { reward, amount } of lines) {
    const { gain } = scenario.rewards[reward];
    if (gain) totals[gain] = (totals[gain] ?? 0) + amount;
  }
  return Object.entries(totals).filter(([, amount]) => amount);
}
