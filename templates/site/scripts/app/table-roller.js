// Rolls on a table in play, with the phone's dice or real ones. Nothing here reads the seed.

import { byId } from "../common/page.js";
import { assertNever } from "../engine/assert-never.js";
import { BattleScope, PLAYER_BUILT_INS } from "../engine/battle-scope.js";
import { dict } from "../engine/collections.js";
import { InputError } from "../engine/errors.js";
import { evaluate, evaluateNode, Unknown, withValues } from "../engine/evaluate.js";
import { diceTotals } from "../engine/possible-totals.js";
import { scenario, symbolsOf } from "../engine/scenario.js";
import { throwFresh } from "../engine/seeds.js";
import { ANY_NUMBER, rowFor } from "../engine/tables.js";
import { label, numberWords, signedWords, valueWords } from "../engine/words.js";
import { numberField, stepper, titledBox, toggle } from "./controls.js";
import { button, h, icon, menu, segments } from "./dom.js";
import { bodyView, houseMark, rowsView, rowView } from "./entries.js";
import { announceRoll } from "./events.js";
import { openSheet } from "./notices.js";

/** @import { Dice, Row, Tree } from "../compiled.js" */
/** @import { Scope, Value } from "../engine/types.js" */

const MAX_FACE_BUTTONS = 12;

/**
 * @param {string} key
 * @param {Scope} scope
 */
export function rollButton(key, scope) {
  const table = scenario.tables[key];
  if (scenario.asWritten && table.house) return null;
  const words = label("site_roll_table", { table: table.title ?? "" });
  return button(".roll", [icon("die"), words], () => new TableRoller(key, scope).draw());
}

/**
 * The dice that a roll will throw, and the names that it reads outside any formula over a group.
 * @param {Tree} node
 * @param {Scope} scope
 * @returns {Tree[]}
 */
function leavesOf(node, scope) {
  if (node.kind !== "operation") return [node];
  const holds = node.operator === "if" ? evaluateNode(node.operands[1], scope) : new Unknown();
  const taken = holds instanceof Unknown ? node.operands : [node.operands[1], node.operands[holds ? 0 : 2]];
  return taken.flatMap((operand) => leavesOf(operand, scope));
}

/** @param {Dice} dice */
function diceWords({ count, sides }) {
  return `${count > 1 ? count : ""}D${sides}`;
}

class TableRoller {
  /**
   * @param {string} key
   * @param {Scope} scope
   */
  constructor(key, scope) {
    this.key = key;
    this.table = scenario.tables[key];
    this.gameScope = scope;
    this.seat = 0;
    this.modifier = 0;
    /** @type {Dict<Value>} Values that the player has set for this roll. They override the game's. */
    this.given = dict();
    /** @type {Map<number, number>} Real dice, by their index in the formula. */
    this.thrown = new Map();
    /** @type {{dice: string, total: number, row: Row, lets: Dict<Value>} | null} */
    this.result = null;
    this.rolls = 0;
    this.problem = "";
  }

  /** The players, if the roll reads anything that differs between them. */
  get seats() {
    const isOwn = (/** @type {string} */ name) =>
      PLAYER_BUILT_INS.includes(name) || scenario.record[name]?.per === "player";
    return this.gameScope instanceof BattleScope && this.table.roll.names.some(isOwn)
      ? this.gameScope.present("player")
      : [];
  }

  /** @returns {Scope} */
  get scope() {
    const base = this.seats[this.seat] ?? this.gameScope;
    const assumed = (/** @type {string} */ name) => {
      const value = base.value(name);
      // An unknown or secret value starts at a default, for the player to set.
      if (!(value instanceof Unknown)) return value;
      return symbolsOf(name)[0] ?? 0;
    };
    return { value: (name) => this.given[name] ?? assumed(name), members: (group) => base.members(group) };
  }

  draw() {
    const { table, scope, seats } = this;
    const leaves = leavesOf(table.roll.tree, scope);
    const names = [...new Set(leaves.flatMap((leaf) => (leaf.kind === "name" ? leaf.id : [])))];
    const who = label("site_who_rolls");
    const seatOptions = seats.map(
      (seat, index) => /** @type {[string, string]} */ ([String(index), seat.owners.player.name]),
    );
    openSheet(
      table.title ?? "",
      h("p.formula", {}, table.roll.words, houseMark(table.house)),
      seats.length > 0 &&
        titledBox(
          who,
          menu(seatOptions, String(this.seat), who, (seat) => this.change(() => (this.seat = Number(seat)))),
        ),
      names.map((name) => titledBox(scenario.names[name], this.inputFor(name))),
      titledBox(
        label("site_modifier"),
        stepper(
          label("site_modifier"),
          this.modifier,
          ANY_NUMBER,
          (n) => this.change(() => (this.modifier = n)),
          signedWords,
        ),
      ),
      button(".primary.wide", [icon("die"), label("site_roll")], () => this.rollWith(throwFresh, true)),
      this.realDice(leaves.filter((leaf) => leaf.kind === "dice")),
      h(
        "div",
        { "aria-live": "polite", "data-key": "result" },
        this.problem && h("p.problem", {}, this.problem),
        this.resultView(),
      ),
      bodyView(table, scope),
      rowsView(table, scope, this.result?.row),
    );
  }

  /** @param {() => unknown} edit */
  change(edit) {
    edit();
    this.result = null;
    this.problem = "";
    this.draw();
  }

  /** @param {string} name */
  inputFor(name) {
    const value = this.scope.value(name);
    const title = scenario.names[name];
    const give = (/** @type {Value} */ given) => this.change(() => (this.given[name] = given));
    const box = scenario.record[name];
    if (!box && !PLAYER_BUILT_INS.includes(name) && !(this.gameScope.value(name) instanceof Unknown)) {
      return h("strong", {}, valueWords(name, value));
    }
    if (scenario.symbols[name])
      return menu(
        [["", label("site_none")], ...Object.entries(scenario.symbols[name])],
        String(value ?? ""),
        title,
        give,
      );
    if (!box) return stepper(title, Number(value), ANY_NUMBER, give);
    switch (box.kind) {
      case "yes/no":
        return toggle(title, Boolean(value), give);
      case "number":
        return stepper(title, Number(value), box.spans, give);
      case "player":
      case "text":
      case "choice":
      case "roll":
      case "formula":
        return stepper(title, Number(value), ANY_NUMBER, give);
      default:
        return assertNever(box);
    }
  }

  /** @param {Dice[]} pools */
  realDice(pools) {
    if (!pools.length) return null;
    const enter = (/** @type {Dice} */ pool, /** @type {number} */ total) => {
      if (!diceTotals(pool).includes(total)) {
        this.thrown.delete(pool.index);
        this.result = null;
        this.problem = label("site_cannot_come_up", {
          value: Number.isNaN(total) ? "?" : total,
          roll: diceWords(pool),
        });
        return this.draw();
      }
      this.thrown.set(pool.index, total);
      if (pools.some((other) => !this.thrown.has(other.index))) return this.change(() => {});
      this.rollWith((dice) => this.thrown.get(dice.index) ?? 0, false);
    };
    return pools.map((pool) => {
      const title = label("site_real_dice", { dice: diceWords(pool) });
      const totals = diceTotals(pool);
      const chosen = this.thrown.get(pool.index);
      const control =
        totals.length <= MAX_FACE_BUTTONS
          ? segments(
              totals.map((total) => [String(total), String(total)]),
              String(chosen),
              title,
              (total) => enter(pool, Number(total)),
            )
          : numberField(title, chosen, (total) => total !== null && enter(pool, total));
      return h("div.box.faces", {}, h("span.box-title", {}, title), control);
    });
  }

  /**
   * @param {(dice: Dice) => number} roll
   * @param {boolean} byPhone With real dice, a row's further rolls are left to real dice too.
   */
  rollWith(roll, byPhone) {
    if (byPhone) this.thrown.clear();
    /** @type {string[]} */
    const seen = [];
    const noted = (/** @type {Dice} */ dice) => {
      const total = roll(dice);
      seen.push(`${diceWords(dice)}: ${total}`);
      return total;
    };
    try {
      const total = Number(evaluate(this.table.roll, this.scope, noted)) + this.modifier;
      const row = rowFor(this.table, total);
      if (!row) throw new InputError(label("site_no_row", { total: numberWords(total) }));
      /** @type {Dict<Value>} */
      const lets = dict();
      for (const [name, formula] of Object.entries(row.let)) {
        lets[name] = evaluate(formula, withValues(this.scope, lets), byPhone ? throwFresh : undefined);
      }
      this.result = { dice: seen.join(", "), total, row, lets };
      this.problem = "";
      this.rolls += 1;
      if (!this.table.secret) announceRoll(this.key, total);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.result = null;
      this.problem = error.message;
    }
    this.draw();
    byId("sheet").querySelector(".result, .problem")?.scrollIntoView({ block: "nearest" });
  }

  resultView() {
    if (!this.result) return null;
    const { dice, total, row, lets } = this.result;
    const scope = withValues(this.scope, lets);
    return h(
      "div.result",
      { "data-key": this.rolls },
      h("span.die", {}, numberWords(total)),
      h("div", {}, h("p.quiet", {}, dice), rowView(row, scope), row.leadsTo && rollButton(row.leadsTo, this.gameScope)),
    );
  }
}
