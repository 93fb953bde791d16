// Finds passages by the words that people say: in any of their ordinary forms, and with or without hyphens.

import MiniSearch from "minisearch";
import { stem } from "porter2";

/** @import { Query } from "minisearch" */

/** @typedef {{title: string, heading: string, text: string, weight?: number}} Searchable */

/** What a stemmer cannot know. */
const IRREGULAR = new Map(
  Object.entries({
    dice: "die",
    drawn: "draw",
    fled: "flee",
    held: "hold",
    hidden: "hide",
    lost: "lose",
    shot: "shoot",
    won: "win",
  }),
);

/**
 * Gives a function from typed words to the passages that have them all, best first, with the terms that matched.
 * @template {Searchable} T
 * @param {T[]} passages
 * @returns {(typed: string) => {passage: T, terms: string[]}[]}
 */
export function searcher(passages) {
  const index = new MiniSearch({
    fields: ["title", "heading", "text"],
    tokenize: termsOf,
    processTerm: (term) => term,
    searchOptions: {
      tokenize: (term) => [term],
      boost: { title: 4, heading: 0.5 },
      boostDocument: (id) => passages[id].weight ?? 1,
    },
  });
  index.addAll(passages.map(({ title, heading, text }, id) => ({ id, title, heading, text })));
  return (typed) => {
    const queries = wordsOf(typed).map((word, at, all) => queryFor(word, at === all.length - 1));
    const found = queries.length ? index.search({ combineWith: "AND", queries }) : [];
    return found.map(({ id, terms }) => ({ passage: passages[id], terms }));
  };
}

/**
 * The text where the matches are thickest, with each match marked.
 * @param {string} text
 * @param {string[]} terms
 */
export function snippet(text, terms) {
  const tokens = text.split(/\s+/);
  const matches = tokens.map((token) => termsOf(token).filter((term) => terms.includes(term)));
  const density = matches.map((own, at) => own.length && new Set(matches.slice(at, at + 8).flat()).size);
  const first = density.indexOf(Math.max(...density));
  const [start, end] = [Math.max(first - 6, 0), first + 10];
  const marked = (/** @type {string} */ textContent) => Object.assign(document.createElement("mark"), { textContent });
  const pieces = tokens
    .slice(start, end)
    .flatMap((token, at) => [matches[start + at].length ? marked(token) : token, " "]);
  return [start ? "… " : "", ...pieces, end < tokens.length ? "…" : ""];
}

/**
 * Each as its parts between hyphens, without case, accents or apostrophes.
 * @param {string} text
 */
function wordsOf(text) {
  const plain = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}|['‘’]/gu, "")
    // These scripts have no spaces, so each sign is a word.
    .replace(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/gu, " $& ");
  return (plain.match(/[\p{L}\p{N}]+(?:[-‐][\p{L}\p{N}]+)*/gu) ?? []).map((word) => word.split(/[-‐]/));
}

/** @param {string} word */
function stemOf(word) {
  return stem(IRREGULAR.get(word) ?? word);
}

/**
 * A word is kept as written too, as the start of one that is still being typed may run past its stem.
 * @param {string} text
 */
function termsOf(text) {
  const words = wordsOf(text).flatMap((parts) => (parts.length > 1 ? [...parts, parts.join("")] : parts));
  return words.flatMap((word) => [...new Set([word, stemOf(word)])]);
}

/**
 * @param {string[]} parts
 * @param {boolean} isLast The last word may be unfinished.
 * @returns {Query}
 */
function queryFor(parts, isLast) {
  /** @type {(word: string, prefix: boolean) => Query} */
  const anyForm = (word, prefix) => ({ combineWith: "OR", queries: [stemOf(word), { queries: [word], prefix }] });
  const apart = parts.map((part, at) => anyForm(part, isLast && at === parts.length - 1));
  if (parts.length === 1) return apart[0];
  return { combineWith: "OR", queries: [anyForm(parts.join(""), isLast), { combineWith: "AND", queries: apart }] };
}
