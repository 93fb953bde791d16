// A setup at a glance: what came up, what to bring, and how to make it again.

import { evaluate, scopeOf, withValues } from "../engine/evaluate.js";
import { scenario } from "../engine/scenario.js";
import { label } from "../engine/words.js";
import { h } from "./dom.js";
import { applies, bodyView, houseMark, isOpenCondition } from "./entries.js";
import { stepResult } from "./step-result.js";

/** @import { Recipe, Setup } from "../engine/types.js" */

/**
 * @param {Setup} setup
 * @param {(seat: number) => string} seatName
 * @param {boolean} withRules Whether each row that came up also says what it does.
 */
export function glanceView(setup, seatName, withRules) {
  const scope = scopeOf(setup.values);
  const results = Object.entries(scenario.setup).flatMap(([name, step]) => {
    const { words, rows = [] } = stepResult(setup, name, seatName);
    if (!words) return [];
    const { throws, state } = setup.outcomes[name];
    const first = rows[0]?.row;
    const isNameless = first?.text && !first.title && !first.id;
    const texts =
      (withRules || isNameless) &&
      rows.map(({ row, lets }) => row && h("div.quiet", {}, bodyView(row, withValues(scope, lets), "card")));
    const marks = [
      step.house,
      ...throws.flatMap(({ row, table }) => [row?.house, table && scenario.tables[table].house]),
    ];
    const suggested = state === "suggested" && h("span.badge", {}, label("site_state_suggested"));
    const title = h("dt", {}, step.title, houseMark(marks.find(Boolean)));
    return h(
      "div",
      { "data-glance": name },
      title,
      h("dd", {}, !isNameless && h("strong", {}, words), " ", suggested, texts),
    );
  });
  return results.length > 0 && h("dl.at-a-glance", {}, results);
}

/** @param {Setup} setup */
export function propsView(setup) {
  const scope = scopeOf(setup.values);
  const items = scenario.props.flatMap((prop) => {
    const count = prop.count && evaluate(prop.count, scope);
    if (!applies(prop, scope) || count === 0) return [];
    const amount = typeof count === "number" && h("strong", {}, `${count}${prop.atLeast ? "+" : ""} × `);
    return h(
      "li",
      {},
      amount,
      prop.title,
      houseMark(prop.house),
      isOpenCondition(prop, scope) && h("span.quiet", {}, ` (${prop.when})`),
    );
  });
  return (
    items.length > 0 &&
    h("section.panel", { "data-key": "props" }, h("h2", {}, label("bring_heading")), h("ul", {}, items))
  );
}

/**
 * The seed, player count and pins, as a setup sheet prints them.
 * @param {Recipe} recipe
 */
export function recipeLine({ seed, players, pins }) {
  const pinned = Object.entries(pins).map(([name, pin]) => `${name}=${pin}`);
  return [label("site_seed_is", { seed }), label("player_count", { n: players }), ...pinned].join(" · ");
}
