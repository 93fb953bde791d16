// Reads a game that was saved when its scenario kept each round as one of its things, as load/moved_boxes.py does.

import { scenario } from "../engine/scenario.js";

/** @import { SavedGame, StoredValue } from "../app/storage.js" */

/**
 * The box of thing n becomes that of round n, in the entries and in all that Undo can bring back.
 * @param {SavedGame} saved
 */
export function moveBoxes({ entries, undo }) {
  for (const values of [entries, ...undo.map((step) => step.before)]) moveKeys(values);
  for (const step of undo) step.added = step.added.map(movedKey);
}

/**
 * One whose new place is taken stays, and is listed among those that do not fit.
 * @param {Dict<StoredValue>} values
 */
function moveKeys(values) {
  for (const key of Object.keys(values).filter((one) => !(movedKey(one) in values))) {
    values[movedKey(key)] = values[key];
    delete values[key];
  }
}

/** @param {string} key */
function movedKey(key) {
  const [, thing, number, box] = /^battle\.([^.]+)\.(\d+):(.+)$/.exec(key) ?? [];
  const moved = scenario.moved[`${thing}.${box}`];
  return moved ? `${moved}@${number}` : key;
}
