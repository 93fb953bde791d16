// A setup at a glance: what came up, what to bring, and how to make it again.

import { evaluate, scopeOf, withValues } from "../engine/evaluate.js";
import { scenario } from "../engine/scenario.js";
import { label, upperFirst, valueWords } from "../engine/words.js";
import { h } from "./dom.js";
import { applies, bodyView, cardView, houseMark, isOpenCondition } from "./entries.js";
import { stepResult, wordsView } from "./step-result.js";

/** @import { Recipe, Setup } from "../engine/types.js" */

/**
 * @param {Setup} setup
 * @param {(seat: number) => string} seatName
 * @param {boolean} withRules Whether each row that came up also says what it does.
 */
export function glanceView(setup, seatName, withRules) {
  const scope = scopeOf(setup.values);
  const results = Object.entries(scenario.setup).flatMap(([name, step]) => {
    const { words, rows = [], cards = [] } = stepResult(setup, name, seatName);
    if (!words) return [];
    const { throws, state } = setup.outcomes[name];
    const first = rows[0]?.row;
    const isNameless = first?.text && !first.title && !first.id && !step.per;
    const texts =
      (withRules || isNameless) &&
      rows.map(({ row, lets }) => row && h("div.quiet", {}, bodyView(row, withValues(scope, lets), "card")));
    const drawn =
      withRules && cards.map(({ deck, card }) => h(step.per ? "div.quiet" : "div", {}, cardView(deck, card, scope)));
    const marks = [
      step.house,
      scenario.decks[cards[0]?.deck]?.house,
      ...throws.flatMap(({ row, table }) => [row?.house, table && scenario.tables[table].house]),
    ];
    const suggested = state === "suggested" && h("span.badge", {}, label("site_state_suggested"));
    const title = h("dt", {}, step.title, houseMark(marks.find(Boolean)));
    return h(
      "div",
      { "data-glance": name },
      title,
      h(
        "dd",
        {},
        !isNameless && (step.per || !drawn || !drawn.length) && h("strong", {}, wordsView(words)),
        " ",
        suggested,
        texts,
        drawn,
      ),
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
 * All that it takes to make a setup again, in words.
 * @param {Setup} setup
 */
export function recipeLine({ recipe: { seed, players, pins, quick, asWritten }, values }) {
  const pinned = Object.keys(pins).map(
    (name) => `${upperFirst(scenario.names[name])}: ${valueWords(name, values[name])}`,
  );
  const flags = [quick && label("site_with_quick"), asWritten && label("as_written")].filter(Boolean);
  return [label("site_seed_is", { seed }), label("player_count", { n: players }), ...pinned, ...flags].join(" · ");
}

/**
 * The same as a command, as a setup sheet prints it.
 * @param {Recipe} recipe
 */
export function recipeCommand({ seed, players, pins, quick, asWritten }) {
  const words = ["skirmishpress", "setup", scenario.reference, "--players", String(players), "--seed", seed];
  for (const [name, pin] of Object.entries(pins)) words.push("--set", `${name}=${pin}`);
  if (quick) words.push("--quick");
  if (asWritten) words.push("--as-written");
  return words.map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'"'"'`)}'`)).join(" ");
}
