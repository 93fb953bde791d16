// Labels and values as the text that players read.

import { dict } from "./collections.js";
import { scenario } from "./scenario.js";

/** @import { Value } from "./types.js" */

/**
 * Plain text. A label written `one|many` is chosen by the value `n`.
 * @param {string} key
 * @param {Dict<string | number>} [values]
 */
export function label(key, values = {}) {
  const [one, ...rest] = scenario.labels[key].split("|");
  const text = rest.join("|") && !scenario.singularCounts.some((n) => n === values.n) ? rest.join("|") : one;
  const fillers = dict(scenario.nouns, values);
  return text.replace(/\{(\w+)\}/g, (slot, name) => String(fillers[name] ?? slot));
}

/** @param {number} value */
export function numberWords(value) {
  const digits = Math.abs(value) < 10_000 ? String(value) : value.toLocaleString("en");
  return digits.replace("-", "−").split(",").join(label("thousands_mark"));
}

/** @param {number} value */
export function signedWords(value) {
  return (value < 0 ? "" : "+") + numberWords(value);
}

/**
 * @param {string} name
 * @param {Value} value
 * @returns {string}
 */
export function valueWords(name, value) {
  const step = scenario.setup[name];
  if (typeof value === "boolean" && step?.kind === "test") return label(value ? "test_passed" : "test_failed");
  if (value && typeof value === "object" && "seats" in value)
    return value.seats.map((own) => valueWords(name, own)).join(" / ");
  if (Array.isArray(value)) return value.map((item) => valueWords(name, item)).join(", ");
  if (typeof value === "boolean") return label(value ? "word_yes" : "word_no");
  if (typeof value === "number") return numberWords(value);
  if (typeof value !== "string") return label("word_none");
  return scenario.symbols[name]?.[value] ?? upperFirst(value.replaceAll("_", " ").toLowerCase());
}

/** @param {string} text */
export function upperFirst(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
