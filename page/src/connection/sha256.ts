// SHA-256, from FIPS 180-4. A page served over plain HTTP has no crypto.subtle.

const PRIMES: number[] = [];
for (let n = 2; PRIMES.length < 64; n++) if (PRIMES.every((prime) => n % prime)) PRIMES.push(n);

const fraction = (root: number) => ((root % 1) * 2 ** 32) | 0;
const ROUNDS = PRIMES.map((prime) => fraction(Math.cbrt(prime)));
const START = PRIMES.slice(0, 8).map((prime) => fraction(Math.sqrt(prime)));

const turned = (word: number, bits: number) => (word >>> bits) | (word << (32 - bits));

const words = new Int32Array(64);

/** Hashes its arguments joined. */
export function sha256(...parts: ArrayLike<number>[]) {
  const length = parts.reduce((sum, part) => sum + part.length, 0);
  const padded = new Uint8Array((length + 72) & ~63);
  let end = 0;
  for (const part of parts) {
    padded.set(part, end);
    end += part.length;
  }
  padded[end] = 0x80;
  writeWord(padded, padded.length - 4, 8 * length);

  const state = new Int32Array(START);
  for (let block = 0; block < padded.length; block += 64) absorb(state, padded, block);
  const digest = new Uint8Array(32);
  for (let i = 0; i < 8; i++) writeWord(digest, 4 * i, state[i]);
  return digest;
}

function writeWord(into: Uint8Array, at: number, word: number) {
  for (let i = 0; i < 4; i++) into[at + i] = word >>> (24 - 8 * i);
}

/** A deal takes hundreds of blocks, so no round makes an array. */
function absorb(state: Int32Array, message: Uint8Array, at: number) {
  for (let i = 0; i < 16; i++, at += 4)
    words[i] =
      (message[at] << 24) | (message[at + 1] << 16) | (message[at + 2] << 8) | message[at + 3];
  for (let i = 16; i < 64; i++) {
    const x = words[i - 15];
    const y = words[i - 2];
    words[i] =
      words[i - 16] +
      (turned(x, 7) ^ turned(x, 18) ^ (x >>> 3)) +
      words[i - 7] +
      (turned(y, 17) ^ turned(y, 19) ^ (y >>> 10));
  }
  let [a, b, c, d, e, f, g, h] = state;
  for (let i = 0; i < 64; i++) {
    const first =
      h +
      (turned(e, 6) ^ turned(e, 11) ^ turned(e, 25)) +
      ((e & f) ^ (~e & g)) +
      ROUNDS[i] +
      words[i];
    const second = (turned(a, 2) ^ turned(a, 13) ^ turned(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
    h = g;
    g = f;
    f = e;
    e = (d + first) | 0;
    d = c;
    c = b;
    b = a;
    a = (first + second) | 0;
  }
  [a, b, c, d, e, f, g, h].forEach((word, i) => (state[i] += word));
}
