// The keys under which the browser stores a scenario's games, and the setup that this tab has open.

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

/**
 * Points the top bar's links at the setup last opened in this tab, so that a look at the rules does not lose it.
 * @param {string} [fragment]
 */
export function rememberSetup(fragment) {
  let kept = fragment ?? "";
  try {
    if (fragment) sessionStorage.setItem(savePrefix(location.href), fragment);
    else kept = sessionStorage.getItem(savePrefix(location.href)) ?? "";
  } catch {
    // Storage is blocked. The Back button still leads to the setup.
  }
  for (const link of document.querySelectorAll(".bar nav a:not(:first-child)")) {
    if (link instanceof HTMLAnchorElement) link.hash = kept;
  }
}
