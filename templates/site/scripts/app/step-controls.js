// The controls that set, or roll afresh, one value of a setup.

import { assertNever } from "../engine/assert-never.js";
import { upTo } from "../engine/collections.js";
import { isSettled } from "../engine/evaluate.js";
import { canBePinned } from "../engine/pins.js";
import { diceIn } from "../engine/possible-totals.js";
import { pinOptions, rerolledPins } from "../engine/repin.js";
import { scenario, symbolsOf } from "../engine/scenario.js";
import { findBehaviour } from "../engine/steps/behaviour.js";
import { reordered } from "../engine/steps/order.js";
import { deal, redealt } from "../engine/steps/pick.js";
import { label, numberWords, upperFirst } from "../engine/words.js";
import { titledBox } from "./controls.js";
import { button, h, icon, menu } from "./dom.js";

/** @import { PickStep } from "../compiled.js" */
/** @import { Setup } from "../engine/types.js" */
/** @import { SetupEditor } from "./steps.js" */

/**
 * @param {Setup} setup
 * @param {string} name
 * @param {SetupEditor} editor
 */
export function rowValueView(setup, name, editor) {
  const formula = Object.values(setup.outcomes).flatMap(({ throws }) =>
    throws.flatMap((made) => made.row?.let[name] ?? (made.table === name ? made.formula : [])),
  )[0];
  if (!formula || !diceIn(formula.tree).length || !editor.canChange(name)) return null;
  return h(
    "div.step-tools",
    { "data-key": name },
    h("span.box-title", {}, `${upperFirst(scenario.names[name])} (${formula.words})`),
    valueControls(setup, name, editor),
  );
}

/**
 * @param {Setup} setup
 * @param {string} name
 * @param {SetupEditor} editor
 */
export function valueControls(setup, name, editor) {
  if (!canBePinned(name) || !editor.canChange(name) || setup.outcomes[name]?.state === "fixed") return [];
  const step = scenario.setup[name];
  const reroll = rerollButton(setup, name, editor);
  if (!step) return [valueMenu(setup, name, editor), reroll];
  switch (step.kind) {
    case "instruction":
      return [];
    case "choice":
    case "table":
    case "roll":
    case "repeat":
      return [valueMenu(setup, name, editor), reroll];
    case "order":
      return [reroll, listMenus(setup, name, editor, orderList(setup.recipe.players, editor))];
    case "pick":
      return [reroll, listMenus(setup, name, editor, pickList(name, step, setup.recipe.players, editor))];
    default:
      return assertNever(step);
  }
}

/**
 * @param {Setup} setup
 * @param {string} name
 * @param {SetupEditor} editor
 */
function rerollButton({ recipe, values }, name, editor) {
  if (findBehaviour(name)?.canRoll === false || rerolledPins(recipe, name) === null) return null;
  const words = label(isSettled(values[name]) ? "site_reroll" : "site_roll");
  return button("", [icon("die"), words], () => editor.pin(name, rerolledPins(recipe, name) ?? {}), {
    "aria-label": `${words}: ${scenario.names[name]}`,
  });
}

/**
 * @param {Setup} setup
 * @param {string} name
 * @param {SetupEditor} editor
 */
function valueMenu(setup, name, editor) {
  const value = setup.values[name];
  /** @type {[string, string][]} */
  const options = pinOptions(setup, name).map(({ pin, row }) => [
    pin,
    scenario.symbols[name]?.[pin] ?? [numberWords(Number(pin)), row?.title].filter(Boolean).join(": "),
  ]);
  if (!isSettled(value)) options.unshift(["", label("site_choose")]);
  const title = label("site_set", { name: scenario.names[name] });
  const choose = (/** @type {string} */ pin) => editor.pin(name, pin ? { [name]: pin } : {});
  return options.length > 1 && menu(options, isSettled(value) ? String(value) : "", title, choose);
}

/**
 * How a list is set by hand, with one menu for each of its places.
 * @typedef {object} EditableList
 * @property {string[]} titles Of the places.
 * @property {[string, string][]} options Each value with its words.
 * @property {string[]} initial What the first choice changes, while the step is open.
 * @property {(list: string[], place: number, item: string) => string[]} change
 */

/**
 * @param {number} players
 * @param {SetupEditor} editor
 * @returns {EditableList}
 */
function orderList(players, editor) {
  const seats = upTo(players);
  return {
    titles: seats.map((n) => label("site_place", { n })),
    options: seats.map((seat) => [String(seat), editor.seatName(seat)]),
    initial: seats.map(String),
    change: reordered,
  };
}

/**
 * @param {string} name
 * @param {PickStep} step
 * @param {number} players
 * @param {SetupEditor} editor
 * @returns {EditableList}
 */
function pickList(name, step, players, editor) {
  return {
    titles: upTo(players).map((seat) => editor.seatName(seat)),
    options: Object.entries(scenario.symbols[name]),
    initial: deal(step, symbolsOf(name), players),
    change: (list, place, item) => redealt(step, list, place, item),
  };
}

/**
 * @param {Setup} setup
 * @param {string} name
 * @param {SetupEditor} editor
 * @param {EditableList} list
 */
function listMenus(setup, name, editor, { titles, options, initial, change }) {
  const value = setup.values[name];
  const current = Array.isArray(value) ? value.map(String) : null;
  /** @type {[string, string][]} */
  const offered = current ? options : [["", label("site_choose")], ...options];
  const menus = titles.map((title, place) => {
    const choose = (/** @type {string} */ item) =>
      item && editor.pin(name, { [name]: String(change(current ?? initial, place, item)) });
    return titledBox(title, menu(offered, current?.[place] ?? "", `${scenario.setup[name].title}: ${title}`, choose));
  });
  return h("details.seats", {}, h("summary", {}, label("site_set_by_hand")), menus);
}
