// The keys under which the browser stores a scenario's games, and the setup that this tab has open.

/** A browser can refuse storage altogether. */
export function storedKeys() {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

/**
 * Several sites can share one host, and so one store.
 * @param {string} page The address of any page of the scenario.
 */
export function savePrefix(page) {
  return `skirmishpress:${new URL(".", page).pathname}#`;
}

/**
 * The links in the bar keep to the setup in hand, so that a look at the rules does not lose it.
 * @param {string} [fragment]
 */
export function rememberSetup(fragment) {
  let kept = fragment ?? "";
  try {
    if (fragment) sessionStorage.setItem(savePrefix(location.href), fragment);
    else kept = sessionStorage.getItem(savePrefix(location.href)) ?? "";
  } catch {
    // Back still leads to it.
  }
  for (const link of document.querySelectorAll(".bar nav a:not(:first-child)")) {
    if (link instanceof HTMLAnchorElement) link.hash = kept;
  }
}
