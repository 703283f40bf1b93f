// A zlib stream (RFC 1950 and 1951) of one block. Knowing where a table repeats itself, this is faster
// than zlib at the level that gives files as small, and compressing is the largest part of a press.
import { adler32 } from './adler.ts';
import { type Codes, codesFor, reversed } from './huffman.ts';
import { findMatches } from './matches.ts';
import { DISTANCE_BITS, distanceOf, DISTANCES, extraOf, FIRST_REPEAT, headOf, HEADS } from './tokens.ts';

const ZLIB_HEADER = 0x0178;
const END_OF_BLOCK = 256;
const SYMBOLS = 286;
/** A byte costs at most 15 bits, and the header less than this many bytes. */
const HEADER_ROOM = 256;

/** Each head's symbol. A repeat's stands for a range of lengths, and extra bits say which. */
const SPELLINGS = Array.from({ length: HEADS }, (_, head) => {
  if (head < FIRST_REPEAT) return { symbol: head, extra: 0, bits: 0 };
  if (head === HEADS - 1) return { symbol: SYMBOLS - 1, extra: 0, bits: 0 };
  const length = head - FIRST_REPEAT;
  const bits = 29 - Math.clz32(length | 4);
  return { symbol: END_OF_BLOCK + 1 + 4 * bits + (length >> bits), extra: length % (1 << bits), bits };
});

/** Writes up to 24 bits, lowest first, at a place counted in bits. Returns the place after them. */
function put(out: DataView, place: number, bits: number, count: number): number {
  const used = place & 7;
  out.setInt32(place >> 3, (out.getUint8(place >> 3) & ((1 << used) - 1)) | (bits << used), true);
  return place + count;
}

function codesOf(tokens: Int32Array): [symbols: Codes, distances: Codes] {
  const heads = new Int32Array(HEADS);
  const distances = new Int32Array(DISTANCES + 1);
  for (let at = 0; at < tokens.length; at++) {
    (heads[headOf(tokens[at] as number)] as number)++;
    (distances[distanceOf(tokens[at] as number)] as number)++;
  }
  const symbols = new Int32Array(SYMBOLS);
  symbols[END_OF_BLOCK] = 1;
  SPELLINGS.forEach(({ symbol }, head) => ((symbols[symbol] as number) += heads[head] as number));
  return [codesFor(symbols), codesFor(distances.fill(0, DISTANCES))];
}

/** The last block, with codes of its own. Their lengths go as four plain bits each, with no repeats. */
function writeHeader(out: DataView, symbols: Codes, distances: Codes): number {
  let place = put(out, 0, ZLIB_HEADER, 16);
  place = put(out, place, 0b101, 3);
  place = put(out, place, SYMBOLS - 257, 5);
  place = put(out, place, DISTANCES - 1, 5);
  place = put(out, place, 19 - 4, 4);
  // The three symbols for repeats come first.
  for (let symbol = 0; symbol < 19; symbol++) place = put(out, place, symbol < 3 ? 0 : 4, 3);
  for (const length of symbols.lengths) place = put(out, place, reversed(length, 4), 4);
  for (const length of distances.lengths.subarray(0, DISTANCES))
    place = put(out, place, reversed(length, 4), 4);
  return place;
}

/** Each head's code and extra bits, over five bits that say how many those are. */
const headCodes = new Int32Array(HEADS);

function writeTokens(
  out: DataView,
  start: number,
  tokens: Int32Array,
  symbols: Codes,
  distances: Codes,
): number {
  SPELLINGS.forEach(({ symbol, extra, bits }, head) => {
    const length = symbols.lengths[symbol] as number;
    headCodes[head] = (((extra << length) | (symbols.bits[symbol] as number)) << 5) | (length + bits);
  });
  const { bits, lengths } = distances;
  // As `put` three times, but the unfinished byte stays in `word`: reading it back costs a sixth of all this.
  let byte = start >> 3;
  let held = start & 7;
  let word = out.getUint8(byte) & ((1 << held) - 1);
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at] as number;
    const head = headCodes[headOf(token)] as number;
    const distance = distanceOf(token);

    word |= (head >> 5) << held;
    held += head & 31;
    out.setInt32(byte, word, true);
    byte += held >> 3;
    word >>= held & 24;
    held &= 7;

    word |= (bits[distance] as number) << held;
    held += lengths[distance] as number;
    out.setInt32(byte, word, true);
    byte += held >> 3;
    word >>= held & 24;
    held &= 7;

    word |= extraOf(token) << held;
    held += DISTANCE_BITS[distance] as number;
    out.setInt32(byte, word, true);
    byte += held >> 3;
    word >>= held & 24;
    held &= 7;
  }
  const place = 8 * byte + held;
  return put(out, place, symbols.bits[END_OF_BLOCK] as number, symbols.lengths[END_OF_BLOCK] as number);
}

let scratch = { tokens: new Int32Array(0), out: new DataView(new ArrayBuffer(0)) };

/** Compresses rows of `stride` bytes, at most 32,768 each. The next call overwrites the result. */
export function deflateRows(rows: Uint8Array, stride: number): Uint8Array {
  const room = 2 * rows.length + HEADER_ROOM;
  if (scratch.out.byteLength < room)
    scratch = { tokens: new Int32Array(rows.length), out: new DataView(new ArrayBuffer(room)) };
  const { out } = scratch;
  const tokens = scratch.tokens.subarray(0, findMatches(rows, stride, scratch.tokens));
  const [symbols, distances] = codesOf(tokens);
  const end = Math.ceil(
    writeTokens(out, writeHeader(out, symbols, distances), tokens, symbols, distances) / 8,
  );
  out.setUint32(end, adler32(rows));
  return new Uint8Array(out.buffer, 0, end + 4);
}
