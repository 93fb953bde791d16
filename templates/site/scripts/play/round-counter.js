// The round counter, and the rounds that it can go on to.

import { nextIn } from "../app/controls.js";
import { button, h } from "../app/dom.js";
import { toast } from "../app/notices.js";
import { BattleScope } from "../engine/battle-scope.js";
import { dict } from "../engine/collections.js";
import { unknownOnError } from "../engine/evaluate.js";
import { isRounds, nameIn, scenario } from "../engine/scenario.js";
import { label } from "../engine/words.js";
import { breaches } from "../scoring/contradictions.js";
import { roundSpans } from "./box-rules.js";
import { ROUND_KEY } from "./game.js";

/** @import { Must } from "../compiled.js" */
/** @import { Game } from "./game.js" */

/**
 * @param {Game} game
 * @param {number} round
 */
export function setRound(game, round) {
  game.change(label("site_round_n", { n: round }), { [ROUND_KEY]: round });
}

/**
 * Ends the battle at a round. Later rounds can be dropped only if all that they hold is 0, no or nobody.
 * @param {Game} game
 * @param {number} round
 */
export function setRoundsPlayed(game, round) {
  const roundOf = (/** @type {string} */ key) => Number(key.split("@")[1]);
  const later = Object.keys(game.saved.entries).filter(
    (key) => scenario.record[nameIn(key)]?.rounds && roundOf(key) > round && !game.misfits.has(key),
  );
  const filled = later.filter((key) => game.saved.entries[key]).map(roundOf);
  if (filled.length) return toast(label("site_round_has_entries", { n: Math.max(...filled) }));
  const emptied = Object.fromEntries(later.map((key) => [key, undefined]));
  game.change(label("site_round_n", { n: round }), { ...emptied, [ROUND_KEY]: round });
}

/**
 * Null if there is none, or if a `must` holds for the first round but not for one so late.
 * @param {Game} game
 */
export function nextRound(game) {
  const { battle } = game.shown.owners;
  const fails = (/** @type {Must} */ must, /** @type {number} */ round) => {
    const then = new BattleScope({ battle: { ...battle, boxes: dict(battle.boxes, { round }) } });
    return unknownOnError("round", () => breaches(then, must).length > 0) === true;
  };
  const next = nextIn(roundSpans(), game.round, 1);
  const limits = scenario.must.filter(
    (must) => must.holds.names.includes("round") && !(isRounds("round") && must.owners.includes("round")),
  );
  return next === null || limits.some((must) => fails(must, next) && !fails(must, roundSpans()[0][0] ?? 1))
    ? null
    : next;
}

/** @param {Game} game */
export function roundCounter(game) {
  const step = (/** @type {number | null} */ round, /** @type {string} */ sign, /** @type {string} */ key) =>
    button("", sign, () => round !== null && setRound(game, round), {
      "aria-label": label(key),
      "aria-disabled": round === null,
    });
  const [next, limit] = [nextRound(game), scenario.roundLimit];
  const note = next === null ? label("site_last_round") : limit && label("site_of_rounds", { n: limit });
  return h(
    "div.round",
    { "data-key": "round" },
    step(nextIn(roundSpans(), game.round, -1), "−", "site_previous_round"),
    h("h2", { "aria-live": "polite" }, label("site_round_n", { n: game.round }), " ", note && h("small", {}, note)),
    step(next, "+", "site_next_round"),
  );
}
