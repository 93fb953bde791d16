// One table's game: its saved entries, read as a battle that the engine can score.

import { redraw } from "../app/events.js";
import { toast } from "../app/notices.js";
import { readSaved, SAVE_FORMAT, writeSaved } from "../app/storage.js";
import { dict, upTo } from "../engine/collections.js";
import { PinError } from "../engine/errors.js";
import { scopeOf, seatsOf, Unknown } from "../engine/evaluate.js";
import { checksumOf, recipeText } from "../engine/link.js";
import { pinsInOrder, withPinsAtTable } from "../engine/repin.js";
import { isRounds, SIDES, scenario, stepForSide } from "../engine/scenario.js";
import { rollSetup } from "../engine/setup.js";
import { label } from "../engine/words.js";
import { isWithin, roundBox, roundSpans } from "./box-rules.js";
import { moveBoxes } from "./moved-boxes.js";
import { readBattle } from "./owner-reader.js";
import { SECRET_ROLLS, telltaleKeys, uncovered } from "./secrets.js";

/** @import { SavedGame, StoredValue, UndoStep } from "../app/storage.js" */
/** @import { Setup } from "../engine/types.js" */

const MAX_UNDO_STEPS = 200;
export const ROUND_KEY = "battle:round";

export class Game {
  /**
   * @param {Setup} printed The setup that the link gives, before anything is settled at the table.
   * @param {SavedGame | null} [saved]
   */
  constructor(printed, saved = readSaved(recipeText(printed.recipe))) {
    this.printed = printed;
    this.recipe = recipeText(printed.recipe);
    /** @type {SavedGame} */
    this.saved = saved ?? { format: SAVE_FORMAT, check: checksumOf(printed), changed: "", entries: dict(), undo: [] };
    moveBoxes(this.saved);
    /** The keys of the entries that have not been read yet. */
    this.unread = new Set(
      Object.keys(this.saved.entries).filter((key) => !/^(done\.|rolled\.|roll\.|secret-roll\.|note:)/.test(key)),
    );
    /** The keys of the boxes that are secret just now, or that would give a secret away. */
    this.covered = new Set();
    this.round = Number(this.read(ROUND_KEY, (value) => isWithin(roundSpans(), value)) ?? roundSpans()[0][0] ?? 1);
    this.setup = this.settledSetup();
    /** The whole battle, secrets and all. */
    this.battle = readBattle(this, "entered");
    /** The keys of entries that fit no box, as after a scenario is edited. */
    this.misfits = new Set(this.unread);
    /** The battle with its covered boxes Unknown. The views draw this one. */
    this.shown = this.coveredBattle();
    /** The same, in the round that the counter is at. That may be earlier than the last that was played. */
    this.now = isRounds("round") && roundBox() ? this.shown.inRound(this.round) : this.shown;
    /** Only its setup values, which say what can apply at any time in this battle. */
    this.setupScope = scopeOf(
      dict(
        Object.fromEntries(Object.entries(this.shown.owners.battle.boxes).filter(([name]) => !scenario.record[name])),
      ),
    );
  }

  coveredBattle() {
    for (;;) {
      const shown = readBattle(this, "unknown");
      const further = this.covered.size ? telltaleKeys(shown).filter((key) => !this.covered.has(key)) : [];
      if (!further.length) return shown;
      for (const key of further) this.covered.add(key);
    }
  }

  /** @param {string} key An entry's. */
  isCovered(key) {
    if (key.startsWith(`${SECRET_ROLLS}.`)) return !uncovered.has(SECRET_ROLLS);
    return this.covered.has(key) || this.covered.has(key.split("@")[0]);
  }

  /**
   * Whether anything has been entered in a box so far, even 0, no or nobody.
   * @param {string} key
   */
  isAnswered(key) {
    const keys = [key, ...upTo(this.round).map((round) => `${key}@${round}`)];
    return keys.some((one) => one in this.saved.entries && !this.misfits.has(one));
  }

  /** @param {UndoStep} step */
  isOnShow(step) {
    return !keysOf(step).every((key) => this.isCovered(key));
  }

  /** The step that Undo takes back. It passes over changes to covered boxes, whose very number could tell. */
  get lastStep() {
    return this.saved.undo.filter((step) => this.isOnShow(step)).pop();
  }

  /**
   * Changes entries and saves, as one step for undo. Keystrokes in one field share a step.
   * @param {string} what
   * @param {Dict<StoredValue | undefined>} changes undefined empties an entry.
   */
  change(what, changes, isTyping = false) {
    const { entries, undo } = this.saved;
    const keys = Object.keys(changes);
    const last = undo.at(-1);
    if (!(isTyping && last?.typing && String(keysOf(last)) === String(keys))) {
      const before = Object.fromEntries(keys.filter((key) => key in entries).map((key) => [key, entries[key]]));
      undo.push({ what, before, added: keys.filter((key) => !(key in entries)), ...(isTyping && { typing: true }) });
    }
    for (const [key, value] of Object.entries(changes)) {
      if (value === undefined) delete entries[key];
      else entries[key] = value;
    }
    this.store();
  }

  undo() {
    const step = this.lastStep;
    if (!step) return;
    const passedOver = this.saved.undo.slice(this.saved.undo.indexOf(step) + 1);
    this.takeBack(step);
    // A covered change may have rested on that step, as a model's secret does on the model being there.
    const after = new Game(this.printed, this.saved);
    for (const other of passedOver.reverse()) if (after.isOnShow(other)) this.takeBack(other);
    this.store();
    toast(label("site_undone", { what: step.what }));
  }

  /** @param {UndoStep} step */
  takeBack(step) {
    this.saved.undo = this.saved.undo.filter((other) => other !== step);
    for (const key of step.added) delete this.saved.entries[key];
    Object.assign(this.saved.entries, step.before);
  }

  store() {
    writeSaved(this.recipe, {
      ...this.saved,
      changed: new Date().toISOString(),
      undo: this.saved.undo.slice(-MAX_UNDO_STEPS),
    });
    redraw();
  }

  /**
   * @param {string} key
   * @param {(value: StoredValue) => boolean} fits
   */
  read(key, fits) {
    const value = this.saved.entries[key];
    if (value === undefined || !fits(value)) return undefined;
    this.unread.delete(key);
    return value;
  }

  /** @param {number} seat */
  seatName(seat) {
    return this.battle.owners.battle.groups.player[seat - 1].name;
  }

  /**
   * What the sheet left open can be settled here, and players can change sides. The rest stays as printed.
   * @param {string} name
   */
  isOpen(name) {
    const isUnsettled = seatsOf(this.printed.values[name]).some((value) => value instanceof Unknown);
    return isUnsettled || SIDES.some((side) => stepForSide(side) === name);
  }

  /** The printed setup with what the players have since settled. */
  settledSetup() {
    let setup = this.printed;
    for (const name of pinsInOrder().filter((one) => this.isOpen(one))) {
      const holds = (/** @type {StoredValue} */ pin) => {
        try {
          setup = rollSetup(withPinsAtTable(setup, { [name]: String(pin) }));
          return true;
        } catch (error) {
          if (error instanceof PinError) return false;
          throw error;
        }
      };
      this.read(`setup:${name}`, holds);
      // A saved game may hold a side for each player instead, which then outranks the step's.
      const given = this.sideKeys(name).map((key) => this.saved.entries[key]);
      const dealt = setup.values[name];
      if (given.some(Boolean)) holds(String(given.map((side, at) => side ?? (Array.isArray(dealt) ? dealt[at] : ""))));
    }
    return setup;
  }

  /**
   * The key of each player's role or team, if this step shares those out.
   * @param {string} step
   */
  sideKeys(step) {
    const side = SIDES.find((one) => stepForSide(one) === step);
    return side ? upTo(this.printed.recipe.players).map((seat) => `player.${seat}:${side}`) : [];
  }
}

/** @param {UndoStep} step */
function keysOf({ before, added }) {
  return [...Object.keys(before), ...added];
}
