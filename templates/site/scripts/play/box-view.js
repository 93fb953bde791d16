// One box of the worksheet: its title, its cover if it is secret, its control and its history.

import { button, h } from "../app/dom.js";
import { bodyView, houseMark } from "../app/entries.js";
import { redraw } from "../app/events.js";
import { clearMessages, openSheet } from "../app/notices.js";
import { rollOf } from "../engine/boxes.js";
import { dict, upTo } from "../engine/collections.js";
import { evaluate, unknownOnError } from "../engine/evaluate.js";
import { scenario } from "../engine/scenario.js";
import { label, valueWords } from "../engine/words.js";
import { boxControl } from "./box-controls.js";
import { boxFor } from "./box-rules.js";
import { ALL_SECRETS, isSecret, isUncovered, uncovered } from "./secrets.js";

/** @import { StoredValue } from "../app/storage.js" */
/** @import { BattleScope } from "../engine/battle-scope.js" */
/** @import { Game } from "./game.js" */

/**
 * False for a box that does not apply, and for one that would give a covered secret away.
 * @param {Game} game
 * @param {string} name
 * @param {BattleScope} scope
 */
export function isInUse(game, name, scope) {
  const key = scope.keyOf(name);
  if (game.isCovered(key) && (!isSecret(name) || isUncovered(key))) return false;
  const { condition } = scenario.record[name] ?? scenario.setup[name] ?? {};
  return Boolean(unknownOnError(name, () => evaluate(condition, scope)));
}

/**
 * @param {Game} game
 * @param {string} name
 * @param {BattleScope} scope
 */
export function boxView(game, name, scope) {
  const box = boxFor(name);
  const owner = scope.owners[box.per];
  const key = `${owner.key}:${name}`;
  const whose = [box.per !== "player" && scope.owners.player?.name, owner.name].filter(Boolean).join(", ");
  const title = whose ? `${whose}: ${box.title}` : box.title;
  const hasCover = isSecret(name) && !uncovered.has(ALL_SECRETS);
  const isCovered = hasCover && !uncovered.has(key);
  const cover = () => {
    if (!uncovered.delete(key)) uncovered.add(key);
    clearMessages();
    redraw();
  };
  const coverWords = label(isCovered ? "site_uncover" : "site_cover");
  const explain = () => openSheet(box.title, bodyView(box, game.shown));
  const roll = rollOf(box);
  const set = (/** @type {StoredValue | undefined} */ value, isTyping = false) =>
    game.change(title, boxChanges(game, name, scope, value), isTyping);
  const hasNote = box.text || box.rulings || (scenario.asWritten && box.house);
  return h(
    "div.box",
    { "data-key": key, "data-box": key },
    h(
      "span.box-title",
      {},
      box.title,
      houseMark(box.house),
      hasNote && button(".mark.info", "?", explain, { "aria-label": label("site_about", { name: title }) }),
      roll && h("small", {}, roll.words),
      isSecret(name) && h("small", {}, label("site_secret_note")),
    ),
    hasCover && button("", coverWords, cover, { "aria-label": `${coverWords}: ${title}` }),
    !isCovered && boxControl({ game, name, scope, title, held: owner.boxes[name], set }),
    !isCovered && box.byRound && historyView(game, name, key),
  );
}

/**
 * Filling in a `unique` box empties the others.
 * @param {Game} game
 * @param {string} name
 * @param {BattleScope} scope
 * @param {StoredValue | undefined} value
 */
export function boxChanges(game, name, scope, value) {
  const box = boxFor(name);
  const keyOf = (/** @type {BattleScope} */ one) =>
    `${one.owners[box.per].key}:${name}${box.byRound ? `@${game.round}` : ""}`;
  const empty = box.byRound ? null : undefined;
  const isRival = (/** @type {BattleScope} */ other) =>
    other.owners[box.per].boxes[name] && other.owners[box.unique ?? ""]?.key === scope.owners[box.unique ?? ""]?.key;
  const others = box.unique && value ? game.battle.present(box.per).filter(isRival) : [];
  return dict(Object.fromEntries(others.map((other) => [keyOf(other), empty])), {
    [keyOf(scope)]: value === undefined ? empty : value,
  });
}

/**
 * @param {Game} game
 * @param {string} name
 * @param {string} key
 */
function historyView(game, name, key) {
  const entries = upTo(game.round).flatMap((round) => {
    const value = game.saved.entries[`${key}@${round}`];
    if (value === undefined || game.misfits.has(`${key}@${round}`)) return [];
    const isSeat = scenario.record[name].kind === "player";
    const words = !isSeat ? valueWords(name, value) : value ? game.seatName(Number(value)) : label("site_nobody");
    return `${label("site_round_n", { n: round })}: ${words}`;
  });
  return entries.length > 0 && h("p.history", {}, entries.join(" · "));
}
