// Tries a part's or a card's tighter styles, in the same order as render/pdf/compose.py does.

import { layOut } from "./pages.js";

/** @typedef {import("./plan.js").Plan} Plan */

// The share of a part's length that closer spacing can save.
const MOST_TO_TAKE_UP = 0.11;

/** @param {Element} part @param {Plan} plan */
export async function fittedPart(part, { size, tighter, oneSide }) {
  const { pages, lastPageFill } = await layOut(part, "", size);
  let best = pages;
  const steps = oneSide ? [...tighter, lastResort(tighter)] : tighter;
  for (const step of oneSide || lastPageFill / pages.length <= MOST_TO_TAKE_UP ? steps : []) {
    const tried = best.length > 1 ? (await layOut(part, step, size)).pages : best;
    if (tried.length < best.length) best = tried;
  }
  return best;
}

/**
 * A card's faces in pairs of front and back. Whatever ran over fills both sides of further cards.
 * @param {Element[]} faces The front and the back, which may be empty. @param {Plan} plan
 * @returns {Promise<(HTMLElement | undefined)[]>}
 */
export async function fittedCard(faces, { size, tighter, classes }) {
  const written = faces.filter((face) => face.hasChildNodes());
  const laidOut = async (/** @type {string} */ step) => {
    const flows = [];
    for (const face of written) flows.push((await layOut(face, `${classes} ${step}`, size)).pages);
    return flows;
  };
  const isOneCard = (/** @type {Element[][]} */ tried) => tried.every((pages) => pages.length * written.length <= 2);
  let flows = await laidOut("");
  for (const step of tighter) if (!isOneCard(flows)) flows = await laidOut(step);
  if (!isOneCard(flows)) flows = [await laidOut(lastResort(tighter))].find(isOneCard) ?? flows;
  const pages = [...flows.map((pages) => pages[0]), ...flows.flatMap((pages) => pages.slice(1))];
  return pages.length % 2 ? [...pages, undefined] : pages;
}

/** A browser rounds thin lines up to a pixel, so what just fits in the PDF needs closer lines. @param {string[]} tighter */
function lastResort(tighter) {
  return `${tighter.at(-1) ?? ""} closest`;
}
