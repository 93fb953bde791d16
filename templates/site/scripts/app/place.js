// Where the reader is in each view of a game: how far down, and which folds are open. It lasts as long as the tab.

import { recall, remember } from "../common/browser-storage.js";
import { h } from "./dom.js";

/** @import { Content } from "./dom.js" */

/** Long enough for the second tap of a double tap to pass. */
const DOUBLE_TAP_MS = 400;

/** Names the game and the view that are on show. */
let place = "";

/** @param {string} name */
export function recallHere(name) {
  return recall("sessionStorage", `${place} ${name}`);
}

/**
 * @param {string} name
 * @param {string} text
 */
export function rememberHere(name, text) {
  remember("sessionStorage", `${place} ${name}`, text);
}

export function rememberScroll() {
  rememberHere("scroll", String(scrollY));
}

/**
 * Draws a view and, if another was on show, returns to where the reader left this one.
 * @param {string} name
 * @param {() => void} draw
 */
export function drawPlace(name, draw) {
  const hasMoved = name !== place;
  if (hasMoved && place) rememberScroll();
  place = name;
  draw();
  if (hasMoved) scrollTo(0, Number(recallHere("scroll")));
}

/**
 * @param {string} classes
 * @param {string} key
 * @param {boolean} startsOpen
 * @param {Content} summary
 * @param {...Content} content
 */
export function fold(classes, key, startsOpen, summary, ...content) {
  const left = recallHere(`fold ${key}`);
  const onclick = (/** @type {{currentTarget: {parentElement: HTMLDetailsElement}}} */ { currentTarget }) =>
    setFold(key, !currentTarget.parentElement.open);
  const open = left ? left === "open" : startsOpen;
  return h(`details${classes}`, { "data-key": key, open }, h("summary", { onclick }, summary), ...content);
}

/**
 * @param {string} key
 * @param {boolean} isOpen
 */
export function setFold(key, isOpen) {
  rememberHere(`fold ${key}`, isOpen ? "open" : "closed");
}

/** For a tap that puts something else under the finger, where a second tap would land on it. */
export function ignoreSecondTap() {
  document.querySelector(".view")?.animate({ pointerEvents: ["none", "none"] }, DOUBLE_TAP_MS);
}
