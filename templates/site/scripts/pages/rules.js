// On the rules page, a term, rule, table or house mark opens in place instead of jumping away.

import { rememberSetup, writeIn } from "../common/browser-storage.js";
import { byId } from "../common/page.js";

addEventListener("pageshow", () => rememberSetup());
byId("main").addEventListener("click", openInPlace);
byId("sheet").addEventListener("click", openInPlace);
// One gap can stand in several places.
addEventListener("change", () => keepWriteIns(byId("main")));
keepWriteIns(byId("main"));
// The index passes on the player count and battlefield that were chosen there.
for (const link of document.querySelectorAll("a"))
  if (link.getAttribute("href") === "setup.html") link.search = location.search;

/** @param {HTMLElement} within */
function keepWriteIns(within) {
  for (const input of within.querySelectorAll("input")) {
    const reason = input.closest(".gap")?.querySelector("p")?.lastChild?.textContent?.trim() ?? "";
    Object.assign(input, writeIn(reason));
  }
}

/** @param {MouseEvent} event */
function openInPlace(event) {
  const link = event.target instanceof Element ? event.target.closest("a.ref, a.mark") : null;
  const anchor = link?.getAttribute("href") ?? "";
  const target = document.getElementById(anchor.slice(1));
  if (!link || !target?.closest("#rules") || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();

  const sheet = /** @type {HTMLDialogElement} */ (byId("sheet"));
  const { house, show: showWords } = byId("rules").dataset;
  const copy = /** @type {HTMLElement} */ (target.cloneNode(true));
  for (const element of [copy, ...copy.querySelectorAll("[id]")]) element.removeAttribute("id");
  const name = copy.querySelector(":scope > .lead > .name, :scope > table > thead .name");
  byId("sheet-title").textContent = link.matches(".mark") ? `◆ ${house}` : (name ?? link).textContent;
  if (!name?.closest("th")) name?.remove();
  const jump = Object.assign(document.createElement("a"), {
    href: anchor,
    textContent: showWords,
    className: "button",
  });
  jump.onclick = () => sheet.close();
  keepWriteIns(copy);
  byId("sheet-body").replaceChildren(copy, jump);
  if (!sheet.open) sheet.showModal();
  sheet.scrollTop = 0;
}
