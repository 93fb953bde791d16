// One whole entry, with its table and a button to roll on it, in a list or in the sheet.

import { scenario } from "../engine/scenario.js";
import { behaviourOf } from "../engine/steps/behaviour.js";
import { label } from "../engine/words.js";
import { h } from "./dom.js";
import { bodyView, rowsView, statsView } from "./entries.js";
import { openSheet } from "./notices.js";
import { rollButton } from "./table-roller.js";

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
  return h(
    "div.entry",
    {},
    section === "profiles" && statsView(scenario.profiles[key]),
    bodyView(entry, scope),
    tableKey && rowsView(scenario.tables[tableKey], scope),
    entry.house && !scenario.asWritten && h("p.reason", {}, `◆ ${label("site_house_rule")}: ${entry.house}`),
    tableKey && scenario.tables[tableKey].inPlay && rollButton(tableKey, scope),
  );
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
