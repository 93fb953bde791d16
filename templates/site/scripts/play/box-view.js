// One box of the worksheet: its title, its cover if it is secret, its control and its history.

import { button, h } from "../app/dom.js";
import { bodyView, houseMark } from "../app/entries.js";
import { redraw } from "../app/events.js";
import { openSheet } from "../app/notices.js";
import { holdsSeat, rollOf } from "../engine/boxes.js";
import { dict, upTo } from "../engine/collections.js";
import { isSecret, scenario } from "../engine/scenario.js";
import { label, valueWords } from "../engine/words.js";
import { boxControl } from "./box-controls.js";
import { boxFor } from "./box-rules.js";
import { ALL_SECRETS, uncovered } from "./secrets.js";

/** @import { StoredValue } from "../app/storage.js" */
/** @import { BattleScope } from "../engine/battle-scope.js" */
/** @import { Game } from "./game.js" */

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
    redraw();
  };
  const coverWords = label(isCovered ? "site_uncover" : "site_cover");
  const explain = () => openSheet(box.title, bodyView(box, game.publicScope));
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
  const others =
    box.unique && value ? game.battle.members(box.per).filter((other) => other.owners[box.per].boxes[name]) : [];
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
    const isSeat = holdsSeat(scenario.record[name]);
    const words = !isSeat ? valueWords(name, value) : value ? game.seatName(Number(value)) : label("site_nobody");
    return `${label("site_round_n", { n: round })}: ${words}`;
  });
  return entries.length > 0 && h("p.history", {}, entries.join(" · "));
}
