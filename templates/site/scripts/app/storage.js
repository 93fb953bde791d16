// Saved games, one for each setup, in this browser alone. docs/site-internals.md gives the format.

import { savePrefix, storedKeys } from "../common/browser-storage.js";
import { parseData } from "../engine/collections.js";
import { InputError } from "../engine/errors.js";
import { label } from "../engine/words.js";

/** @typedef {number | boolean | string | null} StoredValue */
/** @typedef {{what: string, before: Dict<StoredValue>, added: string[], typing?: true}} UndoStep */

/**
 * @typedef {object} SavedGame
 * @property {number} format
 * @property {string} check
 * @property {string} changed
 * @property {Dict<StoredValue>} entries
 * @property {UndoStep[]} undo
 * @property {string} [table] The fields of a night's link that say who plays where.
 */

export const SAVE_FORMAT = 1;
const SAVE_PREFIX = savePrefix(location.href);

/** Games that localStorage refused, by recipe. They last until the page is closed. */
export const unsaved = new Map();

/** @param {string} recipe */
export function savedText(recipe) {
  try {
    return unsaved.get(recipe) ?? localStorage.getItem(SAVE_PREFIX + recipe);
  } catch {
    return null;
  }
}

/**
 * Throws InputError for a game that it cannot read, so that the game is never written over.
 * @param {string} recipe
 * @returns {SavedGame | null}
 */
export function readSaved(recipe) {
  const text = savedText(recipe);
  if (text === null) return null;
  let saved;
  try {
    saved = parseData(text);
  } catch {
    throw new InputError(label("site_save_damaged"));
  }
  if (saved?.format > SAVE_FORMAT) throw new InputError(label("site_save_newer"));
  const isMapping = (/** @type {unknown} */ value) => value !== null && typeof value === "object";
  const isStep = (/** @type {UndoStep | null} */ step) => isMapping(step?.before) && Array.isArray(step?.added);
  const isWhole =
    saved?.format === SAVE_FORMAT && isMapping(saved.entries) && Array.isArray(saved.undo) && saved.undo.every(isStep);
  if (!isWhole) throw new InputError(label("site_save_damaged"));
  return saved;
}

/**
 * @param {string} recipe
 * @param {SavedGame} saved
 */
export function writeSaved(recipe, saved) {
  const text = JSON.stringify(saved);
  try {
    localStorage.setItem(SAVE_PREFIX + recipe, text);
    unsaved.delete(recipe);
  } catch {
    unsaved.set(recipe, text);
  }
}

/** @param {string} recipe */
export function deleteSaved(recipe) {
  if (!confirm(label("site_delete_sure"))) return;
  unsaved.delete(recipe);
  localStorage.removeItem(SAVE_PREFIX + recipe);
  location.reload();
}

/**
 * Whether anything has been entered in the game for a setup, or may have been.
 * @param {string} recipe
 */
export function isUnderWay(recipe) {
  try {
    return Object.keys(readSaved(recipe)?.entries ?? {}).length > 0;
  } catch {
    return true;
  }
}

/** The latest first. */
export function savedGames() {
  const keys = storedKeys().filter((key) => key.startsWith(SAVE_PREFIX));
  const games = keys.map((key) => {
    const recipe = key.slice(SAVE_PREFIX.length);
    try {
      return { recipe, changed: String(readSaved(recipe)?.changed) };
    } catch {
      return { recipe, changed: "" };
    }
  });
  return games.sort((a, b) => b.changed.localeCompare(a.changed));
}
