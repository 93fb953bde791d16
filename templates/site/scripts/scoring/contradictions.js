// Boxes that cannot all be true of one battle, as generator/play/scoring/contradictions.py finds them.

import { ownersOf, perOf } from "../engine/battle-scope.js";
import { cardTitle, drawsFrom, isSharedDeck, wholePile, without } from "../engine/decks.js";
import { evaluate, isSettled } from "../engine/evaluate.js";
import { possibleTotals } from "../engine/possible-totals.js";
import { scenario, symbolsOf } from "../engine/scenario.js";
import { possibleValues } from "../engine/setup-values.js";
import { dealSides, miscounted } from "../engine/sides.js";
import { inRounds } from "../engine/tables.js";
import { label, numberWords, valueWords } from "../engine/words.js";

/** @import { Box, Must } from "../compiled.js" */
/** @import { List } from "../engine/types.js" */
/** @import { BattleScope } from "../engine/battle-scope.js" */

/**
 * Each in the scenario's words.
 * @param {BattleScope} battle
 */
export function contradictions(battle) {
  return [
    ...impossibleSetup(battle),
    ...oneSide(battle),
    ...misdealt(battle),
    ...Object.entries(scenario.record).flatMap(([name, box]) => misfits(battle, name, box)),
    ...scenario.must.flatMap((must) => breaches(battle, must)),
  ];
}

/**
 * @param {BattleScope} battle
 * @param {Must} must
 */
export function breaches(battle, must) {
  const text = must.house ? `${must.text} (${label("house_rule")})` : must.text;
  const rounds = must.holds.names.flatMap((name) => scenario.record[name]?.rounds ?? []);
  // It holds only in the rounds that have one of its boxes.
  const isDue = (/** @type {BattleScope} */ { round }) =>
    !round || !rounds.length || rounds.some((one) => inRounds(one, round));
  const broken = battle.each(must.owners).filter((scope) => isDue(scope) && !evaluate(must.holds, scope));
  return broken.map((scope) => withOwners(scope, must.owners, text));
}

/**
 * Puts the names of those whose box it is before some text.
 * @param {BattleScope} scope
 * @param {string[]} groups
 * @param {string} text
 */
export function withOwners(scope, groups, text) {
  const whose = groups.flatMap((group) => scope.owner(group).name || []);
  return whose.length ? `${whose.join(", ")}: ${text}` : text;
}

/** @param {BattleScope} battle */
function impossibleSetup(battle) {
  return scenario.scoringReads.flatMap((name) =>
    battle.present(perOf(name)).flatMap((scope) => {
      const value = scope.value(name);
      const isEntered = isSettled(value) && scope.owner(perOf(name)).entered?.includes(name);
      if (!isEntered || possibleValues(name, scope)?.includes(value) !== false) return [];
      const why = label("site_pin_impossible", { name: scenario.names[name], value: valueWords(name, value) });
      return withOwners(scope, ownersOf(name), why);
    }),
  );
}

/** @param {BattleScope} battle */
function oneSide(battle) {
  const seats = battle.present("player");
  return ["team", "role"].flatMap((name) => {
    const taken = seats.map((seat) => seat.value(name));
    if (!taken.every(isSettled)) return [];
    const side = miscounted(name, taken);
    if (side) return label("site_side_count", { side: valueWords(name, side), n: scenario.sideCounts[name][side] });
    if (symbolsOf(name).length < 2 || seats.length < 2) return [];
    const different = new Set(taken).size;
    if (different === 1) return label("site_one_side", { side: valueWords(name, taken[0]) });
    const hasOwnRole = name === "role" && new Set(dealSides(name, seats.length)).size === seats.length;
    return hasOwnRole && different < seats.length ? label("site_same_role") : [];
  });
}

/**
 * Hands that no deal could give, as cards that are entered by hand may be.
 * @param {BattleScope} battle
 */
function misdealt(battle) {
  /** @type {Map<string, List>} What has been drawn so far from each deck. */
  const dealt = new Map();
  return drawsFrom().flatMap(([name, { deck, keep, count }]) =>
    battle.present(perOf(name)).flatMap((scope) => {
      const [hand, pile, size] = [scope.value(name), wholePile(deck, scope), keep ?? evaluate(count, scope)];
      if (!Array.isArray(hand)) return [];
      const whose = isSharedDeck(deck) ? deck : `${deck} ${scope.owners.player.key}`;
      const held = [...(dealt.get(whose) ?? []), ...hand];
      dealt.set(whose, held);
      const fault = (/** @type {string} */ why) => withOwners(scope, ownersOf(name), `${scenario.names[name]}: ${why}`);
      if (typeof size === "number" && hand.length !== size) return fault(label("site_hand_size", { n: size }));
      const extra = without(held, Array.isArray(pile) ? pile : [...new Set(held)]).find((card) => hand.includes(card));
      return extra ? fault(label("site_overdrawn", { card: cardTitle(deck, extra) })) : [];
    }),
  );
}

/**
 * A box that no longer applies stays in the saved game, but is no part of the battle.
 * @param {BattleScope} battle
 * @param {string} name
 * @param {Box} box
 */
function misfits(battle, name, box) {
  const filledFor = new Set();
  return battle.each(ownersOf(name)).flatMap((scope) => {
    const value = scope.held(name);
    const fault = (/** @type {string} */ text) => withOwners(scope, ownersOf(name), text);
    if (!isSettled(value) || !evaluate(box.condition, scope)) return [];
    if (box.kind === "player" && value === 0) return fault(label("site_not_nobody", { name: box.title }));
    if (!value && box.kind !== "roll") return [];
    const uniqueIn = scope.owners[box.unique ?? "battle"];
    const isSecond = filledFor.has(uniqueIn);
    filledFor.add(uniqueIn);
    if (value && box.unique && isSecond) return fault(label("site_only_one", { name: box.title }));
    if (box.kind !== "roll" || possibleTotals(box.roll, scope)?.includes(Number(value)) !== false) return [];
    const why = label("site_cannot_come_up", { value: numberWords(Number(value)), roll: box.roll.words });
    return fault(`${box.title}: ${why}`);
  });
}
