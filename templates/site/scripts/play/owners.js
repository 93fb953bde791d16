// Boxes under their owners: the battle, its things, and each player with all that is theirs.

import { button, h } from "../app/dom.js";
import { isShared, SIDES, scenario } from "../engine/scenario.js";
import { label, numberWords } from "../engine/words.js";
import { roundBox } from "./box-rules.js";
import { boxView, isInUse } from "./box-view.js";
import { MAX_MEMBERS, modelNumbers } from "./owner-reader.js";

/** @import { BattleScope } from "../engine/battle-scope.js" */
/** @import { Game } from "./game.js" */

/** @typedef {(name: string, scope: BattleScope) => boolean} BoxFilter */

/**
 * @param {Game} game
 * @param {BoxFilter} wanted
 * @param {boolean} editable Whether names are typed, and models added, here.
 */
export function ownersView(game, wanted, editable) {
  const battle = boxesOf(game, game.shown, "battle", wanted);
  const shared = Object.keys(scenario.things).filter(isShared);
  return [
    battle.length > 0 && h("section.panel", { "data-key": "battle" }, h("h3", {}, label("site_the_battle")), battle),
    ...shared.flatMap((group) => membersView(game, game.shown, group, wanted, "section.panel", "h3")),
    ...game.shown.present("player").map((seat, index) => playerView(game, seat, index + 1, wanted, editable)),
  ];
}

/**
 * @param {Game} game
 * @param {BattleScope} scope
 * @param {string} per
 * @param {BoxFilter} wanted
 */
function boxesOf(game, scope, per, wanted) {
  const sides = per === "player" ? SIDES : [];
  const names = Object.keys(scenario.record).filter(
    (name) => scenario.record[name].per === per && scenario.record[name] !== roundBox(),
  );
  return [...sides, ...names]
    .filter((name) => wanted(name, scope) && isInUse(game, name, scope))
    .map((name) => boxView(game, name, scope));
}

/**
 * @param {Game} game
 * @param {BattleScope} scope
 * @param {string} group
 * @param {BoxFilter} wanted
 * @param {string} selector
 * @param {string} heading
 */
function membersView(game, scope, group, wanted, selector, heading) {
  return scope.present(group).flatMap((member) => {
    const { key, name } = member.owners[group];
    const boxes = boxesOf(game, member, group, wanted);
    const title = group === "opponent" ? label("site_against", { name }) : name;
    const isBrief = boxes.length === 1 && heading === "h4" && scenario.things[group];
    return boxes.length
      ? h(isBrief ? `${selector}.is-brief` : selector, { "data-key": key }, h(heading, {}, title), boxes)
      : [];
  });
}

/**
 * @param {Game} game
 * @param {BattleScope} seat
 * @param {number} number
 * @param {BoxFilter} wanted
 * @param {boolean} editable
 */
function playerView(game, seat, number, wanted, editable) {
  const { key, name } = seat.owners.player;
  const own = Object.keys(scenario.things).filter((group) => !isShared(group));
  const content = [
    ...boxesOf(game, seat, "player", wanted),
    ...[...own, "opponent", ...(editable ? [] : ["model"])].flatMap((group) =>
      membersView(game, seat, group, wanted, "div.member", "h4"),
    ),
  ];
  if (!editable && !content.length) return null;
  return h(
    `section.panel.player.seat-${number}`,
    { "data-key": key, id: editable && key },
    h("h3", {}, name),
    editable && nameField(game, key, label("seat", { n: number })),
    content,
    editable && modelsView(game, seat, wanted),
  );
}

/**
 * @param {Game} game
 * @param {string} owner
 * @param {string} fallback
 */
function nameField(game, owner, fallback) {
  const key = `${owner}:#name`;
  const title = label("site_name_of", { name: fallback });
  const oninput = (/** @type {{target: HTMLInputElement}} */ event) =>
    game.change(title, { [key]: event.target.value }, true);
  const value = String(game.saved.entries[key] ?? "");
  return h("input.name", {
    "data-key": key,
    "aria-label": title,
    placeholder: label("site_name"),
    maxlength: 80,
    autocomplete: "off",
    value,
    oninput,
  });
}

/**
 * @param {Game} game
 * @param {BattleScope} seat
 * @param {BoxFilter} wanted
 */
function modelsView(game, seat, wanted) {
  if (![...Object.values(scenario.record), ...Object.values(scenario.rewards)].some((one) => one.per === "model"))
    return null;
  const player = seat.owners.player;
  const numbers = modelNumbers(game, player.key);
  const models = seat.present("model").map((scope, index) => {
    const { key, name, boxes } = scope.owners.model;
    const entries = Object.keys(game.saved.entries).filter((entry) => entry.startsWith(`${key}:`));
    const removal = label("site_remove", { name });
    const remove = () => game.change(removal, Object.fromEntries(entries.map((entry) => [entry, undefined])));
    const filled = Object.entries(boxes).filter(([id, value]) => value && !game.isCovered(`${key}:${id}`));
    const brief = filled
      .map(([id, value]) => scenario.names[id] + (typeof value === "number" ? ` ${numberWords(value)}` : ""))
      .join(" · ");
    return h(
      "details.member",
      { "data-key": key, open: entries.filter((entry) => !game.isCovered(entry)).length === 1 },
      h("summary", {}, h("strong", {}, name), h("span.quiet", {}, brief)),
      nameField(game, key, `${player.name}, ${label("site_model_n", { n: numbers[index] })}`),
      boxesOf(game, scope, "model", wanted),
      button(".plain", removal, remove),
    );
  });
  const words = label("site_add_model");
  const add = () => game.change(words, { [`${player.key}.model.${(numbers.at(-1) ?? 0) + 1}:#name`]: "" });
  return [
    ...models,
    numbers.length < MAX_MEMBERS &&
      button(".wide", `+ ${words}`, add, { "data-key": "add", "aria-label": `${words}: ${player.name}` }),
  ];
}
