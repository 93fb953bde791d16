// The round counter, and what is due in this round, in order.

import { nextIn } from "../app/controls.js";
import { button, h } from "../app/dom.js";
import { applies, bodyView, houseMark, rowView, withoutLets } from "../app/entries.js";
import { openEntry } from "../app/entry-sheet.js";
import { glanceView, recipeLine } from "../app/glance.js";
import { rollButton } from "../app/table-roller.js";
import { byId } from "../common/page.js";
import { Unknown } from "../engine/evaluate.js";
import { canBePinned } from "../engine/pins.js";
import { scenario } from "../engine/scenario.js";
import { inSpans, rowFor } from "../engine/tables.js";
import { label, numberWords } from "../engine/words.js";
import { viewAddress } from "./address.js";
import { ROUND_KEY, roundSpans } from "./game.js";
import { ownersView } from "./owners.js";

/** @import { Rule } from "../compiled.js" */
/** @import { Game } from "./game.js" */

/** @param {Game} game */
export function roundView(game) {
  const rules = Object.entries(scenario.rules).filter(([, rule]) => applies(rule, game.shown));
  const inBattle = rules.filter(([, rule]) => rule.section === "battle");
  const phases = Object.entries(scenario.phases)
    .map(([id, title]) => ({ id: `phase-${id}`, title, rules: inBattle.filter(([, rule]) => rule.phase === id) }))
    .filter((phase) => phase.rules.length);
  const due = inBattle.filter(([, rule]) => !rule.phase && rule.rounds && isDue(rule, game.round));
  const endings = rules.filter(([, rule]) => rule.section === "ending");
  const parts = [
    { id: "due", title: label("site_due_now"), rules: due },
    ...phases,
    { id: "ending", title: label("ending"), rules: endings },
  ].filter((part) => part.rules.length);
  const byRound = ownersView(game, (name) => Boolean(scenario.record[name]?.byRound), false).filter(Boolean);
  const next = nextIn(roundSpans(), game.round, 1);
  const jump = (/** @type {{id: string, title: string}} */ { id, title }) =>
    button("", title, () => byId(id).scrollIntoView());
  return [
    roundCounter(game),
    parts.length > 1 && h("div.chips", { "data-key": "jump" }, parts.map(jump)),
    setupSummary(game),
    h(
      "div.panels",
      { "data-key": "parts" },
      parts.map(({ id, title, rules: own }) => {
        const items = own.map(([key, rule], index) =>
          ruleItemView(game, key, rule, id.startsWith("phase") ? index + 1 : 0),
        );
        return h("section.panel", { id, "data-key": id }, h("h2", {}, title), h("ol.due", {}, items));
      }),
    ),
    !parts.length && h("p.quiet", {}, label("site_nothing_due")),
    byRound.length > 0 &&
      h("section", { "data-key": "record" }, h("h2", {}, label("site_this_round")), h("div.panels", {}, byRound)),
    h(
      "div.actions",
      { "data-key": "onward" },
      next !== null &&
        button(".primary", label("site_start_round", { n: next }), () => {
          setRound(game, next);
          scrollTo(0, 0);
        }),
      h(next === null ? "a.button.primary" : "a.button", { href: viewAddress("score") }, label("site_battle_over")),
    ),
  ];
}

/**
 * @param {Rule} rule
 * @param {number} round
 */
function isDue({ rounds }, round) {
  return !rounds || (inSpans(rounds.spans, round) && (round - (rounds.spans[0][0] || 1)) % rounds.every === 0);
}

/**
 * @param {Game} game
 * @param {number} round
 */
export function setRound(game, round) {
  game.change(label("site_round_n", { n: round }), { [ROUND_KEY]: round });
}

/** @param {Game} game */
function roundCounter(game) {
  const step = (/** @type {1 | -1} */ way, /** @type {string} */ sign, /** @type {string} */ key) => {
    const round = nextIn(roundSpans(), game.round, way);
    return button("", sign, () => round !== null && setRound(game, round), {
      "aria-label": label(key),
      "aria-disabled": round === null,
    });
  };
  const limit = scenario.roundLimit;
  const note =
    limit && h("small", {}, game.round >= limit ? label("site_last_round") : label("site_of_rounds", { n: limit }));
  const title = h("h2", { "aria-live": "polite" }, label("site_round_n", { n: game.round }), " ", note);
  return h(
    "div.round",
    { "data-key": "round" },
    step(-1, "−", "site_previous_round"),
    title,
    step(1, "+", "site_next_round"),
  );
}

/**
 * The setup at a glance. It starts unfolded in the first round.
 * @param {Game} game
 */
function setupSummary(game) {
  const open = Object.keys(scenario.setup).filter(
    (name) => canBePinned(name) && game.setup.values[name] instanceof Unknown,
  );
  return h(
    "details.panel.summary",
    { "data-key": "summary", open: game.round === roundSpans()[0][0] },
    h("summary", {}, h("strong", {}, label("this_battle")), h("span.quiet", {}, recipeLine(game.printed.recipe))),
    glanceView(game.setup, (seat) => game.seatName(seat), true),
    open.length > 0 &&
      h(
        "p",
        {},
        h(
          "a",
          { href: viewAddress("setup") },
          label("site_still_open", { names: open.map((name) => scenario.names[name]).join(", ") }),
        ),
      ),
  );
}

/**
 * A rule that is not due keeps its place, so that a phase's numbers are those on the card.
 * @param {Game} game
 * @param {string} key
 * @param {Rule} rule
 * @param {number} number 0 outside a phase.
 */
export function ruleItemView(game, key, rule, number) {
  const entry = `done.${game.round}:${key}`;
  const isDone = Boolean(game.saved.entries[entry]);
  const due = isDue(rule, game.round);
  const tick = () => game.change(rule.title ?? "", { [entry]: isDone ? undefined : true });
  const checkbox = {
    role: "checkbox",
    "aria-checked": isDone,
    "aria-label": label("site_done", { name: rule.title ?? "" }),
  };
  const total = rule.table && game.saved.entries[`rolled.${game.round}:${rule.table}`];
  const row = rule.table && typeof total === "number" ? rowFor(scenario.tables[rule.table], total) : undefined;
  const full = () => openEntry("rules", key, game.shown);
  return h(
    due ? "li" : "li.not-due",
    { "data-key": key, "data-rule": key },
    number > 0 && (due ? button(".tick", String(number), tick, checkbox) : h("span.tick", {}, number)),
    h(
      "div",
      {},
      h(
        "h3",
        {},
        button(".link", rule.title, full),
        houseMark(rule.house),
        rule.rounds && h(due ? "span.badge.now" : "span.badge", {}, label(due ? "site_now" : "site_not_now")),
      ),
      due && bodyView(rule, game.shown, "card"),
      due &&
        row &&
        h(
          "div.result",
          {},
          h("span.die", {}, numberWords(Number(total))),
          rowView(row, withoutLets(game.shown, [row])),
        ),
      due && rule.table && rollButton(rule.table, game.shown),
    ),
  );
}
