// The index: filters, search across the rules, and the way back into a saved game.

import { savePrefix, storedKeys } from "../common/browser-storage.js";
import { byId, loadScript } from "../common/page.js";
import { matchesAll } from "../common/search.js";

const MAX_HITS = 4;

const filters = /** @type {HTMLFormElement} */ (byId("filters"));
const cards = [...document.querySelectorAll("article")];
/** @type {Promise<unknown> | undefined} */
let indexLoading;

async function filterCards() {
  if (new FormData(filters).get("words")) {
    indexLoading ??= loadScript(filters.dataset.index ?? "");
    // Without the index, the cards' own words can still be searched.
    await indexLoading.catch(() => {});
  }
  const chosen = new FormData(filters);
  const words = String(chosen.get("words")).trim();
  const index = new Map(typeof SEARCH_INDEX === "undefined" ? [] : SEARCH_INDEX);
  for (const card of cards) {
    const allows = (/** @type {string} */ name) =>
      !chosen.get(name) || (card.dataset[name] ?? "").split(" ").includes(String(chosen.get(name)));
    const passages = words ? (index.get(card.dataset.id ?? "") ?? []) : [];
    const hits = passages.filter(([, title, text]) => matchesAll(`${title} ${text}`, words));
    hits.sort((a, b) => Number(matchesAll(b[1], words)) - Number(matchesAll(a[1], words)));
    const own = [...card.querySelectorAll(":scope > p, h2")].map((part) => part.textContent).join(" ");
    card.hidden = !(allows("players") && allows("battlefield") && (hits.length || matchesAll(own, words)));
    showHits(card, hits, words);
  }
  const shown = cards.filter((card) => !card.hidden).length;
  const message = shown ? filters.dataset.found?.replace("{n}", String(shown)) : filters.dataset.none;
  byId("found").textContent = shown === cards.length && !words ? "" : (message ?? "");
}

/**
 * @param {HTMLElement} card
 * @param {Passage[]} hits
 * @param {string} words
 */
function showHits(card, hits, words) {
  const list = /** @type {HTMLElement} */ (card.querySelector(".hits"));
  const page = card.querySelector("a")?.getAttribute("href");
  const items = hits.map(([anchor, title, text]) => {
    const item = document.createElement("li");
    item.append(
      Object.assign(document.createElement("a"), { href: `${page}#${anchor}`, textContent: title }),
      " ",
      ...snippet(text, words),
    );
    return item;
  });
  const more = document.createElement("li");
  const textContent = filters.dataset.more?.replace("{n}", String(items.length - MAX_HITS));
  more.append(
    Object.assign(document.createElement("button"), {
      className: "plain",
      textContent,
      onclick: () => list.replaceChildren(...items),
    }),
  );
  list.replaceChildren(...(items.length > MAX_HITS + 1 ? [...items.slice(0, MAX_HITS), more] : items));
  list.hidden = !hits.length;
}

/**
 * The text around the first word that matches, with each match marked.
 * @param {string} text
 * @param {string} words
 */
function snippet(text, words) {
  const isMatch = (/** @type {string} */ token) => words.split(/\s+/).some((word) => matchesAll(token, word));
  const tokens = text.split(" ");
  const first = Math.max(tokens.findIndex(isMatch), 0);
  const [start, end] = [Math.max(first - 6, 0), first + 10];
  const pieces = tokens
    .slice(start, end)
    .flatMap((token) => [
      isMatch(token) ? Object.assign(document.createElement("mark"), { textContent: token }) : token,
      " ",
    ]);
  return [start ? "… " : "", ...pieces, end < tokens.length ? "…" : ""];
}

for (const link of document.querySelectorAll("a")) {
  if (link.matches(".resume")) link.hidden = !storedKeys().some((key) => key.startsWith(savePrefix(link.href)));
}
filters.oninput = filterCards;
filters.addEventListener("submit", (event) => event.preventDefault());
// After Back, the browser restores the form's fields but does not filter the cards.
addEventListener("pageshow", filterCards);
