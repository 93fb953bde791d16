// The control for each kind of box.

import { numberField, stepper, toggle } from "../app/controls.js";
import { button, h, icon, menu, segments } from "../app/dom.js";
import { toast, withErrorToast } from "../app/notices.js";
import { assertNever } from "../engine/assert-never.js";
import { nameIn } from "../engine/battle-scope.js";
import { upTo } from "../engine/collections.js";
import { InputError } from "../engine/errors.js";
import { evaluate, forTotal, isSettled, Unknown, unknownOnError } from "../engine/evaluate.js";
import { possibleTotals } from "../engine/possible-totals.js";
import { scenario } from "../engine/scenario.js";
import { throwFresh } from "../engine/seeds.js";
import { inSpans } from "../engine/tables.js";
import { label, numberWords, valueWords } from "../engine/words.js";
import { boxFor } from "./box-rules.js";

/** @import { StoredValue } from "../app/storage.js" */
/** @import { Box, ChoiceBox, Formula, FormulaBox } from "../compiled.js" */
/** @import { NumberBox, PlayerBox, RollBox, Spans, YesNoBox } from "../compiled.js" */
/** @import { BattleScope } from "../engine/battle-scope.js" */
/** @import { Value } from "../engine/types.js" */
/** @import { Game } from "./game.js" */

const MAX_SEGMENTS = 5;

/**
 * One owner's box, as its control sees it.
 * @typedef {object} BoxField
 * @property {Game} game
 * @property {string} name
 * @property {BattleScope} scope
 * @property {string} title
 * @property {Value | undefined} held What is entered; undefined if nothing is, and null for nobody or none.
 * @property {(value: StoredValue | undefined, isTyping?: boolean) => void} set
 */

/** @param {BoxField} field */
export function boxControl(field) {
  const box = boxFor(field.name);
  switch (box.kind) {
    case "number":
      return [workOutButton(field, box), numberControl(field, box)];
    case "yes/no":
      return box.required || shownValue(field, box) instanceof Unknown
        ? answerControl(field)
        : [workOutButton(field, box), switchControl(field, box)];
    case "player":
      return playerControl(field, box);
    case "text":
      return textControl(field);
    case "choice":
      return choiceControl(field, box);
    case "roll":
      return rollControl(field, box);
    case "formula":
      return formulaOutput(field, box);
    default:
      return assertNever(box);
  }
}

/**
 * What is entered, or else what the box's formula gives; null if it has none.
 * @param {BoxField} field
 * @param {Box} box
 */
function shownValue({ name, scope, held }, box) {
  if (isSettled(held)) return held;
  return box.formula ? unknownOnError(name, () => scope.value(name)) : null;
}

/**
 * Takes back an entry that overrides the box's formula.
 * @param {BoxField} field
 * @param {Box} box
 */
function workOutButton({ title, held, set }, box) {
  const words = label("site_work_out");
  return (
    box.formula &&
    isSettled(held) &&
    button(".plain", words, () => set(undefined), { "aria-label": `${words}: ${title}` })
  );
}

/**
 * An empty box counts as 0, so stepping to 0 empties one that cannot hold it.
 * @param {BoxField} field
 * @param {NumberBox} box
 */
function numberControl(field, box) {
  const value = shownValue(field, box);
  const showsZero = value === null && !box.needsFilling && inSpans(box.spans, 0);
  const shown = isSettled(value) || showsZero ? Number(value) : null;
  /** @type {Spans} */
  const spans = box.required ? box.spans : [...box.spans, [0, 0]];
  return stepper(field.title, shown, spans, (n) => field.set(inSpans(box.spans, n) ? n : undefined));
}

/**
 * @param {BoxField} field
 * @param {YesNoBox} box
 */
function switchControl(field, box) {
  const value = shownValue(field, box);
  return toggle(field.title, isSettled(value) && Boolean(value), field.set);
}

/**
 * Yes and No, with neither pressed at first: a switch cannot show that it is unanswered.
 * @param {BoxField} field
 */
function answerControl({ title, held, set }) {
  /** @type {[string, string][]} */
  const answers = [
    ["true", label("word_yes")],
    ["false", label("word_no")],
  ];
  return segments(answers, String(held), title, (answer) => set(answer === "true"));
}

/**
 * @param {BoxField} field
 * @param {PlayerBox} box
 */
function playerControl(field, box) {
  /** @type {[string, string][]} */
  const seats = upTo(field.game.setup.recipe.players).map((seat) => [String(seat), field.game.seatName(seat)]);
  if (!box.required) seats.push(["", label("site_nobody")]);
  return optionsControl(field, box, seats, Number);
}

/**
 * @param {BoxField} field
 * @param {ChoiceBox} box
 */
function choiceControl(field, box) {
  const options = Object.entries(scenario.symbols[field.name]);
  if (!box.required) options.push(["", label("site_none")]);
  return optionsControl(field, box, options, String);
}

/**
 * @param {BoxField} field
 * @param {Box} box
 * @param {[string, string][]} options Each value with its words. The empty value is stored as null.
 * @param {(option: string) => StoredValue} toStored
 */
function optionsControl({ title, held, set }, box, options, toStored) {
  const chosen = !held && box.required ? "?" : String(isSettled(held) ? held : "");
  const choose = (/** @type {string} */ option) => set(option === "" ? null : toStored(option));
  if (options.length <= MAX_SEGMENTS) return segments(options, chosen, title, choose);
  return menu(chosen === "?" ? [[chosen, label("site_choose")], ...options] : options, chosen, title, choose);
}

/** @param {BoxField} field */
function textControl({ title, held, set }) {
  return h("input", {
    "aria-label": title,
    maxlength: 200,
    autocomplete: "off",
    value: String(isSettled(held) ? held : ""),
    oninput: (event) => set(event.target.value, true),
  });
}

/**
 * @param {BoxField} field
 * @param {RollBox} box
 */
function rollControl({ scope, title, held, set }, { roll }) {
  const typed = (/** @type {number | null} */ total) => {
    const isWrong = total !== null && possibleTotals(roll, scope)?.includes(total) === false;
    if (isWrong) toast(label("site_cannot_come_up", { value: numberWords(total), roll: roll.words }));
    else set(total ?? undefined);
  };
  const rollIt = button("", [icon("die"), label("site_roll")], () => withErrorToast(() => set(rollNow(roll, scope))), {
    "aria-label": `${label("site_roll")}: ${title}`,
  });
  return h("div.pair", {}, numberField(title, typeof held === "number" ? held : null, typed), rollIt);
}

/**
 * Throws InputError while the roll reads a box that is still to be filled in.
 * @param {Formula} roll
 * @param {BattleScope} scope
 */
export function rollNow(roll, scope) {
  const total = evaluate(roll, forTotal(scope), throwFresh);
  if (!(total instanceof Unknown)) return Number(total);
  throw new InputError(
    label("site_fill_first", { names: total.needs.map((need) => scenario.names[nameIn(need)] ?? need).join(", ") }),
  );
}

/**
 * @param {BoxField} field
 * @param {FormulaBox} box
 */
function formulaOutput(field, box) {
  const value = shownValue(field, box);
  const words = value instanceof Unknown ? "?" : valueWords(field.name, value ?? 0);
  return h("output.worked", { "aria-label": field.title, "aria-live": "off" }, words);
}
