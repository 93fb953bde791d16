// The controls that set, or roll afresh, one value of a setup.

import { assertNever } from "../engine/assert-never.js";
import { upTo } from "../engine/collections.js";
import { isSettled, scopeOf } from "../engine/evaluate.js";
import { canBePinned } from "../engine/pins.js";
import { diceIn } from "../engine/possible-totals.js";
import { choicesDue, pinsToKeep, rerolled } from "../engine/repin.js";
import { scenario } from "../engine/scenario.js";
import { findBehaviour } from "../engine/steps/behaviour.js";
import { reordered } from "../engine/steps/order.js";
import { pickingFor, redealt } from "../engine/steps/pick.js";
import { isWorkedOut } from "../engine/steps/roll.js";
import { label, upperFirst, valueWords } from "../engine/words.js";
import { titledBox } from "./controls.js";
import { button, h, icon, menu } from "./dom.js";
import { toast } from "./notices.js";
import { pinFields, startDraft } from "./pin-fields.js";
import { pickerName } from "./step-result.js";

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
  if (!formula || !diceIn(formula.tree).length || !editor.canChange(name) || !canBePinned(name)) return null;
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
  if (isWorkedOut(step) && step.timing === "ahead" && !(scenario.asWritten && (step.house || step.followsRuling)))
    return [];
  const reroll = rerollButton(setup, name, editor);
  if (!step) return [pinFields(setup, name, editor), reroll];
  switch (step.kind) {
    case "instruction":
      return [];
    case "choice":
    case "table":
    case "roll":
    case "repeat":
    case "number":
    case "test":
      return step.per ? [reroll, pinFields(setup, name, editor)] : [pinFields(setup, name, editor), reroll];
    case "draw":
      return [reroll, reroll && pinFields(setup, name, editor)];
    case "order":
      return [reroll, listMenus(setup, name, editor, orderList(setup.recipe.players, editor))];
    case "pick":
      return [reroll, listMenus(setup, name, editor, pickList(setup, name, editor))];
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
  if (findBehaviour(name)?.canRoll === false || rerolled(recipe, name) === null) return null;
  const isDraw = scenario.setup[name]?.kind === "draw";
  const [first, again] = isDraw ? ["site_draw", "site_redraw"] : ["site_roll", "site_reroll"];
  const words = label(isSettled(values[name]) ? again : first);
  const roll = () => {
    const fresh = rerolled(recipe, name);
    if (!fresh || !choicesDue(fresh, name).length) return editor.pin(name, fresh ? pinsToKeep(fresh, name) : {});
    // No pin stands for a choice that is still to be made.
    startDraft(recipe, name, values[name], fresh.values[name]);
    toast(label("site_rolled_a_choice"));
  };
  return button("", [icon(isDraw ? "card" : "die"), words], roll, {
    "aria-label": `${words}: ${scenario.names[name]}`,
  });
}

/**
 * How a list is set by hand, with one menu for each of its places.
 * @typedef {object} EditableList
 * @property {string[]} titles Of the places. Those with the same title change together.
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
 * Null while it waits for the teams.
 * @param {Setup} setup
 * @param {string} name
 * @param {SetupEditor} editor
 * @returns {EditableList | null}
 */
function pickList({ values }, name, editor) {
  const picking = pickingFor(name, scopeOf(values));
  return (
    picking && {
      titles: picking.sides.map((_, index) => pickerName(name, values, index, editor.seatName)),
      options: picking.options.map((option) => [option, valueWords(name, option)]),
      initial: picking.deal(),
      change: (list, place, item) => redealt(picking, list, place, item),
    }
  );
}

/**
 * @param {Setup} setup
 * @param {string} name
 * @param {SetupEditor} editor
 * @param {EditableList | null} list
 */
function listMenus(setup, name, editor, list) {
  if (!list) return null;
  const { titles, options, initial, change } = list;
  const value = setup.values[name];
  const current = Array.isArray(value) ? value.map(String) : null;
  /** @type {[string, string][]} */
  const offered = current ? options : [["", label("site_choose")], ...options];
  const menus = titles.flatMap((title, place) => {
    if (titles.indexOf(title) < place) return [];
    const choose = (/** @type {string} */ item) =>
      item && editor.pin(name, { [name]: String(change(current ?? initial, place, item)) });
    return titledBox(title, menu(offered, current?.[place] ?? "", `${scenario.setup[name].title}: ${title}`, choose));
  });
  return h("details.seats", {}, h("summary", {}, label("site_set_by_hand")), menus);
}
