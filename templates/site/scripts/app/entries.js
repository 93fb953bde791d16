// A scenario's entries on the screen: text with its values filled in, house marks, tables.

import { writeIn } from "../common/browser-storage.js";
import { dict } from "../engine/collections.js";
import { cardTitle } from "../engine/decks.js";
import { evaluate, isSettled, Unknown, unknownOnError, withValues } from "../engine/evaluate.js";
import { scenario } from "../engine/scenario.js";
import { label, valueWords } from "../engine/words.js";
import { button, h } from "./dom.js";
import { requestEntry } from "./events.js";
import { openSheet } from "./notices.js";

/** @import { Entry, Formula, Profile, Prose, Row, Table } from "../compiled.js" */
/** @import { Scope } from "../engine/types.js" */

/** @typedef {"rules" | "tables" | "terms" | "profiles" | "setup" | "cutouts" | "decks"} Section */

/**
 * @param {Prose | undefined} prose
 * @param {Scope} scope
 */
export function proseView(prose, scope) {
  if (!prose) return null;
  const view = h("div.prose");
  view.innerHTML = prose.html;
  for (const span of view.querySelectorAll("span")) {
    const { value: name, one, many } = span.dataset;
    const value = name && !scenario.record[name] ? scope.value(name) : null;
    if (!name || !isSettled(value)) continue;
    const counted = many ? `${valueWords(name, value)} ${value === 1 ? one : many}` : valueWords(name, value);
    span.textContent = many && value === 0 ? label("word_counted_none", { things: many }) : counted;
  }
  for (const link of view.querySelectorAll("a")) {
    const [anchor, section, key] = /^#(\w+)-(.+)$/.exec(link.getAttribute("href") ?? "") ?? [];
    if (!anchor) continue;
    link.setAttribute("href", `index.html${anchor}`);
    link.onclick = (event) => {
      if (!scenario[/** @type {Section} */ (section)][key]) return;
      event.preventDefault();
      requestEntry(/** @type {Section} */ (section), key, scope);
    };
  }
  return view;
}

/** @param {string | undefined} reason */
export function houseMark(reason) {
  if (!reason) return null;
  const explain = () =>
    openSheet(`◆ ${label("site_house_rule")}`, h("p", {}, label("site_house_note")), h("p", {}, reason));
  return button(".mark", "◆", explain, { "aria-label": label("site_house_why") });
}

/**
 * False only when the entry is certain not to apply.
 * @param {{condition?: Formula}} entry
 * @param {Scope} scope
 */
export function applies(entry, scope) {
  return Boolean(unknownOnError("", () => evaluate(entry.condition, scope)));
}

/**
 * An entry's condition while it is open, its text and its rulings.
 * @param {Entry} entry
 * @param {Scope} scope
 * @param {"text" | "card"} [form]
 */
export function bodyView(entry, scope, form = "text") {
  if (scenario.asWritten && entry.house) return [leftOut(entry.house)];
  const isShort = form === "card" && entry.card;
  const rulings = (entry.rulings ?? []).filter((ruling) => applies(ruling, scope));
  return [
    entry.when && isOpenCondition(entry, scope) && h("p.when", {}, entry.when),
    proseView(isShort ? entry.card : entry.text, scope),
    ...rulings.map((ruling) => {
      const words = isShort ? ruling.card : (ruling.text ?? ruling.card);
      if (scenario.asWritten) return !isShort && leftOut(ruling.house);
      return words && h("div.ruling", {}, houseMark(ruling.house), proseView(words, scope));
    }),
    pictureView(entry),
  ];
}

/** @param {Entry} entry */
function pictureView({ picture }) {
  if (!picture) return null;
  const caption = picture.caption && h("figcaption", {}, picture.caption);
  return h("figure.picture", {}, h("img", { src: picture.path, alt: picture.caption, loading: "lazy" }), caption);
}

/**
 * Stands for a house rule that an as-written site leaves out.
 * @param {string} reason
 */
function leftOut(reason) {
  const field = h("input", { "aria-label": label("your_own"), placeholder: label("your_own"), ...writeIn(reason) });
  return h("div.withheld", {}, h("p", {}, label("site_left_blank", { what: reason })), field);
}

/**
 * @param {Entry} entry
 * @param {Scope} scope
 */
export function isOpenCondition(entry, scope) {
  return unknownOnError("", () => evaluate(entry.condition, scope)) instanceof Unknown;
}

/**
 * @param {Row} row
 * @param {Scope} scope
 */
export function rowView(row, scope) {
  return h(
    "div.row-text",
    {},
    (row.title || row.house) && h("strong", {}, row.title, houseMark(row.house)),
    row.choose && !row.text && h("p", {}, label("choose_a_row")),
    bodyView(row, scope),
  );
}

/**
 * A card of a deck, or one of some things by its number.
 * @param {string} deck
 * @param {number | string} card
 * @param {Scope} scope
 */
export function cardView(deck, card, scope) {
  const entry = scenario.decks[deck]?.cards[card] ?? {};
  return h("div.row-text", {}, h("strong", {}, cardTitle(deck, card), houseMark(entry.house)), bodyView(entry, scope));
}

/**
 * @param {string} deck
 * @param {Scope} scope
 */
export function deckView(deck, scope) {
  const { cards, house } = scenario.decks[deck];
  if (scenario.asWritten && house) return null;
  const size = Object.values(cards).reduce((sum, { copies }) => sum + copies, 0);
  const rows = Object.entries(cards).map(([card, { copies }]) =>
    h("tr", {}, h("th", { scope: "row" }, `×${copies}`), h("td", {}, cardView(deck, card, scope))),
  );
  return h("table.rows", {}, h("caption", {}, label("deck_size", { n: size })), h("tbody", {}, rows));
}

/**
 * @param {Table} table
 * @param {Scope} scope
 * @param {Row} [hit] The row that came up.
 */
export function rowsView(table, scope, hit) {
  if (scenario.asWritten && table.house) return null;
  const blank = withoutLets(scope, table.rows);
  const rows = table.rows.map((row) =>
    h(row === hit ? "tr.hit" : "tr", {}, h("th", { scope: "row" }, row.totals), h("td", {}, rowView(row, blank))),
  );
  return h("table.rows", {}, h("caption", {}, table.roll.words), h("tbody", {}, rows));
}

/**
 * Hides the rows' `let` values, which belong to one roll, so that their text shows the dice instead.
 * @param {Scope} scope
 * @param {Row[]} rows
 */
export function withoutLets(scope, rows) {
  const names = rows.flatMap((row) => Object.keys(row.let));
  return withValues(scope, dict(Object.fromEntries(names.map((name) => [name, null]))));
}

/** @param {Profile} profile */
export function statsView(profile) {
  return profile.stats.map((line) =>
    h(
      "dl.stats",
      {},
      line.map(([name, value]) => h("div", {}, h("dt", {}, name), h("dd", {}, value))),
    ),
  );
}
