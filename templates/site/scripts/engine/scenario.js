// The page's compiled scenario, and the words that it brings with it.

/**
 * A mapping with no inherited keys, since an author may call something `constructor`.
 * @template T
 * @param {...Dict<T>} sources
 * @returns {Dict<T>}
 */
function dict(...sources) {
  return Object.assign(Object.create(null), ...sources);
}

/** @param {string} json */
function parseData(json) {
  return JSON.parse(json, (_key, value) =>
    value && typeof value === "object" && !Array.isArray(value) ? dict(value) : value,
  );
}

/** @type {Scenario} */
const scenario = parseData(SCENARIO_JSON);

/**
 * Plain text. A label written `one|many` is chosen by the value `n`.
 * @param {string} key
 * @param {Dict<string | number>} [values]
 */
function label(key, values = {}) {
  const [one, ...rest] = scenario.labels[key].split("|");
  const text = rest.join("|") && values.n !== 1 ? rest.join("|") : one;
  const fillers = dict(scenario.nouns, values);
  return text.replace(/\{(\w+)\}/g, (slot, name) => String(fillers[name] ?? slot));
}

/** Something that a player can put right. Its message is worded for them. */
class Refusal extends Error {}

/** @param {number} value */
function numberWords(value) {
  return String(value).replace("-", "−");
}

/** @param {number} value */
function signedWords(value) {
  return (value < 0 ? "" : "+") + numberWords(value);
}

/**
 * @param {string} name
 * @param {Value} value
 * @returns {string}
 */
function valueWords(name, value) {
  if (Array.isArray(value)) return value.map((item) => valueWords(name, item)).join(", ");
  if (typeof value === "boolean") return label(value ? "word_yes" : "word_no");
  if (typeof value === "number") return numberWords(value);
  if (typeof value !== "string") return label("word_none");
  const spaced = value.replaceAll("_", " ");
  return scenario.symbols[name]?.[value] ?? spaced.charAt(0).toUpperCase() + spaced.slice(1).toLowerCase();
}

/**
 * @param {Spans} spans
 * @param {number} total
 */
function inSpans(spans, total) {
  return spans.some(([low, high]) => (low ?? total) <= total && total <= (high ?? total));
}

/**
 * @param {Table} table
 * @param {number} total
 */
function rowFor(table, total) {
  return table.rows.find((row) => inSpans(row.spans, total));
}

/**
 * The rows of a table, and of all that it leads on to.
 * @param {string | undefined} first
 */
function rowsFrom(first) {
  const reached = new Set(first ? [first] : []);
  for (const key of reached) {
    for (const row of scenario.tables[key].rows) if (row.leadsTo) reached.add(row.leadsTo);
  }
  return [...reached].flatMap((key) => scenario.tables[key].rows);
}

/**
 * The whole numbers from 1 to `count`.
 * @param {number} count
 */
function upTo(count) {
  return Array.from({ length: count }, (_, index) => index + 1);
}
