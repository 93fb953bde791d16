// One whole entry, with its table and a button to roll on it, in a list or in the sheet.

import { canBePinned } from "../engine/pins.js";
import { scenario } from "../engine/scenario.js";
import { behaviourOf } from "../engine/steps/behaviour.js";
import { label } from "../engine/words.js";
import { h } from "./dom.js";
import { drawButton } from "./drawer.js";
import { applies, bodyView, deckView, houseMark, proseView, rowsView, statsView } from "./entries.js";
import { openSheet } from "./notices.js";
import { rollButtons } from "./roller.js";

/** @import { Scope } from "../engine/types.js" */
/** @import { Section } from "./entries.js" */

/**
 * An entry without its title.
 * @param {Section} section
 * @param {string} key
 * @param {Scope} scope
 */
export function entryView(section, key, scope) {
  const entry = scenario[section][key];
  const tableKey = tableOf(section, key);
  const isSettledAhead = section === "setup" && canBePinned(key);
  const deck = section === "decks" ? key : "deck" in entry && entry.deck && entry.deck in scenario.decks && entry.deck;
  return h(
    "div.entry",
    {},
    section === "profiles" && statsView(scenario.profiles[key]),
    bodyView(entry, scope),
    "howTo" in entry && h("p", {}, entry.howTo),
    section === "setup" && entry.test && h("p", {}, entry.test.words),
    section === "cutouts" && itemsView(key, scope),
    tableKey && section !== "tables" && bodyView(scenario.tables[tableKey], scope),
    tableKey && rowsView(scenario.tables[tableKey], scope),
    deck && section !== "decks" && bodyView(scenario.decks[deck], scope),
    deck && deckView(deck, scope),
    section === "rules" && proseView(scenario.rules[key].diagram, scope),
    entry.house && !scenario.asWritten && h("p.reason", {}, `◆ ${label("site_house_rule")}: ${entry.house}`),
    deck && section !== "setup" && drawButton(deck, scope),
    rollButtons(
      section === "tables" ? { ...entry, tables: [key] } : isSettledAhead ? { ...entry, test: undefined } : entry,
      scope,
    ),
  );
}

/**
 * A cut-out's cards, options or columns.
 * @param {string} key
 * @param {Scope} scope
 */
function itemsView(key, scope) {
  const items = scenario.cutouts[key].items.filter((item) => applies(item, scope));
  const views = items.map((item) =>
    h("li", {}, h("strong", {}, item.title, houseMark(item.house)), bodyView(item, scope)),
  );
  return items.length > 0 && h("ul", {}, views);
}

/**
 * @param {Section} section
 * @param {string} key
 * @param {Scope} scope
 */
export function openEntry(section, key, scope) {
  const inRules = h("p", {}, h("a", { href: `index.html#${section}-${key}` }, label("site_in_rules")));
  openSheet(scenario[section][key].title ?? "", entryView(section, key, scope), inRules);
}

/**
 * The key of the table that is shown with an entry.
 * @param {Section} section
 * @param {string} key
 */
function tableOf(section, key) {
  if (section === "setup") return behaviourOf(key).table;
  if (section === "rules") return scenario.rules[key].table;
  return section === "tables" ? key : undefined;
}
