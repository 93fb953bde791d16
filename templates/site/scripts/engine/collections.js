// Small helpers for mappings and lists.

/**
 * A mapping with no inherited keys, since an author may call something `constructor`.
 * @template T
 * @param {...Dict<T>} sources
 * @returns {Dict<T>}
 */
export function dict(...sources) {
  return Object.assign(Object.create(null), ...sources);
}

/** @param {string} json */
export function parseData(json) {
  return JSON.parse(json, (_key, value) =>
    value && typeof value === "object" && !Array.isArray(value) ? dict(value) : value,
  );
}

/**
 * The whole numbers from 1 to `count`.
 * @param {number} count
 */
export function upTo(count) {
  return Array.from({ length: count }, (_, index) => index + 1);
}
