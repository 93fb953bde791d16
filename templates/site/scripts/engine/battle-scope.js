// Reads a battle's boxes from one point of view, as generator/play/scoring/scope.py does.

import { dict, upTo } from "./collections.js";
import { evaluate, isSettled, Unknown, WITHHELD } from "./evaluate.js";
import { isRounds, isSeatValue, isShared, isTeams, RESULT_ID, scenario, symbolsOf, TEAM_GROUPS } from "./scenario.js";
import { inRounds } from "./tables.js";
import { label } from "./words.js";

/** @import { Box, VictoryLine } from "../compiled.js" */
/** @import { BoxOwner, Value } from "./types.js" */

export const PLAYER_BUILT_INS = ["points", "result", RESULT_ID, "me", "role", "team"];
export const MAX_ROUNDS = 30;

/**
 * The group whose members each have a value of this name.
 * @param {string} name
 */
export function perOf(name) {
  if (name in scenario.record) return scenario.record[name].per;
  if (PLAYER_BUILT_INS.includes(name) || isSeatValue(name)) return "player";
  return Object.keys(scenario.things).find((thing) => name === `${thing} number`) ?? "battle";
}

/**
 * One member of each of these groups must be at hand, to read a value.
 * @param {string} name
 */
export function ownersOf(name) {
  const per = perOf(name);
  const isPlayers = per !== "battle" && !isShared(per) && !isTeams(per);
  return [
    ...new Set(["battle", ...(isPlayers ? ["player"] : []), per, ...(scenario.record[name]?.rounds ? ["round"] : [])]),
  ];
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

  /** The round that is being looked at, if one is. */
  get round() {
    return isRounds("round") && this.owners.round ? Number(this.owners.round.boxes.round) : undefined;
  }

  /** @param {number} round */
  inRound(round) {
    const owner = {
      key: `round.${round}`,
      name: label("site_round_n", { n: round }),
      boxes: dict({ round }),
      groups: dict(),
    };
    return this.seenBy(dict(this.owners, { round: owner }));
  }

  /**
   * A team is looked at through one of its players or, until the players have their teams, by itself.
   * @param {string} per
   * @returns {BoxOwner}
   */
  owner(per) {
    if (!isTeams(per) || this.owners.team) return this.owners[per];
    return this.owners.battle.groups.team[symbolsOf("team").indexOf(String(this.owners.player?.boxes.team))];
  }

  /**
   * Where its owner has a box: under its name and, for a box of each round, the round.
   * @param {string} name
   */
  boxKey(name) {
    return scenario.record[name]?.rounds && this.round ? `${name}@${this.round}` : name;
  }

  /**
   * A box's key, by which an Unknown needs it and a saved game holds it.
   * @param {string} name
   */
  keyOf(name) {
    return `${this.owner(perOf(name)).key}:${this.boxKey(name)}`;
  }

  /**
   * What is entered in a box; undefined if nothing is.
   * @param {string} name
   * @returns {Value | undefined}
   */
  held(name) {
    return this.owner(perOf(name)).boxes[this.boxKey(name)];
  }

  /**
   * @param {string} name
   * @returns {Value}
   */
  value(name) {
    const [box, per] = [scenario.record[name], perOf(name)];
    if (name === "round" && this.round) return this.round;
    if (!box && per === "battle") {
      const value = this.owners.battle.boxes[name];
      return value === undefined || (value instanceof Unknown && this.assumed.has(name)) ? this.unknown(name) : value;
    }
    if (name === "team" && isTeams(name) && this.owners.team) return this.owners.team.boxes.team;
    if (isTeams(per) && this.owners.player && !this.owner(per)) return this.value("team");
    // A player's box read with no player in view, as in a table's roll. The players supply it.
    if (!this.owner(per) || (box?.rounds && !this.round)) return new Unknown(name);
    const key = this.keyOf(name);
    if (!this.memo.has(key)) {
      const own = this.narrowed(per, Boolean(box?.rounds));
      this.memo.set(key, box ? own.boxValue(name, box) : own.builtIn(name, per));
    }
    return this.memo.get(key) ?? null;
  }

  /**
   * @param {string} group
   * @returns {BattleScope[] | Unknown}
   */
  members(group) {
    // Unlike a battle file, a game in play may not have its teams yet.
    const waits =
      ["rival", "ally", "opponent"].includes(group) || (isTeams(group) && group !== "team")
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
    if (isTeams(group)) return this.teams(TEAM_GROUPS[group]);
    if (isRounds(group)) {
      const played = this.count(group);
      return upTo(typeof played === "number" ? Math.min(played, MAX_ROUNDS) : 0).map((round) => this.inRound(round));
    }
    if (isShared(group)) return this.among(group, this.owners.battle);
    const seats = this.owners.player ? [this] : this.present("player");
    return seats.flatMap((seat) => seat.among(group, seat.owners.player));
  }

  /**
   * The first player of each team that some players are in. While any player has no team, every team by itself.
   * @param {string} players
   */
  teams(players) {
    const { team: teams, player: everyone } = this.owners.battle.groups;
    if (!everyone.every((player) => isSettled(player.boxes.team))) {
      return teams.map((team) => this.seenBy(dict(this.sharedOwners(), { team })));
    }
    const seats = this.present(players);
    return teams.flatMap((team) => seats.find((seat) => seat.owner("team") === team) ?? []);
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

  /**
   * @param {string} group
   * @returns {Value}
   */
  count(group) {
    if (isRounds(group)) {
      const played = this.narrowed("battle").value("round");
      return typeof played === "number" ? played : (scenario.roundLimit ?? played);
    }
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
  narrowed(per, keepsRound = false) {
    const kept = ["battle", per, per !== "battle" && !isShared(per) && "player", keepsRound && "round"];
    return this.seenBy(Object.fromEntries(Object.entries(this.owners).filter(([one]) => kept.includes(one))));
  }

  sharedOwners() {
    return Object.fromEntries(Object.entries(this.owners).filter(([per]) => per === "battle" || isShared(per)));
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
    return this.seenBy(dict(this.sharedOwners(), { player }));
  }

  /**
   * @param {string} name
   * @param {string} per
   * @returns {Value}
   */
  builtIn(name, per) {
    const me = this.owners.player;
    if (per !== "player") return (isShared(per) ? this.owners.battle : me).groups[per].indexOf(this.owners[per]) + 1;
    if (name === "me") return this.owners.battle.groups.player.indexOf(me) + 1;
    if (name === "points") return scenario.victory.points ? evaluate(scenario.victory.points, this) : null;
    if (name === "result" || name === RESULT_ID) {
      const line = this.decidingLine();
      return line === null || line instanceof Unknown ? line : name === "result" ? line.outcome : (line.id ?? null);
    }
    if (isSeatValue(name)) return me.boxes[name];
    return me.boxes[name] ?? (symbolsOf(name).length ? new Unknown(this.keyOf(name)) : null);
  }

  /**
   * @param {string} name
   * @param {Box} box
   * @returns {Value}
   */
  boxValue(name, box) {
    if (this.round && !inRounds(box.rounds, this.round)) return null;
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
    const held = this.held(name);
    if (held !== undefined) return held;
    if (!box.formula) return box.needsFilling ? this.unknown(this.keyOf(name)) : null;
    const value = evaluate(box.formula, this);
    // Where a ruling would decide it, the players rule for themselves and fill it in.
    const isTheirs = box.kind !== "formula" && value instanceof Unknown && value.needs.includes(WITHHELD);
    return isTheirs ? this.unknown(this.keyOf(name)) : value;
  }
}
