// What every page does: light or dark, closing the sheet, and keeping the site for use offline.

import { storedKeys } from "../common/browser-storage.js";
import { keepOffline } from "../common/offline.js";
import { byId } from "../common/page.js";

const THEME_KEY = "skirmishpress:theme";

function setUpTheme() {
  const dark = /** @type {HTMLLinkElement} */ (byId("dark"));
  const bySystem = dark.media;
  const isDark = () => matchMedia(dark.media).matches;
  if (storedKeys().includes(THEME_KEY)) dark.media = localStorage.getItem(THEME_KEY) === "dark" ? "screen" : "not all";
  addEventListener("DOMContentLoaded", () => {
    // The phone's own bar follows ours, which a game's look can change.
    const bar = getComputedStyle(document.documentElement).getPropertyValue("--bar");
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", bar);
    const control = byId("theme");
    control.setAttribute("aria-pressed", String(isDark()));
    control.onclick = () => {
      dark.media = isDark() ? "not all" : "screen";
      control.setAttribute("aria-pressed", String(isDark()));
      try {
        if (isDark() === matchMedia(bySystem).matches) localStorage.removeItem(THEME_KEY);
        else localStorage.setItem(THEME_KEY, isDark() ? "dark" : "light");
      } catch {
        // The choice then lasts for this page alone.
      }
    };
  });
}

document.documentElement.classList.add("has-script");
setUpTheme();
addEventListener("load", keepOffline);
addEventListener("click", (event) => {
  if (event.target instanceof HTMLDialogElement) event.target.close();
  // The part after # holds the setup, so the skip link must not replace it.
  if (event.target instanceof HTMLElement && event.target.matches(".skip")) {
    event.preventDefault();
    byId("main").focus();
  }
});
