// A hand of cards at the table: dealt by the phone or from a real deck, and then kept in part. Never from the seed.

import { titledBox } from "../app/controls.js";
import { button, h, icon, menu } from "../app/dom.js";
import { cardView } from "../app/entries.js";
import { withErrorToast } from "../app/notices.js";
import { cardOptions } from "../app/pin-fields.js";
import { ignoreSecondTap } from "../app/place.js";
import { upTo } from "../engine/collections.js";
import { cardTitle, drawsFrom, without } from "../engine/decks.js";
import { InputError, stillToFill } from "../engine/errors.js";
import { evaluate, Unknown } from "../engine/evaluate.js";
import { scenario } from "../engine/scenario.js";
import { drawn } from "../engine/seeds.js";
import { label } from "../engine/words.js";
import { cardsAt, cardsLeft, dealtTo } from "./piles.js";
import { ALL_SECRETS, uncovered } from "./secrets.js";

/** @import { DrawStep, HandBox } from "../compiled.js" */
/** @import { List } from "../engine/types.js" */
/** @import { BoxField } from "./box-controls.js" */

/**
 * @param {BoxField} field
 * @param {HandBox} box
 */
export function handControl(field, { step }) {
  const { game, name, scope, title } = field;
  const [key, count] = [scope.keyOf(name), evaluate(step.count, scope)];
  if (count instanceof Unknown) return h("p.history", {}, stillToFill(count).message);
  const [dealt, kept, size] = [dealtTo(game, name, scope), cardsAt(game, name, key) ?? [], step.keep ?? Number(count)];
  const isChoosing = dealt && kept.length < size;
  const cards = isChoosing
    ? offerView(field, step, dealt, kept)
    : kept.map((card) => h("div.card", {}, cardView(step.deck, card, scope)));
  // Once all is revealed for scoring, it is too late to change a hand.
  const canChange = !uncovered.has(ALL_SECRETS);
  const putBack = () => game.change(title, { [key]: undefined, [`${key}@dealt`]: undefined });
  return h(
    "div.hand",
    {},
    isChoosing && h("p", {}, label("site_keep_n", { n: size })),
    cards,
    !dealt && !kept.length && dealButton(field, step, Number(count)),
    !dealt && realCardsView(field, step, kept, size),
    canChange &&
      dealt &&
      !isChoosing &&
      dealt.length > size &&
      button(".plain", label("site_choose_again"), () => field.set(undefined)),
    canChange && `${key}@dealt` in game.saved.entries && button(".plain", label("site_put_back"), putBack),
  );
}

/**
 * @param {BoxField} field
 * @param {List} cards
 */
function setHand(field, cards) {
  field.set(cards.join("+") || undefined);
}

/**
 * @param {BoxField} field
 * @param {DrawStep} step
 * @param {number} count
 */
function dealButton({ game, name, scope, title }, { deck, keep }, count) {
  const deal = () => {
    const steps = drawsFrom(deck).map(([other]) => other);
    const open = steps
      .slice(0, steps.indexOf(name))
      .filter((other) => !scenario.keptInPlay.includes(other) && game.setup.values[other] instanceof Unknown);
    if (open.length) throw stillToFill({ needs: open });
    const left = cardsLeft(game, deck, scope.owners.player?.key ?? "");
    if (left.length < count)
      throw new InputError(label("site_too_few_cards", { deck: scenario.decks[deck]?.title ?? title }));
    const [key, cards] = [scope.keyOf(name), drawn(left, count).join("+")];
    game.change(title, { [`${key}@dealt`]: cards, ...(count === (keep ?? count) && { [key]: cards }) });
    ignoreSecondTap();
  };
  const words = label("site_deal", { n: count });
  return button(".primary.wide", [icon("card"), words], () => withErrorToast(deal), {
    "aria-label": `${words}: ${title}`,
  });
}

/**
 * @param {BoxField} field
 * @param {DrawStep} step
 * @param {List} dealt
 * @param {List} kept
 */
function offerView(field, { deck }, dealt, kept) {
  return dealt.map((card, index) => {
    // Of several copies, it is the first that are kept.
    const isKept = !without(dealt.slice(0, index + 1), kept).includes(card);
    const flip = () => {
      setHand(field, isKept ? without(kept, [card]) : [...kept, card]);
      ignoreSecondTap();
    };
    const state = { "aria-pressed": isKept, "aria-label": `${label("site_keep")}: ${cardTitle(deck, card)}` };
    return h("div.card", {}, cardView(deck, card, field.scope), button("", label("site_keep"), flip, state));
  });
}

/**
 * It offers every card, as a list of those that are left would give other hands away.
 * @param {BoxField} field
 * @param {DrawStep} step
 * @param {List} kept
 * @param {number} size
 */
function realCardsView(field, { deck }, kept, size) {
  const menus = upTo(size).map((n) => {
    const title = label("site_card_n", { n });
    const choose = (/** @type {string} */ card) =>
      setHand(field, [...kept.slice(0, n - 1), card, ...kept.slice(n)].filter(Boolean));
    const options = cardOptions(deck, field.scope);
    return titledBox(
      title,
      menu([["", label("site_choose")], ...options], String(kept[n - 1] ?? ""), `${field.title}, ${title}`, choose),
    );
  });
  return h("details.seats", {}, h("summary", {}, label("site_real_cards")), menus);
}
