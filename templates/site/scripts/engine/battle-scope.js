// Reads a battle's boxes from one point of view, as generator/play/scoring/scope.py does.

import { dict } from "./collections.js";
import { evaluate, Unknown, WITHHELD } from "./evaluate.js";
import { isShared, scenario, symbolsOf } from "./scenario.js";

/** @import { Box, VictoryLine } from "../compiled.js" */
/** @import { BoxOwner, Value } from "./types.js" */

export const PLAYER_BUILT_INS = ["points", "result", "me", "role", "team"];

/**
 * The group whose members each have a value of this name.
 * @param {string} name
 */
export function perOf(name) {
  return scenario.record[name]?.per ?? (PLAYER_BUILT_INS.includes(name) ? "player" : "battle");
}

export class BattleScope {
  /**
   * @param {Dict<BoxOwner>} owners By `per`: the battle, and perhaps a player and one member of each of some groups.
   * @param {Map<string, Value>} [assumed] Values for what is unknown, to see whether it matters.
   * @param {Map<string, Value>} [memo]
   */
  constructor(owners, assumed = new Map(), memo = new Map()) {
    this.owners = dict(owners);
    this.assumed = assumed;
    this.memo = memo;
  }

  /**
   * @param {string} need
   * @param {Value} value
   */
  assuming(need, value) {
    return new BattleScope(this.owners, new Map(this.assumed).set(need, value));
  }

  /**
   * A box's key, by which an Unknown needs it and a saved game holds it.
   * @param {string} name
   */
  keyOf(name) {
    return `${this.owners[perOf(name)].key}:${name}`;
  }

  /**
   * @param {string} name
   * @returns {Value}
   */
  value(name) {
    const box = scenario.record[name];
    if (!box && !PLAYER_BUILT_INS.includes(name)) {
      const value = this.owners.battle.boxes[name];
      return value === undefined || (value instanceof Unknown && this.assumed.has(name)) ? this.unknown(name) : value;
    }
    // A player's box read with no player in view, as in a table's roll. The players supply it.
    if (!this.owners[perOf(name)]) return new Unknown(name);
    const key = this.keyOf(name);
    if (!this.memo.has(key)) {
      const own = this.narrowed(perOf(name));
      this.memo.set(key, box ? own.boxValue(name, box) : own.builtIn(name));
    }
    return this.memo.get(key) ?? null;
  }

  /**
   * @param {string} group
   * @returns {BattleScope[] | Unknown}
   */
  members(group) {
    // Unlike a battle file, a game in play may not have its teams yet.
    const waits = ["rival", "ally", "opponent"].includes(group)
      ? this.present("player").map((seat) => seat.value("team"))
      : [this.count(group)];
    return waits.find((one) => one instanceof Unknown) ?? this.present(group);
  }

  /**
   * While the number of some things is unknown, only those with a box filled in.
   * @param {string} group
   * @returns {BattleScope[]}
   */
  present(group) {
    if (group === "battle") return [this];
    if (group === "player" || group === "rival" || group === "ally") {
      return this.players(group).map((player) => this.seated(player));
    }
    if (isShared(group)) return this.among(group, this.owners.battle);
    const seats = this.owners.player ? [this] : this.present("player");
    return seats.flatMap((seat) => seat.among(group, seat.owners.player));
  }

  /**
   * Every way to take one member from each group.
   * @param {string[]} groups
   */
  each(groups) {
    /** @type {BattleScope[]} */
    const start = [this];
    return groups.reduce((scopes, group) => scopes.flatMap((scope) => scope.present(group)), start);
  }

  /**
   * The first victory line that holds for this player.
   * @returns {VictoryLine | Unknown | null}
   */
  decidingLine() {
    for (const line of scenario.victory.results) {
      const holds = evaluate(line.condition, this);
      if (holds) return holds instanceof Unknown ? holds : line;
    }
    return null;
  }

  /** @param {string} need */
  unknown(need) {
    const value = this.assumed.get(need);
    return value === undefined ? new Unknown(need) : value;
  }

  /** @param {string} group */
  count(group) {
    return group in scenario.things ? evaluate(scenario.things[group].count, this) : null;
  }

  /** @param {Dict<BoxOwner>} owners */
  seenBy(owners) {
    return new BattleScope(owners, this.assumed, this.memo);
  }

  /**
   * A box is worked out from its owner's point of view, whoever asks for it.
   * @param {string} per
   */
  narrowed(per) {
    const kept = per === "battle" || isShared(per) ? ["battle", per] : ["battle", "player", per];
    return this.seenBy(Object.fromEntries(kept.map((one) => [one, this.owners[one]])));
  }

  /**
   * @param {string} group
   * @param {BoxOwner} owner
   */
  among(group, owner) {
    const count = group in scenario.things ? this.count(group) : Infinity;
    const certain = typeof count === "number" ? count : 0;
    return (owner.groups[group] ?? [])
      .filter((member, index) => index < certain || Object.keys(member.boxes).length)
      .map((member) => this.seenBy(dict(this.owners, { [group]: member })));
  }

  /** @param {"player" | "rival" | "ally"} group */
  players(group) {
    const me = this.owners.player;
    const isAlly = (/** @type {BoxOwner} */ other) =>
      other === me || (Boolean(me?.boxes.team) && me.boxes.team === other.boxes.team);
    return this.owners.battle.groups.player.filter(
      (other) => group === "player" || isAlly(other) === (group === "ally"),
    );
  }

  /** @param {BoxOwner} player */
  seated(player) {
    const kept = Object.entries(this.owners).filter(([per]) => per === "battle" || isShared(per));
    return this.seenBy(dict(Object.fromEntries(kept), { player }));
  }

  /**
   * @param {string} name
   * @returns {Value}
   */
  builtIn(name) {
    const me = this.owners.player;
    if (name === "me") return this.owners.battle.groups.player.indexOf(me) + 1;
    if (name === "points") return scenario.victory.points ? evaluate(scenario.victory.points, this) : null;
    if (name !== "result") return me.boxes[name] ?? (symbolsOf(name).length ? new Unknown(this.keyOf(name)) : null);
    const line = this.decidingLine();
    return line === null || line instanceof Unknown ? line : line.outcome;
  }

  /**
   * @param {string} name
   * @param {Box} box
   * @returns {Value}
   */
  boxValue(name, box) {
    const applies = evaluate(box.condition, this);
    if (!(applies instanceof Unknown)) return applies ? this.contents(name, box) : null;
    // A box that is empty anyway does not hang on its condition.
    return box.formula || box.needsFilling || this.contents(name, box) ? applies : null;
  }

  /**
   * @param {string} name
   * @param {Box} box
   * @returns {Value}
   */
  contents(name, box) {
    const { boxes } = this.owners[box.per];
    if (name in boxes) return boxes[name];
    if (!box.formula) return box.needsFilling ? this.unknown(this.keyOf(name)) : null;
    const value = evaluate(box.formula, this);
    // Where a ruling would decide it, the players rule for themselves and fill it in.
    const isTheirs = box.kind !== "formula" && value instanceof Unknown && value.needs.includes(WITHHELD);
    return isTheirs ? this.unknown(this.keyOf(name)) : value;
  }
}
