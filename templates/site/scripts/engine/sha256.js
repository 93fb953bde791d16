// SHA-256 (FIPS 180-4). crypto.subtle would not do: it is missing on plain http, and is async.

import { upTo } from "./collections.js";

const SHA_PRIMES = upTo(311).filter((n) => upTo(n).filter((by) => n % by === 0).length === 2);

/**
 * The first 32 bits after the point of a root, found exactly: Math.cbrt may differ by browser.
 * @param {number} prime
 * @param {bigint} degree
 */
function rootBits(prime, degree) {
  const target = BigInt(prime) << (32n * degree);
  let root = 0n;
  for (let bit = 1n << 36n; bit; bit >>= 1n) if ((root | bit) ** degree <= target) root |= bit;
  return Number(root & 0xffffffffn);
}

const SHA_START = SHA_PRIMES.slice(0, 8).map((prime) => rootBits(prime, 2n));
const SHA_ROUNDS = Int32Array.from(SHA_PRIMES, (prime) => rootBits(prime, 3n));
const UTF8 = new TextEncoder();

/**
 * @param {number} word
 * @param {number} by
 */
function rotated(word, by) {
  return (word >>> by) | (word << (32 - by));
}

/**
 * The digest of the text's UTF-8, as eight big-endian words.
 * @param {string} text
 */
export function sha256(text) {
  const bytes = UTF8.encode(text);
  const padded = new Uint8Array(Math.ceil((bytes.length + 9) / 64) * 64);
  const message = new DataView(padded.buffer);
  padded.set(bytes);
  padded[bytes.length] = 0x80;
  message.setUint32(padded.length - 4, bytes.length * 8);

  const digest = Uint32Array.from(SHA_START);
  const words = new Int32Array(64);
  for (let block = 0; block < padded.length; block += 64) {
    for (let t = 0; t < 16; t++) words[t] = message.getInt32(block + t * 4);
    for (let t = 16; t < 64; t++) {
      const early = words[t - 15];
      const late = words[t - 2];
      const spreadEarly = rotated(early, 7) ^ rotated(early, 18) ^ (early >>> 3);
      const spreadLate = rotated(late, 17) ^ rotated(late, 19) ^ (late >>> 10);
      words[t] = words[t - 16] + spreadEarly + words[t - 7] + spreadLate;
    }
    let [a, b, c, d, e, f, g, h] = digest;
    for (let t = 0; t < 64; t++) {
      const chosen = (e & f) ^ (~e & g);
      const majority = (a & b) ^ (a & c) ^ (b & c);
      const first = h + (rotated(e, 6) ^ rotated(e, 11) ^ rotated(e, 25)) + chosen + SHA_ROUNDS[t] + words[t];
      const second = (rotated(a, 2) ^ rotated(a, 13) ^ rotated(a, 22)) + majority;
      [h, g, f, e, d, c, b, a] = [g, f, e, (d + first) | 0, c, b, a, (first + second) | 0];
    }
    [a, b, c, d, e, f, g, h].forEach((word, index) => {
      digest[index] += word;
    });
  }
  return digest;
}
