// What the browser stores for a site: the keys of its games, and small things that it need not keep.

/** None if the browser blocks storage. */
export function storedKeys() {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

/**
 * Starts the key of each of a scenario's games. It holds the path, as sites on one host share localStorage.
 * @param {string} page The address of any page of the scenario.
 */
export function savePrefix(page) {
  return `skirmishpress:${new URL(".", page).pathname}#`;
}

/** What a browser that blocks storage would otherwise forget at once. */
const unstored = new Map();

/**
 * Empty if there is no such note.
 * @param {"localStorage" | "sessionStorage"} storage
 * @param {string} name
 * @returns {string}
 */
export function recall(storage, name) {
  try {
    return unstored.get(name) ?? window[storage].getItem(noteKey(name)) ?? "";
  } catch {
    return "";
  }
}

/**
 * Keeps a note for the pages of this folder.
 * @param {"localStorage" | "sessionStorage"} storage
 * @param {string} name
 * @param {string} text
 */
export function remember(storage, name, text) {
  try {
    window[storage].setItem(noteKey(name), text);
    unstored.delete(name);
  } catch {
    unstored.set(name, text);
  }
}

/** @param {string} name */
function noteKey(name) {
  return `skirmishpress-note:${new URL(".", location.href).pathname} ${name}`;
}

/**
 * What the players wrote in place of a house rule that an as-written site leaves out, for all their games.
 * @param {string} reason
 */
export function writeIn(reason) {
  const name = `write-in ${reason}`;
  return {
    value: recall("localStorage", name),
    oninput: (/** @type {Event} */ { target }) =>
      target instanceof HTMLInputElement && remember("localStorage", name, target.value),
  };
}

/**
 * Points the top bar's links at the setup last opened in this tab, so that a look at the rules does not lose it.
 * @param {string} [fragment]
 */
export function rememberSetup(fragment) {
  if (fragment) remember("sessionStorage", "setup", fragment);
  for (const link of document.querySelectorAll(".bar nav a:not(:first-child)")) {
    if (link instanceof HTMLAnchorElement) link.hash = recall("sessionStorage", "setup");
  }
}
