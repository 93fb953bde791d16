// One table's game: its saved entries, read as a battle that the engine can score.

import { redraw } from "../app/events.js";
import { toast } from "../app/notices.js";
import { readSaved, SAVE_FORMAT, writeSaved } from "../app/storage.js";
import { BattleScope } from "../engine/battle-scope.js";
import { dict } from "../engine/collections.js";
import { PinError } from "../engine/errors.js";
import { Unknown } from "../engine/evaluate.js";
import { checksumOf, recipeText } from "../engine/link.js";
import { letsOf, pinsInOrder, withPins } from "../engine/repin.js";
import { isSecret, scenario } from "../engine/scenario.js";
import { rollSetup } from "../engine/setup.js";
import { label } from "../engine/words.js";
import { boxFor, fitsBox, isWithin, roundBox } from "./box-rules.js";
import { MAX_ROUND, OwnerReader } from "./owner-reader.js";

/** @import { SavedGame, StoredValue } from "../app/storage.js" */
/** @import { Spans } from "../compiled.js" */
/** @import { Setup } from "../engine/types.js" */
/** @import { SecretReading } from "./owner-reader.js" */

const MAX_UNDO_STEPS = 200;
export const ROUND_KEY = "battle:round";

export class Game {
  /** @param {Setup} printed The setup that the link gives, before anything is settled at the table. */
  constructor(printed) {
    this.printed = printed;
    this.recipe = recipeText(printed.recipe);
    /** @type {SavedGame} */
    this.saved = readSaved(this.recipe) ?? {
      format: SAVE_FORMAT,
      check: checksumOf(printed),
      changed: "",
      entries: dict(),
      undo: [],
    };
    /** Keys of entries that fit no box, as after a scenario is edited. `read` takes out each one that fits. */
    this.misfits = new Set(Object.keys(this.saved.entries).filter((key) => !/^(done|rolled)\./.test(key)));
    this.round = Number(this.read(ROUND_KEY, (value) => isWithin(roundSpans(), value)) ?? roundSpans()[0][0] ?? 1);
    this.setup = this.settledSetup();
    this.battle = this.battleScope("counted");
    /** The battle with its secret boxes Unknown, which is safe to show to everyone. */
    this.publicScope = this.battleScope("unknown");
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
    if (!(isTyping && last && String([...Object.keys(last.before), ...last.added]) === String(keys))) {
      const before = Object.fromEntries(keys.filter((key) => key in entries).map((key) => [key, entries[key]]));
      undo.push({ what, before, added: keys.filter((key) => !(key in entries)) });
    }
    for (const [key, value] of Object.entries(changes)) {
      if (value === undefined) delete entries[key];
      else entries[key] = value;
    }
    this.store();
  }

  undo() {
    const step = this.saved.undo.pop();
    if (!step) return;
    for (const key of step.added) delete this.saved.entries[key];
    Object.assign(this.saved.entries, step.before);
    this.store();
    toast(label("site_undone", { what: step.what }));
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
    this.misfits.delete(key);
    return value;
  }

  /** @param {number} seat */
  seatName(seat) {
    return this.battle.owners.battle.groups.player[seat - 1].name;
  }

  /**
   * What the sheet left open can be settled here; what it printed cannot be changed.
   * @param {string} name
   */
  isOpen(name) {
    return this.printed.values[name] instanceof Unknown;
  }

  /** The printed setup with what the players have since settled. */
  settledSetup() {
    let setup = this.printed;
    for (const name of pinsInOrder().filter((one) => this.isOpen(one))) {
      this.read(`setup:${name}`, (pin) => {
        try {
          setup = rollSetup(withPins(setup.recipe, { [name]: String(pin) }));
          return true;
        } catch (error) {
          if (error instanceof PinError) return false;
          throw error;
        }
      });
    }
    return setup;
  }

  /** @param {SecretReading} secrets */
  battleScope(secrets) {
    const values = dict(this.setup.values);
    const rolledInSetup = Object.keys(scenario.setup).flatMap(letsOf);
    for (const name of scenario.scoringReads)
      if (!scenario.setup[name] && !rolledInSetup.includes(name)) values[name] = new Unknown(name);
    // A setup value that is still unknown, such as a secret or a later roll, is entered like a box.
    for (const name of Object.keys(values).filter((one) => values[one] instanceof Unknown)) {
      const given = this.read(`battle:${name}`, (value) => fitsBox(name, boxFor(name), value, 0));
      if (given !== undefined && (secrets === "counted" || !isSecret(name))) values[name] = given;
    }
    return new BattleScope({ battle: new OwnerReader(this, values, secrets).battle() });
  }
}

/** @returns {Spans} */
export function roundSpans() {
  const box = roundBox();
  const last = scenario.roundLimit ?? MAX_ROUND;
  if (!box) return [[1, last]];
  return box.spans.map(([low, high]) => [Math.max(low ?? 1, 1), high ?? last]);
}
