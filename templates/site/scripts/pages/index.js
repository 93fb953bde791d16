// The index: filters, search across the rules, and the way back into a saved game.

import { savePrefix, storedKeys } from "../common/browser-storage.js";
import { byId, download, loadScript } from "../common/page.js";
import { searcher, snippet } from "../common/search.js";

/** @typedef {{card: HTMLElement, anchor: string, title: string, heading: string, text: string}} CardPassage */
/** @typedef {{passage: CardPassage, terms: string[]}} Hit */

const MAX_HITS = 4;
const CHOICES = ["players", "battlefield"];

const filters = /** @type {HTMLFormElement} */ (byId("filters"));
const cards = [...document.querySelectorAll("article")];
/** @type {Promise<(typed: string) => Hit[]> | undefined} */
let searching;

async function loadSearch() {
  // Without the index, the cards' own words can still be searched.
  await loadScript(filters.dataset.index ?? "").catch(() => {});
  const index = new Map(typeof SEARCH_INDEX === "undefined" ? [] : SEARCH_INDEX);
  const passages = cards.flatMap((card) => {
    const own = [...card.querySelectorAll(":scope > p, h2")].map((part) => part.textContent).join(" ");
    /** @type {Passage[]} */
    const all = [["", "", "", own], ...(index.get(card.dataset.id ?? "") ?? [])];
    return all.map(([anchor, title, heading, text]) => ({ card, anchor, title, heading, text }));
  });
  const searchers = [...new Set(cards.map((card) => card.dataset.language))].map((language) =>
    searcher(
      passages.filter(({ card }) => card.dataset.language === language),
      language,
    ),
  );
  return (/** @type {string} */ typed) => searchers.flatMap((search) => search(typed));
}

async function filterCards() {
  if (chosen().has("words")) searching ??= loadSearch();
  const search = await searching;
  const fields = chosen();
  const words = fields.get("words") ?? "";
  // In the address, so that Back and a reload find the page as it was left.
  history.replaceState(null, "", String(fields) ? `#${fields}` : location.pathname);
  fields.delete("words");
  const hits = search?.(words) ?? [];
  for (const card of cards) {
    const own = hits.filter(({ passage }) => passage.card === card);
    const allows = (/** @type {string} */ name) =>
      !fields.has(name) || (card.dataset[name] ?? "").split(" ").includes(fields.get(name) ?? "");
    card.hidden = !CHOICES.every(allows) || (words !== "" && !own.length);
    showHits(
      card,
      own.filter(({ passage }) => passage.anchor),
    );
    for (const link of card.querySelectorAll("a")) if (!link.matches(".resume")) link.search = String(fields);
  }
  const bestFirst = [...new Set([...hits.map(({ passage }) => passage.card), ...cards])];
  cards[0]?.parentElement?.append(...bestFirst);
  const shown = cards.filter((card) => !card.hidden).length;
  const message = shown ? filters.dataset.found?.replace("{n}", String(shown)) : filters.dataset.none;
  byId("found").textContent = shown === cards.length && !words ? "" : (message ?? "");
}

/** The fields of the form that are not empty. */
function chosen() {
  const fields = [...new FormData(filters)].map(([name, value]) => [name, String(value).trim()]);
  return new URLSearchParams(fields.filter(([, value]) => value));
}

/**
 * @param {HTMLElement} card
 * @param {Hit[]} hits
 */
function showHits(card, hits) {
  const list = /** @type {HTMLElement} */ (card.querySelector(".hits"));
  const page = card.querySelector("a")?.pathname;
  const items = hits.map(({ passage: { anchor, title, text }, terms }) =>
    listItem(
      create("a", { href: `${page}#${encodeURIComponent(anchor)}`, textContent: title }),
      " ",
      ...snippet(text, terms, card.dataset.language),
    ),
  );
  const textContent = filters.dataset.more?.replace("{n}", String(items.length - MAX_HITS));
  const more = listItem(
    create("button", { className: "plain", textContent, onclick: () => list.replaceChildren(...items) }),
  );
  list.replaceChildren(...(items.length > MAX_HITS + 1 ? [...items.slice(0, MAX_HITS), more] : items));
  list.hidden = !hits.length;
}

/** Every game of this site can be saved from here, even one whose scenario has gone or no longer opens. */
function listGames() {
  const site = savePrefix(location.href).slice(0, -1);
  const items = storedKeys()
    .sort()
    .flatMap((key) => {
      const [, folder, recipe] = (key.startsWith(site) && /^([^/#]+)\/#(.*)/.exec(key.slice(site.length))) || [];
      if (!folder) return [];
      const id = decodeURIComponent(folder);
      const title = cards.find((card) => card.dataset.id === id)?.querySelector("h2")?.textContent;
      const textContent = `${title ?? id} · ${new URLSearchParams(recipe).get("seed")}`;
      const onclick = () => download(`${id}-game.json`, localStorage.getItem(key) ?? "");
      return listItem(
        title ? create("a", { href: `${folder}/play.html#${recipe}`, textContent }) : create("span", { textContent }),
        create("button", { className: "plain", textContent: byId("games").dataset.save, onclick }),
      );
    });
  byId("games")
    .querySelector("ul")
    ?.replaceChildren(...items);
  byId("games").hidden = !items.length;
  for (const link of document.querySelectorAll("a")) {
    if (link.matches(".resume")) link.hidden = !storedKeys().some((key) => key.startsWith(savePrefix(link.href)));
  }
}

/**
 * @param {string} tag
 * @param {object} properties
 */
function create(tag, properties) {
  return Object.assign(document.createElement(tag), properties);
}

/** @param {...(Node | string)} content */
function listItem(...content) {
  const item = document.createElement("li");
  item.append(...content);
  return item;
}

filters.oninput = filterCards;
filters.addEventListener("submit", (event) => event.preventDefault());
addEventListener("pageshow", () => {
  for (const [name, value] of new URLSearchParams(location.hash.slice(1))) {
    const field = filters.elements.namedItem(name);
    if (field && "value" in field) field.value = value;
  }
  filterCards();
  listGames();
});
