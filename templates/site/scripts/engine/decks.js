// The cards of a deck, or the numbers of some things, and what draws leave of them.

import { upTo } from "./collections.js";
import { evaluate, Unknown } from "./evaluate.js";
import { scenario } from "./scenario.js";
import { numberWords } from "./words.js";

/** @import { DrawStep } from "../compiled.js" */
/** @import { List, Scope } from "./types.js" */

/**
 * Whether the table has one of this deck, and not each player their own.
 * @param {string} deck
 */
export function isSharedDeck(deck) {
  return (scenario.decks[deck] ?? scenario.things[deck]).per === "battle";
}

/**
 * Every card in the order written, with its copies.
 * @param {string} deck
 * @param {Scope} scope
 * @returns {List | Unknown}
 */
export function wholePile(deck, scope) {
  if (deck in scenario.decks) {
    return Object.entries(scenario.decks[deck].cards).flatMap(([card, { copies }]) => upTo(copies).map(() => card));
  }
  const count = evaluate(scenario.things[deck].count, scope);
  return count instanceof Unknown ? count : upTo(Number(count));
}

/**
 * Each card that is taken removes one copy.
 * @param {List} pile
 * @param {List} taken
 */
export function without(pile, taken) {
  const left = [...pile];
  for (const card of taken) if (left.includes(card)) left.splice(left.indexOf(card), 1);
  return left;
}

/**
 * The steps that draw from a deck, in order.
 * @param {string} [deck] By default, any.
 * @returns {[string, DrawStep][]}
 */
export function drawsFrom(deck) {
  return Object.entries(scenario.setup).flatMap(([name, step]) =>
    step.kind === "draw" && step.deck === (deck ?? step.deck) ? [[name, step]] : [],
  );
}

/**
 * @param {string} deck
 * @param {number | string} card
 */
export function cardTitle(deck, card) {
  if (deck in scenario.decks) return scenario.decks[deck].cards[card]?.title ?? "";
  return `${scenario.things[deck].label} ${numberWords(Number(card))}`;
}
