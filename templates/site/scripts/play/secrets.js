// Keeps a secret from whoever looks at the phone, until it is uncovered.

/** The secrets that are uncovered just now. A reload, or another view, covers them again. */
const uncovered = new Set();
const ALL_SECRETS = "all";

/** @param {string} key */
function isSecretEntry(key) {
  return isSecret(key.replace(/^.*:|@.*$/g, ""));
}

/**
 * The point of view to draw a box from. A sum that moved with a secret would give it away, and so
 * would a box that came and went with one.
 * @param {Game} game
 * @param {string} name
 * @param {Standing} scope
 */
function onShow(game, name, scope) {
  const { per } = boxFor(name);
  if (uncovered.has(ALL_SECRETS) || uncovered.has(`${scope.owners[per].key}:${name}`)) return scope;
  return game.open.members(per).find((twin) => twin.owners[per].key === scope.owners[per].key) ?? scope;
}
