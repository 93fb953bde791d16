// What every page does: light or dark, closing the sheet, and keeping the site for use offline.

const THEME_KEY = "skirmishpress:theme";

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** A browser can refuse storage altogether. */
function storedKeys() {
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
function savePrefix(page) {
  return `skirmishpress:${new URL(".", page).pathname}#`;
}

/** @param {string} text */
function searchable(text) {
  return text
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/[‘’]/g, "'")
    .replace(/[“”]|′′/g, '"')
    .replace(/[−–]/g, "-")
    .toLowerCase();
}

/**
 * @param {string} text
 * @param {string} words
 */
function matchesAll(text, words) {
  const within = searchable(text);
  return searchable(words)
    .split(/\s+/)
    .every((word) => within.includes(word));
}

/**
 * A script tag, as a page opened from a folder may not use fetch.
 * @param {string} address
 */
function loadScript(address) {
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("script"), { src: address, onload, onerror }));
  });
}

function setUpTheme() {
  const dark = /** @type {HTMLLinkElement} */ (byId("dark"));
  const bySystem = dark.media;
  const isDark = () => matchMedia(dark.media).matches;
  if (storedKeys().includes(THEME_KEY)) dark.media = localStorage.getItem(THEME_KEY) === "dark" ? "screen" : "not all";
  addEventListener("DOMContentLoaded", () => {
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

/**
 * The links in the bar keep to the setup in hand, so that a look at the rules does not lose it.
 * @param {string} [fragment]
 */
function rememberSetup(fragment) {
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

async function keepOffline() {
  const address = document.documentElement.dataset.worker;
  if (!address || location.protocol === "file:" || !("serviceWorker" in navigator)) return;
  try {
    const registration = await navigator.serviceWorker.register(address);
    await registration.update();
    const newest = registration.installing ?? registration.waiting ?? registration.active;
    newest?.postMessage(new URL(".", location.href).href);
  } catch {
    // Offline already, or not allowed to keep anything; the page works all the same.
  }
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
