// A setup as the part of an address after #, in step with generator/render/links.py.

import { dict } from "./collections.js";
import { InputError } from "./errors.js";
import { isSettled } from "./evaluate.js";
import { writeValue } from "./pins.js";
import { scenario } from "./scenario.js";
import { normaliseSeed } from "./seeds.js";
import { sha256 } from "./sha256.js";
import { label } from "./words.js";

/** @import { Recipe, Setup, Value } from "./types.js" */

const MAX_LINK = 4000;
/** These say who plays where, and are no part of the setup. */
const TABLE_FIELD = /^(night|table|p[0-9]{1,2}|(own|vs)\..+)$/;

/**
 * The canonical form of a link's fields, which is also the key of the setup's saved game.
 * @param {Recipe} recipe
 */
export function recipeText({ seed, players, pins, quick, asWritten }) {
  const fields = new URLSearchParams({ seed: normaliseSeed(seed) });
  for (const name of Object.keys(pins).sort()) fields.set(`set.${name}`, pins[name]);
  if (quick) fields.set("quick", "1");
  if (asWritten) fields.set("written", "1");
  fields.set("players", String(players));
  return String(fields).replaceAll("%2C", ",");
}

/** @param {Setup} setup */
export function fragmentOf(setup) {
  return `#${recipeText(setup.recipe)}&check=${checksumOf(setup)}`;
}

/**
 * Changes when the same recipe rolls otherwise, as it may once a scenario has been edited.
 * @param {Setup} setup
 */
export function checksumOf({ values, outcomes }) {
  const written = (/** @type {Value} */ value) =>
    value === null ? "None" : writeValue(typeof value === "boolean" ? Number(value) : value);
  const lines = [
    // A further table's total is among the throws, so its value adds nothing.
    ...Object.entries(values)
      .filter(([name, value]) => isSettled(value) && !scenario.thenValues.includes(name))
      .map(([name, value]) => `${name}=${written(value)}`),
    ...Object.entries(outcomes).flatMap(([name, { throws }]) => throws.map(({ total }) => `${name}:${written(total)}`)),
  ];
  return (sha256(lines.sort().join("\n"))[0] >>> 16).toString(16).padStart(4, "0");
}

/**
 * Throws InputError for anything unexpected, as a guess could open the wrong setup.
 * @param {string} fragment
 * @returns {{recipe: Recipe, check: string | null, view: string | null, table: URLSearchParams}}
 */
export function readLink(fragment) {
  const garbled = () => new InputError(label("site_link_garbled"));
  if (fragment.length > MAX_LINK) throw garbled();
  try {
    decodeURIComponent(fragment);
  } catch {
    throw garbled();
  }
  const fields = new URLSearchParams(fragment.replace(/^#/, ""));
  /** @type {Dict<string>} */
  const pins = dict();
  const table = new URLSearchParams();
  for (const [key, value] of fields) {
    const isFlag = (key === "quick" || key === "written") && value === "1";
    if (fields.getAll(key).length > 1) throw garbled();
    if (key.startsWith("set.")) pins[key.slice(4)] = value;
    else if (TABLE_FIELD.test(key)) table.set(key, value);
    else if (!isFlag && !["seed", "players", "check", "view"].includes(key)) throw garbled();
  }
  const seed = fields.get("seed");
  const count = fields.get("players") ?? "";
  if (seed === null || !/^[0-9]{1,3}$/.test(count)) throw garbled();
  const players = Number(count);
  if (!scenario.playerCounts.includes(players)) throw new InputError(label("site_link_players", { n: players }));
  const recipe = {
    seed: normaliseSeed(seed),
    players,
    pins,
    quick: fields.has("quick"),
    asWritten: fields.has("written"),
  };
  return { recipe, check: fields.get("check"), view: fields.get("view"), table };
}
