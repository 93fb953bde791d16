// On the rules page, a term, rule, table or house mark opens in place instead of jumping away.

import { rememberSetup } from "../common/browser-storage.js";
import { byId } from "../common/page.js";

addEventListener("pageshow", () => rememberSetup());
byId("main").addEventListener("click", openInPlace);
byId("sheet").addEventListener("click", openInPlace);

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
  byId("sheet-body").replaceChildren(copy, jump);
  if (!sheet.open) sheet.showModal();
  sheet.scrollTop = 0;
}
