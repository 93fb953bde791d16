// Where the cards of each deck are in a game: drawn in the setup, dealt at the table, or drawn in play.

import { dict } from "../engine/collections.js";
import { drawsFrom, isSharedDeck, wholePile, without } from "../engine/decks.js";
import { isSettled, scopeOf, seatsOf, Unknown } from "../engine/evaluate.js";
import { scenario } from "../engine/scenario.js";
import { readHand } from "../engine/steps/draw.js";
import { label } from "../engine/words.js";
import { drawChanges, wholeLog } from "./log.js";

/** @import { Dealer } from "../app/drawer.js" */
/** @import { BattleScope } from "../engine/battle-scope.js" */
/** @import { Game } from "./game.js" */

/**
 * @param {Game} game
 * @param {string} name A step's.
 * @param {string} key
 */
export function cardsAt(game, name, key) {
  const entry = game.saved.entries[key];
  return typeof entry === "string" && !game.misfits.has(key) ? readHand(name, entry) : undefined;
}

/**
 * The cards that a step gave one holder, before any were put away; undefined until there are some.
 * @param {Game} game
 * @param {string} name
 * @param {BattleScope} holder
 */
export function dealtTo(game, name, holder) {
  const rolled = scopeOf(game.setup.values, holder.owners.player && Number(holder.value("me"))).value(name);
  return Array.isArray(rolled) ? rolled : cardsAt(game, name, `${holder.keyOf(name)}@dealt`);
}

/**
 * The setup with the cards that were kept or dealt at the table, but for secret ones.
 * @param {Game} game
 */
export function withKeptCards({ setup, shown }) {
  const held = drawsFrom().flatMap(([name, { timing }]) => {
    const value = shown.owners.battle.boxes[name];
    return timing !== "secret" && seatsOf(value).every(isSettled) ? [{ [name]: value }] : [];
  });
  return { ...setup, values: dict(setup.values, ...held) };
}

/**
 * It reads covered hands and draws too, so nothing but the number of cards may be shown.
 * @param {Game} game
 * @param {string} deck
 * @param {string} who A player's key, for a deck of their own.
 */
export function cardsLeft(game, deck, who) {
  const seats = game.battle.present("player").filter((seat) => isSharedDeck(deck) || seat.owners.player.key === who);
  const held = drawsFrom(deck).flatMap(([name, { per }]) =>
    (per ? seats : [game.battle]).flatMap(
      (holder) => dealtTo(game, name, holder) ?? cardsAt(game, name, holder.keyOf(name)) ?? [],
    ),
  );
  const pile = wholePile(deck, seats[0]);
  return pile instanceof Unknown
    ? []
    : without(pile, [...held, ...drawnInPlay(game, deck, who).map(({ card }) => card)]);
}

/**
 * @param {Game} game
 * @param {string} deck
 * @param {string} who
 */
function drawnInPlay(game, deck, who) {
  return wholeLog(game).filter((one) => one.deck === deck && !one.isBack && (isSharedDeck(deck) || one.who === who));
}

/**
 * @param {() => Game} current The game as it now stands, as each change makes a new one.
 * @returns {Dealer}
 */
export function dealerFor(current) {
  return {
    left: (deck, who) => cardsLeft(current(), deck, who),
    keep(deck, who, card) {
      const changes = drawChanges(current(), deck, who, card);
      current().change(scenario.decks[deck].title ?? "", changes);
      const removal = Object.fromEntries(Object.keys(changes).map((key) => [key, undefined]));
      return () => current().change(label("site_put_back"), removal);
    },
    shuffler(deck, who) {
      const marks = drawnInPlay(current(), deck, who).map(({ key }) => [`${key}:back`, true]);
      return marks.length ? () => current().change(label("site_shuffle"), Object.fromEntries(marks)) : null;
    },
  };
}
