// CSS columns as boxes side by side, filled by the same rules as pages are.

import { findBreak, fits } from "./breaks.js";
import { div } from "./elements.js";

// In pixels: about half a line.
const BALANCING_STEP = 8;

/** Puts all of an element's content in one column. @param {HTMLElement} box @param {{ columnCount: string, columnGap: string }} style */
export function takeOverColumns(box, { columnCount, columnGap }) {
  const [count, gap] = [Number(columnCount), columnGap === "normal" ? "1em" : columnGap];
  const column = div("printed-column", ...box.childNodes);
  column.style.width = `calc((100% - ${count - 1} * ${gap}) / ${count})`;
  box.style.columnGap = gap;
  box.dataset.columns = columnCount;
  box.append(column);
}

/**
 * Shares that column's content among all of them, evenly if it ends on this page.
 * @param {HTMLElement} box @param {number} limit @param {number} pageHeight
 */
export function fillColumns(box, limit, pageHeight) {
  if (box.children.length > 1) return;
  let column = box.children[0];
  const { top } = column.getBoundingClientRect();
  // What will not go whole into a column as tall as this would not do so on the next page either.
  const isTall = limit - top > 0.9 * pageHeight;
  for (let left = Number(box.dataset.columns); left > 0; left--) {
    let found = left > 1 ? evenBreak(column, left, limit) : null;
    if (!found && fits(column, limit)) return;
    found ??= findBreak(column, limit, false) ?? (isTall ? findBreak(column, limit, true) : null);
    if (!found) break;
    column = box.appendChild(found.cut());
  }
  if (box.children.length > 1) column.setAttribute("data-spare", "");
}

/** The highest that leaves no more for each further column. @param {Element} column @param {number} count @param {number} limit */
function evenBreak(column, count, limit) {
  const { top, bottom, height } = column.getBoundingClientRect();
  for (let end = top + height / count; end < Math.min(limit, bottom); end += BALANCING_STEP) {
    const found = findBreak(column, end, false);
    if (found && (bottom - found.top) / (count - 1) <= end - top) return found;
  }
  return null;
}
