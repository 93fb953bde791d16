// Matches typed words against text, ignoring case, accents and curly quotes.

/** @param {string} text */
function searchable(text) {
  return text
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/[‘’]/g, "'")
    .replace(/[“”]|′′/g, '"')
    .replace(/[−–]/g, "-")
    .toLowerCase();
}

/**
 * @param {string} text
 * @param {string} words
 */
export function matchesAll(text, words) {
  const within = searchable(text);
  return searchable(words)
    .split(/\s+/)
    .every((word) => within.includes(word));
}
