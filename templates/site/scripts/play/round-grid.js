// One owner's box of each round, as a line of cells. Tapping a cell opens that round's box under it.

import { button, h } from "../app/dom.js";
import { houseMark } from "../app/entries.js";
import { redraw } from "../app/events.js";
import { recallHere, rememberHere } from "../app/place.js";
import { Unknown, unknownOnError } from "../engine/evaluate.js";
import { scenario } from "../engine/scenario.js";
import { label, valueWords } from "../engine/words.js";
import { boxView, fullTitle } from "./box-view.js";

/** @import { BattleScope } from "../engine/battle-scope.js" */
/** @import { BoxList } from "./owners.js" */

/**
 * @param {BoxList} list
 * @param {string} name
 * @param {BattleScope[]} cells The owner's scope in each round that has the box.
 * @param {string} heading
 */
export function roundGrid({ game, asks }, name, cells, heading) {
  const box = scenario.record[name];
  const open = cells.find((cell) => cell.keyOf(name) === recallHere("cell"));
  const views = cells.map((cell) => {
    const words = cellWords(game, name, cell);
    const content = [h("small", { "aria-hidden": true }, cell.round), h("span", {}, words)];
    const title = `${fullTitle(name, cell)}: ${words}`;
    const classes = cell.round === game.round && !asks ? ".cell.is-now" : ".cell";
    if (box.kind === "formula" && box.timing !== "secret")
      return h(`div${classes}`, { role: "img", "aria-label": title }, content);
    const flip = () => {
      rememberHere("cell", cell === open ? "" : cell.keyOf(name));
      redraw();
    };
    return button(classes, content, flip, { "aria-label": title, "aria-expanded": cell === open });
  });
  const key = cells[0].keyOf(name).split("@")[0];
  return h(
    "div.box.round-grid",
    { "data-key": key, "data-grid": key },
    h("span.box-title", {}, heading, houseMark(box.house)),
    h("div.cells", {}, views),
    open && boxView(game, name, open, { heading: label("site_round_n", { n: Number(open.round) }), asks }),
  );
}

/**
 * @param {BoxList["game"]} game
 * @param {string} name
 * @param {BattleScope} cell
 */
function cellWords(game, name, cell) {
  const [box, key] = [scenario.record[name], cell.keyOf(name)];
  if (game.isCovered(key)) return "•••";
  const isToCome = Number(cell.round) > Number(game.shown.value("round"));
  if (!game.isAnswered(key) && (!box.formula || isToCome)) return "–";
  const value = unknownOnError(name, () => cell.value(name));
  if (value instanceof Unknown) return "?";
  if (box.kind === "player") return value ? game.seatName(Number(value)) : label("site_nobody");
  return valueWords(name, value ?? (box.kind === "choice" ? null : 0));
}
