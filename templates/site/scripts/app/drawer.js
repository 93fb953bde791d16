// Draws in play, from the phone's deck or a real one. Nothing here reads the seed.

import { BattleScope } from "../engine/battle-scope.js";
import { cardTitle, isSharedDeck } from "../engine/decks.js";
import { scenario } from "../engine/scenario.js";
import { drawn } from "../engine/seeds.js";
import { label } from "../engine/words.js";
import { titledBox } from "./controls.js";
import { button, h, icon, menu, segments } from "./dom.js";
import { applies, bodyView, cardView } from "./entries.js";
import { openSheet } from "./notices.js";

/** @import { List, Scope } from "../engine/types.js" */

/**
 * The open game's decks. `who` is a player's key, or empty.
 * @typedef {object} Dealer
 * @property {(deck: string, who: string) => List} left
 * @property {(deck: string, who: string, card: string) => () => void} keep Records a draw, and gives the way back.
 * @property {(deck: string, who: string) => (() => void) | null} shuffler Null if nothing has been drawn in play.
 */

/** @type {Dealer | undefined} */
let gameDealer;

/** @param {Dealer} dealer */
export function dealWith(dealer) {
  gameDealer = dealer;
}

/**
 * Nothing where there is no game to keep the cards out of the deck.
 * @param {string | undefined} deck
 * @param {Scope} scope
 */
export function drawButton(deck, scope) {
  const [dealer, entry] = [gameDealer, scenario.decks[deck ?? ""]];
  if (!dealer || !deck || !entry.inPlay || !applies(entry, scope)) return null;
  const words = label("site_draw_from", { deck: entry.title ?? "" });
  return h(
    "div.rolls",
    {},
    button(".roll", [icon("card"), words], () => new Drawer(dealer, deck, scope).show()),
  );
}

class Drawer {
  /**
   * @param {Dealer} dealer
   * @param {string} deck
   * @param {Scope} scope
   */
  constructor(dealer, deck, scope) {
    this.dealer = dealer;
    this.deck = deck;
    this.scope = scope;
    /** @type {[string, string][]} */
    this.drawers = (scope instanceof BattleScope ? scope.owners.battle.groups.player : []).map(({ key, name }) => [
      key,
      name,
    ]);
    if (isSharedDeck(deck)) this.drawers.push(["", label("site_anyone")]);
    this.who = isSharedDeck(deck) ? "" : (this.drawers[0]?.[0] ?? "");
    /** @type {{card: string, takeBack: () => void} | null} */
    this.result = null;
  }

  show() {
    const { dealer, deck, scope, who, result } = this;
    const { title = "", cards } = scenario.decks[deck];
    const [left, shuffle] = [dealer.left(deck, who), dealer.shuffler(deck, who)];
    /** @type {[string, string][]} Every card, as a list of those that are left could give a secret hand away. */
    const options = Object.keys(cards).map((card) => [card, cardTitle(deck, card)]);
    const chooseWho = (/** @type {string} */ player) => this.change(() => (this.who = player));
    openSheet(
      title,
      h("p.formula", {}, label("site_cards_left", { n: left.length })),
      titledBox(label("site_who_draws"), segments(this.drawers, who, label("site_who_draws"), chooseWho)),
      button(
        ".primary.wide",
        [icon("card"), label("site_draw")],
        () => left.length && this.take(String(drawn(left, 1))),
        {
          "aria-disabled": !left.length,
        },
      ),
      h(
        "div",
        { "aria-live": "polite", "data-key": "result" },
        result &&
          h(
            "div.result",
            {},
            h(
              "div",
              {},
              cardView(deck, result.card, scope),
              button(".plain", label("site_put_back"), () => this.change(result.takeBack)),
            ),
          ),
      ),
      titledBox(
        label("site_real_card"),
        menu([["", label("site_choose")], ...options], "", label("site_real_card"), (card) => card && this.take(card)),
      ),
      bodyView(scenario.decks[deck], scope),
      shuffle && button(".wide", label("site_shuffle"), () => this.change(shuffle)),
    );
  }

  /** @param {string} card */
  take(card) {
    this.result = { card, takeBack: this.dealer.keep(this.deck, this.who, card) };
    this.show();
  }

  /** @param {() => unknown} edit */
  change(edit) {
    edit();
    this.result = null;
    this.show();
  }
}
