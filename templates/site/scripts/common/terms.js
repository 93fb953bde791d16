// Turns text into the terms that a search goes by, in the ways of its language.

import { stem as english } from "porter2";

/** What a stemmer cannot know. */
const IRREGULAR = new Map(
  Object.entries({
    dice: "die",
    drawn: "draw",
    fled: "flee",
    held: "hold",
    hidden: "hide",
    lost: "lose",
    shot: "shoot",
    won: "win",
  }),
);

const FRENCH_ELISION = /(?<!\p{L})(?:[cdjlmnst]|\p{L}*qu)['’](?=\p{L})/gu;
const SHORTEST_PART = 4;
const LONGEST_COMPOUND = 40;

export class Terms {
  /** @param {string} tag Such as `de-AT`. */
  constructor(tag) {
    this.language = tag.toLowerCase().split("-")[0];
    /** @type {(word: string) => string} */
    this.stem = globalThis.STEMMERS?.[this.language] ?? ((word) => english(IRREGULAR.get(word) ?? word));
  }

  /**
   * Each as its parts between hyphens, without case or apostrophes.
   * @param {string} text
   */
  wordsOf(text) {
    const small = text.normalize("NFKC").toLowerCase();
    const plain = (this.language === "fr" ? small.replace(FRENCH_ELISION, "") : small)
      .replace(/\p{M}|['‘’]/gu, "")
      // These scripts have no spaces, so each sign is a word.
      .replace(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/gu, " $& ");
    return (plain.match(/[\p{L}\p{N}]+(?:[-‐][\p{L}\p{N}]+)*/gu) ?? []).map((word) => word.split(/[-‐]/));
  }

  /**
   * As it would be typed on a keyboard that has only a to z.
   * @param {string} word
   */
  bare(word) {
    const plain = word.normalize("NFKD").replace(/\p{M}/gu, "").replaceAll("ß", "ss").replaceAll("œ", "oe");
    return this.language === "de" ? plain.replace(/([aou])e/g, "$1") : plain;
  }

  /**
   * A stemmer needs the accents, which a searcher may leave out.
   * @param {string} word
   */
  stemsOf(word) {
    return [...new Set([word, this.bare(word)].map((form) => this.bare(this.stem(form))))];
  }

  /**
   * A word is kept as written too, as the start of one that is still being typed may run past its stem.
   * @param {string} text
   */
  of(text) {
    const words = this.wordsOf(text).flatMap((parts) => (parts.length > 1 ? [...parts, parts.join("")] : parts));
    return words.flatMap((word) => {
      const stems = this.stemsOf(word);
      return [...new Set([this.bare(word), ...stems, ...stems.flatMap((stem) => this.endsOf(stem))])];
    });
  }

  /**
   * German joins words up, so "Kiste" has to find "Beutekiste".
   * @param {string} stem
   */
  endsOf(stem) {
    if (this.language !== "de" || stem.length > LONGEST_COMPOUND) return [];
    const ends = Array.from(stem, (_, at) => stem.slice(at));
    return ends.slice(SHORTEST_PART - 1, 1 - SHORTEST_PART);
  }
}
