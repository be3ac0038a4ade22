// SHA-256 (FIPS 180-4) and HMAC (RFC 2104). Browsers withhold crypto.subtle from a plain HTTP page,
// which is how a laptop at the table serves its players.
import {hex} from '../core/bytes.js';

const BLOCK_BYTES = 64;

/** @type {number[]} */
const PRIMES = [];
for (let n = 2; PRIMES.length < 64; n++) if (PRIMES.every((prime) => n % prime !== 0)) PRIMES.push(n);

/** @type {(root: number) => number} */
const fractionBits = (root) => (root % 1) * 2 ** 32;
const INITIAL = Uint32Array.from(PRIMES.slice(0, 8), (prime) => fractionBits(Math.sqrt(prime)));
const ROUNDS = Uint32Array.from(PRIMES, (prime) => fractionBits(Math.cbrt(prime)));

/** @type {(word: number, by: number) => number} */
const rotate = (word, by) => (word >>> by) | (word << (32 - by));

/** @type {(bytes: Uint8Array) => Uint8Array} */
function digest(bytes) {
  const padded = new Uint8Array(Math.ceil((bytes.length + 9) / BLOCK_BYTES) * BLOCK_BYTES);
  const view = new DataView(padded.buffer);
  padded.set([0x80], bytes.length);
  padded.set(bytes);
  view.setUint32(padded.length - 8, bytes.length / 2 ** 29);
  view.setUint32(padded.length - 4, bytes.length * 8);
  const state = INITIAL.slice();
  const w = new Uint32Array(64);
  for (let offset = 0; offset < padded.length; offset += BLOCK_BYTES) {
    let [a, b, c, d, e, f, g, h] = state;
    for (let i = 0; i < 64; i++) {
      w[i] = i < 16 ? view.getUint32(offset + 4 * i) : w[i - 16] + w[i - 7] +
        (rotate(w[i - 15], 7) ^ rotate(w[i - 15], 18) ^ (w[i - 15] >>> 3)) +
        (rotate(w[i - 2], 17) ^ rotate(w[i - 2], 19) ^ (w[i - 2] >>> 10));
      const t1 = h + (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + ((e & f) ^ (~e & g)) + ROUNDS[i] + w[i];
      const t2 = (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
      [a, b, c, d, e, f, g, h] = [(t1 + t2) | 0, a, b, c, (d + t1) | 0, e, f, g];
    }
    for (const [i, word] of [a, b, c, d, e, f, g, h].entries()) state[i] += word;
  }
  state.forEach((word, i) => view.setUint32(4 * i, word));
  return padded.slice(0, 32);
}

/** @type {(text: string) => Uint8Array} */
const utf8 = (text) => new TextEncoder().encode(text);

/** @type {(text: string) => string} */
export const sha256 = (text) => hex(digest(utf8(text)));

/** @type {(key: string, message: string) => Uint8Array} */
export function hmac(key, message) {
  const block = new Uint8Array(BLOCK_BYTES);
  block.set(utf8(key).length > BLOCK_BYTES ? digest(utf8(key)) : utf8(key));
  /** @type {(pad: number, bytes: Uint8Array) => Uint8Array} */
  const keyed = (pad, bytes) => digest(Uint8Array.from([...block.map((byte) => byte ^ pad), ...bytes]));
  return keyed(0x5c, keyed(0x36, utf8(message)));
}
