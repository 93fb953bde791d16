// What a night's QR code says of its table: where it is, who sits there, and the boxes that are known.

import { readSaved, SAVE_FORMAT, writeSaved } from "../app/storage.js";
import { dict, upTo } from "../engine/collections.js";
import { InputError } from "../engine/errors.js";
import { checksumOf, readLink, recipeText } from "../engine/link.js";
import { scenario } from "../engine/scenario.js";
import { rollSetup } from "../engine/setup.js";
import { fitsBox } from "./box-rules.js";

/** @import { SavedGame, StoredValue } from "../app/storage.js" */

/** Puts the link's table into its saved game, once, so that whatever the players then change stays. */
export function takeTableFromLink() {
  try {
    const { recipe, table } = readLink(location.hash);
    const saved = readSaved(recipeText(recipe));
    if (!table.has("table") || saved?.table === String(table)) return;
    const entries = dict(saved?.entries ?? {});
    const before = new URLSearchParams(saved?.table);
    // After a change at the door, the same setup can have other players.
    const isReseated = !!saved?.table && upTo(recipe.players).some((n) => before.get(`p${n}`) !== table.get(`p${n}`));
    for (const [key] of isReseated ? knownEntries(before, recipe.players) : []) delete entries[key];
    for (const [key, value] of knownEntries(table, recipe.players)) if (!(key in entries)) entries[key] = value;
    const game = saved ?? { format: SAVE_FORMAT, check: checksumOf(rollSetup(recipe)), undo: [] };
    writeSaved(recipeText(recipe), { ...game, changed: new Date().toISOString(), entries, table: String(table) });
  } catch (error) {
    // The page reports a faulty link or saved game when it is drawn.
    if (!(error instanceof InputError)) throw error;
  }
}

/**
 * Such as [["night", "2"], ["table", "1"]], which lets a battle file find its place in a campaign.
 * @param {SavedGame} saved
 */
export function whereItIsPlayed(saved) {
  const table = new URLSearchParams(saved.table);
  return ["night", "table"].map((key) => [key, table.get(key) ?? ""]).filter(([, n]) => /^[0-9]{1,9}$/.test(n));
}

/**
 * @param {URLSearchParams} table
 * @param {number} players
 * @returns {Generator<[string, StoredValue]>}
 */
function* knownEntries(table, players) {
  for (const seat of upTo(players)) {
    const name = table.get(`p${seat}`);
    if (name) yield [`player.${seat}:#name`, name];
    for (const [field, bySeat] of table) {
      const [kind, id] = field.split(".");
      const [box, own] = [scenario.record[id], bySeat.split(",")[seat - 1] ?? ""];
      const fitting = (/** @type {StoredValue[]} */ values) => values.filter((one) => fitsBox(id, box, one, players));
      if (kind === "own" && box?.per === "player" && own)
        for (const value of fitting([Number(own)])) yield [`player.${seat}:${id}`, value];
      for (const other of kind === "vs" && box?.per === "opponent" ? upTo(players) : []) {
        const [value] = fitting(own[other - 1] === "y" ? [true] : own[other - 1] === "n" ? [false, null] : []);
        if (value !== undefined) yield [`player.${seat}.opponent.${other}:${id}`, value];
      }
    }
  }
}
