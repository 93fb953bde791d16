// Turns a game's flat entries into the tree of owners and boxes that scoring reads.

import { dict, upTo } from "../engine/collections.js";
import { evaluate, scopeOf, Unknown } from "../engine/evaluate.js";
import { isSecret, scenario } from "../engine/scenario.js";
import { label } from "../engine/words.js";
import { boxFor, fitsBox, roundBox } from "./box-rules.js";

/** @import { Box } from "../compiled.js" */
/** @import { BoxOwner, Value } from "../engine/types.js" */
/** @import { Game } from "./game.js" */

/**
 * A secret box is read as entered, as Unknown, or as empty.
 * @typedef {"counted" | "unknown" | "empty"} SecretReading
 */

export const MAX_MEMBERS = 100;
export const MAX_ROUND = 99;

export class OwnerReader {
  /**
   * @param {Game} game
   * @param {Dict<Value>} values The setup's.
   * @param {SecretReading} secrets
   */
  constructor(game, values, secrets) {
    this.game = game;
    this.values = values;
    this.secrets = secrets;
    this.seats = upTo(game.setup.recipe.players);
  }

  battle() {
    const battle = this.owner("battle", "battle", "");
    const players = this.seats.map((seat) => this.player(seat));
    this.makeNamesUnique(players);
    for (const player of players) {
      const others = players.filter((other) => other !== player);
      const opponents = others.map((other) =>
        this.owner(`${player.key}.opponent.${players.indexOf(other) + 1}`, "opponent", other.name),
      );
      player.groups.opponent = opponents.filter(
        (_, index) => !player.boxes.team || others[index].boxes.team !== player.boxes.team,
      );
    }
    battle.boxes = dict(this.values, battle.boxes);
    if (roundBox()) battle.boxes.round = this.game.round;
    battle.groups.player = players;
    return battle;
  }

  /** @param {number} seat */
  player(seat) {
    const key = `player.${seat}`;
    const player = this.owner(key, "player", this.name(key) || label("seat", { n: seat }));
    for (const [side, what] of [
      ["role", "roles"],
      ["team", "teams"],
    ]) {
      const picks = Object.entries(scenario.setup).filter(([, step]) => step.kind === "pick" && step.what === what);
      const [dealt] = picks.map(([name]) => this.values[name]);
      const given = this.game.read(`${key}:${side}`, (value) => fitsBox(side, boxFor(side), value, 0));
      player.boxes[side] = given ?? (Array.isArray(dealt) ? dealt[seat - 1] : null);
    }
    player.groups.model = modelNumbers(this.game, key).map((number) => {
      const model = `${key}.model.${number}`;
      return this.owner(model, "model", this.name(model) || label("site_model_n", { n: number }));
    });
    return player;
  }

  /**
   * A battle file knows players by name, so no two may have the same one.
   * @param {BoxOwner[]} players
   */
  makeNamesUnique(players) {
    const folded = (/** @type {BoxOwner} */ one) =>
      one.name
        .normalize("NFC")
        .toLowerCase()
        .replace(/[\s_-]+/g, "_");
    players.forEach((player, index) => {
      while (players.slice(0, index).some((other) => folded(other) === folded(player)))
        player.name += ` (${index + 1})`;
    });
  }

  /** @param {string} key */
  name(key) {
    const typed = this.game.read(`${key}:#name`, (value) => typeof value === "string");
    return String(typed ?? "")
      .replace(/[\s\p{Cc}]+/gu, " ")
      .trim();
  }

  /**
   * @param {string} key
   * @param {string} per
   * @param {string} name
   * @returns {BoxOwner}
   */
  owner(key, per, name) {
    /** @type {BoxOwner} */
    const owner = { key, name, boxes: dict(), groups: dict() };
    for (const [id, box] of Object.entries(scenario.record)) {
      if (box.per !== per) continue;
      const value = this.box(`${key}:${id}`, id, box);
      const reading = isSecret(id) ? this.secrets : "counted";
      if (reading === "unknown") owner.boxes[id] = new Unknown(id);
      else if (reading === "counted" && value !== undefined && value !== "") owner.boxes[id] = value;
    }
    for (const [group, thing] of Object.entries(scenario.things)) {
      if (thing.per !== per) continue;
      const count = evaluate(thing.count, scopeOf(this.values));
      const numbers = upTo(typeof count === "number" ? Math.min(count, MAX_MEMBERS) : 0);
      owner.groups[group] = numbers.map((number) =>
        this.owner(`${key}.${group}.${number}`, group, `${thing.label} ${number}`),
      );
    }
    return owner;
  }

  /**
   * Of a box that is filled in each round, the latest entry so far counts.
   * @param {string} key
   * @param {string} name
   * @param {Box} box
   */
  box(key, name, box) {
    const read = (/** @type {string} */ at) =>
      this.game.read(at, (value) => fitsBox(name, box, value, this.seats.length));
    const byRound = box.byRound ? upTo(MAX_ROUND).map((round) => read(`${key}@${round}`)) : [];
    return [read(key), ...byRound.slice(0, this.game.round)].filter((value) => value !== undefined).pop();
  }
}

/**
 * A model is in the game for as long as it has an entry for its name, even an empty one.
 * @param {Game} game
 * @param {string} player
 */
export function modelNumbers(game, player) {
  const numbers = Object.keys(game.saved.entries).flatMap((key) => {
    const [, owner, number] = /^(player\.\d+)\.model\.(\d+):#name$/.exec(key) ?? [];
    return owner === player ? Number(number) : [];
  });
  return numbers.sort((a, b) => a - b);
}
