// Boxes that cannot all be true of one battle, as generator/play/scoring/contradictions.py finds them.

import { evaluate, isSettled } from "../engine/evaluate.js";
import { possibleTotals } from "../engine/possible-totals.js";
import { scenario, symbolsOf } from "../engine/scenario.js";
import { possibleValues } from "../engine/setup-values.js";
import { label, numberWords, valueWords } from "../engine/words.js";

/** @import { Box, Must } from "../compiled.js" */
/** @import { BattleScope } from "../engine/battle-scope.js" */

/**
 * Each in the scenario's words.
 * @param {BattleScope} battle
 */
export function contradictions(battle) {
  return [
    ...impossibleSetup(battle),
    ...oneSide(battle),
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
  const broken = battle.each(must.owners).filter((scope) => !evaluate(must.holds, scope));
  return broken.map((scope) => withOwners(scope, text));
}

/**
 * Puts the names of those whose box it is before some text.
 * @param {BattleScope} scope
 * @param {string} text
 */
export function withOwners(scope, text) {
  const whose = Object.values(scope.owners).flatMap((owner) => owner.name || []);
  return whose.length ? `${whose.join(", ")}: ${text}` : text;
}

/** @param {BattleScope} battle */
function impossibleSetup(battle) {
  return scenario.scoringReads.flatMap((name) => {
    const value = battle.value(name);
    const isEntered = isSettled(value) && battle.owners.battle.entered?.includes(name);
    if (!isEntered || possibleValues(name, battle)?.includes(value) !== false) return [];
    return label("site_pin_impossible", { name: scenario.names[name], value: valueWords(name, value) });
  });
}

/** @param {BattleScope} battle */
function oneSide(battle) {
  const seats = battle.present("player");
  return ["team", "role"].flatMap((name) => {
    const options = symbolsOf(name).length;
    const taken = seats.map((seat) => seat.value(name));
    if (options < 2 || seats.length < 2 || !taken.every(isSettled)) return [];
    const different = new Set(taken).size;
    if (different === 1) return label("site_one_side", { side: valueWords(name, taken[0]) });
    return name === "role" && different < seats.length && seats.length <= options ? label("site_same_role") : [];
  });
}

/**
 * A box that no longer applies stays in the saved game, but is no part of the battle.
 * @param {BattleScope} battle
 * @param {string} name
 * @param {Box} box
 */
function misfits(battle, name, box) {
  const filledFor = new Set();
  return battle.present(box.per).flatMap((scope) => {
    const value = scope.owners[box.per].boxes[name];
    if (!isSettled(value) || !evaluate(box.condition, scope)) return [];
    if (box.kind === "player" && value === 0) return withOwners(scope, label("site_not_nobody", { name: box.title }));
    if (!value && box.kind !== "roll") return [];
    const uniqueIn = scope.owners[box.unique ?? "battle"];
    const isSecond = filledFor.has(uniqueIn);
    filledFor.add(uniqueIn);
    if (value && box.unique && isSecond) return withOwners(scope, label("site_only_one", { name: box.title }));
    if (box.kind !== "roll" || possibleTotals(box.roll, scope)?.includes(Number(value)) !== false) return [];
    const why = label("site_cannot_come_up", { value: numberWords(Number(value)), roll: box.roll.words });
    return withOwners(scope, `${box.title}: ${why}`);
  });
}
