// A token packs all that is written for one byte or one repeat, so that writing it takes no branch:
// 10 bits of head, 5 of distance symbol, and the distance's extra bits. A head below 256 is a byte.

/** The head of the shortest repeat, which is three bytes long. Each longer one has the next. */
export const FIRST_REPEAT = 256;
export const HEADS = FIRST_REPEAT + 256;
export const DISTANCES = 30;
/** A byte's distance symbol, which has no code and so writes nothing. */
const NO_DISTANCE = DISTANCES;

/** How many extra bits follow each distance symbol. */
export const DISTANCE_BITS = Uint8Array.from({ length: DISTANCES + 1 }, (_, symbol) =>
  symbol === NO_DISTANCE ? 0 : Math.max(0, (symbol >> 1) - 1),
);

export const byteToken = (byte: number): number => (NO_DISTANCE << 10) | byte;

export function repeatToken(length: number, distance: number): number {
  const back = distance - 1;
  const bits = 30 - Math.clz32(back | 2);
  return (
    ((back & ((1 << bits) - 1)) << 15) | ((2 * bits + (back >> bits)) << 10) | (FIRST_REPEAT + length - 3)
  );
}

export const headOf = (token: number): number => token & 1023;
export const distanceOf = (token: number): number => (token >> 10) & 31;
export const extraOf = (token: number): number => token >> 15;
