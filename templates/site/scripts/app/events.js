// Events on the document, by which a module reaches one that it may not import.

/** @import { Scope } from "../engine/types.js" */
/** @import { Section } from "./entries.js" */

/** Asks the page to draw itself again from the current state. */
export function redraw() {
  document.dispatchEvent(new Event("redraw"));
}

/**
 * Asks the page to show the entry that a link in some text names.
 * @param {Section} section
 * @param {string} key
 * @param {Scope} scope
 */
export function requestEntry(section, key, scope) {
  document.dispatchEvent(new CustomEvent("open-entry", { detail: { section, key, scope } }));
}
