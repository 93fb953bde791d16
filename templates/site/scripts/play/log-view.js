// The battle log on the screen: whole, or as the few rolls beside a rule.

import { button, h, menu } from "../app/dom.js";
import { rowView, withoutLets } from "../app/entries.js";
import { fold } from "../app/place.js";
import { withValues } from "../engine/evaluate.js";
import { label, numberWords } from "../engine/words.js";
import { coverButton } from "./box-view.js";
import { hasSecretRolls, loggedRolls } from "./log.js";
import { SECRET_ROLLS } from "./secrets.js";

/** @import { RollSubject } from "../app/rolls.js" */
/** @import { Game } from "./game.js" */
/** @import { LoggedRoll } from "./log.js" */

/**
 * This round's rolls of some kinds, each in a line.
 * @param {Game} game
 * @param {RollSubject[]} subjects
 */
export function recentRollsView(game, subjects) {
  const isOf = (/** @type {LoggedRoll} */ roll, /** @type {RollSubject} */ { table, title }) =>
    table ? roll.table === table : !roll.table && roll.title === title;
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
    return `${about.join(", ")}: ${numberWords(roll.total)} (${parts.join(" ").trim()})`;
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
function resultView(game, { row, lets, roll }) {
  return row ? rowView(row, withValues(withoutLets(game.shown, [row]), lets)) : h("div", {}, roll);
}

/**
 * @param {Game} game
 * @param {LoggedRoll} roll
 * @param {string} about
 * @param {HTMLElement} [tools]
 */
function rollView(game, roll, about, tools) {
  return [
    h("span.die", { title: roll.dice }, numberWords(roll.total)),
    h("div", {}, about && h("p.quiet", {}, about), resultView(game, roll), tools),
  ];
}

/**
 * Says who made a roll, and strikes it out.
 * @param {Game} game
 * @param {LoggedRoll} roll
 */
function toolsView(game, { key, entries, title, total, who }) {
  const name = `${title} (${numberWords(total)})`;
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
