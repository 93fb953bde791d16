// Finds passages by the words that people say: in any of their ordinary forms, and with or without hyphens.

import MiniSearch from "minisearch";
import { Terms } from "./terms.js";

/** @import { Query } from "minisearch" */

/** @typedef {{title: string, heading: string, text: string, weight?: number}} Searchable */

/**
 * Gives a function from typed words to the passages that have them all, best first, with the terms that matched.
 * @template {Searchable} T
 * @param {T[]} passages
 * @param {string} language
 * @returns {(typed: string) => {passage: T, terms: string[]}[]}
 */
export function searcher(passages, language = document.documentElement.lang) {
  const reader = new Terms(language);
  const index = new MiniSearch({
    fields: ["title", "heading", "text"],
    tokenize: (text) => reader.of(text),
    processTerm: (term) => term,
    searchOptions: {
      tokenize: (term) => [term],
      boost: { title: 4, heading: 0.5 },
      boostDocument: (id) => passages[id].weight ?? 1,
    },
  });
  index.addAll(passages.map(({ title, heading, text }, id) => ({ id, title, heading, text })));
  return (typed) => {
    const queries = reader.wordsOf(typed).map((word, at, all) => queryFor(reader, word, at === all.length - 1));
    const found = queries.length ? index.search({ combineWith: "AND", queries }) : [];
    return found.map(({ id, terms }) => ({ passage: passages[id], terms }));
  };
}

/**
 * The text where the matches are thickest, with each match marked.
 * @param {string} text
 * @param {string[]} terms
 */
export function snippet(text, terms, language = document.documentElement.lang) {
  const reader = new Terms(language);
  const tokens = text.split(/\s+/);
  const matches = tokens.map((token) => reader.of(token).filter((term) => terms.includes(term)));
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
 * @param {Terms} reader
 * @param {string[]} parts
 * @param {boolean} isLast The last word may be unfinished.
 * @returns {Query}
 */
function queryFor(reader, parts, isLast) {
  /** @type {(word: string, prefix: boolean) => Query} */
  const anyForm = (word, prefix) => ({
    combineWith: "OR",
    queries: [...reader.stemsOf(word), { queries: [reader.bare(word)], prefix }],
  });
  const apart = parts.map((part, at) => anyForm(part, isLast && at === parts.length - 1));
  if (parts.length === 1) return apart[0];
  return { combineWith: "OR", queries: [anyForm(parts.join(""), isLast), { combineWith: "AND", queries: apart }] };
}
