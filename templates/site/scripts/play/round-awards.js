// A count that rises by one in each round in which a rule gives it, such as experience for staying alive.

import { button, h } from "../app/dom.js";
import { applies } from "../app/entries.js";
import { isShared, isTeams, scenario } from "../engine/scenario.js";
import { inSpans } from "../engine/tables.js";
import { label } from "../engine/words.js";
import { viewAddress } from "./address.js";
import { fullTitle, isInUse } from "./box-view.js";
import { boxChanges } from "./changes.js";

/** @import { NumberBox } from "../compiled.js" */
/** @import { BattleScope } from "../engine/battle-scope.js" */
/** @import { Changes } from "./changes.js" */
/** @import { Game } from "./game.js" */

/**
 * A phase's rule gives the `on_the_spot` reward that has its id, by a box with `ticks` that the amount reads.
 * @param {Game} game
 * @param {string} rule
 */
export function awardOf(game, rule) {
  const reward = scenario.rewards[rule];
  if (!reward?.onTheSpot || !scenario.rules[rule].phase) return null;
  const name = reward.amount?.names.find(
    (one) => scenario.record[one]?.ticks && scenario.record[one].per === reward.per,
  );
  const box = scenario.record[name ?? ""];
  if (!name || box.kind !== "number" || box.rounds || isShared(box.per) || isTeams(box.per)) return null;
  const canEarn = (/** @type {BattleScope} */ scope) =>
    applies(reward, scope) && isInUse(game, name, scope) && !game.isCovered(scope.keyOf(name));
  return new RoundAward(game, name, box, game.shown.present(reward.per).filter(canEarn));
}

class RoundAward {
  /**
   * @param {Game} game
   * @param {string} name
   * @param {NumberBox} box
   * @param {BattleScope[]} candidates
   */
  constructor(game, name, box, candidates) {
    this.game = game;
    this.name = name;
    this.box = box;
    this.candidates = candidates;
  }

  /**
   * @param {BattleScope} scope
   * @param {number} round
   */
  markOf(scope, round) {
    return `done.${round}:${scope.keyOf(this.name)}`;
  }

  /** @param {number} round */
  earners(round) {
    return this.candidates.filter((scope) => this.game.saved.entries[this.markOf(scope, round)]);
  }

  /**
   * Ticking the rule gives it to those who earned it in the round before, or else to all. Unticking takes it back.
   * @param {boolean} isTicked
   * @returns {Changes}
   */
  tickChanges(isTicked) {
    const [now, before] = [this.earners(this.game.round), this.earners(this.game.round - 1)];
    const flipped = !isTicked ? now : now.length ? [] : before.length ? before : this.candidates;
    return Object.assign({}, ...flipped.map((scope) => this.flipChanges(scope)));
  }

  /**
   * @param {BattleScope} scope
   * @returns {Changes}
   */
  flipChanges(scope) {
    const { game, name, box } = this;
    const mark = this.markOf(scope, game.round);
    const hasEarned = Boolean(game.saved.entries[mark]);
    const count = Number(scope.owners[box.per].boxes[name] ?? 0) + (hasEarned ? -1 : 1);
    if (!hasEarned && !inSpans(box.spans, count)) return {};
    const counted = boxChanges(game, name, scope, inSpans(box.spans, count) ? count : undefined);
    return { ...counted, [mark]: hasEarned ? undefined : true };
  }

  view() {
    const { game, name, box, candidates } = this;
    if (!candidates.length) return h("p.quiet", {}, h("a", { href: viewAddress("tally") }, label("site_none_qualify")));
    const earners = this.earners(game.round);
    const rows = game.shown.present("player").map(({ owners: { player } }) => {
      const chips = candidates
        .filter((scope) => scope.owners.player === player)
        .map((scope) => {
          const { name: owner, boxes } = scope.owners[box.per];
          const flip = () => game.change(fullTitle(name, scope), this.flipChanges(scope));
          const state = { "aria-pressed": earners.includes(scope), "aria-label": fullTitle(name, scope) };
          return button("", [owner, h("b", {}, Number(boxes[name] ?? 0))], flip, state);
        });
      return chips.length > 0 && h("div.box", {}, h("span.box-title", {}, player.name), h("div.segments", {}, chips));
    });
    return h("div.award", {}, h("p.quiet", {}, label("site_who_earns")), rows);
  }
}
