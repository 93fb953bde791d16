// Keeps a secret from whoever looks at the phone, until it is uncovered.

import { isSecret } from "../engine/scenario.js";
import { boxFor } from "./box-rules.js";

/** @import { Standing } from "../engine/standing.js" */
/** @import { Game } from "./game.js" */

/** The secrets that are uncovered just now. A reload, or another view, covers them again. */
export const uncovered = new Set();
export const ALL_SECRETS = "all";

/** @param {string} key */
export function isSecretEntry(key) {
  return isSecret(key.replace(/^.*:|@.*$/g, ""));
}

/**
 * The point of view to draw a box from. A sum that moved with a secret would give it away, and so
 * would a box that came and went with one.
 * @param {Game} game
 * @param {string} name
 * @param {Standing} scope
 */
export function onShow(game, name, scope) {
  const { per } = boxFor(name);
  if (uncovered.has(ALL_SECRETS) || uncovered.has(`${scope.owners[per].key}:${name}`)) return scope;
  return game.open.members(per).find((twin) => twin.owners[per].key === scope.owners[per].key) ?? scope;
}
