// A step that draws cards, or the numbers of things, without putting back. Its value lists them.

import { drawsFrom, isSharedDeck, wholePile, without } from "../decks.js";
import { evaluate, Unknown } from "../evaluate.js";
import { scenario } from "../scenario.js";
import { readSinglePin } from "./single-value.js";
import { StillOpenError } from "./step-roller.js";

/** @import { DrawStep } from "../../compiled.js" */
/** @import { List, Scope } from "../types.js" */
/** @import { StepBehaviour } from "./types.js" */

/**
 * @param {string} name
 * @param {DrawStep} step
 * @returns {StepBehaviour}
 */
export function drawStep(name, step) {
  return {
    valueShape: "hand",
    canRoll: true,
    reads: [step.count, step.deck in scenario.decks ? undefined : scenario.things[step.deck].count],
    readPin: (written) => readHand(name, written),
    roll(roller) {
      const { pin, earlier, context } = roller;
      const [count, pile] = [evaluate(step.count, earlier), pileFor(name, step, earlier)];
      if (count instanceof Unknown || pile instanceof Unknown) throw new StillOpenError();
      const left = without(pile, context.taken ?? []);
      if (!Array.isArray(pin)) return { value: roller.draw(left, Number(count)), throws: [] };
      if (without(pin, left).length || ![Number(count), step.keep].includes(pin.length)) throw roller.pinError();
      return { value: pin, throws: [] };
    },
  };
}

/**
 * Undefined if some card is neither a number nor one of the deck's.
 * @param {string} name
 * @param {string} written
 * @returns {List | undefined}
 */
export function readHand(name, written) {
  const cards = written.split(/[,+]/).map((card) => readSinglePin(name, card));
  return cards.every((card) => card !== undefined) ? cards : undefined;
}

/**
 * What the earlier steps have left.
 * @param {string} name
 * @param {DrawStep} step
 * @param {Scope} scope
 */
function pileFor(name, { deck }, scope) {
  let pile = wholePile(deck, scope);
  const seats = scope.members("player");
  for (const [other, { per }] of drawsFrom(deck)) {
    if (other === name) break;
    for (const holder of per && isSharedDeck(deck) && Array.isArray(seats) ? seats : [scope]) {
      const hand = holder.value(other);
      if (hand instanceof Unknown) return hand;
      if (Array.isArray(hand) && Array.isArray(pile)) pile = without(pile, hand);
    }
  }
  return pile;
}
