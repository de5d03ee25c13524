// SHA-256 (FIPS 180-4), because a plain-HTTP address has no crypto.subtle.

/** @type {number[]} */
const PRIMES = [];
for (let n = 2; PRIMES.length < 64; n++) if (PRIMES.every((prime) => n % prime)) PRIMES.push(n);

/** @param {number} root */
const fractionBits = (root) => ((root % 1) * 2 ** 32) | 0;
const INITIAL = PRIMES.slice(0, 8).map(Math.sqrt).map(fractionBits);
const ROUND_CONSTANTS = PRIMES.map(Math.cbrt).map(fractionBits);

/** @param {number} word @param {number} bits */
const rotate = (word, bits) => (word >>> bits) | (word << (32 - bits));

/** @param {number[]} state @param {number[]} w a block's 16 words, extended in place */
function compress(state, w) {
  let [a, b, c, d, e, f, g, h] = state;
  for (let t = 0; t < 64; t++) {
    if (t >= 16) {
      const s0 = rotate(w[t - 15], 7) ^ rotate(w[t - 15], 18) ^ (w[t - 15] >>> 3);
      const s1 = rotate(w[t - 2], 17) ^ rotate(w[t - 2], 19) ^ (w[t - 2] >>> 10);
      w[t] = (w[t - 16] + s0 + w[t - 7] + s1) | 0;
    }
    const sum1 = rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25);
    const sum0 = rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22);
    const t1 = h + sum1 + ((e & f) ^ (~e & g)) + ROUND_CONSTANTS[t] + w[t];
    const t2 = sum0 + ((a & b) ^ (a & c) ^ (b & c));
    [a, b, c, d, e, f, g, h] = [(t1 + t2) | 0, a, b, c, (d + t1) | 0, e, f, g];
  }
  return [a, b, c, d, e, f, g, h].map((word, index) => (word + state[index]) | 0);
}

/** @param {number} word */
export const wordToHex = (word) => (word >>> 0).toString(16).padStart(8, "0");

/** @param {string} hex */
export const hexToWords = (hex) => (hex.match(/.{8}/g) ?? []).map((word) => parseInt(word, 16));

/** @param {string} hex the message's bytes @returns {string} the digest, in hex too */
export function sha256(hex) {
  const blocks = Math.ceil((hex.length + 18) / 128);
  const words = hexToWords(`${hex}80`.padEnd(blocks * 128 - 8, "0") + wordToHex(hex.length * 4));
  let state = INITIAL;
  while (words.length) state = compress(state, words.splice(0, 16));
  return state.map(wordToHex).join("");
}
