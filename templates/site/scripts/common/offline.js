// Has the service worker store the site, and says how that stands.

import { recall, remember } from "./browser-storage.js";
import { byId } from "./page.js";

export async function keepOffline() {
  const { worker: address, stamp: version } = document.documentElement.dataset;
  if (!address || location.protocol === "file:" || !("serviceWorker" in navigator)) return;
  const status = byId("offline");
  const isFirstVisit = !navigator.serviceWorker.controller;
  status.textContent = status.dataset.waiting ?? "";
  const show = (/** @type {MessageEvent} */ { data: storedVersion }) => {
    status.textContent = status.dataset.ready ?? "";
    status.classList.toggle("is-news", isFirstVisit);
    if (storedVersion !== version) offerReload(status.dataset);
    askToKeepStorage();
  };
  // This fails on a phone that is offline, or that blocks storage. The page works without the worker.
  await navigator.serviceWorker.register(address).catch(() => {});
  const registration = await navigator.serviceWorker.ready;
  const askNewest = () => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = show;
    (registration.waiting ?? registration.active)?.postMessage(location.href, [port2]);
  };
  const watchInstall = () => registration.installing?.addEventListener("statechange", askNewest);
  registration.addEventListener("updatefound", watchInstall);
  watchInstall();
  askNewest();
}

/** Once in a visit, as some browsers put the question to the player. */
function askToKeepStorage() {
  if (recall("sessionStorage", "persist")) return;
  remember("sessionStorage", "persist", "asked");
  navigator.storage?.persist?.();
}

/** @param {DOMStringMap} words */
function offerReload({ newer = "", reload }) {
  if (document.getElementById("newer")) return;
  const offer = Object.assign(document.createElement("p"), { id: "newer", role: "status" });
  offer.append(
    newer,
    Object.assign(document.createElement("button"), { textContent: reload, onclick: () => location.reload() }),
  );
  byId("main").prepend(offer);
}
