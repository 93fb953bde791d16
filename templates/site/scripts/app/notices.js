// What the page tells a player: a toast that goes away, a notice that stays, or the sheet (a dialog).

import { byId } from "../common/page.js";
import { InputError } from "../engine/errors.js";
import { checksumOf, fragmentOf } from "../engine/link.js";
import { scenario } from "../engine/scenario.js";
import { label } from "../engine/words.js";
import { h, render } from "./dom.js";

/** @import { Setup } from "../engine/types.js" */
/** @import { Content } from "./dom.js" */

let toastTimer = 0;

/** @param {string} message */
export function toast(message) {
  const status = byId("toast");
  status.textContent = message;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => status.replaceChildren(), 2500 + 50 * message.length);
}

/**
 * @param {string} message
 * @param {...Content} more
 */
export function notice(message, ...more) {
  return h("div.notice", { "data-key": message, role: "status" }, h("p", {}, message), ...more);
}

/**
 * Runs `action`, and shows an InputError as a toast. Any other error is a bug, and is thrown on.
 * @param {() => void} action
 * @returns Whether it ran to its end.
 */
export function withErrorToast(action) {
  try {
    action();
    return true;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    toast(error.message);
    return false;
  }
}

/**
 * @param {string} title
 * @param {...Content} content
 */
export function openSheet(title, ...content) {
  const sheet = /** @type {HTMLDialogElement} */ (byId("sheet"));
  if (byId("sheet-title").textContent !== title) sheet.scrollTop = 0;
  byId("sheet-title").textContent = title;
  render(byId("sheet-body"), h("div", { "data-key": title }, ...content));
  if (!sheet.open) sheet.showModal();
}

/** Takes away the toast and the sheet, as either may speak of a secret. */
export function clearMessages() {
  byId("toast").replaceChildren();
  /** @type {HTMLDialogElement} */ (byId("sheet")).close();
  byId("sheet-title").replaceChildren();
  byId("sheet-body").replaceChildren();
}

/**
 * Pages on plain http have no clipboard, so there the text is shown to be copied by hand.
 * @param {string} title
 * @param {string} text
 */
export async function copyText(title, text) {
  try {
    await navigator.clipboard.writeText(text);
    toast(label("site_copied"));
  } catch {
    const area = h("textarea", { readonly: true, rows: 8, "aria-label": title }, text);
    openSheet(title, h("p", {}, label("site_copy_by_hand")), area);
    byId("sheet").querySelector("textarea")?.select();
  }
}

/** @param {Setup} setup */
export function shareSetup(setup) {
  return copyText(label("site_copy_link"), new URL(`play.html${fragmentOf(setup)}`, location.href).href);
}

/**
 * Warns if the link was made for a scenario that has since changed, or with house rules set otherwise.
 * @param {Setup} setup
 * @param {string | null} check
 */
export function linkNotices(setup, check) {
  return [
    check && !checksumOf(setup).startsWith(check) && notice(label("site_link_changed")),
    setup.recipe.asWritten !== scenario.asWritten &&
      notice(label(scenario.asWritten ? "site_link_house" : "site_link_written")),
  ];
}

/**
 * @param {InputError} error
 * @param {...Content} more
 */
export function errorView(error, ...more) {
  return h(
    "section.panel.refusal",
    { role: "alert" },
    h("h2", {}, label("site_cannot_open")),
    h("p", {}, error.message),
    h("div.actions", {}, h("a.button.primary", { href: "setup.html" }, label("site_new_setup")), ...more),
  );
}
