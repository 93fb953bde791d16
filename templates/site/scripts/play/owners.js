// Boxes under their owners: the battle, its things, and each player with all that is theirs.

import { button, h } from "../app/dom.js";
import { fold, setFold } from "../app/place.js";
import { evaluate, isSettled, Unknown, unknownOnError } from "../engine/evaluate.js";
import { isShared, isTeams, scenario } from "../engine/scenario.js";
import { label, valueWords } from "../engine/words.js";
import { isFilledAfterBattle } from "./box-rules.js";
import { boxView, isInUse } from "./box-view.js";
import { MAX_MEMBERS, modelNumbers } from "./owner-reader.js";
import { roundGrid } from "./round-grid.js";

/** @import { BattleScope } from "../engine/battle-scope.js" */
/** @import { Game } from "./game.js" */

/**
 * Which boxes a view shows, and how.
 * @typedef {object} BoxList
 * @property {Game} game
 * @property {string} id Tells its folds from those of another list in the view.
 * @property {string[]} names
 * @property {number[]} rounds Those that it shows, of a box of each round. A whole list has them as a grid.
 * @property {(name: string, scope: BattleScope) => boolean} [wanted] Leaves out some owners' boxes.
 * @property {boolean} [isWhole] Members are folded up, and can be added.
 * @property {boolean} [hasNames] The players are named here.
 * @property {boolean} [asks] A box looks empty until it has been answered.
 */

/** With more boxes than this between them, a group's members start folded up. */
const MAX_UNFOLDED = 10;

/** @param {BoxList} list */
export function ownersView(list) {
  const { shown } = list.game;
  const battle = boxesView(list, shown, "battle");
  const things = Object.keys(scenario.things)
    .filter(isShared)
    .map((group) => {
      const members = membersView(list, shown, group);
      return members.length > 0 && h("section.panel.things", { "data-key": group }, members);
    });
  return [
    battle.length > 0 &&
      h("section.panel", { "data-key": "battle" }, list.hasNames && h("h3", {}, label("site_the_battle")), battle),
    ...things,
    ...teamsView(list),
    ...shown.present("player").map((seat, index) => playerView(list, seat, index + 1)),
  ].filter(Boolean);
}

/** @param {BoxList} list */
function teamsView(list) {
  return (isTeams("team") ? list.game.shown.present("team") : []).map((team) => {
    const [{ key, name }, boxes] = [team.owner("team"), boxesView(list, team, "team")];
    return boxes.length > 0 && h("section.panel.team", { "data-key": key }, h("h3", {}, name), boxes);
  });
}

/**
 * Each box that the list shows, with the scope of its owner.
 * @param {BoxList} list
 */
export function boxesIn(list) {
  const groups = new Set(list.names.map((name) => scenario.record[name].per));
  return [...groups].flatMap((per) =>
    membersInPlay(list.game, list.game.shown, per).flatMap((scope) =>
      namesFor(list, scope, per).flatMap((name) => cellsOf(list, name, scope).map((cell) => ({ name, scope: cell }))),
    ),
  );
}

/**
 * @param {BoxList} list
 * @param {BattleScope} scope
 * @param {string} per
 */
function namesFor(list, scope, per) {
  return list.names.filter((name) => scenario.record[name].per === per && cellsOf(list, name, scope).length);
}

/**
 * The scope of each box that an owner has of one name: one at most, or one for each round.
 * @param {BoxList} list
 * @param {string} name
 * @param {BattleScope} scope
 */
function cellsOf({ game, rounds, wanted = () => true }, name, scope) {
  const cells = scenario.record[name].rounds ? rounds.map((round) => scope.inRound(round)) : [scope];
  return cells.filter((cell) => isInUse(game, name, cell) && wanted(name, cell));
}

/**
 * @param {BoxList} list
 * @param {BattleScope} scope
 * @param {string} per
 * @param {string} [owner] Goes before each title, for boxes that have no heading above them.
 */
function boxesView(list, scope, per, owner = "") {
  return namesFor(list, scope, per).flatMap((name) => {
    const [box, cells] = [scenario.record[name], cellsOf(list, name, scope)];
    const heading = owner ? `${owner}: ${box.title}` : box.title;
    const view = (/** @type {BattleScope} */ cell, title = heading) =>
      boxView(list.game, name, cell, { heading: title, asks: list.asks });
    if (!box.rounds || !list.isWhole) return view(cells[0]);
    // What has to be answered is not left for a tap to open.
    if (list.asks && box.needsFilling) return cells.map((cell) => view(cell, `${heading}, ${cell.owners.round.name}`));
    return roundGrid(list, name, cells, heading);
  });
}

/**
 * Leaves out the things that the worksheet has room for, but that are not on this battle's board.
 * @param {Game} game
 * @param {BattleScope} scope
 * @param {string} group
 */
function membersInPlay(game, scope, group) {
  const onBoard = scenario.things[group]?.onBoard;
  if (!onBoard) return scope.present(group);
  const placed = Number(evaluate(onBoard, game.setupScope));
  return scope
    .present(group)
    .filter((member, index) => index < placed || entriesOf(game, member.owners[group].key).length);
}

/**
 * The keys of an owner's own entries, but for those that are covered.
 * @param {Game} game
 * @param {string} owner
 */
function entriesOf(game, owner) {
  return Object.keys(game.saved.entries).filter((key) => key.startsWith(`${owner}:`) && !game.isCovered(key));
}

/**
 * @param {BoxList} list
 * @param {BattleScope} scope
 * @param {string} group
 */
function membersView(list, scope, group) {
  const { game, isWhole } = list;
  const count = list.names.filter((name) => scenario.record[name].per === group).length;
  if (!count && !(group === "model" && isWhole && list.hasNames && isRewarded(group))) return [];
  const members = membersInPlay(game, scope, group);
  const views = members.flatMap((member, index) => {
    const { key, name } = member.owners[group];
    const title = group === "opponent" ? label("site_against", { name }) : name;
    const isModel = group === "model" && isWhole;
    const boxes = boxesView(list, member, group, count === 1 && !isModel ? title : "");
    if (!boxes.length && !isModel) return [];
    if (!isModel && count === 1) return boxes;
    if (!isModel && (!isWhole || count < 3)) return h("div.member", { "data-key": key }, h("h3", {}, title), boxes);
    const isNow = scenario.things[group]?.isRound && index + 1 === game.round && !list.asks;
    const isFew = !isModel && members.length * count <= MAX_UNFOLDED;
    // What can be filled in only here should not be passed over for being folded away.
    const isWanted =
      list.asks &&
      namesFor(list, member, group).some(
        (box) =>
          (!isModel && isFilledAfterBattle(box)) || unknownOnError(box, () => member.value(box)) instanceof Unknown,
      );
    const summary = [h("strong", {}, title), h("span.quiet", {}, briefOf(list, member, group))];
    const content = isModel ? modelView(game, member, boxes) : boxes;
    return fold(".member", `${list.id} ${key}`, Boolean(isNow || isFew || isWanted), summary, content);
  });
  return [...views, isWhole && addButton(list, scope, group, members)].filter(Boolean);
}

/** @param {string} group */
function isRewarded(group) {
  return Object.values(scenario.rewards).some((reward) => reward.per === group);
}

/**
 * A member's boxes that are not empty, in a line.
 * @param {BoxList} list
 * @param {BattleScope} member
 * @param {string} group
 */
function briefOf(list, member, group) {
  const filled = namesFor(list, member, group).flatMap((name) => {
    const value = unknownOnError(name, () => member.value(name));
    if (!value || !isSettled(value)) return [];
    const words = scenario.record[name].kind === "player" ? list.game.seatName(Number(value)) : valueWords(name, value);
    return value === true ? scenario.names[name] : `${scenario.names[name]}: ${words}`;
  });
  return filled.join(" · ");
}

/**
 * Adds a model, or a thing that was not on the board at first.
 * @param {BoxList} list
 * @param {BattleScope} scope
 * @param {string} group
 * @param {BattleScope[]} members
 */
function addButton({ game, id }, scope, group, members) {
  const { player } = scope.owners;
  const keys = members.map((member) => member.owners[group].key);
  const spare = scope.present(group).find((member) => !keys.includes(member.owners[group].key))?.owners[group];
  const isModel = group === "model" && members.length < MAX_MEMBERS;
  const key = isModel ? `${player.key}.model.${(modelNumbers(game, player.key).at(-1) ?? 0) + 1}` : spare?.key;
  if (!key) return null;
  const words = spare ? label("site_add_thing", { name: spare.name }) : label("site_add_model");
  const add = () => {
    setFold(`${id} ${key}`, true);
    game.change(words, { [`${key}:#name`]: "" });
  };
  return button(".add", `+ ${words}`, add, {
    "data-key": "add",
    "aria-label": player ? `${words}: ${player.name}` : words,
  });
}

/**
 * @param {BoxList} list
 * @param {BattleScope} seat
 * @param {number} number
 */
function playerView(list, seat, number) {
  const { key, name } = seat.owners.player;
  const groups = [...Object.keys(scenario.things).filter((group) => !isShared(group)), "opponent", "model"];
  const content = [...boxesView(list, seat, "player"), ...groups.flatMap((group) => membersView(list, seat, group))];
  if (!list.hasNames && !content.length) return null;
  return h(
    `section.panel.player.seat-${number}`,
    { "data-key": key, id: list.hasNames && key },
    h("h3", {}, name),
    list.hasNames && nameField(list.game, key, label("seat", { n: number })),
    content,
  );
}

/**
 * @param {Game} game
 * @param {BattleScope} scope
 * @param {HTMLElement[]} boxes
 */
function modelView(game, scope, boxes) {
  const { player, model } = scope.owners;
  const removal = label("site_remove", { name: model.name });
  const entries = Object.keys(game.saved.entries).filter((entry) => entry.includes(`${model.key}:`));
  const remove = () => game.change(removal, Object.fromEntries(entries.map((entry) => [entry, undefined])));
  const unnamed = `${player.name}, ${label("site_model_n", { n: Number(model.key.split(".").pop()) })}`;
  return [nameField(game, model.key, unnamed), ...boxes, button(".plain", removal, remove)];
}

/**
 * @param {Game} game
 * @param {string} owner
 * @param {string} fallback
 */
function nameField(game, owner, fallback) {
  const key = `${owner}:#name`;
  const title = label("site_name_of", { name: fallback });
  return h("input.name", {
    "data-key": key,
    "aria-label": title,
    placeholder: label("site_name"),
    maxlength: 80,
    autocomplete: "off",
    value: String(game.saved.entries[key] ?? ""),
    oninput: (event) => game.change(title, { [key]: event.target.value }, true),
  });
}
