// Turns a game's flat entries into the tree of owners and boxes that scoring reads.

import { BattleScope } from "../engine/battle-scope.js";
import { dict, upTo } from "../engine/collections.js";
import { without } from "../engine/decks.js";
import { evaluate, scopeOf, seatsOf, Unknown } from "../engine/evaluate.js";
import { isTeams, nameIn, SIDES, scenario, stepForSide, symbolsOf } from "../engine/scenario.js";
import { readFor, withEntered } from "../engine/setup-values.js";
import { readHand } from "../engine/steps/draw.js";
import { inRounds } from "../engine/tables.js";
import { label, valueWords } from "../engine/words.js";
import { allRounds, boxFor, fitsBox, MAX_ROUND, roundBox } from "./box-rules.js";
import { COVERED, isSecret, isUncovered, restsOnSecret } from "./secrets.js";

/** @import { StoredValue } from "../app/storage.js" */
/** @import { HandBox } from "../compiled.js" */
/** @import { BoxOwner, Scope, Value } from "../engine/types.js" */
/** @import { Game } from "./game.js" */

/**
 * A covered box is read as entered, as Unknown, or as empty.
 * @typedef {"entered" | "unknown" | "empty"} SecretReading
 */

export const MAX_MEMBERS = 100;
/** @type {Dict<string>} Spellings that a battle file takes to be the same. */
const BRITISH = { center: "centre", license: "licence", color: "colour" };

/**
 * Reading secrets as Unknown adds each that it meets to the game's `covered`.
 * @param {Game} game
 * @param {SecretReading} secrets
 */
export function readBattle(game, secrets) {
  return new BattleScope({ battle: new OwnerReader(game, secrets).battle() });
}

class OwnerReader {
  /**
   * @param {Game} game
   * @param {SecretReading} secrets
   */
  constructor(game, secrets) {
    this.game = game;
    this.secrets = secrets;
    this.seats = upTo(game.setup.recipe.players);
    /** @type {Dict<string[]>} By the key of their owner. */
    this.entered = dict();
    /** The counter's round, or any later one that has an entry. */
    this.played = game.round;
    this.values = withEntered(game.setup.values, (name, scope, seat) => {
      const owner = seat ? `player.${seat}` : "battle";
      const isTelltale = readFor(name, scope).some((other) => restsOnSecret(scope.value(other)));
      const box = boxFor(name);
      const value =
        box.kind === "hand" ? this.hand(owner, name, box, scope, isTelltale) : this.box(owner, name, isTelltale);
      if (value !== undefined && scenario.scoringReads.includes(name))
        this.entered[owner] = [...(this.entered[owner] ?? []), name];
      return value;
    });
  }

  /** @returns {BoxOwner} */
  battle() {
    const battle = this.owner("battle", "battle", "");
    const players = this.seats.map((seat) => this.player(seat));
    makeNamesUnique(players);
    for (const player of players) {
      const others = players.filter((other) => other !== player);
      const opponents = others.map((other) =>
        this.owner(`${player.key}.opponent.${players.indexOf(other) + 1}`, "opponent", other.name),
      );
      player.groups.opponent = opponents.filter(
        (_, index) => !player.boxes.team || others[index].boxes.team !== player.boxes.team,
      );
    }
    battle.groups.team = (isTeams("team") ? symbolsOf("team") : []).map((team) => {
      const owner = this.owner(`team.${team}`, "team", valueWords("team", team));
      return { ...owner, boxes: dict(owner.boxes, { team }) };
    });
    battle.boxes = dict(this.values, battle.boxes);
    if (roundBox()) battle.boxes.round = this.played;
    battle.groups.player = players;
    return battle;
  }

  /** @param {number} seat */
  player(seat) {
    const key = `player.${seat}`;
    const player = this.owner(key, "player", this.name(key) || label("seat", { n: seat }));
    for (const name of scenario.seatValues) {
      const value = seatsOf(this.values[name])[seat - 1] ?? null;
      player.boxes[name] = value instanceof Unknown && !restsOnSecret(value) ? new Unknown(`${key}:${name}`) : value;
    }
    for (const side of SIDES) {
      const dealt = this.values[stepForSide(side) ?? ""];
      player.boxes[side] = this.box(key, side) ?? (Array.isArray(dealt) ? dealt[seat - 1] : null);
    }
    player.groups.model = modelNumbers(this.game, key).map((number) => {
      const model = `${key}.model.${number}`;
      return this.owner(model, "model", this.name(model) || label("site_model_n", { n: number }));
    });
    return player;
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
   * @param {boolean} [isTelltale] That it is in the battle at all depends on a covered secret.
   * @returns {BoxOwner}
   */
  owner(key, per, name, isTelltale = false) {
    /** @type {BoxOwner} */
    const owner = { key, name, boxes: dict(), groups: dict(), entered: this.entered[key] };
    for (const [id, box] of Object.entries(scenario.record)) {
      if (box.per !== per) continue;
      const rounds = box.rounds ? allRounds().filter((round) => inRounds(box.rounds, round)) : [0];
      for (const round of rounds) {
        const at = round ? `${id}@${round}` : id;
        const value = this.box(key, at, isTelltale);
        if (value !== undefined) owner.boxes[at] = value;
        const isOnShow = this.secrets === "entered" || !this.game.covered.has(`${key}:${at}`);
        if (value !== undefined && isOnShow) this.played = Math.max(this.played, round);
      }
    }
    for (const [group, thing] of Object.entries(scenario.things)) {
      if (thing.per !== per) continue;
      const count = evaluate(thing.count, scopeOf(this.values));
      const most = count instanceof Unknown ? MAX_MEMBERS : Math.min(Number(count), MAX_MEMBERS);
      const members = upTo(most).map((number) =>
        this.owner(`${key}.${group}.${number}`, group, `${thing.label} ${number}`, restsOnSecret(count)),
      );
      // One that is added in play has an entry for its name, as a model does, though it is never named.
      for (const member of members) this.name(member.key);
      owner.groups[group] = restsOnSecret(count) ? [] : members;
    }
    return owner;
  }

  /**
   * Undefined until all the cards that are kept are known.
   * @param {string} owner
   * @param {string} name
   * @param {HandBox} box
   * @param {Scope} scope
   * @param {boolean} isTelltale
   * @returns {Value | undefined}
   */
  hand(owner, name, box, scope, isTelltale) {
    const size = box.step.keep ?? evaluate(box.step.count, scope);
    const dealt = this.game.read(`${owner}:${name}@dealt`, (value) => fitsBox(name, box, value, 0));
    const offer = dealt ? readHand(name, String(dealt)) : scope.value(name);
    const isOffered = (/** @type {StoredValue} */ value) =>
      !Array.isArray(offer) || !without(readHand(name, String(value)) ?? [], offer).length;
    const kept = this.box(owner, name, isTelltale, isOffered);
    if (typeof kept !== "string") return kept === undefined && size === 0 ? [] : kept;
    const cards = readHand(name, kept);
    return cards?.length === size ? cards : undefined;
  }

  /**
   * Undefined if it is empty.
   * @param {string} owner
   * @param {string} at The box's name and, for a box of each round, the round.
   * @param {(value: StoredValue) => boolean} [isPossible] What else its entry must be.
   * @returns {Value | undefined}
   */
  box(owner, at, isTelltale = false, isPossible = () => true) {
    const { game, secrets } = this;
    const [key, name] = [`${owner}:${at}`, nameIn(at)];
    const box = boxFor(name);
    if (secrets === "unknown" && (isTelltale || (isSecret(name) && !isUncovered(key)))) game.covered.add(key);
    if (secrets !== "entered" && game.covered.has(key)) return secrets === "empty" ? null : new Unknown(COVERED);
    const read = (/** @type {string} */ entry) =>
      game.read(entry, (value) => fitsBox(name, box, value, this.seats.length) && isPossible(value));
    // Of a box that is filled in each round, the latest entry so far counts.
    const byRound = box.byRound ? upTo(MAX_ROUND).map((round) => read(`${key}@${round}`)) : [];
    const value = [read(key), ...byRound.slice(0, game.round)].filter((one) => one !== undefined).pop();
    if (value !== null || box.kind !== "player") return value === "" ? undefined : (value ?? undefined);
    // Nobody is an answer where an empty box would be unknown, or worked out.
    return box.required ? 0 : box.formula ? null : undefined;
  }
}

/**
 * A battle file knows players by name, so no two may have the same one.
 * @param {BoxOwner[]} players
 */
function makeNamesUnique(players) {
  const folded = (/** @type {BoxOwner} */ one) =>
    one.name
      .normalize("NFC")
      .toLowerCase()
      .replace(/[\s-]+/g, "_")
      .replace(/center|license|color/g, (word) => BRITISH[word]);
  players.forEach((player, index) => {
    while (players.slice(0, index).some((other) => folded(other) === folded(player))) player.name += ` (${index + 1})`;
  });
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
