// One part, or one face of a card, as pages with their footers and page references.

import { cutAt, findBreak, fits, isContent, outermostStartedBy } from "./breaks.js";
import { fillColumns, takeOverColumns } from "./columns.js";
import { all, copyOf, div } from "./elements.js";

/** @typedef {{ pages: HTMLElement[], lastPageFill: number }} Flow */

const FORCED = ["page", "always", "left", "right", "recto", "verso"];
const MARGIN_BOXES = ["top", "bottom"].flatMap((edge) => ["left", "center", "right"].map((end) => `${edge}-${end}`));
// In pixels. A browser rounds borders on screen in another way than on paper.
const SLACK = 2;
const LINE = 16;
// The share of a page that is too little to write in.
const LEAST_ROOM = 0.22;
const LONGEST_TURN_MS = 100;

/** Where pages are measured, at full size. */
export const bench = div("printed-bench");

/** @param {Element} source @param {string} classes @param {import("./plan.js").Size} size @returns {Promise<Flow>} */
export async function layOut(source, classes, size) {
  // A page's number is not known until all is laid out, so noughts keep its room.
  for (let noughts = "0"; ; noughts += "0") {
    const part = copyOf(source);
    part.className = `printed-part ${classes}`;
    const references = referencesIn(part);
    for (const link of references) link.dataset.targetPage = noughts;
    const flow = await paginate(part, size);
    bench.replaceChildren();
    if (references.length && String(flow.pages.length).length > noughts.length) continue;
    const numbers = new Map();
    for (const [index, page] of flow.pages.entries()) {
      for (const { id } of all(page, "[id]")) if (!numbers.has(id)) numbers.set(id, index + 1);
      addMargins(page, index + 1, flow.pages.length);
    }
    for (const [index, page] of flow.pages.entries()) {
      for (const link of all(page, "[data-target-page]")) {
        const number = numbers.get(targetOf(link));
        if (number === index + 1 && link.matches(".ref")) delete link.dataset.targetPage;
        else link.dataset.targetPage = number;
      }
    }
    return flow;
  }
}

/** Links to elsewhere in the part. @param {Element} part */
function referencesIn(part) {
  const ids = new Set(all(part, "[id]").map(({ id }) => id));
  return all(part, 'a[href^="#"]').filter((link) => ids.has(targetOf(link)));
}

/** @param {Element} link */
function targetOf(link) {
  return link.getAttribute("href")?.slice(1) ?? "";
}

/** @param {Element} part @param {import("./plan.js").Size} size @returns {Promise<Flow>} */
async function paginate(part, [width, height]) {
  const pages = [];
  let lastPageFill = 0;
  bench.append(part);
  const waiting = splitAtForcedBreaks(part);
  for (let content = waiting.shift(); content; content = waiting.shift()) {
    const area = div("printed-area", content);
    const page = div("printed-page", area);
    Object.assign(page.style, { width: `${width}px`, height: `${height}px` });
    bench.append(page);
    page.dataset.pageName = pageName(content);
    pages.push(page);
    const room = area.getBoundingClientRect();
    const rest = overflowOf(content, room.bottom - SLACK, room.height);
    if (rest) waiting.unshift(rest);
    else {
      lastPageFill = content.getBoundingClientRect().height / room.height;
      fillSpareRoom(content, room);
    }
    await letOthersRun();
  }
  return { pages, lastPageFill };
}

/** As render/pdf/weasy/spare_room.py does. @param {Element} content @param {DOMRect} room */
function fillSpareRoom(content, room) {
  const [notes] = all(content, ".spare-room");
  const line = notes?.lastElementChild;
  if (!line || room.bottom - content.getBoundingClientRect().bottom < LEAST_ROOM * room.height) return;
  notes.dataset.ruled = "";
  const { bottom, height } = line.getBoundingClientRect();
  for (let left = (room.bottom - bottom) / Math.max(height, 1); left >= 1; left--) notes.append(copyOf(line));
}

let lastPause = performance.now();

/** Or else a long document would freeze its window. A timer would crawl in a tab that is out of sight. */
async function letOthersRun() {
  if (performance.now() - lastPause < LONGEST_TURN_MS) return;
  const { port1, port2 } = new MessageChannel();
  await new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage("");
  });
  lastPause = performance.now();
}

/** Takes out what does not fit. @param {Element} content @param {number} limit @param {number} pageHeight */
function overflowOf(content, limit, pageHeight) {
  const last = Math.max(limit, content.getBoundingClientRect().bottom);
  // Only a picture that is taller than the page takes this further than the limit.
  for (let end = limit; end <= last; end += LINE) {
    for (const box of all(content, "[data-columns]")) {
      if (box.getBoundingClientRect().top < end) fillColumns(box, end, pageHeight);
      if (!fits(box, end)) break;
    }
    if (fits(content, end)) break;
    const rest = (findBreak(content, end, false) ?? findBreak(content, end, true))?.cut();
    if (!rest) continue;
    rest.querySelector("[data-spare]:only-child")?.removeAttribute("data-spare");
    return rest;
  }
  return null;
}

/** Also takes over the columns, as that needs the same look at every style. @param {Element} part */
function splitAtForcedBreaks(part) {
  const blocks = all(part, ":is(article, section, div, p, h1, h2, h3, h4, table, figure):not(td *)");
  const styles = blocks.map((block) => {
    const { breakBefore, breakAfter, columnCount, columnGap } = getComputedStyle(block);
    return { block, breakBefore, breakAfter, columnCount, columnGap };
  });
  const starts = new Set();
  for (const style of styles) {
    if (Number(style.columnCount) > 1) takeOverColumns(style.block, style);
    if (FORCED.includes(style.breakBefore)) starts.add(style.block);
    if (FORCED.includes(style.breakAfter)) starts.add(style.block.nextElementSibling);
  }
  const first = () => [...part.childNodes].find(isContent);
  const rests = [];
  for (const block of blocks.reverse().filter((block) => starts.has(block))) {
    if (part.contains(block) && outermostStartedBy(block, part) !== first()) rests.unshift(cutAt(part, block));
  }
  return [part, ...rests];
}

/** That of its `@page` rule. @param {Element} content */
function pageName(content) {
  let name = "";
  for (let first = content.firstElementChild; first; first = first.firstElementChild) {
    const { page } = getComputedStyle(first);
    if (page && page !== "auto") name = page;
  }
  return name;
}

/** Their words are in the styles, which take them from these attributes. @param {HTMLElement} page @param {number} number @param {number} count */
function addMargins(page, number, count) {
  const strings = all(page, "[data-footer]")[0]?.dataset;
  for (const name of MARGIN_BOXES) {
    const box = div(`printed-margin printed-${name}`);
    Object.assign(box.dataset, strings, { page: number, pages: count });
    page.firstElementChild?.append(box);
  }
}
