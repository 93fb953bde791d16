// A setup, step by step: what was rolled, what is still open, and the controls that change it.

import { scopeOf, withValues } from "../engine/evaluate.js";
import { rowValuesOf } from "../engine/repin.js";
import { scenario } from "../engine/scenario.js";
import { behaviourOf } from "../engine/steps/behaviour.js";
import { isWorkedOut } from "../engine/steps/roll.js";
import { label, upperFirst, valueWords } from "../engine/words.js";
import { button, h, icon } from "./dom.js";
import { bodyView, cardView, houseMark, rowView } from "./entries.js";
import { openEntry } from "./entry-sheet.js";
import { rowValueView, valueControls } from "./step-controls.js";
import { stepResult, wordsView } from "./step-result.js";

/** @import { Step } from "../compiled.js" */
/** @import { Outcome, Scope, Setup, Throw } from "../engine/types.js" */
/** @import { Child } from "./dom.js" */

/**
 * How a page changes a setup: the setup page edits its link, and the play page its saved game.
 * @typedef {object} SetupEditor
 * @property {(name: string) => boolean} canChange
 * @property {(name: string, pins: Dict<string>) => boolean} pin Replaces the pins on a value and on its rows' values;
 *   false if they cannot hold.
 * @property {(seat: number) => string} seatName
 * @property {(name: string) => Child} extra A further control for a step.
 */

/**
 * @param {Setup} setup
 * @param {SetupEditor} editor
 */
export function stepsView(setup, editor) {
  const scope = scopeOf(setup.values);
  let stage = "";
  let number = 0;
  const steps = Object.entries(scenario.setup).flatMap(([name, step]) => {
    stage = step.stage ?? stage;
    const { state } = setup.outcomes[name];
    if (state === "skipped") return [];
    const heading = stage && h("h3.stage", { "data-key": `stage ${name}` }, stage);
    stage = "";
    number += 1;
    const isPlain = behaviourOf(name).valueShape === "none";
    const order = step.by ? setup.values[step.by] : null;
    const turns = Array.isArray(order) ? order.map((seat) => editor.seatName(Number(seat))) : [];
    const { words, rows = [], counted = [], totals = [], cards = [] } = stepResult(setup, name, editor.seatName);
    const whose = (/** @type {{seat?: number}} */ { seat }) => seat && h("p.whose", {}, editor.seatName(seat));
    const view = h(
      `section.step.is-${state}${isPlain ? ".is-plain" : ""}`,
      { "data-key": name, "data-step": name },
      h(
        "header",
        {},
        h("span.count", {}, number),
        h(
          "h3",
          {},
          button(".link", step.title, () => openEntry("setup", name, scope)),
          houseMark(step.house),
        ),
        !(isPlain && step.timing === "decide") && h("span.badge", {}, label(badgeOf(step, state))),
      ),
      // A row has its own title, so the words would only repeat it.
      words && !rows.length && !cards.length && h("p.outcome", {}, wordsView(words)),
      state !== "pinned" && totalsLine(totals),
      bodyView({ ...step, card: step.brief }, scope, "card"),
      state === "open" && !step.brief && step.howTo && h("p", {}, step.howTo),
      step.kind === "roll" && isWorkedOut(step) && !step.text && h("p.quiet", {}, upperFirst(step.roll.words)),
      state === "open" && step.test && h("p", {}, step.test.words),
      rows.flatMap((made, index) => [
        made.seat !== rows[index - 1]?.seat && whose(made),
        throwView(
          made,
          scopeOf(setup.values, made.seat),
          wasRolled(setup, made.table === behaviourOf(name).table ? name : (made.table ?? ""), made),
        ),
      ]),
      cards.flatMap((one, index) => [
        one.seat !== cards[index - 1]?.seat && whose(one),
        h("div.result", {}, h("span.die", {}, icon("card")), cardView(one.deck, one.card, scope)),
      ]),
      countedRows(counted, scope),
      turns.length > 0 &&
        h("p.turns", {}, label("site_in_order", { seats: (step.lowestFirst ? turns.reverse() : turns).join(" → ") })),
      step.blank && h("p.blank", {}, step.blank),
      h("div.step-tools", {}, valueControls(setup, name, editor), editor.extra(name)),
      rowValuesOf(name).map((own) => rowValueView(setup, own, editor)),
    );
    return [heading, view];
  });
  return h("div.steps", { "data-key": "steps" }, steps);
}

/**
 * @param {Step} step
 * @param {Outcome["state"]} state
 */
function badgeOf(step, state) {
  if (isWorkedOut(step) && step.timing === "ahead" && state !== "pinned") return "site_state_worked";
  if (state === "open") return `site_timing_${step.timing}`;
  return state === "rolled" && step.kind === "draw" ? "site_state_drawn" : `site_state_${state}`;
}

/**
 * False for a result that was chosen, whose total is only the nearest that would have given it.
 * @param {Setup} setup
 * @param {string} name
 * @param {Throw} made
 */
function wasRolled({ recipe: { pins } }, name, { row, total, seat }) {
  if (total === null || (seat && name in pins)) return false;
  // A roll is pinned by its total, and a choice by its row's id. A row that has no id leaves us unable to tell.
  return !(name in pins) || Boolean(row?.choose || (row?.id && row.id !== pins[name]));
}

/**
 * @param {Throw} made
 * @param {Scope} scope
 * @param {boolean} hasDie
 */
function throwView({ formula, total, row, lets, table }, scope, hasDie) {
  const mark = table && houseMark(scenario.tables[table].house);
  return (
    row &&
    h(
      "div.result",
      {},
      hasDie && h("span.die", { title: formula.words }, valueWords("", total)),
      rowView(row, withValues(scope, lets)),
      mark,
    )
  );
}

/** @param {Throw[]} throws */
function totalsLine(throws) {
  const totals = throws.map((made) => valueWords("", made.total)).join(", ");
  return throws.length > 0 && h("p.quiet", {}, `${throws[0].formula.words}: ${totals}`);
}

/**
 * Each row that added to a repeated roll's count, once, with how often.
 * @param {Throw[]} throws
 * @param {Scope} scope
 */
function countedRows(throws, scope) {
  const alike = (/** @type {Throw} */ made) =>
    throws.filter((other) => other.row === made.row && JSON.stringify(other.lets) === JSON.stringify(made.lets));
  return throws
    .filter((made) => alike(made)[0] === made && !made.row?.stop)
    .map(
      (made) =>
        made.row &&
        h(
          "div.result",
          {},
          h("span.times", {}, `${alike(made).length}×`),
          rowView(made.row, withValues(scope, made.lets)),
        ),
    );
}
