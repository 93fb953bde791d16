// One rule as the Round and Score views list it: its tick, its short form, its rolls and what they gave.

import { button, h } from "../app/dom.js";
import { drawButton } from "../app/drawer.js";
import { bodyView, houseMark } from "../app/entries.js";
import { openEntry } from "../app/entry-sheet.js";
import { rollButtons } from "../app/roller.js";
import { rollsOf } from "../app/rolls.js";
import { scenario } from "../engine/scenario.js";
import { label } from "../engine/words.js";
import { recentRollsView } from "./log-view.js";
import { awardOf } from "./round-awards.js";

/** @import { Scope } from "../engine/types.js" */
/** @import { Game } from "./game.js" */

/**
 * @param {Game} game
 * @param {string} key
 */
export function ruleLink(game, key) {
  return button(".link", scenario.rules[key].title, () => openEntry("rules", key, game.now));
}

/**
 * Once it is ticked, it shrinks to its title and what it gave.
 * @param {Game} game
 * @param {string} key
 * @param {Scope} scope
 * @param {number} [number] Its place in its phase, as on the card.
 */
export function ruleView(game, key, scope, number) {
  const rule = scenario.rules[key];
  const [title, entry] = [rule.title ?? "", `done.${game.round}:${key}`];
  const isDone = number !== undefined && Boolean(game.saved.entries[entry]);
  const award = awardOf(game, key);
  const tick = () => game.change(title, { [entry]: isDone ? undefined : true, ...award?.tickChanges(!isDone) });
  const checkbox = { role: "checkbox", "aria-checked": isDone, "aria-label": label("site_done", { name: title }) };
  return h(
    isDone ? "li.is-done" : "li",
    { "data-key": key, "data-rule": key },
    number !== undefined && button(".tick", String(number), tick, checkbox),
    h(
      "div",
      {},
      h(
        "h3",
        {},
        ruleLink(game, key),
        houseMark(rule.house),
        rule.rounds && h("span.badge.now", {}, label("site_now")),
      ),
      !isDone && [...bodyView(rule, scope, "card"), rollButtons(rule, game.now), drawButton(rule.deck, game.now)],
      recentRollsView(game, [...rollsOf(rule, game.now), { deck: rule.deck }]),
      award?.view(),
    ),
  );
}
