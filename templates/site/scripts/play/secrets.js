// Keeps a secret from whoever looks at the phone, until it is uncovered.

import { isSecret } from "../engine/scenario.js";
import { boxFor } from "./box-rules.js";

/** @import { BattleScope } from "../engine/battle-scope.js" */
/** @import { Game } from "./game.js" */

/** The secrets that are uncovered just now. A reload, or another view, covers them again. */
export const uncovered = new Set();
export const ALL_SECRETS = "all";

/** @param {string} key */
export function isSecretEntry(key) {
  return isSecret(key.replace(/^.*:|@.*$/g, ""));
}

/**
 * The scope for a box's formula and condition. Secrets are Unknown in it until they are uncovered, as a
 * total that changed, or a box that appeared, would give one away.
 * @param {Game} game
 * @param {string} name
 * @param {BattleScope} scope
 */
export function visibleScope(game, name, scope) {
  const { per } = boxFor(name);
  if (uncovered.has(ALL_SECRETS) || uncovered.has(`${scope.owners[per].key}:${name}`)) return scope;
  return game.publicScope.members(per).find((twin) => twin.owners[per].key === scope.owners[per].key) ?? scope;
}
