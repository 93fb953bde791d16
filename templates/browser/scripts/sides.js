// Pages and cards on sides of paper, with the blank sides and the stamps of two-sided printing.

import { all, copyOf, div } from "./elements.js";
import { fittedCard, fittedPart } from "./fitting.js";

/** @typedef {import("./plan.js").Plan} Plan @typedef {import("./plan.js").SidePlan} SidePlan */

const MM = 96 / 25.4;
const SVG = "http://www.w3.org/2000/svg";

/** Every side of the document, in order. @param {{ plan: Plan, parts: Element[] }[]} items */
export async function sidesOf(items) {
  /** @type {HTMLElement[]} */
  const sides = [];
  const firsts = [];
  let closed = false;
  for (const { plan, parts } of items) {
    if ((closed || plan.startsSheet) && sides.length % 2) sides.push(side({ size: plan.paper, slots: [] }, []));
    firsts.push(sides.length);
    sides.push(...(await (plan.sheet ? deckSides(parts, plan, plan.sheet) : partSides(parts[0], plan))));
    closed = plan.endsSheet;
  }
  const perSheet = items[0]?.plan.duplex ? 2 : 1;
  const sheets = [...firsts, sides.length].map((first) => Math.ceil(first / perSheet));
  numberSheets(sides, perSheet, sheets, items);
  while (sides.length > 1 && sides.at(-1)?.matches(".blank-side")) sides.pop();
  return sides;
}

/** @param {Element} part @param {Plan} plan */
async function partSides(part, plan) {
  const { size } = plan;
  return (await fittedPart(part, plan)).flatMap((page, index) => [
    ...(plan.blankBacks && index ? [side({ size, slots: [] }, [])] : []),
    side({ size, slots: [{ page: 0, x: 0, y: 0, upside_down: false }] }, [page]),
  ]);
}

/** @param {Element[]} parts Each card's front and back. @param {Plan} plan @param {SidePlan[]} sheet */
async function deckSides(parts, plan, sheet) {
  /** @type {Map<string, (HTMLElement | undefined)[]>} */
  const fitted = new Map();
  const faces = [];
  for (const card of groups(parts, 2)) {
    const key = JSON.stringify(card.map((face) => face.innerHTML));
    const pages = fitted.get(key)?.map((page) => page && copyOf(page)) ?? (await fittedCard(card, plan));
    fitted.set(key, pages);
    faces.push(...pages);
  }
  const perSheet = sheet.flatMap(({ slots }) => slots).length;
  return groups(faces, perSheet).flatMap((pages) => sheet.map((planned) => side(planned, pages)));
}

/** @param {SidePlan} plan @param {(HTMLElement | undefined)[]} pages */
function side(plan, pages) {
  const [width, height] = plan.size;
  const paper = div("printed-paper");
  for (const slot of plan.slots) {
    const page = pages[slot.page];
    if (!page) continue;
    Object.assign(page.style, { left: `${slot.x}px`, top: `${slot.y}px`, rotate: slot.upside_down ? "180deg" : "" });
    paper.append(page);
  }
  const made = div("printed-side", paper);
  made.classList.toggle("blank-side", !paper.hasChildNodes());
  made.classList.toggle("landscape", width > height);
  made.style.setProperty("--width", String(width));
  made.style.setProperty("--height", String(height));
  if (plan.cut_across || plan.cut_down || plan.fold_down) paper.append(marks(plan));
  return made;
}

/** They start inside what a home printer can reach, and end before a card's text. @param {SidePlan} plan */
function marks({ size: [width, height], cut_across, cut_down, fold_down }) {
  const drawing = document.createElementNS(SVG, "svg");
  drawing.classList.add("printed-marks");
  /** @param {string} line @param {number[]} dashes In millimetres. */
  const draw = (line, dashes) => {
    const path = drawing.appendChild(document.createElementNS(SVG, "path"));
    path.setAttribute("d", line);
    path.setAttribute("stroke-dasharray", dashes.map((dash) => dash * MM).join(" "));
  };
  // A tick at each end, and one arm of a cross in the middle.
  const ticks = (/** @type {number} */ length) => [7, length / MM / 2 - 13, 6, length / MM / 2 - 13];
  const down = `M${width / 2} ${3 * MM}V${height - 3 * MM}`;
  if (cut_across) draw(`M${3 * MM} ${height / 2}H${width - 3 * MM}`, ticks(width));
  if (cut_down) draw(down, ticks(height));
  if (fold_down) draw(down, [0.5, 2]);
  return drawing;
}

/**
 * Stamps the front of each sheet, and fills in a cover's list of them.
 * @param {HTMLElement[]} sides @param {number} perSheet
 * @param {number[]} sheets Each item's first sheet, from 0, and then their number.
 * @param {{ plan: Plan }[]} items
 */
function numberSheets(sides, perSheet, sheets, items) {
  for (const [index, { plan }] of items.entries()) {
    for (let sheet = sheets[index]; plan.stamp && sheet < sheets[index + 1]; sheet++) {
      const words = plan.stamp.replaceAll("{n}", `${sheet + 1}`).replaceAll("{total}", `${sheets.at(-1)}`);
      sides[sheet * perSheet].firstElementChild?.append(div("printed-stamp", new Text(words)));
    }
  }
  for (const span of sides.flatMap((one) => all(one, "[data-sheets-of]"))) {
    const [first, after] = (span.dataset.sheetsOf ?? "").split(" ").map(Number);
    span.textContent = `${sheets[first] + 1}\u2013${sheets[after]}`;
  }
}

/** @template T @param {T[]} items @param {number} size */
function groups(items, size) {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));
}
