// Reads a battle's boxes from one point of view, as generator/play/battle_scope.py does.

import { rollOf } from "./boxes.js";
import { dict } from "./collections.js";
import { evaluate, scopeOf, Unknown } from "./evaluate.js";
import { isShared, scenario } from "./scenario.js";

/** @import { Box, VictoryLine } from "../compiled.js" */
/** @import { BoxOwner, Value } from "./types.js" */

export const PLAYER_BUILT_INS = ["points", "result", "me", "role", "team"];

export class BattleScope {
  /**
   * @param {Dict<BoxOwner>} owners By `per`: the battle, and perhaps a player and some members.
   * @param {Map<string, Value>} [memo]
   */
  constructor(owners, memo = new Map()) {
    this.owners = dict(owners);
    this.memo = memo;
  }

  /**
   * @param {string} name
   * @returns {Value}
   */
  value(name) {
    const box = scenario.record[name];
    if (!box && !PLAYER_BUILT_INS.includes(name)) return scopeOf(this.owners.battle.boxes).value(name);
    const owner = this.owners[box ? box.per : "player"];
    // A player's box read with no player in view, as in a table's roll. The players supply it.
    if (!owner) return new Unknown(name);
    const key = `${owner.key}:${name}`;
    if (!this.memo.has(key)) {
      const own = this.forOwner(box ? box.per : "player");
      this.memo.set(key, box ? own.boxValue(name, box) : own.builtIn(name));
    }
    return this.memo.get(key) ?? null;
  }

  /**
   * @param {string} group
   * @returns {BattleScope[]}
   */
  members(group) {
    if (group === "battle") return [this];
    if (group === "player" || group === "rival" || group === "ally") {
      return this.players(group).map((player) => this.forPlayer(player));
    }
    if (isShared(group)) return this.membersOf(group, this.owners.battle);
    const seats = this.owners.player ? [this] : this.members("player");
    return seats.flatMap((seat) => seat.membersOf(group, seat.owners.player));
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

  /**
   * @param {string} group
   * @param {BoxOwner} owner
   */
  membersOf(group, owner) {
    return (owner.groups[group] ?? []).map(
      (member) => new BattleScope(dict(this.owners, { [group]: member }), this.memo),
    );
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

  /**
   * A box is worked out from its owner's point of view, whoever asks for it.
   * @param {string} per
   */
  forOwner(per) {
    const kept = per === "battle" || isShared(per) ? ["battle", per] : ["battle", "player", per];
    return new BattleScope(Object.fromEntries(kept.map((one) => [one, this.owners[one]])), this.memo);
  }

  /** @param {BoxOwner} player */
  forPlayer(player) {
    const kept = Object.entries(this.owners).filter(([per]) => per === "battle" || isShared(per));
    return new BattleScope(dict(Object.fromEntries(kept), { player }), this.memo);
  }

  /**
   * @param {string} name
   * @returns {Value}
   */
  builtIn(name) {
    const me = this.owners.player;
    if (name === "me") return this.owners.battle.groups.player.indexOf(me) + 1;
    if (name === "points") return scenario.victory.points ? evaluate(scenario.victory.points, this) : null;
    if (name !== "result") return me.boxes[name] ?? null;
    const line = this.decidingLine();
    return line === null || line instanceof Unknown ? line : line.outcome;
  }

  /**
   * @param {string} name
   * @param {Box} box
   * @returns {Value}
   */
  boxValue(name, box) {
    if (!evaluate(box.condition, this)) return null;
    const { boxes } = this.owners[box.per];
    if (name in boxes) return boxes[name];
    if (box.formula) return evaluate(box.formula, this);
    return rollOf(box) || box.required ? new Unknown(name) : null;
  }
}
