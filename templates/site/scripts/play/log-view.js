// The battle log on the screen: whole, or as the few rolls beside a rule.

import { button, h, icon, menu } from "../app/dom.js";
import { cardView, rowView, withoutLets } from "../app/entries.js";
import { fold } from "../app/place.js";
import { cardTitle } from "../engine/decks.js";
import { withValues } from "../engine/evaluate.js";
import { scenario } from "../engine/scenario.js";
import { label, numberWords } from "../engine/words.js";
import { coverButton } from "./box-view.js";
import { hasSecretRolls, loggedRolls } from "./log.js";
import { SECRET_ROLLS } from "./secrets.js";

/** @import { Game } from "./game.js" */
/** @import { LoggedRoll } from "./log.js" */

/** @typedef {{table?: string, deck?: string, title?: string}} Subject */

/**
 * This round's rolls and draws of some kinds, each in a line.
 * @param {Game} game
 * @param {Subject[]} subjects
 */
export function recentRollsView(game, subjects) {
  const isOf = (/** @type {LoggedRoll} */ roll, /** @type {Subject} */ { table = "", deck = "", title }) =>
    roll.table === table && roll.deck === deck && Boolean(table || deck || roll.title === title);
  const rolls = loggedRolls(game).filter(
    (roll) => roll.round === game.round && subjects.some((one) => isOf(roll, one)),
  );
  const items = rolls.map((roll) =>
    h("li.result", { "data-key": roll.key }, rollView(game, roll, whoName(game, roll))),
  );
  return rolls.length > 0 && h("ul.log", {}, items);
}

/**
 * @param {Game} game
 * @param {"round" | "player"} grouping
 * @param {boolean} startsOpen
 */
export function logView(game, grouping, startsOpen) {
  const rolls = loggedRolls(game);
  if (!rolls.length && !hasSecretRolls()) return null;
  const roundOf = (/** @type {LoggedRoll} */ roll) => label("site_round_n", { n: roll.round });
  const groupOf = (/** @type {LoggedRoll} */ roll) =>
    grouping === "round" ? roundOf(roll) : whoName(game, roll) || label("site_anyone");
  const groups = [...new Set(rolls.map(groupOf))].flatMap((group) => {
    const items = rolls
      .filter((roll) => groupOf(roll) === group)
      .map((roll) => {
        const about = grouping === "round" ? roll.title : `${roundOf(roll)} · ${roll.title}`;
        return h("li.result", { "data-key": roll.key }, rollView(game, roll, about, toolsView(game, roll)));
      });
    return [h("h3", { "data-key": group }, group), h("ul.log", { "data-key": group }, items)];
  });
  const secrets = label("site_secret_rolls");
  return fold(
    ".panel.battle-log",
    "log",
    startsOpen,
    [h("strong", {}, label("site_log")), h("span.quiet", {}, rolls.length)],
    groups.length ? groups : h("p.quiet", {}, label("site_log_empty")),
    hasSecretRolls() && h("div.box", {}, h("span.box-title", {}, secrets), coverButton(SECRET_ROLLS, secrets)),
  );
}

/**
 * Each roll as a line of text.
 * @param {Game} game
 */
export function logLines(game) {
  return loggedRolls(game).map((roll) => {
    const about = [label("site_round_n", { n: roll.round }), whoName(game, roll), roll.title].filter(Boolean);
    const parts = [...resultView(game, roll).childNodes].map((part) => part.textContent);
    const words = parts.filter(Boolean).join(" ").trim();
    return `${about.join(", ")}: ${hasDie(roll) ? `${numberWords(roll.total)} (${words})` : words}`;
  });
}

/**
 * @param {Game} game
 * @param {LoggedRoll} roll
 */
function whoName(game, { who }) {
  return game.shown.owners.battle.groups.player.find((player) => player.key === who)?.name ?? "";
}

/**
 * @param {Game} game
 * @param {LoggedRoll} roll
 */
function resultView(game, { row, lets, roll, passed, deck, card }) {
  if (row) return rowView(row, withValues(withoutLets(game.shown, [row]), lets));
  // The scenario may have lost the card since it was drawn.
  if (deck) return scenario.decks[deck]?.cards[card] ? cardView(deck, card, game.shown) : h("div", {}, card);
  if (passed === undefined) return h("div", {}, roll);
  return h("div.row-text", {}, h("strong", {}, label(passed ? "test_passed" : "test_failed")), h("p.quiet", {}, roll));
}

/** @param {LoggedRoll} roll */
function hasDie({ deck, isChosen }) {
  return !deck && !isChosen;
}

/**
 * @param {Game} game
 * @param {LoggedRoll} roll
 * @param {string} about
 * @param {HTMLElement} [tools]
 */
function rollView(game, roll, about, tools) {
  return [
    h("span.die", { title: roll.dice }, hasDie(roll) ? numberWords(roll.total) : icon(roll.deck ? "card" : "pin")),
    h("div", {}, about && h("p.quiet", {}, about), resultView(game, roll), tools),
  ];
}

/**
 * Says who made a roll, and strikes it out.
 * @param {Game} game
 * @param {LoggedRoll} roll
 */
function toolsView(game, { key, entries, title, total, who, deck, card }) {
  const name = `${title} (${deck in scenario.decks ? cardTitle(deck, card) : card || numberWords(total)})`;
  /** @type {[string, string][]} */
  const players = game.shown.owners.battle.groups.player.map((player) => [player.key, player.name]);
  const assign = (/** @type {string} */ player) => game.change(name, { [`${key}:who`]: player || undefined });
  const removal = label("site_remove", { name });
  const remove = () => game.change(removal, Object.fromEntries(entries.map((entry) => [entry, undefined])));
  return h(
    "div.log-tools",
    {},
    !entries.includes(key) &&
      menu([...players, ["", label("site_anyone")]], who, `${label("site_who_rolls")}: ${name}`, assign),
    button(".plain", label("site_delete"), remove, { "aria-label": removal }),
  );
}
