// The controls that set, or roll afresh, one value of a setup.

import { upTo } from "../engine/collections.js";
import { isSettled } from "../engine/evaluate.js";
import { canBePinned, deal } from "../engine/pins.js";
import { diceIn } from "../engine/possible.js";
import { freshPin, pinOptions, reseated } from "../engine/repin.js";
import { scenario, symbolsOf } from "../engine/scenario.js";
import { label, numberWords } from "../engine/words.js";
import { titledBox } from "./controls.js";
import { button, h, icon, menu } from "./dom.js";

/** @import { Setup } from "../engine/types.js" */
/** @import { SetupEditor } from "./steps.js" */

/**
 * @param {Setup} setup
 * @param {string} name
 * @param {SetupEditor} editor
 */
export function letView(setup, name, editor) {
  const formula = Object.values(setup.outcomes).flatMap(({ throws }) =>
    throws.flatMap((made) => made.row?.let[name] ?? []),
  )[0];
  if (!formula || !diceIn(formula.tree).length || !editor.canChange(name)) return null;
  return h(
    "div.step-tools",
    { "data-key": name },
    h("span.box-title", {}, `${scenario.names[name]} (${formula.words})`),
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
  const [step, value, title] = [scenario.setup[name], setup.values[name], scenario.names[name]];
  const choose = (/** @type {string} */ pin) => editor.pin(name, pin || null);
  const canRoll = step?.choices.length && !step.table ? false : freshPin(setup.recipe, name) !== null;
  const words = label(isSettled(value) ? "site_reroll" : "site_roll");
  const roll =
    canRoll &&
    button("", [icon("die"), words], () => choose(freshPin(setup.recipe, name) ?? ""), {
      "aria-label": `${words}: ${title}`,
    });
  if (step?.order || step?.pick) return [roll, seatMenus(setup, name, editor)];
  /** @type {[string, string][]} */
  const options = pinOptions(setup, name).map(({ pin, row }) => [
    pin,
    scenario.symbols[name]?.[pin] ?? [numberWords(Number(pin)), row?.title].filter(Boolean).join(": "),
  ]);
  if (!isSettled(value)) options.unshift(["", label("site_choose")]);
  return [
    options.length > 1 &&
      menu(options, isSettled(value) ? String(value) : "", label("site_set", { name: title }), choose),
    roll,
  ];
}

/**
 * @param {Setup} setup
 * @param {string} name
 * @param {SetupEditor} editor
 */
function seatMenus(setup, name, editor) {
  const [step, value] = [scenario.setup[name], setup.values[name]];
  const seats = upTo(setup.recipe.players);
  const current = Array.isArray(value)
    ? value.map(String)
    : step.order
      ? seats.map(String)
      : deal(step, symbolsOf(name), seats.length);
  /** @type {[string, string][]} */
  const options = step.order
    ? seats.map((seat) => [String(seat), editor.seatName(seat)])
    : Object.entries(scenario.symbols[name]);
  if (!isSettled(value)) options.unshift(["", label("site_choose")]);
  const menus = seats.map((seat, place) => {
    const title = step.order ? label("site_place", { n: seat }) : editor.seatName(seat);
    const choose = (/** @type {string} */ item) =>
      item && editor.pin(name, String(reseated(step, current, place, item)));
    return titledBox(title, menu(options, isSettled(value) ? current[place] : "", `${step.title}: ${title}`, choose));
  });
  return h("details.seats", {}, h("summary", {}, label("site_set_by_hand")), menus);
}
