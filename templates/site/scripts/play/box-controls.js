// The control for each kind of box.

import { numberField, stepper, toggle } from "../app/controls.js";
import { button, h, icon, menu, segments } from "../app/dom.js";
import { toast } from "../app/notices.js";
import { assertNever } from "../engine/assert-never.js";
import { upTo } from "../engine/collections.js";
import { stillToFill } from "../engine/errors.js";
import { evaluate, forTotal, isSettled, Unknown, unknownOnError } from "../engine/evaluate.js";
import { possibleTotals } from "../engine/possible-totals.js";
import { scenario } from "../engine/scenario.js";
import { throwFresh } from "../engine/seeds.js";
import { possibleValues } from "../engine/setup-values.js";
import { inSpans } from "../engine/tables.js";
import { label, numberWords, valueWords } from "../engine/words.js";
import { boxFor } from "./box-rules.js";
import { handControl } from "./hands.js";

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
 * @property {boolean} isOpen While it is empty, it shows as unanswered and not as 0 or nobody.
 * @property {() => void} roll
 * @property {(value: StoredValue | undefined, isTyping?: boolean) => void} set
 */

/** @param {BoxField} field */
export function boxControl(field) {
  const box = boxFor(field.name);
  switch (box.kind) {
    case "number":
      return [numberControl(field, box), overrideView(field, box)];
    case "yes/no":
      return [
        box.required || (box.formula && workedOut(field, box) instanceof Unknown)
          ? answerControl(field)
          : switchControl(field, box),
        overrideView(field, box),
      ];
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
    case "hand":
      return handControl(field, box);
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
 * What the box's formula gives, whatever is entered.
 * @param {BoxField} field
 * @param {Box} box
 */
function workedOut({ name, scope }, box) {
  return unknownOnError(name, () => evaluate(box.formula, scope));
}

/**
 * Says that an entry overrides the box's formula, and takes it back.
 * @param {BoxField} field
 * @param {Box} box
 */
function overrideView(field, box) {
  const worked = box.formula && isSettled(field.held) ? workedOut(field, box) : undefined;
  if (worked === undefined || worked instanceof Unknown) return null;
  const words = label("site_work_out");
  return h(
    "p.by-hand",
    {},
    label("site_by_hand", { value: valueWords(field.name, worked ?? 0) }),
    button(".plain", words, () => field.set(undefined), { "aria-label": `${words}: ${field.title}` }),
  );
}

/**
 * An empty box counts as 0, so stepping to 0 empties one that cannot hold it.
 * @param {BoxField} field
 * @param {NumberBox} box
 */
function numberControl(field, box) {
  const value = shownValue(field, box);
  const showsZero = value === null && !field.isOpen && inSpans(box.spans, 0);
  const shown = isSettled(value) || showsZero ? Number(value) : null;
  /** @type {Spans} */
  const spans = [...box.spans, [0, 0]];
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
function answerControl({ name, title, held, set }) {
  /** @type {[string, string][]} */
  const answers = [
    ["true", valueWords(name, true)],
    ["false", valueWords(name, false)],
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
  return optionsControl(field, seats, Number);
}

/**
 * @param {BoxField} field
 * @param {ChoiceBox} box
 */
function choiceControl(field, box) {
  const options = Object.entries(scenario.symbols[field.name]);
  const totals = possibleValues(field.name, field.scope)?.filter((value) => typeof value === "number") ?? [];
  for (const total of totals) options.push([String(total), numberWords(total)]);
  if (!box.required) options.push(["", label("site_none")]);
  return optionsControl(field, options, (option) => (totals.includes(Number(option)) ? Number(option) : option));
}

/**
 * @param {BoxField} field
 * @param {[string, string][]} options Each value with its words. The empty value is stored as null.
 * @param {(option: string) => StoredValue} toStored
 */
function optionsControl({ title, held, isOpen, set }, options, toStored) {
  const chosen = held ? String(held) : isOpen ? "?" : "";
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
function rollControl({ scope, title, held, set, roll: rollIt }, { roll }) {
  const typed = (/** @type {number | null} */ total) => {
    const isWrong = total !== null && possibleTotals(roll, scope)?.includes(total) === false;
    if (isWrong) toast(label("site_cannot_come_up", { value: numberWords(total), roll: roll.words }));
    else set(total ?? undefined);
  };
  const name = `${label("site_roll")}: ${title}`;
  return h(
    "div.pair",
    {},
    numberField(title, typeof held === "number" ? held : null, typed),
    button("", [icon("die"), label("site_roll")], rollIt, { "aria-label": name }),
  );
}

/**
 * Throws InputError while the roll reads a box that is still to be filled in.
 * @param {Formula} roll
 * @param {BattleScope} scope
 */
export function rollNow(roll, scope) {
  const total = evaluate(roll, forTotal(scope), throwFresh);
  if (total instanceof Unknown) throw stillToFill(total);
  return Number(total);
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
