// Seeded dice, as in generator/dice/seeds.py, and the unseeded dice that are rolled in play.

import { upTo } from "./collections.js";
import { sha256 } from "./sha256.js";

/** @import { Dice } from "../compiled.js" */

/** @param {string} seed */
export function normaliseSeed(seed) {
  // A phone has no referee's rolls, and so drops that part of a seed.
  const letters = [...seed.normalize("NFC").split(/\+referee:/i)[0]];
  // What Python's strip() removes, which is not quite what trim() does.
  const isNotSpace = letters.map((one) => !/\p{White_Space}/u.test(one) && !"\x1c\x1d\x1e\x1f".includes(one));
  const trimmed = letters.slice(isNotSpace.indexOf(true), isNotSpace.lastIndexOf(true) + 1).join("");
  return trimmed.replace(/[A-Z]/g, (letter) => letter.toLowerCase());
}

/**
 * @param {string} seed Already normalised.
 * @param {string} path
 * @param {number} index
 * @param {number} sides
 */
export function seededDie(seed, path, index, sides) {
  const digest = sha256(`${seed}\0${path}\0${index}`);
  return 1 + digest.reduce((rest, word) => (rest * 2 ** 32 + word) % sides, 0);
}

/** @param {number} sides */
function freshDie(sides) {
  const fair = 2 ** 32 - (2 ** 32 % sides);
  for (;;) {
    const [word] = crypto.getRandomValues(new Uint32Array(1));
    if (word < fair) return 1 + (word % sides);
  }
}

/**
 * A D66 is two D6, tens first.
 * @param {Dice} dice
 * @param {(sides: number, index: number) => number} die
 */
export function throwDice({ count, sides, index }, die) {
  let total = 0;
  for (let n = 0; n < count; n++) {
    total += sides === 66 ? 10 * die(6, index + 2 * n) + die(6, index + 2 * n + 1) : die(sides, index + n);
  }
  return total;
}

/**
 * Each die picks the next from those that are left.
 * @template T
 * @param {T[]} pile
 * @param {number} count
 * @param {(sides: number, index: number) => number} [die] By default, one that no seed gives.
 */
export function drawn(pile, count, die = freshDie) {
  const left = [...pile];
  return upTo(count).map((_, index) => left.splice(die(left.length, index) - 1, 1)[0]);
}

/** @param {Dice} dice */
export function throwFresh(dice) {
  return throwDice(dice, freshDie);
}

/** Three syllables and two digits, which can be read aloud across a room. */
export function makeUpSeed() {
  const syllables = upTo(3).map(() => "bdfgklmnprstvz"[freshDie(14) - 1] + "aeiou"[freshDie(5) - 1]);
  return syllables.join("") + (freshDie(90) + 9);
}
