// What the page tells a player: a passing message, a standing notice, or a sheet that slides up.

import { byId } from "../common/page.js";
import { Refusal } from "../engine/errors.js";
import { checkOf, fragmentOf } from "../engine/link.js";
import { scenario } from "../engine/scenario.js";
import { label } from "../engine/words.js";
import { h, show } from "./dom.js";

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
 * Shows a refusal's message. Anything else is our fault, and goes on to the console.
 * @param {() => void} action
 */
export function attempt(action) {
  try {
    action();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    toast(error.message);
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
  show(byId("sheet-body"), h("div", { "data-key": title }, ...content));
  if (!sheet.open) sheet.showModal();
}

/**
 * The clipboard is closed to pages on plain http, so the text can also be copied by hand.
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
 * Where the link and this edition of the site are at odds.
 * @param {Setup} setup
 * @param {string | null} check
 */
export function linkNotices(setup, check) {
  return [
    check && !checkOf(setup).startsWith(check) && notice(label("site_link_changed")),
    setup.recipe.asWritten !== scenario.asWritten &&
      notice(label(scenario.asWritten ? "site_link_house" : "site_link_written")),
  ];
}

/**
 * @param {Refusal} refusal
 * @param {...Content} more
 */
export function refusalView(refusal, ...more) {
  return h(
    "section.panel.refusal",
    { role: "alert" },
    h("h2", {}, label("site_cannot_open")),
    h("p", {}, refusal.message),
    h("div.actions", {}, h("a.button.primary", { href: "setup.html" }, label("site_new_setup")), ...more),
  );
}
