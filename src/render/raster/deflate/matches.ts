import { byteToken, repeatToken } from './tokens.ts';

/** Deflate's limits. */
const WINDOW = 32_768;
const LONGEST = 258;

const SHORTEST = 4;
const HASH_BITS = 13;
/** The last place where each hash of eight bytes began a token. */
const places = new Int32Array(1 << HASH_BITS);

/** How many of a word's lowest bytes are zero. */
const zeroBytes = (word: number): number => (31 - Math.clz32(word & -word)) >> 3;

/** How many bytes at `at` repeat those at `from`, compared eight at a time. */
function lengthOf(bytes: DataView, from: number, at: number, most: number): number {
  for (let length = 0; length < most; length += 8) {
    const first = bytes.getInt32(from + length, true) ^ bytes.getInt32(at + length, true);
    const second = bytes.getInt32(from + length + 4, true) ^ bytes.getInt32(at + length + 4, true);
    if ((first | second) === 0) continue;
    return Math.min(most, length + (first === 0 ? 4 + zeroBytes(second) : zeroBytes(first)));
  }
  return most;
}

/**
 * Writes rows of pixels as tokens, and returns how many.
 * A table repeats itself in two ways, so only two places are tried: the row above, and the last look-alike.
 */
export function findMatches(rows: Uint8Array, stride: number, tokens: Int32Array): number {
  const bytes = new DataView(rows.buffer, rows.byteOffset, rows.length);
  // Reading whole words must stop short of the end.
  const end = rows.length - 8;
  let count = 0;
  let at = 0;
  places.fill(-WINDOW - 1);
  while (at < end) {
    const word = bytes.getInt32(at, true);
    const hash =
      Math.imul(Math.imul(word, 0x2c1b3c6d) + bytes.getInt32(at + 4, true), 0x9e3779b1) >>> (32 - HASH_BITS);
    const alike = places[hash] as number;
    places[hash] = at;
    const most = Math.min(LONGEST, end - at);
    let distance = stride;
    let length =
      at >= stride && bytes.getInt32(at - stride, true) === word ? lengthOf(bytes, at - stride, at, most) : 0;
    if (length < most && at - alike <= WINDOW && rows[alike + length] === rows[at + length]) {
      const other = lengthOf(bytes, alike, at, most);
      if (other > length) {
        length = other;
        distance = at - alike;
      }
    }
    if (length < SHORTEST) tokens[count++] = byteToken(rows[at++] as number);
    else {
      tokens[count++] = repeatToken(length, distance);
      at += length;
    }
  }
  while (at < rows.length) tokens[count++] = byteToken(rows[at++] as number);
  return count;
}
