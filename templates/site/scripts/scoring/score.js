// Scores a battle from its boxes, as generator/play/score.py does. It never rolls.

import { BattleScope, PLAYER_BUILT_INS } from "../engine/battle-scope.js";
import { rollOf } from "../engine/boxes.js";
import { dict } from "../engine/collections.js";
import { evaluate, isSettled, Unknown, WITHHELD } from "../engine/evaluate.js";
import { possibleTotals } from "../engine/possible-totals.js";
import { scenario, symbolsOf } from "../engine/scenario.js";
import { label } from "../engine/words.js";

/** @import { Box, VictoryLine } from "../compiled.js" */
/** @import { Value } from "../engine/types.js" */
/** @import { Earned, PlayerScore } from "./types.js" */

/** @typedef {{name: string, scope: BattleScope}} MissingValue A box or setup value that is not filled in. */

/**
 * The scores are final only if `needs` and `faults` are both empty.
 * @param {BattleScope} battle
 * @returns {{scores: PlayerScore[], needs: MissingValue[], faults: string[]}}
 */
export function scoreBattle(battle) {
  const scorer = new Scorer();
  scorer.checkSides(battle);
  for (const thing of Object.values(scenario.things)) {
    const count = evaluate(thing.count, battle);
    if (count instanceof Unknown) for (const name of count.needs) scorer.need(name, battle);
  }
  for (const [name, box] of Object.entries(scenario.record)) scorer.checkBoxes(battle, name, box);
  const scores = battle.members("player").map((seat) => scorer.scorePlayer(seat));
  return { scores, needs: [...scorer.needs.values()], faults: scorer.faults };
}

class Scorer {
  constructor() {
    /** @type {Map<string, MissingValue>} */
    this.needs = new Map();
    /** @type {string[]} */
    this.faults = [];
  }

  /** @param {BattleScope} battle */
  checkSides(battle) {
    const seats = battle.members("player");
    for (const name of ["role", "team"].filter((side) => symbolsOf(side).length)) {
      for (const seat of seats) if (!seat.value(name)) this.need(name, seat);
    }
    const roles = seats.map((seat) => seat.value("role")).filter(Boolean);
    if (new Set(roles).size < roles.length && seats.length <= symbolsOf("role").length) {
      this.faults.push(label("site_same_role"));
    }
  }

  /**
   * @param {BattleScope} battle
   * @param {string} name
   * @param {Box} box
   */
  checkBoxes(battle, name, box) {
    const roll = rollOf(box);
    let filled = 0;
    for (const scope of battle.members(box.per)) {
      const value = scope.owners[box.per].boxes[name];
      if (!isSettled(value) || !(value || roll) || !evaluate(box.condition, scope)) continue;
      filled += 1;
      if (roll && possibleTotals(roll, scope)?.includes(Number(value)) === false) {
        this.faults.push(`${box.title}: ${label("site_cannot_come_up", { value: String(value), roll: roll.words })}`);
      }
    }
    if (box.unique && filled > 1) this.faults.push(label("site_only_one", { name: box.title }));
  }

  /**
   * Records that a value has to be filled in.
   * @param {string} name
   * @param {BattleScope} scope
   */
  need(name, scope) {
    const per = scenario.record[name]?.per ?? (PLAYER_BUILT_INS.includes(name) ? "player" : "battle");
    // A formula over a group says which box is missing but not whose, so then check every owner's.
    const isEmpty = (/** @type {BattleScope} */ one) => !isSettled(one.value(name));
    const own = scope.owners[per] && isEmpty(scope) ? [scope] : [];
    const everyone = new BattleScope({ battle: scope.owners.battle }, scope.memo);
    for (const one of own.length
      ? own
      : everyone.members(per).filter((other) => other.value(name) instanceof Unknown)) {
      this.needs.set(`${one.owners[per].key}:${name}`, { name, scope: one });
    }
  }

  /**
   * @param {BattleScope} seat
   * @returns {PlayerScore}
   */
  scorePlayer(seat) {
    const player = seat.owners.player;
    /** @type {Set<string>} */
    const blanks = new Set();
    /** @type {(value: Value | VictoryLine, scope: BattleScope, heading: string) => number | null} */
    const needed = (value, scope, heading) => {
      if (!(value instanceof Unknown)) return typeof value === "number" ? value : Number(Boolean(value));
      if (value.needs.includes(WITHHELD)) blanks.add(heading);
      else for (const name of value.needs) this.need(name, scope);
      return null;
    };
    const points = scenario.victory.points ? needed(seat.value("points"), seat, scenario.names.points) : null;
    const line = seat.decidingLine();
    needed(line, seat, scenario.names.result);
    if (scenario.victory.results.length && line === null)
      this.faults.push(label("site_no_result", { name: player.name }));

    /** @type {Earned[]} */
    const earned = [];
    for (const [key, reward] of Object.entries(scenario.rewards)) {
      for (const scope of reward.per === "player" ? [seat] : seat.members(reward.per)) {
        if (!needed(evaluate(reward.condition, scope), scope, reward.plain)) continue;
        const amount = needed(evaluate(reward.amount, scope), scope, reward.plain);
        if (!amount) continue;
        const names = (reward.amount?.names ?? []).filter(
          (name) => !scenario.record[name] || scenario.record[name].per in scope.owners,
        );
        const member = reward.per === "player" ? null : scope.owners[reward.per];
        earned.push({ reward: key, amount, member, inputs: names.map((name) => [name, scope.value(name)]) });
      }
    }
    return { player, line: line instanceof Unknown ? null : line, points, earned, blanks: [...blanks] };
  }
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
