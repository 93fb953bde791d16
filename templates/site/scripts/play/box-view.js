// One box of the worksheet: its title, its cover if it is secret, its control and its history.

import { button, h } from "../app/dom.js";
import { bodyView, houseMark } from "../app/entries.js";
import { redraw } from "../app/events.js";
import { clearMessages, openSheet, withErrorToast } from "../app/notices.js";
import { ownersOf } from "../engine/battle-scope.js";
import { rollOf } from "../engine/boxes.js";
import { upTo } from "../engine/collections.js";
import { evaluate, Unknown, unknownOnError } from "../engine/evaluate.js";
import { nameIn, scenario } from "../engine/scenario.js";
import { inRounds } from "../engine/tables.js";
import { label, valueWords } from "../engine/words.js";
import { withOwners } from "../scoring/contradictions.js";
import { boxControl, rollNow } from "./box-controls.js";
import { boxFor, isFilledAfterBattle } from "./box-rules.js";
import { boxChanges } from "./changes.js";
import { logChanges } from "./log.js";
import { ALL_SECRETS, isSealed, isSecret, isUncovered, readsSecret, uncovered } from "./secrets.js";

/** @import { BattleScope } from "../engine/battle-scope.js" */
/** @import { BoxField } from "./box-controls.js" */
/** @import { Game } from "./game.js" */

/**
 * False for a box that does not apply, that waits for another box to say so, or that would give a secret away.
 * @param {Game} game
 * @param {string} name
 * @param {BattleScope} scope
 */
export function isInUse(game, name, scope) {
  const key = scope.keyOf(name);
  if (scope.round && !inRounds(scenario.record[name]?.rounds, scope.round)) return false;
  if (game.isCovered(key) && (!isSecret(name) || isUncovered(key))) return false;
  const { condition } = scenario.record[name] ?? scenario.setup[name] ?? {};
  const applies = unknownOnError(name, () => evaluate(condition, scope));
  const waitsForBox = applies instanceof Unknown && applies.needs.some((need) => nameIn(need) !== need);
  return waitsForBox ? !game.isCovered(key) && game.isAnswered(key) : Boolean(applies);
}

/**
 * A box's title with whose it is.
 * @param {string} name
 * @param {BattleScope} scope
 */
export function fullTitle(name, scope) {
  return withOwners(scope, ownersOf(name), boxFor(name).title);
}

/** @param {string} key */
function playerIn(key) {
  return /^player\.\d+/.exec(key)?.[0];
}

/** @param {string} key */
function isHand(key) {
  return scenario.setup[nameIn(key)]?.kind === "draw";
}

/**
 * @param {string} key
 * @param {string} title
 */
export function coverButton(key, title) {
  const words = label(uncovered.has(key) ? "site_cover" : "site_uncover");
  const flip = () => {
    const wasUncovered = uncovered.delete(key);
    // The phone is passed round, so no player's cards stay on show beside another's secret.
    const isOthers = (/** @type {string} */ other) =>
      playerIn(other) && playerIn(key) && playerIn(other) !== playerIn(key);
    for (const other of uncovered) if (isOthers(other) && [key, other].some(isHand)) uncovered.delete(other);
    if (!wasUncovered) uncovered.add(key);
    clearMessages();
    redraw();
  };
  return button("", words, flip, { "aria-label": `${words}: ${title}` });
}

/**
 * @param {Game} game
 * @param {string} name
 * @param {BattleScope} scope
 * @param {{heading?: string, asks?: boolean}} [options] With `asks`, a box looks empty until it has been answered.
 */
export function boxView(game, name, scope, { heading, asks = false } = {}) {
  const [box, key, title] = [boxFor(name), scope.keyOf(name), fullTitle(name, scope)];
  const hasCover = isSecret(name) && !uncovered.has(ALL_SECRETS);
  const isCovered = hasCover && !uncovered.has(key);
  const sealed = isCovered ? isSealed(game, key) : undefined;
  const explain = () => openSheet(box.title, bodyView(box, game.shown));
  const hasNote = box.text || box.rulings || (scenario.asWritten && box.house);
  const roll = rollOf(box);
  /** @type {BoxField} */
  const field = {
    game,
    name,
    scope,
    title,
    held: scope.held(name),
    isOpen: Boolean(box.needsFilling || (asks && !box.formula && !game.isAnswered(key))),
    set: (value, isTyping) => withErrorToast(() => game.change(title, boxChanges(game, name, scope, value), isTyping)),
    roll: () => withErrorToast(() => game.change(title, rollChanges(game, name, scope))),
  };
  return h(
    "div.box",
    { "data-key": key, "data-box": key },
    h(
      "span.box-title",
      {},
      heading ?? box.title,
      houseMark(box.house),
      hasNote && button(".mark.info", "?", explain, { "aria-label": label("site_about", { name: title }) }),
      roll && h("small", {}, roll.words),
    ),
    sealed !== undefined &&
      h(sealed ? "span.badge.now" : "span.badge", {}, label(sealed ? "site_sealed" : "site_unsealed")),
    hasCover && coverButton(key, title),
    hasCover && h("p.history", {}, label(isHand(key) ? "site_hand_note" : "site_secret_note")),
    !isCovered && boxControl(field),
    !isCovered && box.byRound && historyView(game, name, key),
  );
}

/**
 * Rolls for a box. Throws InputError while the roll reads a box that is still to be filled in.
 * @param {Game} game
 * @param {string} name
 * @param {BattleScope} scope
 */
export function rollChanges(game, name, scope) {
  const box = boxFor(name);
  const roll = rollOf(box);
  if (!roll) return {};
  const total = rollNow(roll, scope);
  const subject = { title: box.title, roll };
  // A secret roll, or one made after the battle, is kept in its box alone.
  const isLogged = !isFilledAfterBattle(name) && !isSecret(name) && ![roll, box.condition].some(readsSecret);
  const logged =
    isLogged && logChanges(game, { subject, who: scope.owners.player?.key ?? "", dice: "", total, lets: {} });
  return { ...boxChanges(game, name, scope, total), ...logged };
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
