// Exact fractions, so that a third times three is one and rounding never depends on floats.

export class Ratio {
  /**
   * @param {bigint} top
   * @param {bigint} [bottom]
   */
  constructor(top, bottom = 1n) {
    let [common, rest] = [top < 0n ? -top : top, bottom < 0n ? -bottom : bottom];
    while (rest) [common, rest] = [rest, common % rest];
    if (bottom < 0n) common = -common;
    this.top = top / common;
    this.bottom = bottom / common;
  }

  /** @param {Ratio} other */
  plus(other) {
    return new Ratio(this.top * other.bottom + other.top * this.bottom, this.bottom * other.bottom);
  }

  /** @param {Ratio} other */
  times(other) {
    return new Ratio(this.top * other.top, this.bottom * other.bottom);
  }

  /** @param {Ratio} other */
  over(other) {
    return new Ratio(this.top * other.bottom, this.bottom * other.top);
  }

  negated() {
    return new Ratio(-this.top, this.bottom);
  }

  /** Towards minus infinity, where BigInt division goes towards zero. */
  floor() {
    return new Ratio(this.top / this.bottom - (this.top % this.bottom < 0n ? 1n : 0n));
  }

  /**
   * Below, at or above zero, as this is below, at or above `other`.
   * @param {Ratio} other
   */
  compare(other) {
    return Number(this.top * other.bottom - other.top * this.bottom);
  }

  /** A plain number wherever one is exact, so that equal values always have the same form. */
  simplest() {
    return this.bottom === 1n && Number.isSafeInteger(Number(this.top)) ? Number(this.top) : this;
  }

  toString() {
    return `${this.top}/${this.bottom}`;
  }
}
