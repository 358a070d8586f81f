// SHA-256, from FIPS 180-4. A page served over plain HTTP has no crypto.subtle.

const PRIMES: number[] = [];
for (let n = 2; PRIMES.length < 64; n++) if (PRIMES.every((prime) => n % prime)) PRIMES.push(n);

const fraction = (root: number) => ((root % 1) * 2 ** 32) | 0;
const ROUNDS = PRIMES.map((prime) => fraction(Math.cbrt(prime)));
const START = PRIMES.slice(0, 8).map((prime) => fraction(Math.sqrt(prime)));

const turned = (word: number, bits: number) => (word >>> bits) | (word << (32 - bits));

/** Hashes its arguments joined. */
export function sha256(...parts: ArrayLike<number>[]) {
  const length = parts.reduce((sum, part) => sum + part.length, 0);
  const padded = new Uint8Array((length + 72) & ~63);
  let end = 0;
  for (const part of [...parts, [0x80]]) {
    padded.set(part, end);
    end += part.length;
  }
  const message = new DataView(padded.buffer);
  message.setUint32(padded.length - 4, 8 * length);

  let state = START;
  const words = new Int32Array(64);
  for (let block = 0; block < padded.length; block += 64) {
    let [a, b, c, d, e, f, g, h] = state;
    for (let i = 0; i < 64; i++) {
      const [x, y] = [words[i - 15], words[i - 2]];
      words[i] =
        i < 16
          ? message.getInt32(block + 4 * i)
          : words[i - 16] +
            (turned(x, 7) ^ turned(x, 18) ^ (x >>> 3)) +
            words[i - 7] +
            (turned(y, 17) ^ turned(y, 19) ^ (y >>> 10));
      const first =
        h +
        (turned(e, 6) ^ turned(e, 11) ^ turned(e, 25)) +
        ((e & f) ^ (~e & g)) +
        ROUNDS[i] +
        words[i];
      const second = (turned(a, 2) ^ turned(a, 13) ^ turned(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
      [a, b, c, d, e, f, g, h] = [(first + second) | 0, a, b, c, (d + first) | 0, e, f, g];
    }
    state = [a, b, c, d, e, f, g, h].map((word, i) => (state[i] + word) | 0);
  }
  return Uint8Array.from({ length: 32 }, (_, i) => state[i >> 2] >>> (24 - 8 * (i & 3)));
}
