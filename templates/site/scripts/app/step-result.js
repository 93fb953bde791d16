// What there is to show of a step's result, for each kind of step.

import { assertNever } from "../engine/assert-never.js";
import { cardTitle } from "../engine/decks.js";
import { BySeat, isSettled, scopeOf } from "../engine/evaluate.js";
import { scenario } from "../engine/scenario.js";
import { pickingFor } from "../engine/steps/pick.js";
import { isWorkedOut } from "../engine/steps/roll.js";
import { valueWords } from "../engine/words.js";
import { h } from "./dom.js";

/** @import { Setup, Throw, Value } from "../engine/types.js" */

/**
 * @typedef {object} StepResult
 * @property {string} words Its value in a few words; empty while it is open.
 * @property {Throw[]} [rows] Throws whose rows are shown, one by one.
 * @property {Throw[]} [counted] Throws whose rows are shown once each, with how often they came up.
 * @property {Throw[]} [totals] Throws whose totals are listed on one line.
 * @property {{deck: string, card: number | string, seat?: number}[]} [cards] Those that were drawn.
 */

/**
 * @param {Setup} setup
 * @param {string} name
 * @param {(seat: number) => string} seatName
 * @returns {StepResult}
 */
export function stepResult({ values, outcomes }, name, seatName) {
  const [value, { throws }] = [values[name], outcomes[name]];
  if (!(value instanceof BySeat)) return resultOf(values, name, value, throws, seatName);
  const results = value.seats.map((own, index) =>
    resultOf(
      values,
      name,
      own,
      throws.filter((made) => made.seat === index + 1),
      seatName,
    ),
  );
  return {
    words: results.map(({ words }, index) => `${seatName(index + 1)}: ${words || "?"}`).join(" · "),
    rows: results.flatMap(({ rows = [] }) => rows),
    totals: results.flatMap(({ totals = [] }) => totals),
    cards: results.flatMap(({ cards = [] }, index) => cards.map((card) => ({ ...card, seat: index + 1 }))),
  };
}

/**
 * For the whole table, or for one seat.
 * @param {Dict<Value>} values
 * @param {string} name
 * @param {Value} value
 * @param {Throw[]} throws
 * @param {(seat: number) => string} seatName
 * @returns {StepResult}
 */
function resultOf(values, name, value, throws, seatName) {
  const step = scenario.setup[name];
  const words = isSettled(value) ? valueWords(name, value) : "";
  const list = Array.isArray(value) ? value : [];
  switch (step.kind) {
    case "instruction":
    case "choice":
    case "number":
      return { words };
    case "table":
      return { words: throws.flatMap((made) => made.row?.title ?? []).join(": ") || words, rows: throws };
    case "roll":
      return { words, totals: isWorkedOut(step) ? [] : throws };
    case "test":
      return { words, totals: throws };
    case "draw":
      return {
        words: list.map((card) => cardTitle(step.deck, card)).join(", "),
        cards: step.deck in scenario.decks ? list.map((card) => ({ deck: step.deck, card })) : [],
      };
    case "repeat":
      return { words, totals: throws, counted: throws };
    case "order":
      return { words: list.map((seat) => seatName(Number(seat))).join(" → ") };
    case "pick": {
      const picks = list.map((item, seat) => `${pickerName(name, values, seat, seatName)}: ${valueWords(name, item)}`);
      return { words: [...new Set(picks)].join(" · ") };
    }
    default:
      return assertNever(step);
  }
}

/**
 * Whose pick a seat has: the player's, or their team's.
 * @param {string} name
 * @param {Dict<Value>} values
 * @param {number} index Of the seat, from 0.
 * @param {(seat: number) => string} seatName
 */
export function pickerName(name, values, index, seatName) {
  const side = pickingFor(name, scopeOf(values))?.sides[index];
  return typeof side === "string" ? valueWords("team", side) : seatName(index + 1);
}

/**
 * A result's words, which wrap between the players and not inside one player's part.
 * @param {string} words
 */
export function wordsView(words) {
  return words.split(" · ").flatMap((part, index) => [index > 0 && " · ", h("span.part", {}, part)]);
}
