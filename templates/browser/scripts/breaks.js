// Where an element may be broken so that its first piece ends above a line, by the rules of CSS.
// Firefox ignores most of those rules in print, and neither browser tells where it broke.

import { copyOf } from "./elements.js";

/**
 * A place to break. Nothing changes until `cut` is called, which takes the rest out and gives it.
 * @typedef {{ top: number, cut: () => Element }} Break
 * @typedef {{ nodes: Node[], block?: Element, style?: CSSStyleDeclaration }} Piece A block, or a run of lines.
 */

const ROUNDING = 0.5;
const FEWEST_LINES = 2;
const UNBREAKABLE = "svg, img, input, thead";
const TABLE_HEAD = ":scope > :is(colgroup, col, thead)";

/**
 * Null if all of the box must go below the limit.
 * @param {Element} box @param {number} limit
 * @param {boolean} atAnyCost Break where the styles ask not to.
 * @returns {Break | null}
 */
export function findBreak(box, limit, atAnyCost) {
  if (box.matches(UNBREAKABLE) || (!atAnyCost && isAvoided(getComputedStyle(box).breakInside))) return null;
  const pieces = piecesOf(box);
  if (box.hasAttribute("data-columns")) return spareColumn(box) ? before(box, pieces[pieces.length - 1]) : null;
  if (pieces.some(({ style }) => style?.display === "table-cell")) return acrossCells(box, limit, atAnyCost);
  const over = pieces.findIndex((piece) => overruns(piece, limit));
  if (over >= 0) {
    const { block, nodes, style } = pieces[over];
    const within = block ? !isFloat(style) && findBreak(block, limit, atAnyCost) : null;
    if (block && within) {
      return { top: within.top, cut: () => restOf(box, within.cut(), ...siblingsFrom(block.nextSibling)) };
    }
    const line = block ? null : firstLineBelow(nodes, limit, atAnyCost);
    if (line) return { top: line.top, cut: () => cutAt(box, line.node, line.offset) };
  }
  // If no piece overruns, the box's own padding does, and takes the last piece along.
  for (let at = over < 0 ? pieces.length - 1 : over; at > 0; at--) {
    const [previous, next] = [pieces[at - 1], pieces[at]];
    if (previous.block?.matches("thead, colgroup, col")) break;
    const joined = isAvoided(previous.style?.breakAfter) || isAvoided(next.style?.breakBefore);
    if (atAnyCost || !(joined || isFloat(previous.style))) return before(box, next);
  }
  return null;
}

/** @param {Piece} piece @param {number} limit */
function overruns(piece, limit) {
  return rectangleOf(piece).bottom > limit + ROUNDING || Boolean(piece.block && holdsSpareColumn(piece.block));
}

/** @param {Element} box @param {number} limit */
export function fits(box, limit) {
  return !overruns({ nodes: [box], block: box }, limit);
}

/** What did not go into a page's columns waits in one more, beside them. @param {Element} box */
function spareColumn(box) {
  return box.querySelector(":scope > [data-spare]");
}

/** @param {Element} box */
function holdsSpareColumn(box) {
  return box.querySelector("[data-spare]") !== null;
}

/** Takes all from a point in the text out of the box. @param {Element} box @param {Node} node */
export function cutAt(box, node, offset = 0) {
  const range = new Range();
  range.selectNodeContents(box);
  if (offset) range.setStart(node, offset);
  else range.setStartBefore(outermostStartedBy(node, box));
  let depth = 0;
  for (let open = range.startContainer; open !== box; open = /** @type {Node} */ (open.parentNode)) depth++;
  const rest = restOf(box, range.extractContents());
  for (let open = rest.firstChild; depth-- && open instanceof Element; open = open.firstChild) markContinued(open);
  return rest;
}

/** @param {Node} node @param {Element} box */
export function outermostStartedBy(node, box) {
  const isFirst = (/** @type {Node} */ child) =>
    child.parentNode && [...child.parentNode.childNodes].find(isContent) === child;
  while (node.parentNode && node.parentNode !== box && isFirst(node)) node = node.parentNode;
  return node;
}

/** @param {Node} node */
export function isContent(node) {
  return node instanceof Element || (node instanceof Text && /\S/.test(node.data));
}

/** @param {Element} box @param {Piece} piece @returns {Break} */
function before(box, piece) {
  return { top: rectangleOf(piece).top, cut: () => restOf(box, ...siblingsFrom(piece.nodes[0])) };
}

/** Each cell of a row breaks by itself. @param {Element} row @param {number} limit @param {boolean} atAnyCost */
function acrossCells(row, limit, atAnyCost) {
  const cells = [...row.children].map((cell) => {
    const pieces = piecesOf(cell);
    const stays = !pieces.some((piece) => overruns(piece, limit));
    return { cell, pieces, stays, found: stays ? null : findBreak(cell, limit, atAnyCost) };
  });
  const started = cells.filter(({ pieces, stays, found }) => found || (stays && pieces.length));
  const blocked = cells.filter(({ stays, found }) => !stays && !found);
  if (cells.every(({ stays }) => stays) || !started.length || (blocked.length && !atAnyCost)) return null;
  const cut = () =>
    restOf(
      row,
      ...cells.map(({ cell, stays, found }) => found?.cut() ?? restOf(cell, ...(stays ? [] : cell.childNodes))),
    );
  return { top: Math.min(limit, ...cells.map(({ found }) => found?.top ?? limit)), cut };
}

/** A further piece of the box. A table's has its head again. @param {Element} box @param {Node[]} content */
function restOf(box, ...content) {
  const rest = copyOf(box, false);
  markContinued(rest);
  rest.append(...[...box.querySelectorAll(TABLE_HEAD)].map((head) => copyOf(head)), ...content);
  if (box instanceof HTMLOListElement) {
    const numbered = box.querySelectorAll(":scope > li:not([data-continued])");
    rest.setAttribute("start", String(box.start + numbered.length));
  }
  return rest;
}

/** @param {Element} rest */
function markContinued(rest) {
  rest.removeAttribute("id");
  rest.setAttribute("data-continued", "");
}

/** @param {Node | null} first */
function siblingsFrom(first) {
  const nodes = [];
  for (let node = first; node; node = node.nextSibling) nodes.push(node);
  return nodes;
}

/** @param {Element} box */
function piecesOf(box) {
  /** @type {Piece[]} */
  const pieces = [];
  for (const node of box.childNodes) {
    const style = node instanceof Element ? getComputedStyle(node) : undefined;
    const last = pieces.at(-1);
    if (style?.display === "none") continue;
    if (node instanceof Element && !style?.display.startsWith("inline")) {
      pieces.push({ nodes: [node], block: node, style });
    } else if (last && !last.block) last.nodes.push(node);
    else if (isContent(node)) pieces.push({ nodes: [node] });
  }
  return pieces;
}

/** @param {Piece} piece */
function rectangleOf({ nodes, block }) {
  if (block) return block.getBoundingClientRect();
  const range = new Range();
  range.setStartBefore(nodes[0]);
  range.setEndAfter(nodes[nodes.length - 1]);
  return range.getBoundingClientRect();
}

/** @param {Node[]} nodes @param {number} limit @param {boolean} atAnyCost */
function firstLineBelow(nodes, limit, atAnyCost) {
  /** @type {{ node: Node, offset: number, top: number, bottom: number }[]} */
  const lines = [];
  for (const { node, offset, area } of wordsOf(nodes)) {
    const line = lines.at(-1);
    if (!area.height) continue;
    if (line && area.top + area.height / 2 < line.bottom) line.bottom = Math.max(line.bottom, area.bottom);
    else lines.push({ node, offset, top: area.top, bottom: area.bottom });
  }
  const fewest = atAnyCost ? 1 : FEWEST_LINES;
  const below = lines.findIndex((line) => line.bottom > limit + ROUNDING);
  const first = Math.min(below < 0 ? lines.length : below, lines.length - fewest);
  return first >= fewest ? lines[first] : null;
}

/**
 * A link counts as one word, as each half of it would get a page reference.
 * @param {Iterable<Node>} nodes @returns {Generator<{ node: Node, offset: number, area: DOMRect }>}
 */
function* wordsOf(nodes) {
  const range = new Range();
  for (const node of nodes) {
    if (node instanceof Text) {
      for (const word of node.data.matchAll(/[^ \n\t\u2013\u2014-]+[\u2013\u2014-]*|[\u2013\u2014-]+/g)) {
        range.setStart(node, word.index);
        range.setEnd(node, word.index + word[0].length);
        // After a line's end, a word's range can start with an empty box on the line before.
        const area = [...range.getClientRects()].find(({ width }) => width);
        if (area) yield { node, offset: word.index, area };
      }
    } else if (node instanceof Element && !node.matches("br")) {
      const isWhole = node.matches(`a, ${UNBREAKABLE}`) || getComputedStyle(node).display !== "inline";
      const area = node.getClientRects()[0];
      if (!isWhole) yield* wordsOf(node.childNodes);
      else if (area) yield { node, offset: 0, area };
    }
  }
}

/** @param {string | undefined} value */
function isAvoided(value) {
  return value?.startsWith("avoid") ?? false;
}

/** @param {CSSStyleDeclaration | undefined} style */
function isFloat(style) {
  return style !== undefined && style.float !== "none";
}
