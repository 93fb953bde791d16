// Rolls in play, on a table or not, with the phone's dice or real ones. Nothing here reads the seed.

import { byId } from "../common/page.js";
import { assertNever } from "../engine/assert-never.js";
import { BattleScope, PLAYER_BUILT_INS, perOf } from "../engine/battle-scope.js";
import { dict } from "../engine/collections.js";
import { InputError, stillToFill } from "../engine/errors.js";
import { evaluate, evaluateNode, forTotal, Unknown, withValues } from "../engine/evaluate.js";
import { diceTotals } from "../engine/possible-totals.js";
import { isTeams, scenario, symbolsOf } from "../engine/scenario.js";
import { throwFresh } from "../engine/seeds.js";
import { passes } from "../engine/steps/dice-test.js";
import { ANY_NUMBER, rowFor, valueOfChosen } from "../engine/tables.js";
import { label, numberWords, signedWords, valueWords } from "../engine/words.js";
import { numberField, stepper, titledBox, toggle } from "./controls.js";
import { button, h, icon, menu, segments } from "./dom.js";
import { bodyView, houseMark, rowsView, rowView } from "./entries.js";
import { openSheet, withErrorToast } from "./notices.js";
import { rollsOf } from "./rolls.js";

/** @import { Dice, Entry, Row, Timing, Tree } from "../compiled.js" */
/** @import { Scope, Value } from "../engine/types.js" */
/** @import { MadeRoll, RollSubject } from "./rolls.js" */

const MAX_FACE_BUTTONS = 12;

/** @type {((made: MadeRoll) => () => void) | undefined} */
let keepRoll;

/** @param {(made: MadeRoll) => () => void} keep Records a roll, and gives the way to take it back. */
export function keepRollsWith(keep) {
  keepRoll = keep;
}

/**
 * @param {Entry & {timing?: Timing, per?: string}} entry
 * @param {Scope} scope
 * @param {string} [who]
 */
export function rollButtons(entry, scope, who) {
  const buttons = rollsOf(entry, scope).map((subject) => rollButton(subject, scope, who));
  return buttons.length > 0 && h("div.rolls", {}, buttons);
}

/**
 * @param {RollSubject} subject
 * @param {Scope} scope
 * @param {string} [who]
 * @param {boolean} [standsAlone] It is away from its entry, so it says what its dice are for.
 */
export function rollButton(subject, scope, who = "", standsAlone = false) {
  const { table, title, roll, test } = subject;
  const said = (/** @type {string} */ what) =>
    test ? label("site_test", { test: what }) : label("site_roll_table", { table: what });
  const dice = test?.words ?? roll.words;
  const name = said(table ? title : `${dice} (${title})`);
  const words = table || standsAlone ? name : said(dice);
  return button(".roll", [icon("die"), words], () => new Roller(subject, scope, who).draw(), { "aria-label": name });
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
  return `${count > 1 ? count : ""}${label("die_letter")}${sides}`;
}

class Roller {
  /**
   * @param {RollSubject} subject
   * @param {Scope} scope
   * @param {string} who
   */
  constructor(subject, scope, who) {
    this.subject = subject;
    this.table = subject.table ? scenario.tables[subject.table] : undefined;
    this.gameScope = scope;
    this.seats = scope instanceof BattleScope ? scope.present("player") : [];
    const isOwn = (/** @type {string} */ name) => perOf(name) === "player" || isTeams(perOf(name));
    this.formulas = [subject.roll, subject.test?.least, subject.test?.most].flatMap((formula) => formula ?? []);
    /** The roll reads something that differs between the players. */
    this.isPersonal = subject.isPersonal || this.formulas.some(({ names }) => names.some(isOwn));
    this.who = who || (this.isPersonal ? (this.seats[0]?.owners.player.key ?? "") : "");
    this.modifier = 0;
    /** @type {Dict<Value>} Values that the player has set for this roll. They override the game's. */
    this.given = dict();
    /** @type {Map<number, number>} Real dice, by their index in the formula. */
    this.thrown = new Map();
    /** @type {(MadeRoll & {takeBack?: () => void}) | null} */
    this.result = null;
    this.rolls = 0;
    this.problem = "";
  }

  /** @returns {Scope} */
  get scope() {
    const base = this.seats.find((seat) => seat.owners.player.key === this.who) ?? this.gameScope;
    const assumed = (/** @type {string} */ name) => {
      const value = base.value(name);
      // An unknown or secret value starts at a default, for the player to set.
      if (!(value instanceof Unknown)) return value;
      return scenario.setup[name]?.kind === "draw" ? [] : (symbolsOf(name)[0] ?? 0);
    };
    return { value: (name) => this.given[name] ?? assumed(name), members: (group) => base.members(group) };
  }

  draw() {
    const { subject, table, scope } = this;
    const leaves = this.formulas.flatMap(({ tree }) => leavesOf(tree, scope));
    const names = [...new Set(leaves.flatMap((leaf) => (leaf.kind === "name" ? leaf.id : [])))];
    openSheet(
      subject.title,
      h("p.formula", {}, subject.test?.words ?? subject.roll.words, houseMark(table?.house)),
      this.whoView(),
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
      table && bodyView(table, scope),
      table && rowsView(table, scope, this.result?.row),
    );
  }

  whoView() {
    /** @type {[string, string][]} */
    const options = this.seats.map(({ owners: { player } }) => [player.key, player.name]);
    if (!options.length) return null;
    if (!this.isPersonal) options.push(["", label("site_anyone")]);
    const choose = (/** @type {string} */ who) =>
      this.change(() => {
        // What was set or thrown was the last player's.
        Object.assign(this, { who, modifier: 0, given: dict(), thrown: new Map() });
      });
    return titledBox(label("site_who_rolls"), segments(options, this.who, label("site_who_rolls"), choose));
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
    const step = scenario.setup[name];
    if (step?.kind === "test") return toggle(title, Boolean(value), give);
    if (scenario.symbols[name])
      return menu(
        [["", label("site_none")], ...Object.entries(scenario.symbols[name])],
        String(value ?? ""),
        title,
        (option) => give(step?.kind === "draw" ? [option] : option),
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
    const { subject, table, scope, modifier } = this;
    /** @type {string[]} */
    const seen = [];
    const noted = (/** @type {Dice} */ dice) => {
      const total = roll(dice);
      seen.push(`${diceWords(dice)}: ${total}`);
      return total;
    };
    try {
      const rolled = evaluate(subject.roll, forTotal(scope), noted);
      if (rolled instanceof Unknown) throw stillToFill(rolled);
      const total = Number(rolled) + modifier;
      const row = table && rowFor(table, total);
      if (table && !row) throw new InputError(label("site_no_row", { total: numberWords(total) }));
      const passed = subject.test && passes(subject.test, total, scope);
      if (passed instanceof Unknown) throw stillToFill(passed);
      const dice = [...seen, ...(modifier ? [signedWords(modifier)] : [])].join(", ");
      this.keep({ dice, total, row, passed }, byPhone);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.result = null;
      this.problem = error.message;
    }
    this.thrown.clear();
    this.draw();
    byId("sheet").querySelector(".result, .problem")?.scrollIntoView({ block: "nearest" });
  }

  /**
   * Rolls the row's own values, and records the result.
   * @param {Omit<MadeRoll, "subject" | "who" | "lets">} result
   * @param {boolean} byPhone
   */
  keep(result, byPhone) {
    /** @type {Dict<Value>} */
    const lets = dict();
    for (const [name, formula] of Object.entries(result.row?.let ?? {})) {
      lets[name] = evaluate(formula, withValues(this.scope, lets), byPhone ? throwFresh : undefined);
    }
    const made = { ...result, subject: this.subject, who: this.who, lets };
    this.result = { ...made, takeBack: keepRoll?.(made) };
    this.problem = "";
    this.rolls += 1;
  }

  /** The rows that a player can take, after a roll that lets them choose. */
  choicesView() {
    const rows = this.table?.rows.filter((row) => !row.choose) ?? [];
    const choose = (/** @type {Row} */ row) => {
      const total = Number(valueOfChosen({ ...row, id: undefined }));
      withErrorToast(() => this.keep({ dice: label("site_chosen"), total, row, isChosen: true }, true));
      this.draw();
    };
    return h(
      "div.segments",
      {},
      rows.map((row) => button("", row.title || row.totals, () => choose(row))),
    );
  }

  resultView() {
    if (!this.result) return null;
    const { dice, total, row, lets, who, passed, isChosen, takeBack } = this.result;
    const { title, isSecret } = this.subject;
    const timing = isSecret ? "secret" : undefined;
    const tables = [...new Set([...(row?.leadsTo ? [row.leadsTo] : []), ...(row?.tables ?? [])])];
    return h(
      "div.result",
      { "data-key": this.rolls },
      !isChosen && h("span.die", {}, numberWords(total)),
      h(
        "div",
        {},
        h("p.quiet", {}, dice),
        passed !== undefined && h("p.outcome", {}, label(passed ? "test_passed" : "test_failed")),
        row && rowView(row, withValues(this.scope, lets)),
        row?.choose && this.choicesView(),
        rollButtons({ title, tables, dice: row?.dice, timing }, this.gameScope, who),
        takeBack && button(".plain", label("site_take_back"), () => this.change(takeBack)),
      ),
    );
  }
}
