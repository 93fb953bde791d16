// The fields that set a value by hand: one, or one for each player and each card.

import { upTo } from "../engine/collections.js";
import { cardTitle, wholePile } from "../engine/decks.js";
import { evaluate, isSettled, scopeOf, seatsOf } from "../engine/evaluate.js";
import { writePin, writeValue } from "../engine/pins.js";
import { pinOptions } from "../engine/repin.js";
import { scenario } from "../engine/scenario.js";
import { waitsFor } from "../engine/setup-values.js";
import { label, numberWords, valueWords } from "../engine/words.js";
import { stepper, titledBox } from "./controls.js";
import { h, menu } from "./dom.js";
import { redraw } from "./events.js";

/** @import { Recipe, Scope, Setup, Value } from "../engine/types.js" */
/** @import { SetupEditor } from "./steps.js" */

/**
 * A pin needs every seat and every card, so fields that are filled in one by one wait here until it holds.
 * @type {Map<string, string[][]>}
 */
const drafts = new Map();

/**
 * A draft is dropped once the value changes in any way.
 * @param {Recipe} recipe
 * @param {string} name
 * @param {Value} value
 */
function draftKey({ seed, players }, name, value) {
  return `${seed} ${players} ${name} ${writeValue(value)}`;
}

/**
 * @param {Recipe} recipe
 * @param {string} name
 * @param {Value} current
 * @param {Value} draft
 */
export function startDraft(recipe, name, current, draft) {
  drafts.set(draftKey(recipe, name, current), partsOf(name, draft));
  redraw();
}

/**
 * For each seat, its one pin or its cards.
 * @param {string} name
 * @param {Value} value
 */
function partsOf(name, value) {
  return seatsOf(value).map((own) => (isSettled(own) ? writePin(name, own).split(",") : []));
}

/**
 * @param {Setup} setup
 * @param {string} name
 * @param {SetupEditor} editor
 */
export function pinFields(setup, name, editor) {
  const [step, value] = [scenario.setup[name], setup.values[name]];
  const title = label("site_set", { name: scenario.names[name] });
  if (step?.per !== "player" && step?.kind !== "draw") {
    const choose = (/** @type {string} */ pin) => editor.pin(name, pin ? { [name]: pin } : {});
    return field(setup, name, undefined, title, isSettled(value) ? writePin(name, value) : "", choose);
  }
  const key = draftKey(setup.recipe, name, value);
  const seats = step.per ? upTo(setup.recipe.players) : [undefined];
  const held = drafts.get(key) ?? partsOf(name, value);
  const parts = seats.map((seat, index) => {
    const size = step.kind === "draw" ? held[index]?.length || evaluate(step.count, scopeOf(setup.values, seat)) : 1;
    return upTo(Number(size)).map((place) => held[index]?.[place - 1] ?? "");
  });
  const fields = seats.flatMap((seat, index) =>
    parts[index].flatMap((current, place) => {
      const card = step.kind === "draw" && label("site_card_n", { n: place + 1 });
      const heading = [seat && editor.seatName(seat), card].filter(Boolean).join(", ");
      const choose = (/** @type {string} */ pin) => {
        parts[index][place] = pin;
        const pins = { [name]: parts.map((own) => own.join(seat ? "+" : ",")).join() };
        if (parts.flat().every(Boolean) && editor.pin(name, pins)) drafts.delete(key);
        else drafts.set(key, parts);
        redraw();
      };
      const control = field(setup, name, seat, `${step.title}: ${heading}`, current, choose);
      return control ? titledBox(heading, control) : [];
    }),
  );
  if (!fields.length) return null;
  const content = [
    ...fields,
    drafts.has(key) && !parts.flat().every(Boolean) && h("p.quiet", {}, label("site_needs_all")),
  ];
  const isAsked =
    step.kind === "number" || step.kind === "choice" || (isSettled(value) && !parts.flat().every(Boolean));
  return isAsked
    ? h("div.seats", {}, content)
    : h("details.seats", {}, h("summary", {}, label("site_set_by_hand")), content);
}

/**
 * Null if there is nothing to choose from yet.
 * @param {Setup} setup
 * @param {string} name
 * @param {number | undefined} seat
 * @param {string} title
 * @param {string} current
 * @param {(pin: string) => void} choose
 */
function field(setup, name, seat, title, current, choose) {
  const [step, scope] = [scenario.setup[name], scopeOf(setup.values, seat)];
  if (step?.kind === "number") {
    if (waitsFor(name, scope).length) return null;
    return stepper(title, current ? Number(current) : null, step.spans, (number) => choose(String(number)));
  }
  const options = step?.kind === "draw" ? cardOptions(step.deck, scope) : valueOptions(setup, name, seat);
  if (!current) options.unshift(["", label("site_choose")]);
  return options.length > 1 ? menu(options, current, title, choose) : null;
}

/**
 * @param {string} deck
 * @param {Scope} scope
 * @returns {[string, string][]}
 */
export function cardOptions(deck, scope) {
  const pile = wholePile(deck, scope);
  return [...new Set(Array.isArray(pile) ? pile : [])].map((card) => [String(card), cardTitle(deck, card)]);
}

/**
 * @param {Setup} setup
 * @param {string} name
 * @param {number | undefined} seat
 * @returns {[string, string][]}
 */
function valueOptions(setup, name, seat) {
  return pinOptions(setup, name, seat).map(({ pin, row }) => {
    if (scenario.setup[name]?.kind === "test") return [pin, valueWords(name, pin === "yes")];
    return [pin, scenario.symbols[name]?.[pin] ?? [numberWords(Number(pin)), row?.title].filter(Boolean).join(": ")];
  });
}
