// Everything that is looked up mid-game, and that applies to this setup, under one search box.

import { h } from "../app/dom.js";
import { applies } from "../app/entries.js";
import { entryView } from "../app/entry-sheet.js";
import { redraw } from "../app/events.js";
import { rollButton } from "../app/table-roller.js";
import { matchesAll } from "../common/search.js";
import { scenario } from "../engine/scenario.js";
import { label } from "../engine/words.js";

/** @import { Section } from "../app/entries.js" */
/** @import { Game } from "./game.js" */

let lookupWords = "";

/** @param {Game} game */
export function lookupView(game) {
  const scope = game.shown;
  const live = (/** @type {Section} */ section) =>
    Object.keys(scenario[section]).filter((key) => applies(scenario[section][key], scope));
  const kinds = [...new Set(Object.values(scenario.terms).map((term) => term.kind))];
  /** @type {[string, Section, string[]][]} */
  const groups = [
    [label("tables"), "tables", live("tables").filter((key) => scenario.tables[key].inPlay)],
    ...kinds.map(
      (kind) =>
        /** @type {[string, Section, string[]]} */ ([
          kind,
          "terms",
          live("terms").filter((key) => scenario.terms[key].kind === kind),
        ]),
    ),
    [label("profiles"), "profiles", live("profiles")],
    [label("site_page_rules"), "rules", live("rules")],
  ];
  const panels = groups.flatMap(([title, section, keys]) => {
    const items = keys.flatMap((key) => {
      const entry = scenario[section][key];
      const body = entryView(section, key, scope);
      if (!matchesAll(`${entry.title} ${body.textContent}`, lookupWords)) return [];
      const roll = section === "tables" && rollButton(key, scope);
      return roll || h("details", { "data-key": key }, h("summary", {}, entry.title, entry.house && " ◆"), body);
    });
    return items.length ? h("section.panel.lookup", { "data-key": title }, h("h2", {}, title), items) : [];
  });
  const oninput = (/** @type {{target: HTMLInputElement}} */ event) => {
    lookupWords = event.target.value;
    redraw();
  };
  return [
    h("input.search", {
      type: "search",
      "aria-label": label("site_find"),
      placeholder: label("site_find"),
      value: lookupWords,
      oninput,
    }),
    panels.length ? h("div.panels", {}, panels) : h("p.quiet", { role: "status" }, label("site_no_match")),
  ];
}
